- act: introduce
  sentences:
    "(this is|it is|i am|my name is|it is me) {member} [here|speaking|talking]": This is Sam
    "{member} (here|speaking|talking)": Sam here
    "this is {guest} [here|speaking]": This is Bob
- act: undo
  sentences:
    "(undo|scratch|strike|retract|revert) [that|it|this|(the|my|that) last (one|thing|report)|what i [just] said]": Undo that
    "(take (that|it) back|i take (that|it) back|(that|it) was a mistake|i made a mistake|(delete|erase) (that|what i [just] said))": That was a mistake
    "undo [(the|my) [last] report (on|about|for)] {item}": Undo the last report about my keys
- act: correct
  sentences:
    "(i (meant|mean|said) [to say]|make that|change (that|it) to|correction|(it|that) should (be|have been)) {either}": I meant the drawer
    "no [sorry|wait] {spot}": No, sorry, in the bowl
    "(actually|no|sorry) it was {bare}": Actually it was my coat pocket
    "[no] not {instead}": Not my hat, my scarf
- act: help
  sentences:
    "(help [me]|what (can|do) you do|what can i (say|ask [you]|do)|how does (this|it) work|what are you for|(open|start) custody)": What can you do?
- act: thanks
  sentences:
    "(thanks [a lot]|thank you [(very|so) much]|cheers|goodbye|bye|good night|that is all)": Thank you very much
- act: filler
  sentences:
    "(<help> [out|with (that|this|it)]|i need (it|them)|what (do|should|can) i do|any ideas|i am (late|in a hurry))": I need some help
    "([i] [have] (looked|searched|checked) (everywhere|all over)|my (mistake|bad)|i am home)": I've looked everywhere
    "(remember|note|save|record) (that|this|it)": Remember that
