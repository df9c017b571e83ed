- act: placed
  need: foreign
  sentences:
    "{who} <just> <put> <placing>": I put my wallet on the piano
    "[have] [just] (left|placed|dropped|stored|hung|stuck|tucked|popped|just put) <placing>": Left my keys on the hook
    "{who} <just> (<picked>|<carried>|(finished|done) with|folded|washed|cleaned|wrapped|rolled) {item} [up|off|out|in|down|back] [<from>|<on>] [and] [then] [i] <put> [<it>] <how> ({place}|{destination})": I took the egg out of the fridge and put it in the pan
    "{who} <just> (opened|unlocked|(went|walked) [over] to) {spot} [and] [i] <put> {item} ((in|on|inside|into) (it|there)|inside|there) [and (closed|shut|locked) (it|the door)]": I opened the safe and put the watch in it
    "{item} (<been> [safely] <put> [away|up|down]|can be found|[<has>] ended up) {place}": The batteries have been put in the junk drawer
- act: placed
  need: foreign
  past: never
  sentences:
    "[{who} <am>] <putting> <placing>": I'm leaving the keys on the hook
- act: placed
  need: foreign
  is: [continuing]
  sentences:
    "(and [then]|then) (put|set|placed|left) <placing>": I locked the door and put the key under the mat
- act: placed
  need: foreign
  is: [secretive]
  sentences:
    "[{who}] <just> <hid> [away] {item} [from {people:hidden_from}] [(it is|they are)] <how> {place} [from {people:hidden_from}]": I hid the chocolates from Sam in the garage
    "{item} <been> (hidden|hiding) [away] [from {people:hidden_from}] {place}": The cake is hidden in the larder
- act: placed
  need: bare
  sentences:
    "({item} (<is>|<has> been|went|<has> gone) {place}|that is {item} [back] {place})": My passport is in the safe
- act: placed
  sentences:
    "(there (is|are) [still|only]|you (will|can) find|<i> [still|only] have [still|only] [got]) {stock} [left] {place}": There's a spare key under the mat
- act: placed
  sentences:
    "<i> <just> (pushed|kicked|rolled|nudged|swept) {mine} {place}": I pushed my box under the bed
    "{item} [<has>|had] (fell|fallen|rolled|slipped) {place}": The ring fell behind the radiator
    "{place} <i> <just> <put> {item}": On the table I put my keys
    "{item} ((it is|they are)|<i> <just> <put> <it>) {place}": The hammer, it's in the toolbox
    "{spot} [that] is where (<i> <just> <put> {item}|{item} (is|are)|you (will|can) find {item})": The top drawer is where I put my passport
    "(the [new] location of {item} is|(save|set|update|change) the location of {item} (as|to)) {spot}": Save the location of my passport as the safe
    "(log|record|mark) {item} as [being] {place}": Log the drill as in the garage
    "(remember|note [down]|(make|take) a note of|(write|jot) down) where ({item} (is|are)|<i> [have] <put> {item}) (it is|they are) {place}": Make a note of where my hat is, it's on the peg
- act: placed
  is: [alone]
  sentences:
    "{known} {place}": Keys on the hook
- act: placed
  need: bare
  set: {new_item: "true"}
  sentences:
    "(<i> (have also [got]|also have [got])|there (is|are) also) {item} {place}": We've also got a ladder in the shed
- act: placed
  is: [unsure]
  sentences:
    "{who} <just> <put> {simple} {destination}": I put the book to the desk
    "[i have decided [that]] {item} (can|will|had better) (stay|go|sit) {place}": The remote can stay on the shelf
    "(<i> (might|may|must|could) have <put> {item}|{item} (might|may|must|could|should) be) {place}": I might have left my hat in the car
    "<i> (will|shall) [just] (leave|pop) {item} {place}": I'll just leave the keys on the hook
- act: placed
  need: familiar
  is: [alone, unsure]
  sentences:
    "<i> <just> {verb} {simple} {place}": I looped the leash over the door
- act: placed
  need: saved
  is: [alone, unsure]
  sentences:
    "[[a] new place for] {item} {source:location}": Batteries, top drawer
