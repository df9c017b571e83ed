- act: introduce
  sentences:
    "(this is|it is|i am|my name is|it is me) {member:speaker_name} [here|speaking|talking]": This is Sam
    "{member:speaker_name} (here|speaking|talking)": Sam here
    "this is {guest:speaker_name} [here|speaking]": This is Bob
- act: undo
  sentences:
    "(undo|scratch|scrap|scrub|strike|retract|revert) [that [one]|it|this|(the|my|that) last (one|thing|report|bit)|what i [just] said]": Undo that
    "([i] take (that|it) back|(that|it) (was|is) a mistake|i made a mistake|i (was|got (that|it)) wrong|that (is|was) (wrong|not right) (remove|delete|cancel) it|(delete|erase|ignore|disregard) (that|(that|the) last (one|bit|thing)|what i [just] said)|(take back|forget) (what i [just] said|i said (that|anything))|i did not mean (that|it|to say that)|do not save that|pretend i (never said|did not say) (that|it|anything)|cancel (that|the last one))": That was a mistake
    "(undo [(the|my) [last] report (on|about|for)]|(take back|scrap|ignore|undo|forget|scratch) what i [just] (said|told you) about|i (was (wrong|mistaken|confused)|made a mistake|got (it|that) wrong|got mixed up) (about|with)) {item}": I was wrong about the pension book
- act: correct
  sentences:
    "[no] [sorry|wait] (i (meant|mean|said) [to say]|make that|change (that|it) to|correction|(it|that) should (be|have been)|or rather) {spot} [not {name:wrong}]": I meant the drawer
    "(no [no|sorry|wait|actually|(hang|hold) on]|sorry|actually|wait|hang on|oops) [it was|that was|it is] {other} [not {name:wrong}]": No, sorry, in the bowl
    "{other} (sorry|i mean|i meant|i should say|rather)": Bottom drawer, sorry
    "[no] [it was] not {instead}": Not my hat, my scarf
    "make it {when:due_at}": Make it Friday
- act: likewise
  need: owned
  sentences:
    "({item} [<is> <there>] (too|as well)|(so <is>|same (for|with|goes for)|also|ditto) {item})": And my ring as well
- act: help
  sentences:
    "(help [me]|what [else] ((can|do) you (do|help [me] with)|are you able to do) [for me]|how can you help [me]|what can i (say|ask [you]|do)|how (does (this|it)|do you) work|what are you for|(open|start) custody)": What can you do?
- act: thanks
  sentences:
    "(thanks [a lot|(very|so) much]|thank you [(very|so) much]|cheers|ta|goodbye|bye|good night|that is all)": Thank you very much
- act: filler
  sentences:
    "(<help> [out|with (that|this|it)]|i need <it>|what (do|should|can) i do|any ideas|i am (late|in a hurry))": I need some help
    "([i] [have] (looked|searched|checked) (everywhere|all over)|my (mistake|bad)|i am home|(remember|note|save|record|log|report) (that|this|it) [[down] as a (problem|fault)])": I've looked everywhere
