- act: introduce
  during: introduction
  sentences:
    "(this is|it is|i am|my name is|it is me) {member:speaker_name} [here|speaking|talking]": This is Sam
    "({member:speaker_name} (here|speaking|talking)|this is {guest:speaker_name} [here|speaking])": This is Bob
- act: undo
  sentences:
    "(undo [that [one]|it|this|(the|my|that) last (one|thing|report|change|bit)|what i [just] said]|(cross|rub|strike|scrub) (that|it) out|(scratch|scrap|scrub|strike|retract|revert) (that|(the|that) last (one|bit)|what i [just] said))": Undo that
    "(undo [(the|my) [last] report (on|about|for)]|(take back|scrap|ignore|undo|forget|scratch) what i [just] (said|told you) about|i (was (wrong|mistaken|confused)|made a mistake|got (it|that) wrong|got mixed up) (about|with)) {item}": I was wrong about the pension book
- act: undo
  during: report
  sentences:
    "([i] take (that|it) [last one] back|(that|it) (was|is) a mistake|i made a mistake|you [have] (misheard|misunderstood) [me|that]|you [have] got (that|it) wrong|that is not what i (said|meant)|i (was|got (that|it)) wrong|(delete|erase|ignore|disregard|cancel|forget|remove|get rid of) (that|(that|the) last (one|bit|thing)|what i [just] said)|forget i said (that|anything)|i did not mean (that|it|to say that)|do not save that|(i|he|she|they) (did|have|has) not [really|after all])": That was a mistake
- act: undo
  during: note
  sentences:
    "(scrap|scratch|delete|remove|erase|cancel|forget|undo|take back|get rid of) (that|the|my|this) [last] note": Scrap that note
- act: correct
  sentences:
    "(i (meant|mean) [to say]|make (that|it)|change (that|it) to|correction|(it|that) should (be|have been)|or rather) {other} [not {wrong}]": I meant the drawer
- act: correct
  during: report
  is: [alone]
  sentences:
    "[it was] not {wrong} [but|it was|i meant] {other}": Not my hat, my scarf
- act: correct
  sentences:
    "no (no|sorry|wait|actually|(hang|hold) on) [it was|that was|i said] {other} [not {wrong}]": No, sorry, in the bowl
- act: correct
  is: [alone]
  sentences:
    "(no|sorry|actually|wait|hang on|oops) [it was|that was|i said] {other} [not {wrong}]": No, the bowl
- act: correct
  is: [unsure, continuing]
  sentences:
    "(no|sorry|actually) {other}": I put my hat on the peg, sorry, the hook
- act: correct
  during: report
  sentences:
    "{other} (sorry|i mean|i meant|i should say|rather|not {wrong})": Bottom drawer, sorry
- act: likewise
  need: owned
  sentences:
    "({item} [<is> <there>] (too|as well)|(so <is>|same (for|with|goes for)|ditto) {item})": And my ring as well
- act: likewise
  need: foreign
  is: [continuing]
  sentences:
    "and {stock} ({place}|{destination})": I put the hat on the hook and the map in the car
    "and {stock} to {person:holder_id}": I lent the saw to Bob and the drill to Sam
- act: likewise
  during: answer
  need: familiar
  sentences:
    "and {item}": And my wallet?
- act: help
  is: [alone]
  sentences:
    "(help [me]|what [else] ((can|do) you (do|help [me] with)|are you able to do) [for me]|how can you help [me]|what can i (say|ask [you]|do)|how (does (this|it)|do you) work|what are you for|(open|start) custody)": What can you do?
