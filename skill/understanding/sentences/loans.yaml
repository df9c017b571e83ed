- act: checked_out
  need: any
  sentences:
    "[<i>] <just> <lent> [out] {handing}": I lent the drill to Bob
    "{person} <just> (borrowed|(am|is|are) borrowing) {taken}": Sam borrowed the ladder
- act: checked_out
  sentences:
    "{item} <be> (on loan|lent [out]|loaned [out]|checked out) to {person}": The drill is on loan to Bob
    "{item} (was|were|(has|have) been) (borrowed|taken|checked out) by {person}": The saw was borrowed by Sam
    "<i> let {person} (borrow|take|use|have) {item}": I let Bob borrow the saw
    "{person} <just> (checked|signed|(am|is) checking) out {taken}": I checked out the drill
    "{person} <just> (checked|signed) {item} out": Sam signed the drill out
    "{lender} <just> <lent> (me|us) {item}": Sam lent me the ladder
- act: checked_out
  need: lendable
  sentences:
    "<i> <just> (gave|given|handed|passed) {handing}": I gave Sam the ladder
    "<i> [still|now] have [got] {item}": I've got the drill
    "{person} [still|now] (has|have) [got] {item}": Sam has the drill
    "{item} (is|are) [now|still] with {member}": The ladder is with Sam
    "(check|sign) out {item} [to {person}]": Check out the drill to Sam
- act: took
  need: lendable
  sentences:
    "{person} <just> (took|taken|(am|is|are) taking) {taken}": I took the ladder
- act: checked_in
  sentences:
    "[{person}|he|she|they] <just> (returned|(am|is) returning|(brought|gave|given|put|handed) back|checked in) {taken}": I returned the drill
    "[{person}] <just> (returned|(brought|put) back) {placing}": I returned the drill to the garage
    "({person}|he|she|they) <just> (brought|gave|given|put|got|handed|took|checked) {item} back [in|to {member}]": Bob brought the ladder back
    "{person} <just> (brought|put|took) {item} back {either}": I put the drill back in the shed
    "{person} <just> (gave|given|handed) (me|us) (back {item}|{item} back)": Bob gave me the saw back
    "{item} ((is|are|came) back|(was|were|(has|have) been) (returned|brought back)) [{spot}]": The ladder is back
- act: checked_in
  need: lendable
  sentences:
    "(check in {item}|check {item} [back] in)": Check in the drill
