# Each template is followed by an example, which the tests run against the whole grammar.
- act: locate
  need: any
  sentences:
    "where (did|have|had|do) <i> <last> <stowed> {item} [last|down|away]": Where did I leave Advil?
    "where (was|is) it [that] <i> <last> <stowed> {item}": Where was it I put my glasses?
    "where (would|could|might) <i> have <stowed> {item}": Where would I have put the remote?
    "where did <i> (say|tell you) ({item} <be>|<i> <stowed> {item})": Where did I say my glasses were?
    "[in|on] (what|which) <container> did <i> <stowed> {item} [in|on]": Which room did I leave the remote in?
    "[<help>] [to] <tell> where <i> [have|had] <last> <stowed> {item} [last|down|away]": I forgot where I put my hat
    "where [on earth] (did|has|does) ({subject}|<someone>) <last> (put|leave|left|move|moved|keep|hide|store) {item}": Where did Sam put the tape?
    "(where|what) <be> the last place (<i> <stowed> {item}|{item} <be>)": Where was the last place I had my cane?
    "[<tell>] who (borrowed|has borrowed|checked out|is borrowing) {item}": Who borrowed the ladder?
    "who did <i> (lend|loan) {item} to": Who did I lend the drill to?
- act: locate
  sentences:
    "where [on earth|the (heck|hell)|in the world|exactly] <be> {item} [at|located|kept|stored|hiding|last seen|last|gone|got to|(supposed|meant) to be]": Where are my keys?
    "[<help>] [to] <tell> where {item} (<be> [at|located|kept]|went|ended up|(might|could|may) be|[has|have|(might|could) have] (gone|got to))": Do you know where my wallet is?
    "<tell> where <be> {item}": Tell me where is the remote
    "where <be> {situated}": Where are the scissors in the kitchen?
    "where in the (house|home|flat|apartment) <be> {item}": Where in the house is my phone?
    "(what|which) <container> (<be> {item} (in|on)|(has|holds) {known})": Which drawer is the tape in?
    "(what|which) <container> (did|does|do) {item} (end up|go|live|belong) (in|on)": Which cupboard did the blender end up in?
    "where <be> {item} [that] <i> ((was|were) [just] (using|wearing|reading|holding|carrying)|[just] (had|used|wore|borrowed))": Where's the screwdriver I was using?
    "(in|on) (what|which) <container> <be> {item}": In which drawer are the teaspoons?
    "what (did|have|has) {subject} (do|done) with {item}": What did I do with my hat?
    "where (did|has|have) {item} (go|gone|get to|got to|end up|disappear to)": Where did my glasses go?
    "where (could|might|would|can|should) {item} (be|have gone)": Where could my phone be?
    "where (does|do) {item} [<usually>] (live|go|belong)": Where does the ladder live?
    "where do <i> <usually> (keep|put|leave|store) {item}": Where do we usually keep the tape?
    "(where {item} at|where {mine})": where my keys at
    "{item} where (<be> (it|they)|(did|have|do) <i> <stowed> (it|them))": The remote, where is it?
    "(somebody|someone) [has|is] (moved|taken) {item}": Somebody has moved the remote
    "(have you|has anyone|anyone|who has|did you|did anyone|you) (seen|see) {item} [around|lately]": Has anyone seen my scarf?
    "(when|who) (is|are) {item} (due back|with|coming back)": When is the drill due back?
    "<be> {item} (back [yet]|overdue|on loan|checked out|missing)": Is the ladder back yet?
- act: locate
  need: sure
  sentences:
    "(find|locate|track down|pinpoint) {item}": Find my phone
    "where (can|could|might|do|will|would|should) <i> (find|look for) {item}": Where can I find the scissors?
    "[<tell>] where to (find|look for) {item}": Tell me where to find the remote
    "(any sign of|do you have [a|any] record of|what (has|is) become of) {item}": Any sign of my glasses?
    "[what is|<tell>|give me|find|track|get] the [current|last [known]] (location|whereabouts|position) of {item}": What's the location of my phone?
    "[<tell>] who (has [got|taken]|took|had|moved|is using|last had) {item} [last]": Who took the drill?
    "(does|did|has) {person} [still] (have|got|take|taken|borrow|borrowed|return|returned|bring back) {item}": Does Sam have the ladder?
    "<be> {situated}": Is my wallet in the car?
    "<tell> (if|whether) ({item} <be> {spot}|<i> (put|left) {placing})": Do you know if my keys are in the car?
    "(did <i> (put|leave) {placing}|<be> {item} (left|put) {spot})": Did I leave my hat on the porch?
    "((did|has) (anyone|someone) (move|moved|borrow|borrowed|take|taken)|(is|was) (anyone|someone) using|does (anyone|someone) have|has (anyone|someone) got) {item}": Did anyone borrow the ladder?
    "[<tell>] what [has] happened to {item}": What happened to my umbrella?
- act: locate
  need: tangible
  sentences:
    "(what|how) about {item}": What about my wallet?
    "((point|guide|lead|direct) me (to|towards)|what did <i> (say|tell you) about|[<tell>] what became of) {item}": Guide me to my white cane
    "(when (is|are) {item} due|(has|have) {item} (been returned|come back) [yet])": When is the drill due?
    "(i need|i want|i am after) {mine} [found|located]": I need my glasses
    "((ring|call|ping|beep|buzz|(play|make) a (sound|noise) on) {ringing}|(make|have|get) {ringing} [to] (ring|beep|buzz|(play|make) [a|some] (sound|noise))) [so [that] i can find it]": Make my phone ring
    "[what is|<tell>|give me|find|track|get|do you have] {whose} (location|whereabouts)": What's my phone's location?
    "<be> {mine} (here|nearby|around [here]|close by) [somewhere]": Is my phone nearby?
    "(do you see|when did <i> last (see|have|use)) {mine}": When did I last see my keys?
- act: contents
  sentences:
    "[<tell>] what [else|things|items|stuff] (<be>|is there) [kept|stored] {area}": What's in the top drawer?
    "what [else] (did|do|have) <i> (put|leave|left|keep|store|have|got) {area}": What did I put in the attic?
    "(list|show me|is there) (everything|anything|the things|what is) {area}": List everything in the shed
- act: holdings
  sentences:
    "what [things|items|tools] (does|do|has|have) {member} [still] (have|got)": What does Sam have?
    "what [things|items|tools] (has|have|did|is|am) {person} (borrowed|borrow|borrowing|checked out|taken out)": What has Bob borrowed?
    "what (does|do|has|have) {person} (have|got) (on loan|checked out|out)": What do I have on loan?
    "what (did|have) <i> (lend|lent|loan|loaned) [to] {person}": What did I lend to Sam?
