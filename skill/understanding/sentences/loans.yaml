- act: checked_out
  need: bare
  sentences:
    "[{who}] <just> <lent> [out] ({item} [out] to {person:holder_id}|{person:holder_id+item})": I lent the drill to Bob
    "{person:holder_id} <just> (borrowed|<am> borrowing|hired|rented) {item} [(from|off|off of) ({person:lender}|{name:lender})]": I borrowed a pressure washer from Iain
- act: checked_out
  sentences:
    "{item} (<been>|<is>) ([out] on loan|lent [out]|loaned [out]|checked out) (to|with) {person:holder_id}": The drill is on loan to Bob
    "{item} <been> (borrowed|taken|checked out) by {person:holder_id}": The saw was borrowed by Sam
    "<i> <just> (let|<am> letting) {person:holder_id} (borrow|take|use|have) {item}": I let Bob borrow the saw
    "{person:holder_id} <just> (checked|signed|<am> checking) (out {item}|{item} out)": I checked out the drill
    "{person:holder_id} (came [round|over|by]|(popped|stopped|dropped) (round|in|by)) (for|to borrow|and (borrowed|took)) {item}": Bob came round for the ladder
    "(he|she|they) (will|is going to|said (he|she|they) (will|would)|promised to) (bring|give|return|have|drop) <it> [back|off] {when:due_at}": He'll bring it back on Friday
    "<i> (have|need|have got|promised) to (give|take|return|get) <it> [back] {when:due_at}": I have to give it back on Friday
    "{person:holder_id} (will (bring|give|return)|is (bringing|giving|returning)) {item} [back] {when:due_at}": Bob will bring the tent back on Friday
    "(give {person:holder_id} until {when:due_at} (for|with) {item})": Give Bob until Friday for the tent
    "(extend [the loan (of|on)] {item} [loan] (to|until)|(push|put) {item} back (to|until)|{item} <is> [not] due [back] [on|until]) {when:due_at}": Extend the tent loan to Friday
- act: checked_out
  set: {holder_id: someone}
  need: owned
  sentences:
    "(<i> <just> <lent> (out {item}|{item} [out] [to someone])|someone <just> (borrowed|<am> borrowing) {item})": I lent the ladder out
- act: checked_out
  need: bare
  set: {holder_id: me}
  sentences:
    "<i> have [got] {item} on loan [from {person:lender}]": I've got Mick's jigsaw on loan
    "{person:lender} <just> (<lent> (me|us)|let (me|us) borrow) {item}": Sam lent me the ladder
- act: checked_out
  need: familiar
  lasting: "true"
  sentences:
    "<i> <just> <gave> ({item} to {person:holder_id}|{person:holder_id+item}) [to borrow]": I gave Sam the ladder
    "{person:holder_id} [still|now] <has> [still|now] [got] {item}": Sam has the drill
    "{item} <is> with {member:holder_id}": The ladder is with Sam
    "((check|sign) out {item} [to {person:holder_id}]|(lend|loan) {item} to {person:holder_id})": Check out the drill to Sam
    "{person:holder_id} <just> (took|taken|<am> taking) {item} [home|[home] with (me|him|her)|(from|off|out of) {source}]": I took the ladder
- act: checked_out
  requires: due_at
  sentences:
    "[i (told|said)] {person:holder_id} [he|she|they] ((can|could|may|wants to|is going to|will|needs to) (keep|have|borrow|(hang|hold) (on to|onto))|[still] (wants|needs)|<am> (having|keeping|(hanging|holding) (on to|onto))) {item} [a bit longer]": Bob can keep the tent until Wednesday
- act: checked_in
  sentences:
    "[{person:holder_id}] <just> (returned|<am> returning|<brought> back|checked in) {item} [to {person:_}]": I returned the drill
    "[{person:holder_id}] <just> (returned|(brought|put) back) {placing}": I returned the drill to the garage
    "[{person:holder_id}] (<just> <brought>|<has>) {item} back [in|round|to {person:_}]": Bob brought the ladder back
    "[<i>] <just> (got|had|collected|picked up|fetched) ({item} [back]|back {item}) (from|off) {person:holder_id}": I got my drill back from Dave
    "{person:holder_id} <just> (brought|put|took|taken|hung|popped) {item} back {spot}": I put the drill back in the shed
    "{person:holder_id} <just> (<gave>|brought) ({who} back {item}|{who+item} back)": Bob gave me the saw back
    "{item} ((<is>|came|<has> come) back|<been> (returned|(brought|given) back)) [{place}|from {person:holder_id}]": The ladder is back
- act: checked_in
  need: familiar
  lasting: "true"
  sentences:
    "(check in {item}|check {item} [back] in)": Check in the drill
    "{who} <just> dropped ({item} (off|round)|off {item})": Bob dropped off the saw