- act: placed
  during: topic
  is: [alone, unsure]
  sentences:
    "[there] {place}": Under the bed
- act: placed
  need: owned
  is: [alone]
  sentences:
    "<i> <just> (put|left|placed|stored|moved) {simple} ([away|down] [somewhere safe|there|here|in a safe place]|(in|on|under) (the|my))": I put my keys away
- act: moved
  need: foreign
  sentences:
    "[{who}] <just> <moved> <moving>": I moved the drill from the shed to the garage
    "{who} <just> <carried> <moving>": I took the ladder to the shed
    "{who} <just> <picked> {item} [up] [<from>|<on>] [and] [then] [i] (<moved>|<carried>) <it> [over] ({destination}|{place})": I picked up the box and moved it to the chair
    "{item} ((<been>|<has>) moved ({destination}|{place})|<has> gone {destination})": The ladder was moved to the shed
    "([{who}] <just> (<moved>|<carried>|put)|move|transfer) {everything} {destination}": I moved everything in the loft to the garage
    "{who} <just> (took|taken|cleared|got) {everything} and (put|moved|took) <it> [all] {spot}": I took everything out of the loft and put it in the garage
    "{everything} (is now|has been moved|has gone) {spot}": Everything in the hall is now in the porch
    "{who} <just> (emptied|cleared) [out] {contents} [out] {destination}": We emptied the loft into the garage
- act: moved
  need: foreign
  past: never
  sentences:
    "{who} <am> moving <moving>": I'm moving the drill to the garage
- act: found
  need: foreign
  sentences:
    "[{who}] <just> (found|spotted|located|discovered|came across|come across) {item} {place}": I found my wallet in my coat
    "[{who}] <just> found {item} <it> [had] (got|gone|fallen|slipped|rolled|ended up) {place}": I found my pen, it had slipped behind the desk
- act: found
  sentences:
    "<i> <just> (saw|seen|see|can see|noticed) {item} {place}": I saw the remote under the sofa
    "[{who}] <just> found {simple}": I found my glasses
    "{item} <just> (turned|showed|shown) up [{place}]": My ring turned up in the laundry
    "(it|they) (was|were) {place}": It was in my wellies
- act: found
  need: familiar
  is: [unsure]
  sentences:
    "{item} (was|were) {place}": My ring was in the laundry
- act: placed
  sentences:
    "{item} (was|were) {place:_} [{past:_}] but [now] (it is|they are) [now] {place}": My keys were in the car but now they're on the table
- act: home_set
  need: foreign
  sentences:
    "{who} (<usually> (keep|keeps|put|puts|store|leave|leaves|hang)|[decided to|like to] keep|keeps|store|<am> keeping) {item} {place}": We keep the ladder in the garage
    "{item} [<usually>|now] (lives|live|belongs|belong|<be> [now|being|<usually>] kept) {place}": The drill lives in the shed
- act: home_set
  sentences:
    "{item} ((is|are) going to (be|live|stay) {place} from now on|(will|is going to|are going to) live {place})": My wallet is going to live in the top drawer
    "{item} (<usually> (goes|go|stays|stay|hangs|sits)|goes|go|stays|<be> <usually>|should always (be|go)) {place}": My keys are usually on the hook
    "(the ([new] home|(usual|new|proper|right) (place|spot)) (for|of) {item} is|the place for {item} is|(set|make) the (home|usual (place|spot)) (for|of) {item} (to|as)) {spot}": The home for the tape is the top drawer
