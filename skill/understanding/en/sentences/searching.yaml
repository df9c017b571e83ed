- act: start_lost_mode
  sentences:
    "[<i>] [still|just|really] ((can|could) not [seem to|for the life of me]|do not seem [to be] able to) (find|locate|track down|(lay|put|get) (my hands|my hand|my finger|a hand) on) {item}": I can't find my keys
    "({who} [still] (can|could) not [seem to]|nobody can) (find|locate) {item}": Sam can't find the tape
    "[<i> <am>] (unable to|not able to|having trouble|struggling to) <find> {item}": I'm having trouble finding my hat
    "((start|begin|resume|continue) [a|the] (lost mode|search|searching|looking) [for|on]|lost mode [for]) {item}": Start lost mode for my wallet
    "{item} (can not be (found|located)|[<has>] (disappeared|vanished|(wandered|walked) (off|away)|(gone|went) (astray|awol|walkabout|walkies)))": My phone has vanished
    "<help> [to|in|with] [my] <find> {item}": Help me find my wallet
    "([<i> (<am>|have been|need to|want to)] (look|looking|search|searching|hunting)|<i> [have] (looked|searched|hunted)) [everywhere|all over|high and low] for {item}": I'm looking for my cane
    "([start] lost mode|(start|keep|continue|resume) (looking|searching|the search)|<help> (look|search)|look (together|anyway))": Keep looking
- act: start_lost_mode
  need: owned
  sentences:
    "[i (think|believe|reckon)] [{who}] [seem to have|(must|may|might) have] <just> (lost|misplaced|mislaid) {item} [somewhere]": I've lost my glasses
    "[i think] {item} (<be>|seems [to be]|has been|got) [currently|still] (lost|misplaced|stolen|nowhere [to be (found|seen)])": The remote is lost
    "[i think] {mine} (<be> [currently|still]|<has> [gone]|went) (missing|gone)": My phone is missing
    "[i think] (someone|they|{stranger}) [has|is|have|must have] (taken|took|moved|hidden|walked off with) {mine}": The man next door took my wallet
    "[i think] (someone|{person}) [has|must have] (stolen|stole|pinched|nicked|swiped) {item}": Someone has stolen my purse
    "{who} <am> looking for {item}": Mum is looking for her glasses
    "(<i> (can|do) not (see|feel|spot)|i am missing|<i> [still] have not (found|seen)) {mine} [yet]": I can't see my glasses anywhere
    "[there is] [still] no (sign|trace) of {item}": There's no sign of the remote
    "[i think] <i> <just> (left|put|dropped|set) {item} [down] somewhere [but where]": I left my phone somewhere
    "<i> <just> (dropped|<put>|had) {item} [down|away] [somewhere [safe]] (and|but) [now] [i] can not (find|see|feel) <it>": I've dropped my pen and I can't find it
- act: not_there
  during: answer
  is: [alone]
  sentences:
    "[no] (it|they) <be> not": No it isn't
- act: not_there
  during: search
  sentences:
    "(not {item}|nothing|i [just] came from there|still (lost|missing)|i (can|do) not see <it>)": But not the comb
- act: not_there
  sentences:
    "[(it|they) <be>] [still|definitely] not (<there>|{place:_}) [either]": They weren't there
    "{item} <be> [still] (not|no longer) (<there>|{place:_}|where (you said|(it|they) should be|i left <it>)) [either]": My keys aren't there
    "[i] [have] [already] (looked|checked|tried|been) (<there>|that [one|place]) [twice|first]": I already looked there
    "([still] no (luck|joy|good|sign [of <it>])|[still|there is] nothing <there>|still nothing|not found|[it is] empty) [either]": No luck
    "[i] [still] (did|do|have|can) not (find|see|found|got|feel) (<it>|anything) [<there>] [yet]": I haven't found them yet
    "that is (where|the first place) i [have] (looked|checked|tried) [first]": That is where I looked first
    "(it|they) <be> not": They aren't
- act: next
  sentences:
    "([what is|go to|try|on to|give me] [the] next (place|spot|one)|next|what (next|now)|where (else|next|now) [(could|might|should) (it|they|i) (be|look|try)]|[try] (somewhere else|another place)|any other (ideas|places))": Next
- act: skip
  during: search
  sentences:
    "(pass|not now|(leave|forget) (that|this) [one|place]|[i will] (come back to (that|this|it)|leave (that|this)) [one|place] [later]|(that|it) is (too (high|far|low|heavy)|locked) [for me]|i am not (home|at home|there))": I'll come back to that one
- act: skip
  sentences:
    "skip [it|that [one|place]|this [place|one]]": Skip that one
    "[i] can not (check|look|get|reach|go|bend|climb) [in|up|down|to] [there|that [far|high|low]|upstairs|downstairs]": I can't check there
    "[i will] (check|look|try) (there|that) later": I'll check there later
- act: stop_search
  sentences:
    "((stop|quit|cancel|end|call off) (looking|searching|the search|lost mode)|[i] give up|i do not want to (look|search|carry on) [any more|anymore]|i will (look|try) [again] (later|tomorrow)|it will turn up|call it a day)": Stop looking
- act: found
  sentences:
    "([i] [have] got <it>|i have <it>|(here|there) (it is|they are)|(it|they) <be> [right] <there>|[i] [have] found <it> <there>|found|i [can] see <it>|so (it is|they are)|that is where (it was|they were)) [{place}]": Here they are
- act: found
  during: search
  is: [unsure]
  sentences:
    "(bingo|eureka|gotcha|success|you were right|there we (go|are))": Bingo
- act: found
  during: search
  sentences:
    "<it> [<has>] [just] (turned|shown|showed) up [[(it|they) <be>] {place}]": It's turned up, it was in the bath
- act: stop_search
  during: search
  sentences:
    "(that will do [for today]|i (am [too] tired|have had enough)|let us (stop|leave it))": That'll do for today
- act: checked_out
  during: search
  sentences:
    "{member:holder_id} had {item}": Sam had them
- act: found
  wants: [location]
  sentences:
    "([i] [have] (found|got) <it>|(it|they) <be>) [but] (somewhere else|elsewhere|not there|in (a different|another) place)": I found them somewhere else
- act: why
  sentences:
    "(why [there|here|that (place|one|spot)]|why (should|would) (i (look|check)|(it|they) be) there|how come)": Why there?
