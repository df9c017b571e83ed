# Parts that templates share. Templates are matched against whole lower-case words, with no
# punctuation and no short forms.
i: (i|we)
be: (is|are|was|were)
is: (is|are) [all|both] [now|still|currently|actually|definitely|just|already|{hedge}]
has: (has|have)
been: (is|are|was|were|got|(has|have) [just|now|all] been)
just: >-
  [have|has|had|did] [just|just (this minute|now)|only just|already|now|also|finally|then|accidentally
  |actually|carefully|only|quickly|gently|recently|definitely|simply|safely|neatly|temporarily|literally
  |last|totally|{hedge}] [(went|gone) and]
am: (am|is|are) [just|now|still]
put: >-
  (put|placed|left|set|sat|laid|layed|dropped|stored|stowed|stuck|tucked|hung|kept|packed
  |parked|popped|slipped|shoved|tossed|threw|thrown|chucked|filed|locked|stacked|rested|positioned
  |deposited|loaded|inserted|plugged|leaned|leant|propped|stood|arranged|clipped|pinned|stuffed|slid
  |piled|discarded|disposed of|dumped|wedged|draped|shelved|tidied|secured|balanced|perched|slotted
  |crammed|jammed|plonked|plopped|bunged|slung|flung|chained|sealed|whacked|hanged|hooked|gathered
  |collected|forgot|forgotten|ended up (putting|leaving))
putting: (putting|storing|leaving|placing|hanging|popping|sticking|setting)
hid: (hid|hidden|concealed|stashed|buried|squirrelled|squirreled|<am> hiding|secretly <put>)
moved: (moved|transferred|relocated|shifted)
carried: (carried|brought|took|taken|transported|delivered|dragged|switched|swapped|hauled|lugged|wheeled)
picked: (moved|took|taken|picked up|grabbed|got|fetched|retrieved|removed|lifted|collected|carried|found|bought)
particle: (away|down|up|back|off|out|over)
how: "[all|both] [away|down|off] [neatly|carefully|safely|gently]"
from: ((from|off|off of|out of|from (off|out of|inside|in|on|under|behind|beside|by|next to|on top of)) {source})
on: "[that (is|was|are|were)] (on|in|by|inside|near|beside|next to|on top of) {source}"
# How many remain. A place says which of them were counted, and moves none.
only: "[only|just|now|still|about]"
kept_in: (in|on|inside|under|at) {source:from_location}
left: (left [over]|remaining) [<kept_in>]
# A thing and the place where it was put, or to which it was moved.
placing: "[<particle>] {item} [from {source:origin}|<from>] <how> ({place}|<from> {destination})"
moving: "[<particle>] {item} ([<from>|<on>] <how> [over|back|round|across|through] {destination} [<from>]|[<from>] <how> {place})"
usually: (usually|normally|always|generally|typically|mostly|tend to)
tell: >-
  ((tell|show|remind) (me|us)|read [me|us] [out]|(go|run) through|let me know|do we know|[do|would] you (know|remember|recall|happen to know
  |have any idea)|have you [got] any (idea|clue)|does anyone know|anyone know|any idea|know|remember
  |find out|look up|figure out|figuring out|work out|check|see|i wonder|i (am|was) wondering
  |i (forgot|forget|have forgotten)|i (do|can) not (know|remember|recall|figure out|think)
  |[i am] not sure|[i have] no (idea|clue))
where: (where|whereabouts|wherever) [on earth|the (heck|hell|devil|blazes)|in the (world|house|flat)|exactly]
container: (room|place|spot|drawer|box|shelf|cupboard|cabinet|closet|bag|pocket)
last: "[last|recently]"
stowed: >-
  (put|leave|left|place|placed|set|keep|kept|store|stored|stash|hide|hid|hidden|drop|dropped|park|parked
  |move|moved|have|had|see|saw|seen|lose|lost|misplace|use|used|lay|hang|hung|lean|prop|stick|stuck|tuck
  |tucked|pop|popped|chuck|end up putting)
help: >-
  (help [me|us]|(assist|aid) [me]|give me a hand
  |[i] (need|want|would like|could use|require) [some|your|a little] (help|assistance|a hand))
find: (find|finding|locate|locating|(look|looking|search|searching|hunt) for|(track|tracking|hunt) down)
lent: (lent|loaned|lended)
gave: (gave|given|handed|passed)
brought: (brought|gave|given|handed|dropped|sent|took|taken|put|got|had)
keep: (keep|have|borrow|(hang|hold) (on to|onto))
longer: "[a bit longer] ((until|to|through) {when}|[for] {span})"
everyone: (everyone [else]|the [whole] (household|family|house)|the others|others|other people|anyone [else]|a soul|nobody)
discover: (see|find|know about|hear|hear about|read|locate|find out about)
knowing: (know|knowing|find out|finding out|see|seeing|hear|hearing|knows|finds out|sees|hears)
about_it: "[where {item} <be>|where <i> <stowed> {item}|[about|of] {item}|where|yet]"
it: (it|them)
there: "[in|on|under|behind|over|up|down] (there|here)"
what: (what|which) [else|things|items|stuff|tools]
any: (is|are|do (i|we) have|have (i|we) got) [there] (anything|any (things|loans|items))
out: "[still|currently] (on loan|out on loan|lent out|loaned out|checked out|borrowed|out|due back [soon|this week])"
late: "[still] (overdue|late [coming back|back]|past due)"
task: (task|chore|job)
costing: >-
  [for|at|costing|(it|they|that) (is|are|costs|cost|will be)|there (is|are) (one|some) (for|at)
  |i (saw|have seen|found) (one|some) (for|at)] [about|around|roughly|only|up to] {price}
buying: "{goods} [<costing>] [because {text:problem}]"
something: "[something|it|one|a thing]"
true: >-
  [very|so|quite|indeed|actually|exactly|absolutely|definitely|totally] (true|right|correct|accurate|fine|okay|good|great
  |perfect|lovely|awesome|affirmative|confirmed|a fact|valid|the truth|[a] [definite|resounding] yes)
broken: (broken|faulty|damaged|bust|not working|out of (service|order))
use_by: >-
  (([it is|they are|is|are] (use by|best before|good until)|[it|they] (expires|expire|goes off|go off)
  |[it|they] (needs|need) (using|eating) by|[it|they] (must|should) be (used|eaten) by) {when:use_by})
