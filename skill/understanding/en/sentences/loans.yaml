- act: checked_out
  need: bare
  sentences:
    "[{who}] <just> <lent> [out] ({item} [out] [for {span}|until {when}] to {person:holder_id}|{person:holder_id} {stock})": I lent the drill to Bob
    "<i> (<just> borrowed|(have [got|had]|<am> having) (a|the) (loan|lend) of) {outsider:lender} 's {item}": I've borrowed Colin's pressure washer
    "{person:holder_id} <just> (borrowed|hired|rented) {item} [(from|off|off of) {person:lender}|from (the|a) {name:lender}]": I borrowed a pressure washer from Iain
- act: checked_out
  past: never
  sentences:
    "{who} <am> (lending|loaning) ({item} [out] to {person:holder_id}|{person:holder_id} {stock})": I'm lending the sander to Priya
    "({person:holder_id} <am> borrowing {item} [(from|off) {person:lender}]|<i> <am> taking {known}|{member:holder_id} <am> taking {known} with (him|her|them)|<i> <am> letting {person:holder_id} (borrow|take|use|have) {item})": Bob is borrowing the saw
- act: checked_out
  sentences:
    "{item} (<been>|<is>) ([out] on loan|lent [out]|loaned [out]|checked out) (to|with) {person:holder_id}": The drill is on loan to Bob
    "{item} <been> (borrowed|checked out) by {person:holder_id}": The saw was borrowed by Sam
    "({person:holder_id} <has> had {item} off (me|us)|<i> <just> <gave> {person:holder_id} (a|the) (loan|lend) of {item}|{person:holder_id} (<am> having|<has> [got|had]) (a|the) (loan|lend) of {item} [(from|off) {person:lender}])": Dave's had the ladder off me
    "<i> <just> let {person:holder_id} (borrow|take|use|have) {item}": I let Bob borrow the saw
    "{person:holder_id} <just> (checked|signed) (out {item}|{item} out)": I checked out the drill
    "[<i> <just>] ((checked|signed) out {item}|(checked|signed|check|sign) {item} out) to {person:holder_id}": Checked out the drill to Sam
    "{item} <is> out (with|to) {person:holder_id}": The drill is out with Bob
    "{person:holder_id} (came [round|over|by]|(popped|stopped|dropped|called) (round|in|by)) (for|to borrow|and borrowed) {item}": Bob came round for the ladder
    "{person:holder_id} (will|is going to|said (he|she|they) (will|would)|promised to) (bring|give|return|have|drop) {lent} [back|off] {when}": Bob will bring the tent back on Friday
    "({person:holder_id} <am> (bringing|giving|returning)|<i> (have|need|have got|promised) to (give|take|return|get)) {lent} [back] {when}": He's bringing it back on Friday
    "{person:holder_id} (is not (bringing|giving|returning)|(will|can) not (bring|give|return)) {lent} [back] until {when}": Bob isn't bringing the tent back until Tuesday
    "(give {person:holder_id} <longer> (for|with) {lent}|extend [the loan (of|on)] {item} [loan] (<longer>|by {span})|(push|put) {lent} back <longer>|{lent} <is> [now] due [back] {when})": Extend the tent loan to Friday
    "[i (told|said)|tell] {person:holder_id} [he|she|they] ((can|could|may|will|<am> going to) <keep>|<am> (having|keeping|(hanging|holding) (on to|onto))) {item} <longer>": Bob can keep the tent until Wednesday
    "{person:holder_id} ((wants|needs|asked|has asked|would like) to <keep>|[still] (wants|needs)) {lent} <longer> [and i said (yes|okay)]": Bob needs the tent for another week
- act: checked_out
  is: [unsure]
  need: familiar
  sentences:
    "(can|could|may) {person:holder_id} <keep> {item} <longer>": Can I keep the tent for two more weeks?
    "{person:holder_id} <just> <gave> {lent} [on|over|along] to {person:holder_id}": Bob has passed the tent on to Mick
- act: checked_out
  need: owned
  wants: [holder_id]
  sentences:
    "(<i> <just> <lent> (out {simple}|{simple} [out] [to someone])|someone <just> (borrowed|<am> borrowing) {item})": I lent the ladder out
- act: checked_out
  need: bare
  sentences:
    "<i> have [got] {item} on loan [from {person:lender}]": I've got Mick's jigsaw on loan
    "{person:lender} <just> (<lent> (me|us)|let (me|us) borrow) {item}": Sam lent me the ladder
- act: checked_out
  need: familiar
  is: [lasting]
  sentences:
    "<i> <just> <gave> ({item} to {person:holder_id}|{person:holder_id} {stock}) [to borrow]": I gave Sam the ladder
    "({holder} [still|now] <has> [still|now] [got] {stock}|{item} <is> with {member:holder_id})": Sam has the drill
    "((check|sign) out {item} [to {person:holder_id}]|(lend|loan) {item} to {person:holder_id})": Check out the drill to Sam
    "(<i> (have [got] {mine} (on|with) me|am wearing {mine})|{holder} <just> (took|taken) {item} <longer>)": I've got my keys on me
    "(<i>|{member:holder_id}) <just> (took|taken) {item} [home|with (me|him|her)|<from>]": I took the ladder
- act: checked_out
  need: familiar
  is: [lasting, unsure]
  sentences:
    "{person:holder_id} <just> ([came (by|round|over) and] took|taken) {item} [home|with (him|her)]": Bob took the ladder
- act: checked_out
  need: saved
  is: [lasting, unsure, alone]
  sentences:
    "({guest:holder_id} (<just> (picked up|collected|fetched|called for)|is using) {item} [this week]|{item} to {guest:holder_id} [back {when}])": Bob picked up the tent
- act: checked_in
  sentences:
    "[{holder}] <just> (returned|<brought> back|checked in) {item} [to {who:_}|{place}|{destination}]": I returned the drill
    "[{holder}] (<just> <brought>|<has>) {item} back [in|round|to {who:_}|{place}|{destination}]": Bob brought the ladder back
    "[<i>] <just> (got|had|collected|picked up|fetched) ({item} [back]|back {item}) (from|off) {holder}": I got my drill back from Dave
    "{holder} <just> (hung|popped) {item} back {place}": I hung the drill back in the shed
    "{holder} <just> (<gave>|brought) {who:_} (back {item}|{item} back)": Bob gave me the saw back
    "{item} ((<is>|came|<has> come) back [home]|<been> (returned|(brought|given) back)) [{place}|from {holder}]": The ladder is back
    "{lent} (returned|checked [back] in)": Tent returned
    "{lent} (<is>|came|<has> come) home": The tent is home again
    "{holder} (<has>|is) (finished|done) with {lent} and [<has>] (returned <it>|<brought> <it> back)": Bob has finished with the tent and brought it back
    "<i> [have] [(went|been|popped) [round|over] [to {borrower:_}] and] (fetched|collected) {lent} [back]": I've been round to Bob's and fetched the tent
    "{holder} <just> (returned {everything}|<brought> {everything} back)": Bob brought everything back
    "([{holder}] <just> dropped ({lent} (off|round)|off {lent})|{holder} <just> (been|came|come|popped) (round|by|over) with {lent}|check in {lent}|check {lent} [back] in)": Bob dropped off the tent
