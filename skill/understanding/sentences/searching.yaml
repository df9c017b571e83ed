- act: search
  sentences:
    "[<i>] [still|just|really] (can|could) not [seem to] (find|locate|track down|(lay|put|get) (my hands|a hand) on) {item}": I can't find my keys
    "({subject} [still] (can|could) not [seem to]|no one can) (find|locate) {item}": Sam can't find the tape
    "[<i> (am|are)] (unable to|not able to|having trouble|struggling to) <find> {item}": I'm having trouble finding my hat
    "(start|begin|resume|continue) [a|the] (lost mode|search|searching|looking) [for|on] {item}": Start lost mode for my wallet
    "lost mode [for] {item}": lost mode my wallet
    "{item} (can not be (found|located)|[has|have] (disappeared|vanished|(wandered|walked) (off|away)|(gone|went) (astray|awol|walkabout)))": My phone has vanished
- act: search
  need: losable
  sentences:
    "[[i (think|believe)] <i>] [have|seem to have|(must|may|might) have] [just] (lost|misplaced|mislaid) {item} [somewhere]": I've lost my glasses
    "[i think] {item} (<be>|seems [to be]|has been|got) [currently|still] (lost|misplaced|nowhere to be (found|seen))": The remote is lost
    "[i think] {mine} (<be> [currently|still]|(has|have) gone|went) (missing|gone)": My phone is missing
    "{subject} ([has|have] (lost|misplaced|mislaid)|(is|are) looking for) {known}": Mum has lost her glasses
    "<i> [just] had {mine} [here|a (minute|moment|second) ago|earlier|just now] (and|but) [now] (it|they) (<be>|has|have) (gone|missing|vanished|disappeared)": I had my keys a minute ago and now they're gone
    "[<help> with] [a] (lost|missing) {known} [[please] help]": I need help with a lost phone
    "<i> can not see {mine} anywhere": I can't see my glasses anywhere
    "({mine} (has|have) gone|i am missing {mine})": My phone's gone
    "[i think] <i> <just> (left|put|dropped|set) {item} [down] somewhere [safe] [but where]": I left my phone somewhere
- act: search
  need: tangible
  sentences:
    "<i> (do not see|[still] have not (found|seen)) {mine} [yet]": I still haven't found my wallet
- act: search
  need: sure
  sentences:
    "<help> [to|in|with] [my] <find> {item}": Help me find my wallet
    "[<i> (am|are|have been)] [still] (look|looking|search|searching|hunting) [everywhere] for {item}": I'm looking for my cane
    "<i> [have] (looked|searched|hunted) (everywhere|all over|high and low) for {item}": I've searched everywhere for the remote
- act: search
  sentences:
    "([start] lost mode|(start|keep|continue|resume) (looking|searching|the search)|<help> (look|search)|look together)": Keep looking
- act: not_there
  sentences:
    "[(it|they) <be>] [still] not [in|on|under] (there|here) [either]": They weren't there
    "{item} <be> not ([in|on|under] (there|here)|where (you said|(it|they) should be|i left (it|them))) [either]": My keys aren't there
    "{item} <be> not {place}": My keys are not in the drawer
    "[i] [have] [already] (looked|checked|tried) (there|that [one|place])": I already looked there
    "(no luck|no sign [of (it|them)]|[still|there is] nothing [there|here]|not found|[i] (did|do) not (find|see) (it|them) [there|here])": No luck
- act: next
  sentences:
    "([what is|go to|try|on to] [the] next (place|spot)|next [one]|what next|where (else|next)|[try] (somewhere else|another place))": Next
- act: skip
  sentences:
    "skip [it|that [one|place]|this place]": Skip that one
    "[i] can not (check|look|get|reach|go) [in] (there|that)": I can't check there
    "[i will] (check|look|try) (there|that) later": I'll check there later
- act: stop_search
  sentences:
    "((stop|quit|cancel|end|call off) (looking|searching|the search|lost mode)|[i] give up)": Stop looking
- act: found
  sentences:
    "([i] [have] got (it|them)|i have (it|them)|(here|there) (it is|they are)|(it|they) <be> (here|there)|found)": Here they are
- act: why
  sentences:
    "(why [there|here|that (place|one|spot)]|why (should|would) (i (look|check)|(it|they) be) there|how come)": Why there?
