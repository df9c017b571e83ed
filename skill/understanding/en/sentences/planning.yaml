# Tried only where the server offers the planning toolset.
- act: update_kit
  need: bare
  sentences:
    "(add {item} to|(put|include) {item} in|pack {item} in) {kit} [{weather:when}]": Add my goggles to the swimming kit
    "(make|create|start) {kit} (with|of|from|containing) {item} [{weather:when}]": Make a clinic kit with my glasses and my keys
    "for {outing} <i> ([always] need|[always] take) {item} [{weather:when}]": For the clinic I need my glasses
    "<i> [always] (need|take) {item} for {trip} [{weather:when}]": I need the umbrella for swimming when it rains
    "{weather:when} (add {item} to|<i> need {item} for) ({kit}|{trip})": If it is cold add my scarf to the swimming kit
- act: update_kit
  need: bare
  set: {is_removal: true}
  sentences:
    "((remove|drop|delete) {item} from|take {item} (out of|off)) {kit}": Take the towel out of the swimming kit
    "<i> (do not|no longer) need {item} for {trip} [any more|anymore]": I don't need the towel for swimming
- act: update_kit
  sentences:
    "(what is (in|on)|list|read [me]) {kit}": What's in the swimming kit?
- act: get_ready
  sentences:
    "<i> <am> (off|going|heading|leaving|setting off) [out] [to|for] {trip} [now|{when:at}]": I'm off to swimming
    "([help (me|us)] get [me|us] ready|<i> <am> getting ready|<i> (need|want) to get ready|let us get ready) (for|to go [to]) {outing} [{when:at}]": Get me ready for the clinic
    "what (do|will|should) <i> (need|take|bring|pack) (for|to) {trip} [{when:at}]": What do I need for swimming tomorrow?
- act: get_ready
  set: {result: repeat}
  sentences:
    "((carry on|continue|keep|resume) (getting ready|packing|[with] the plan)|back to (the plan|getting ready))": Carry on getting ready
- act: get_ready
  during: outing
  set: {result: repeat}
  sentences:
    "(am i ready|is that (everything|all)|what is left|where (was i|were we))": Am I ready?
- act: get_ready
  set: {result: cancel}
  sentences:
    "(stop|cancel) (getting ready|packing|the plan)": Stop getting ready
- act: get_ready
  during: plan
  set: {result: found}
  sentences:
    "(done|packed|[i] [have] (got that|packed (<it>|that)))": Packed
- act: get_ready
  during: planned
  set: {explain: true}
  sentences:
    "(why (did you (add|drop|change|leave out) ({item:_}|that)|not {item:_}|{item:_}|did the plan change|is that)|what [has] changed in the plan)": Why did you add the umbrella?
- act: get_ready
  during: weather
  sentences:
    "it (is [also|very|really|getting|going to]|has started [to]|looks like) {sky:weather} [out|outside] [now]": It's raining
- {act: get_ready, during: weather, is: [continuing], sentences: {"[and] {sky:weather} [out|outside]": It's cold and dark}}
- act: reserve_item
  need: owned
  wants: [starts_at]
  sentences:
    "[(can|could) <i>|<i> (want|need|would like) to] (book|reserve) [me|us] {bookable} [for {person:holder_id}] [{period}]": Book the sander for Saturday
    "(book|reserve) {bookable} {period} for {person:holder_id}": Reserve the ladder from Friday until Sunday for Sam
- act: reserve_item
  need: owned
  set: {move: true}
  wants: [starts_at]
  sentences:
    "[(can|could) <i>|<i> (want|need|would like) to] (move|change|switch|reschedule) (my|our|the|{member:holder_id} 's) ({bookable} (booking|reservation)|(booking|reservation) (of|for|on) {bookable}) [[from {when:_}] to {period}]": Move my tent booking to Sunday
    "((book|reserve) {bookable} {period} instead|rebook {bookable} {period})": Book the sander for Sunday instead
- {act: correct, during: booking, is: [alone], sentences: {"(no|sorry|[no] [sorry] (i meant|make (it|that))) {new_period} [instead]": "No, on Wednesday"}}
- act: correct
  during: booking
  set: {move: true}
  sentences:
    "[(can|could) <i>] (move|switch|reschedule|change) (it|them|that|(my|the|that) (booking|reservation)) [from {when:_}] to {new_period} [instead]": Move it to Saturday
- act: reserve_item
  need: owned
  set: {cancel: true}
  sentences:
    "cancel (my|our|the|{member:holder_id} 's) ({bookable} (booking|reservation)|(booking|reservation) (of|for|on) {bookable}) [{period}]": Cancel my booking of the sander
    "(unbook|unreserve) {bookable} [{period}]": Unbook the sander for Saturday
- act: locate_item
  need: owned
  set: {topic: available}
  sentences:
    "((is|are) [there] {bookable}|will {bookable} be) (free|available|booked|reserved) [for] {when:at}": Is the sander free on Saturday?
    "{when:at} ((is|are) [there] {bookable}|will {bookable} be) (free|available|booked|reserved)": On Saturday, is the sander free?
    "(is|are) {bookable} (booked|reserved)": Is the sander booked?
    "when ((is|are) {bookable} [next]|will {bookable} be) (free|available|booked|reserved) [for|next|again]": When is the sander free?
- act: locate_item
  need: owned
  set: {topic: booked}
  sentences:
    "(who [has]|(has|did) (anyone|{member:holder_id})|(have|did) we) (booked|reserved|book|reserve) {bookable} [[for] {when:at}]": Who has booked the sander?
- act: locate_item
  need: owned
  set: {topic: booked, holder_id: me}
  sentences:
    "[when] (have|did) i (booked|reserved|book|reserve) {bookable} [[for] {when:at}]": Have I booked the sander?
- act: list
  set: {topic: booked, holder_id: me}
  sentences:
    "(what (have i [got]|did i|do i have) (booked|book|reserved|reserve)|(what are|list|read [me]|tell me) my bookings) [[for] {when:at}]": What have I booked?
- act: list
  set: {topic: booked}
  sentences:
    "(what ((have|did) we [got]|is|has been|(has|did) {member:holder_id}) (booked|book|reserved|reserve)|(what are|list|read [me]|tell me) (our|the|{member:holder_id} 's) bookings) [[for] {when:at}]": What is booked on Saturday?
- act: locate_item
  need: bare
  set: {topic: available}
  sentences:
    "(how (many|much) [of]|which|what) {item} (is|are|will be) [still] (available|free) [for] {when:at}": How many chairs are free on Saturday?
    "{when:at} (how (many|much) [of]|which|what) {item} (is|are|will be) [still] (available|free)": On Saturday, which drills are free?
    "(do <i> have|have <i> got) {item} (available|free|spare) [for] {when:at}": Do we have a drill free on Saturday?
- {act: answer, during: period, is: [alone], sentences: {"[to] {new_period}": From Monday until Wednesday}}
