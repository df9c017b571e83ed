- act: locate_item
  need: foreign
  sentences:
    "<where> (did|have|had) <i> [go and|gone and] <last> <stowed> {item} [last|down|away|at]": Where did I leave Advil?
    "<where> (was|is) it [that] <i> <last> <stowed> {item}": Where was it I put my glasses?
    "<where> (would|could|might) <i> have <stowed> {item}": Where would I have put the remote?
    "(<where> did (<i>|you) (say|tell (you|me))|<tell> where (<i>|you) (said|told (you|me))) ({item} <be>|<i> <stowed> {item})": Where did I say my glasses were?
    "[in|on] (what|which) <container> did <i> <stowed> {item} [in|on]": Which room did I leave the remote in?
    "[<help>|i (need|want|would like)] [to] <tell> where <i> [have|had] <last> <stowed> {item} [last|down|away]": I forgot where I put my hat
    "<where> (did|has|does) {who} <last> (put|leave|left|move|moved|keep|hide|store) {item}": Where did Sam put the tape?
    "(where|what) <be> the last place (<i> <stowed> {item}|{item} <be>)": Where was the last place I had my cane?
    "([<tell>] who (borrowed|has borrowed|checked out|is borrowing) {item}|who did <i> (lend|loan|give) {item} to)": Who borrowed the ladder?
- act: locate_item
  set: {topic: before}
  sentences:
    "where (was|were) {item} (before [that|this|then]|previously)": Where was the drill before that?
    "where did {item} (use|used) to be": Where did the tape use to be?
    "who (had|borrowed|used) {item} (last|before [that|him|her|me|them]|last time)": Who had the trimmer last?
    "who (last (had|borrowed)|was the last [one|person] to (have|borrow|use)) {item}": Who last had the drill?
- act: locate_item
  during: topic
  set: {topic: before}
  sentences:
    "[what about] before that": And before that?
- act: locate_item
  during: topic
  is: [alone]
  sentences:
    "(how many [now|is that]|[since|until] when [(was|is) that|did <i> <stowed> <it> there]|how long ago|are you (sure|certain)|who (said|says) [so|that])": When was that?
- act: locate_item
  need: saved
  is: [alone]
  sentences:
    "[i (need|want)|any|[got|seen] (a|any)] {item}": The tent?
- act: locate_item
  set: {topic: home}
  sentences:
    "<where> (does|do) {item} [<usually>] (live|go|belong|get kept)": Where does the ladder live?
    "<where> (<be> {item} ((supposed|meant) to (be|go|live)|[<usually>] kept)|should {item} (be [kept]|go|live))": Where is the tape meant to be?
    "<tell> where {item} [<usually>] (lives|live|belongs|belong|goes|go)": Remind me where the tape lives
    "<where> do <i> [<usually>] (keep|store) {item}": Where do we usually keep the tape?
- act: locate_item
  set: {topic: usual}
  sentences:
    "<where> do <i> (<usually>|most often) (put|leave|find|lose) {item}": Where do I usually leave my keys?
    "<where> (<be> {item} (<usually>|most often) [left|found]|(do|does) {item} (<usually>|most often) (turn up|end up))": Where do my keys usually turn up?
- act: locate_item
  set: {topic: available}
  need: bare
  sentences:
    "(is there|are there|do <i> have|have <i> got) {item} (available|free|spare|i can (use|borrow))": Is there a drill available?
    "((which|what) {item} (is|are)|(is|are) {item}) (available|free|not on loan)": Which drills are free?
- act: locate_item
  past: at
  sentences:
    "(<where> (was|were) {item} [last [seen]]|who had {item})": Where was my handbag yesterday?
