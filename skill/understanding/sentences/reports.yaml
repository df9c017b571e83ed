- act: gone
  need: bare
  sentences:
    "[{who}] <just> (threw|thrown|tossed|chucked|gave|given) ((away|out) {item}|{item} (away|out) [to {text:_}])": I threw away the old sponge
- act: gone
  sentences:
    "[{who}] <just> (sold|donated|binned|scrapped|recycled|trashed|got rid of|gotten rid of) {item} [(to|on|at|for) {text:_}]": We sold the bike
    "{who} <just> (gave|given|took|taken|sent|dropped off) {item} (to|at) [the|a] (charity [shop]|goodwill|oxfam|thrift (store|shop)|tip|dump|jumble sale|recycling (centre|center)|salvation army)": I gave the old radio to the charity shop
    "{item} (<been> (sold|donated|binned|scrapped|(thrown|given|chucked) (away|out)|used up)|(went|<has> gone) to [the] (charity [shop]|goodwill|tip|dump)|(<is>|<has>) gone for good)": The bike has been sold
    "{who} <just> (gave|given) {item} to {person:_} (to keep|for good|for keeps|as a (gift|present)|[and] (he|she|they) can keep <it>)": I gave the bike to Bob to keep
- act: gone
  need: saved
  sentences:
    "{who} <just> (used up|finished [off]|(used|ate|eaten|drank) (all [of]|the last [of]|the rest of)|chucked|tossed|ditched) {item}": We used up the batteries
    "(<i> (do not have|have not got) {item} (any more|anymore)|<i> no longer (have|own) {item}|{item} (is|are|<has>) all (gone|used up)|there (are|is) no {item} left)": We don't have the batteries any more
- act: used
  need: saved
  sentences:
    "[{who}] <just> (used [up]|ate|eaten|drank|drunk|opened) {count:quantity+item}": I used two batteries
    "[{who}] <just> (used [up]|ate|eaten|drank|drunk|opened) ({count:quantity} [more] [of {item}]|(a|an|another) {item})": I used two of the batteries
    "{count:quantity} of {item} <been> (used [up]|eaten|(thrown|given) (away|out))": Two of the batteries are used up
- act: used
  need: saved
  lasting: "true"
  sentences:
    "{who} <just> (took|taken) ({count:quantity+item}|{count:quantity} [more|out|of {item}])": I took two batteries
- act: placed
  need: saved
  sentences:
    "(there (are|is)|<i> have [got]) [only|just|now] ({count:quantity} [of {item}]|{count:quantity+item}) left": There are three batteries left
    "(there (are|is)|<i> (have [got]|<just> counted)) [only|just|now] {count:quantity+item}": We've got six batteries now
    "<i> <just> counted {item} [and] there (are|is) [only] {count:quantity} [left]": I've counted the batteries, there are five
    "{who} <just> (bought|got|added|picked up) ({count:quantity} more [of] {more}|another {count:quantity+more})": I bought four more batteries
    "<i> <am> down to [(my|our|the) last] {count:quantity+item}": We are down to two batteries
- act: home_set
  need: foreign
  sentences:
    "{who} (<usually> (keep|keeps|put|puts|store|leave|leaves|hang)|[decided to|like to] keep|keeps|store|<am> keeping) {placing}": We keep the ladder in the garage
    "{item} [<usually>|now] (lives|live|belongs|belong|<be> [now|being|<usually>] kept) {place}": The drill lives in the shed
- act: home_set
  sentences:
    "{item} (<usually> (goes|go|stays|stay|hangs|sits)|goes|go|stays|<be> <usually>|should [always] (be|go)) {place}": My keys are usually on the hook
    "(the ([new] home|(usual|new|proper) (place|spot)) (for|of) {item} is|(set|make) the (home|usual (place|spot)) (for|of) {item} (to|as)) {spot}": The home for the tape is the top drawer
- act: placed
  need: foreign
  sentences:
    "{who} <just> <put> [<particle>] {placing}": I put my wallet on the piano
    "[have] [just] (left|placed|dropped|stashed|stored|hung|hid|stuck|tucked|popped|just put|<putting>) {placing}": Left my keys on the hook
    "({item} (<is>|<has> been) {place}|that is {item} [back] {place})": My passport is in the safe
    "{item} (<been> [safely] (put|left|placed|stored|hidden|tucked|packed|filed|locked) [away]|can be found|went|[<has>] ended up|<has> gone) {place}": The batteries went in the junk drawer
