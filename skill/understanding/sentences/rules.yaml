# Templates are matched against lower-case words with no punctuation and no contractions.
i: (i|we)
be: (is|are|was|were)
is: (is|are) [all|both] [now|still|currently|actually|definitely|just|already]
has: (has|have)
been: (is|are|was|were|got|(has|have) [just|now|all] been)
just: "[have|has|had|did] [just|just (this minute|now)|only just|already|now|also|finally|then|accidentally|actually|carefully|only|quickly|gently|recently|definitely|simply|safely|neatly|temporarily|literally|last|totally|kind of] [(went|gone) and]"
am: (am|is|are) [just|now|still]
put: >-
  (put|placed|place|left|set|sat|laid|layed|lay|dropped|stored|stashed|stowed|stuck|tucked|hung|hid|hidden|kept|packed|parked|popped|slipped|shoved|tossed|threw|thrown|chucked|filed|locked|stacked|rested|positioned|deposited|loaded|inserted|plugged|leaned|leant|propped|stood|arranged|clipped|pinned|stuffed|slid|piled|discarded|disposed of|dumped|wedged|buried|draped|shelved|tidied|secured|balanced|perched|slotted|crammed|jammed|plonked|plopped|bunged|slung|flung|chained|sealed|squirrelled|squirreled|concealed|whacked|putted|hanged|ended up (putting|leaving)|decided to (put|leave|store)|gathered|collected|forgot|forgotten|<am> <putting>|(shall|will) [just] (leave|pop))
putting: (putting|storing|leaving|placing|hanging|popping|sticking|hiding|setting)
moved: (moved|transferred|relocated|shifted|<am> moving)
carried: (move|carried|brought|took|taken|transported|delivered|dragged|switched|swapped|hauled|lugged|wheeled|picked up|grabbed|got)
particle: (away|down|up|back|off|out|over)
usually: (usually|normally|always|generally|typically|mostly|tend to)
tell: >-
  ((tell|show|remind) (me|us)|let me know|do we know|[do|would] you (know|remember|recall|happen to know|have any idea)|have you [got] any (idea|clue)|does anyone know|anyone know|any idea|know|remember|find out|look up|figure out|figuring out|work out|check|see|i wonder|i (am|was) wondering|i (forgot|forget|have forgotten)|i (do|can) not (know|remember|recall|figure out|think)|[i am] not sure|[i have] no (idea|clue))
where: (where|whereabouts|wherever) [on earth|the (heck|hell|devil|blazes)|in the (world|house|flat)|exactly]
container: (room|place|spot|drawer|box|shelf|cupboard|cabinet|closet|bag|pocket)
last: "[last|recently]"
stowed: (put|leave|left|place|placed|set|keep|kept|store|stored|stash|hide|hid|hidden|drop|dropped|park|parked|move|moved|have|had|see|saw|seen|lose|lost|misplace|use|used|lay|hang|hung|lean|prop|stick|stuck|tuck|tucked|pop|popped|chuck|end up putting)
help: >-
  (help [me|us]|(assist|aid) [me]|give me a hand|[i] (need|want|would like|could use|require) [some|your|a little] (help|assistance|a hand))
find: (find|finding|locate|locating|(look|looking|search|searching|hunt) for|(track|tracking|hunt) down)
lent: (lent|loaned|lended|<am> (lending|loaning))
gave: (gave|given|handed|passed)
brought: (brought|bought|gave|given|handed|dropped|sent|took|taken|put|got|had)
everyone: (everyone [else]|the [whole] (household|family|house)|the others|others|other people|anyone [else]|a soul|no one)
discover: (see|find|know about|locate|find out about)
it: (it|them)
there: "[in|on|under|behind|over|up|down] (there|here)"
what: (what|which) [else|things|items|stuff|tools]
any: (is|are|do (i|we) have|have (i|we) got) [there] (anything|any (things|loans|items))
out: "[still|currently] (on loan|out on loan|lent out|loaned out|checked out|borrowed|out|due [back] [soon|this week])"
late: "[still] (overdue|late [coming back|back]|past due)"
task: (task|chore|job)