- act: locate_item
  sentences:
    "<where> (is|are) {item} [at|located|stored|hiding|last seen|gone|got to|then]": Where are my keys?
    "[<help>|i (need|want|would like)] [to] <tell> where {item} (<be> [at|located|kept|left|put]|went|ended up|(might|could|may) be|[<has>|(might|could) have] (gone|got to))": Do you know where my wallet is?
    "(<tell> where <be> {item}|where do you (think|reckon|suppose) {item} (<be>|went|(might|could) be))": Tell me where is the remote
    "((what|which) <container> <be> {item} (in|on)|(in|on) (what|which) <container> <be> {item})": Which drawer is the tape in?
    "(what|which) <container> (did|does|do) {item} (end up|go|live|belong) (in|on)": Which cupboard did the blender end up in?
    "where <be> {item} [that] <i> ((was|were) [just] (using|wearing|reading|holding|carrying)|[just] (had|used|wore|borrowed))": Where's the screwdriver I was using?
    "(what (did|<has>) {who} (do|done)|<tell> what <i> (did|have done)) with {item}": What did I do with my hat?
    "<where> (did|<has>) {item} (go|gone|get to|got to|gotten to|end up|disappear to|disappeared to|went)": Where did my glasses go?
    "<where> (could|might|would|can) {item} (be|have gone|have got to)": Where could my phone be?
    "(where {item} at|where {mine})": where my keys at
    "[have you|has anyone|anyone|who has|did you|did anyone|you] (seen|see) {item} [around|lately]": Has anyone seen my scarf?
    "(when|who) (is|are) {item} (due back|with|coming back|(meant|supposed) to (be|come) back)": When is the drill due back?
    "when (is|are|was|will|should|does|do|did) {person} [be|have|going to|(meant|supposed|due) to] (brought|returned|bring|bringing|give|giving|return|returning|need|have) {item} [back]": When is Bob bringing the tent back?
    "{person} [still] (has|have|did) not (brought|given|returned|bring|give|return) {item} [back] [yet]": Bob still hasn't brought the tent back
    "<be> {item} [still] (back [yet]|overdue|on loan|out|checked out|missing|with {person:_})": Is the ladder back yet?
    "[i (need|want|would like|am trying) to] (find|locate|track down|pinpoint) {item}": Find my phone
    "(how (can|could|do|would) <i> <find> {mine}|(<find>|track) {phone}|the (location|whereabouts) of {mine} (is|are) (unknown|a mystery) [to me])": How can I find my phone?
    "where (can|could|might|do|will|would|should) <i> (find|look for) {item}": Where can I find the scissors?
    "([<tell>] where to (find|look for)|any sign of|do you have [a|any] record of|what (has|is) become of) {item}": Any sign of my glasses?
    "[what is|<tell>|give me|find|track|get] the [current|last [known]] (location|whereabouts|position) of {item}": What's the location of my phone?
    "[<tell>] who (has [got|taken]|took|moved|is using|got) {item}": Who took the drill?
    "(does|did|<has>|do) {person:_} [still] (have|got|take|taken|borrow|borrowed|return|returned|bring back|lend|lent) {item} [back|yet|out]": Does Sam have the ladder?
    "(did|<has>) {person:_} [ever] (bring|brought|give|given) {item} back [yet]": Has Bob brought the tent back yet?
    "(<be> {item} [still]|where <be> {item}|(did|have) <i> (put|leave|left) {item}) {place:_}": Is my wallet in the car?
    "<be> {item} [still|back] (where (it|they) (should be|belongs|belong|(was|were))|where <i> <stowed> <it>|in (its|their) [usual|proper] place)": Is the torch where it should be?
    "<tell> (if|whether) ({item} <be>|<i> (put|left) {item}) {place:_}": Do you know if my keys are in the car?
    "(did|has|is|was|does) (anyone|someone) (move|moved|borrow|borrowed|take|taken|using|have|got) {item}": Did anyone borrow the ladder?
    "(whose {item} (is (it|that)|are (they|those))|whose <be> {item}|who (owns|lent (me|us)) {item})": Whose wheelbarrow is it?
    "[<tell>] what [has] happened to {item}": What happened to my umbrella?
- act: locate_item
  need: familiar
  sentences:
    "((what|how) about|(point|guide|lead|direct) me (to|towards)|what did <i> (say|tell you) about) {item}": What about my wallet?
    "(when (is|are) {item} due|<has> {item} (been returned|come back|turned up) [yet])": When is the drill due?
    "((i need|i want|do you see) {mine} [found|located]|(i am after|when did <i> last (see|have|use)) {item})": I need my glasses
    "((ring|call|ping|beep|buzz|(play|make) a (sound|noise) on) {phone}|(make|have|get) {phone} [to] (ring|beep|buzz|(play|make) [a|some] (sound|noise)))": Make my phone ring
    "<be> {mine} (here|nearby|around [here]|close by) [somewhere|anywhere]": Is my phone nearby?
    "{item} where (<be> (it|they)|(did|have|do) <i> <stowed> <it>)": The remote, where is it?
- act: locate_item
  sentences:
    "how (many|much) [of] {item} (do <i> have|have <i> [got]|(are|is) [there]) [left]": How many batteries have we got left?