- act: placed
  sentences:
    "<i> <just> (pushed|kicked|rolled|nudged|swept) {item+gap}": I pushed the box under the bed
    "{item} (fell|rolled|slipped|<has> (fallen|rolled|slipped)) {gap}": The ring fell behind the radiator
    "{place} <i> <just> <put> {item}": On the table I put my keys
    "{item} ((it is|they are)|<i> <just> <put> <it>) {place}": The hammer, it's in the toolbox
    "{spot} [that] is where (<i> <just> <put> {item}|{item} (is|are))": The top drawer is where I put my passport
    "(the [new] location of {item} is|(save|set|update|change) the location of {item} (as|to)) {spot}": Save the location of my passport as the safe
    "(log|record|mark) {item} as [being] {place}": Log the drill as in the garage
- act: placed
  set: {location: there}
  sentences:
    "<i> <just> (put|left|placed|set) {item} [down] (there|here)": I put my keys there
- act: placed
  need: bare
  sentences:
    "(there (is|are)|you will find|<i> have [got]) {stock}": There's a spare key under the mat
- act: placed
  need: bare
  set: {new_item: "true"}
  sentences:
    "<i> (have also [got]|also have [got]) {stock}": We've also got a ladder in the shed
- act: moved
  need: foreign
  sentences:
    "[{who}] <just> <moved> {placing}": I moved the drill from the shed to the garage
    "{who} <just> <carried> [<particle>] {moving}": I took the ladder to the shed
    "{who} <just> (took|taken|cleared|got) {everything} and (put|moved|took) <it> [all] {spot}": I took everything out of the loft and put it in the garage
    "{who} <just> (emptied|cleared) [out] {contents} [out] (into|to|onto) {spot}": We emptied the loft into the garage
    "(move|transfer) {everything} (into|to|onto) {spot}": Move everything in the loft to the garage
    "{item} (<been>|<has>) moved {spot}": The ladder was moved to the shed
- act: found
  need: bare
  sentences:
    "[{who}] <just> (found|spotted|located|discovered|came across|come across) {placing}": I found my wallet in my coat
- act: found
  sentences:
    "<i> <just> (saw|seen|see|can see|noticed) {placing}": I saw the remote under the sofa
    "[{who}] <just> found {item}": I found my glasses
    "{item} (<just> (turned|showed|shown) up [{place}]|(was|were) {place})": My ring turned up in the laundry
- act: marked_missing
  sentences:
    "(mark|flag|list) {item} [as] (missing|lost)": Mark the drill as missing
    "{item} (<be> [still] missing|(<has> gone|went) missing)": The ladder has gone missing
- act: marked_missing
  need: familiar
  lasting: "true"
  sentences:
    "(report {item} [as] missing|{item} (<be> [still]|<has>) gone)": Report the drill missing
- act: nickname_added
  sentences:
    "{member:item_name} is (my|our) {kin:alias}": Nora is my mum
    "[my|our] {kin:alias} is [called] {member:item_name}": My mum is Nora
    "((<i>|everyone|they) [all|also|sometimes] (call|calls) {member:item_name+name:alias}|{member:item_name} (is [also] (called|known as)|[also] goes by) {name:alias})": We call Sam Sammy
- act: alias_added
  need: owned
  sentences:
    "{item} <be> (also|sometimes) (called|known as) {name:alias}": The remote is also called the clicker
    "[<i>|you can] [also|sometimes|usually] call {item+name:alias}": We also call the remote the clicker
    "((another|the other) name for {item} is {name:alias}|{name:alias} is (another (name|word) for|what <i> call) {item}|{item} is the same [thing] as {name:alias})": Another name for the remote is the zapper
    "(add {name:alias} as (a name|another name|an alias|a nickname) for|(when i say|by) {name:alias} i mean) {item}": Add zapper as a name for the remote
# Last, since "the keys to the chair" could be a name.
- act: placed
  sentences:
    "<i> <just> (put|left|placed|hid|hidden|stored|moved) {item} [away|down]": I put my keys away