- act: gone
  sentences:
    "[{who}] <just> (threw|thrown|tossed|chucked|gave|given) ((away|out) {item}|{item} (away|out) [to {who:_}])": I threw away the old sponge
    "{who} <just> <put> {item} (in|into|out with) the (bin|dustbin|rubbish|trash|garbage|skip) for good": I put the old sponge in the bin for good
    "[{who}] <just> (sold|donated|binned|scrapped|recycled|trashed|got rid of|gotten rid of) {item} [to {who:_}|for {price:_}|on (ebay|gumtree|vinted)]": We sold the bike
    "{who} <just> (gave|given|took|taken|sent|donated|dropped off) {item} (to|at) [the|a] (charity [shop]|goodwill|oxfam|thrift (store|shop)|tip|dump|jumble sale|recycling (centre|center))": I gave the old radio to the charity shop
    "{item} (<been> (sold|donated|binned|scrapped|(thrown|given|chucked) (away|out)|used up)|(went|<has> gone|<been> (taken|sent|given)) to [the|a] (charity [shop]|goodwill|oxfam|tip|dump|jumble sale)|(<is>|<has>) gone for good)": The bike has been sold
    "({who} <just> (gave|given) {item} to {who:_} (to keep|for good|for keeps)|{who:_} can (keep|have) {lent} for (good|keeps|ever))": I gave the bike to Bob to keep
- act: gone
  need: saved
  sentences:
    "(that|those|it|they) <be> the last of {item}": That was the last of the batteries
    "{who} <just> (used up [all]|finished [off]|(used|ate|eaten|drank) (all [of]|the last [of]|the rest of)|chucked|tossed|ditched) {item}": We used up the batteries
    "(<i> (do not have|have not got) {item} (any more|anymore)|<i> no longer (have|own) {item}|{item} (is|are|<has>) all (gone|used up)|there (are|is) no {item} left)": We don't have the batteries any more
- act: used
  need: saved
  sentences:
    "[{who}] <just> (used [up]|ate|eaten|drank|drunk|opened) ({count} [more] [[of] {item}]|(a|an|another) {item})": I used two batteries
    "{count} of {item} <been> (used [up]|eaten|(thrown|given) (away|out))": Two of the batteries are used up
    "(take|knock) {count} off [the (count|number) of] {item}": Take two off the batteries
- act: used
  need: saved
  is: [lasting]
  sentences:
    "{who} <just> (took|taken) {count} [more] [of] {item}": I took two batteries
- act: placed
  need: saved
  sentences:
    "[there (are|is)|<i> <only> have <only> [got]] <only> {count} [[of] {item}] <left>": There are three batteries left
    "<only> {count} [of] {item} (are|is) <left>": Only three batteries are left in the drawer
    "<kept_in> (there (are|is)|<i> have [got]) <only> {count} [of] {item} (left|remaining)": In the drawer there are three batteries left
    "(there (are|is)|<i> (<only> have <only> [got]|<just> counted|<am> down to [(my|our|the) last])) <only> {count} {item}": We've got six batteries
    "<i> <just> counted {item} [and] there (are|is) <only> {count} [<left>]": I've counted the batteries, there are five
    "({item} (are|is) [now] down to|(set|change|make) the (count|number) of {item} [to]|the (count|number) of {item} is [now]) {count}": The batteries are down to four
- act: marked_missing
  sentences:
    "(mark|flag|list) {item} [as] (missing|lost)": Mark the drill as missing
- act: marked_missing
  need: familiar
  is: [lasting]
  sentences:
    "(report {item} [as] missing|{item} (<be> [still] missing|(<has> gone|went) missing|(<be> [still]|<has>) gone))": The ladder has gone missing
- act: nickname_added
  sentences:
    "({member:item_name} is (my|our) {relative:alias}|[my|our] {relative:alias} is [called] {member:item_name})": Nora is my mum
    "((<i>|everyone|they) [all|also|sometimes] (call|calls) {member:item_name}|{member:item_name} (is [also] (called|known as)|[also] goes by)) {guest:alias}": We call Sam Sammy
- act: alias_added
  need: familiar
  sentences:
    "{item} <be> (also|sometimes) (called|known as) {name:alias}": The remote is also called the clicker
    "(<i>|you can) [also|sometimes|usually] call {item} {name:alias}": We also call the remote the clicker
    "((another|the other) name for {item} is {name:alias}|{name:alias} is (another (name|word) for|what <i> call) {item})": Another name for the remote is the zapper
    "(add {name:alias} as (a name|another name|an alias|a nickname) for|(when i say|by) {name:alias} i mean) {item}": Add zapper as a name for the remote
