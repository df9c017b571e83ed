# Templates are matched against lower-case words with no punctuation and no contractions.
i: (i|we)
be: (is|are|was|were)
just: "[have|has|had|did|went and|have gone and] [just|already|now|also|finally|then|accidentally|actually|carefully|only|quickly|gently|recently|definitely|simply|safely|neatly|temporarily|literally|last]"
put: >-
  (put|placed|place|left|set|sat|laid|layed|lay|dropped|stored|stashed|stowed|stuck|tucked|hung|hid|hidden|kept|packed|parked|popped|slipped|shoved|tossed|threw|thrown|chucked|filed|locked|stacked|rested|positioned|deposited|loaded|inserted|plugged|leaned|propped|stood|arranged|clipped|pinned|stuffed|slid|piled|discarded|disposed of|dumped|wedged|buried|draped|shelved|tidied|secured|balanced|perched|slotted|crammed|jammed|plonked|plopped|bunged|slung|flung|chained|sealed|squirrelled|squirreled|concealed|ended up (putting|leaving)|decided to (put|leave|store)|gathered|collected|forgot|forgotten|am putting|am storing|are storing|am leaving|am placing|are putting|are leaving)
moved: >-
  (moved|move|carried|brought|took|taken|transferred|relocated|shifted|transported|delivered|dragged|switched|swapped|hauled|lugged|wheeled|am moving)
someone: (he|she|someone)
particle: (away|down|up|back|off|out|over)
handled: >-
  (picked up|pick up|located|grabbed|got|pulled|fetched|retrieved|collected|gathered|removed|lifted|washed|rinsed|cleaned|heated|heated up|warmed|warmed up|cooked|microwaved|chilled|cooled|cooled down|sliced|cut|filled|emptied|folded|charged|used|dried|wrapped|bought|finished with|closed|shut|opened|turned on)
usually: (usually|normally|always|generally|typically)
tell: >-
  ((tell|show|remind) (me|us)|let me know|do we know|[do|would] you (know|remember|recall|happen to know|have any idea)|have you [got] any (idea|clue)|does anyone know|anyone know|any idea|know|remember|find out|look up|figure out|figuring out|work out|check|see|i wonder|i am wondering|i (forgot|forget|have forgotten)|i (do|can) not (know|remember|recall|figure out)|[i am] not sure|[i have] no (idea|clue))
container: (room|place|spot|drawer|box|shelf|cupboard|cabinet|closet|bag|pocket)
last: "[last|recently]"
stowed: (put|leave|left|place|placed|set|keep|kept|store|stored|stash|hide|hid|drop|dropped|park|parked|move|moved|have|had|see|saw|seen|lose|lost|misplace|use|used|lay|hang|hung|lean|prop|stick|stuck|tuck|tucked|pop|popped|chuck)
help: >-
  (help [me|us]|(assist|aid) [me]|give me a hand|[i] (need|want|would like|could use|require) [some|your|a little] (help|assistance|a hand))
find: (find|finding|locate|locating|(look|looking|search|searching|hunt) for|(track|tracking|hunt) down)
lost: (lost|missing|misplaced|gone|nowhere to be (found|seen))
lent: (lent|loaned|am lending|am loaning)
everyone: (everyone [else]|the [whole] (household|family|house)|the others|others|other people|anyone [else])
discover: (see|find|know about|locate)