- act: locate_item
  need: saved
  sentences:
    "(how many ([are|is] left|are there [left]|(do <i> have|have <i> got) [left])|any left)": How many are left?
    "what (can you tell me|do you remember) about {item}": What can you tell me about the batteries?
    "(do <i> [still] have|have <i> [still] got|are there|is there) [any|a|an|enough|many|much|plenty of] {item} [left]": Do we have any batteries?
    "((do|will) <i> need [to (buy|get)] [any|some] [more] {item}|(am|are) <i> (out of|short of|[running|getting] low on) {item}|what is (the (count|number) of {item}|{item} count))": Do I need to buy batteries?
- act: list
  need: owned
  sentences:
    "[<tell>] <what> (<be>|is there) [kept|stored] {place}": What's in the top drawer?
    "[<tell>] <what> [did|do|have] <i> (put|leave|left|keep|store|have|got|have got) [stored|put away] {place}": What did I put in the attic?
    "(what is|what are|list|read [me]) the contents of {spot}": List the contents of the shed
    "(list|show me|tell me|is there) (everything|anything|the things) [that (is|are)] {place}": List everything in the shed
    "<what> ((does|do|<has>) {person:holder_id} [still] have|(is|<has>) {person:holder_id} [still] got)": What does Sam have?
    "<what> (<has>|did|is|am) {person:holder_id} (borrowed|borrow|borrowing|checked out|taken out)": What has Bob borrowed?
    "<what> (does|do|is|<has>) {person:holder_id} [still] (have|got) (on loan|checked out|out|of (mine|ours)|to (bring back|give back|return))": What do I have on loan?
    "<what> (did|have) <i> (lend|lent|loan|loaned) [to] {person:holder_id}": What did I lend to Sam?
    "(does|has) {person:holder_id} [still] (have|got|borrowed) anything [of (mine|ours)]": Has Bob got anything of ours?
- act: list
  during: list
  is: [alone]
  sentences:
    "([(what|how) about] {place}|(what|how) about {source:location})": And in the shed?
- act: list
  set: {topic: on_loan}
  sentences:
    "([<tell>] <what> [of (my|our|the) (things|stuff)] (is|are)|<any>|anything|(list|show me) (everything|the things)) <out>": What's out on loan?
    "(<what> (have|did) we (lend|lent|loan|loaned) [out] [to (people|anyone)]|(who|[has] anyone) [has|is] [got|borrowed] [any of] (what|[my|our] (things|stuff|tools|anything) [from (me|us)])|(list|what are|(show|tell|read) me) (the|our|my) loans)": Who has borrowed what?
    "((does|do) (anyone|people)|who) [still] (owe|owes) (me|us) (anything|something|things) [back]": Does anybody owe us anything?
- act: list
  set: {topic: on_loan, owner_id: me}
  sentences:
    "(<what> (have|did) i (lend|lent|loan|loaned)|have i (lent|loaned) anything) [out] [to (people|anyone)]": What have I lent out?
- act: list
  set: {topic: on_loan}
  sentences:
    "<what> (has|did) {member:owner_id} (lend|lent|loan|loaned) [out]": What has Sam lent out?
- act: list
  set: {topic: overdue}
  sentences:
    "([<tell>] <what> (is|are)|<any>|anything) <late>": Is anything overdue?
    "(any overdue (loans|things|items)|(is anyone|who is) (late|overdue) [(bringing|giving) (something|anything|things) back|(returning|with) (something|anything)]|<what> (should have (come|been) back|<has> not (come back|been returned) [on time|yet]))": What should have come back?
- act: list
  set: {topic: packed}
  sentences:
    "([<tell>] <what> (is|are)|<any>|anything) [still] (packed [up]|boxed up|in boxes|[left] to unpack|to be unpacked) [{place}]": What's still packed?
    "((which|what|how many) boxes (are [still] (packed|full|[left] to unpack|not unpacked)|(do <i>|have <i>) [still] (have|need|got) to unpack|[still] have (something|anything|things) in [them])|<what> (do <i>|have <i>) [still] (have|need|got) [left] to unpack|<what> (have <i> not|<has> not been) unpacked [yet])": Which boxes are still packed?
- act: list
  set: {topic: missing}
  sentences:
    "([<tell>] <what>|<any>|anything|has anything) [is|are|<has>] [still|gone] (missing|lost)": What's missing?
- act: list
  set: {topic: changes}
  past: since
  sentences:
    "(<what> [<has>|is|was] [been|got]|has anything [been]) (moved|changed|lost or found|turned up) [lately|this week]": What has moved since Monday?
- act: more
  sentences:
    "(what else [is there]|is that (all|everything|it|the lot)|[is there] (anything else|any more)|[tell me|read] (more|the rest)|(carry|keep) (on|going)|continue|(what are|what about) the (others|rest)|any others)": What else?
