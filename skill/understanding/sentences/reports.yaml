- act: placed
  need: any
  set: {place: in the trash}
  sentences:
    "<i> <just> (threw|thrown|tossed|chucked) (away|out) {taken}": I threw away the old sponge
    "<i> <just> (threw|thrown|tossed|chucked) {item} (away|out)": I threw the receipt away
- act: home_set
  need: any
  sentences:
    "<i> (<usually> (keep|put|store|leave|hang)|[decided to] keep|store|(am|are) keeping) {placing}": We keep the ladder in the garage
- act: home_set
  sentences:
    "{item} [<usually>] (lives|live|belongs|belong|<be> [now|being|<usually>] kept) {spot}": The drill lives in the shed
    "{item} (<usually> (goes|go|stays|stay|hangs)|goes|go|stays|<be> <usually>) {spot}": My keys are usually on the hook
    "the ([new] home|(usual|new) (place|spot)) (for|of) {item} is {either}": The home for the tape is the top drawer
    "(set|make) the (home|usual (place|spot)) (for|of) {item} (to|as) {either}": Set the home of the tape to the shed
- act: placed
  need: any
  sentences:
    "<i> <just> <put> [<particle>] {placing}": I put my wallet on the piano
    "(left|placed|dropped|stashed|stored|hung|hid|stuck|tucked|putting|leaving) {placing}": Left my keys on the hook
    "({subject}|<someone>) <just> <put> [<particle>] {placing}": Sam left the tape in the car
    "<i> <just> (pushed|kicked|rolled|nudged|swept|taped) {tucked}": I pushed the box under the bed
    "{spot} <i> <just> <put> {known}": On the table I put my keys
    "<i> <just> (<handled>|took) and (<put>|moved|carried) {placing}": I rinsed and put the mug on the rack
- act: moved
  need: any
  sentences:
    "[<i>] <just> (moved|carried|transferred|relocated|shifted) {placing}": I moved the drill from the shed to the garage
    "<i> <just> (<moved>|picked up|grabbed|got) [<particle>] {moving}": I took the ladder to the shed
    "{subject} <just> (<moved> {moving}|moved {placing})": Sam brought the charger upstairs
    "<someone> <just> moved {placing}": She moved my slippers under the bed
- act: moved
  sentences:
    "{item} (<be>|(has|have) been|got) moved {either}": The ladder was moved to the shed
- act: placed
  sentences:
    "{item} (is|are) [all|both] [now|still|currently] {spot}": My passport is in the safe
    "{item} (is|are) (charging|plugged in|leaning|propped|hidden|tucked|packed|folded|parked|locked|resting|standing|stashed|stowed|filed|stacked|wedged|taped) {spot}": My phone is charging on the desk
    "{item} (can be found|went|[has|have] ended up|(has|have) gone) {spot}": The batteries went in the junk drawer
    "{item} (fell|rolled|slipped|(has|have) (fallen|rolled|slipped)) {gap}": The ring fell behind the radiator
    "{known} (it is|they are) {spot}": The hammer, it's in the toolbox
    "{known} <i> <just> <put> (it|them) {place}": My keys, I put them in the bowl
    "{spot} (is|are) {known}": In the top drawer is my passport
    "({bare}|{spot}) [that] is where (<i> <just> <put> {item}|{item} (is|are))": The top drawer is where I put my passport
    "(there (is|are)|you will find) {stocked}": There's a spare key under the mat
    "(the [new] location of {known} is|(save|set|update|change) the location of {known} (as|to)) ({bare}|{spot})": Save the location of my passport as the safe
    "(log|record|mark) {known} as [being] {spot}": Log the drill as in the garage
    "{item} (<be>|(has|have) been) (put|left|placed|stored) {spot}": The tape was left on the bench
    "<i> <just> (put|left|placed|hid|stored) {item} [away|down]": I put my keys away
    "<i> <just> moved {taken}": I moved the ladder
- act: placed
  set: {place: there}
  sentences:
    "<i> <just> (put|left|placed|set) {item} [down] there": I put my keys there
- act: placed
  need: tangible
  sentences:
    "<i> have [got] {situated}": I've got my keys in my pocket
- act: found
  sentences:
    "[<i>] <just> (found|spotted|located|discovered|came across) {placing}": I found my wallet in my coat
    "<i> <just> (saw|see) {placing}": I saw the remote under the sofa
    "{subject} <just> found {placing}": Sam found the remote under the sofa
    "[<i>] <just> found {item}": I found my glasses
    "{item} (<just> (turned|showed) up|was|were) {spot}": My ring turned up in the laundry
    "{item} <just> (turned|showed) up": The remote turned up
- act: handled
  need: any
  sentences:
    "[<i>] <just> <handled> {taken}": I rinsed the mug
    "{person} <just> took {taken}": I took the apple out of the fridge
    "[<i>] <just> (<handled>|took) {situated}": I heated a potato in the microwave
    "<i> <just> (went|came|got) (home|out|in|inside|upstairs|downstairs|back|to (bed|work))": I came home
    "<i> <just> (walked|went|turned|headed|stepped|came) {route}": I walked over to the desk
    "<i> (was|were|finished) {busy}": I was tidying up
    "<i> <just> {deed}": I unplugged the charger
- act: marked_missing
  need: losable
  sentences:
    "(mark|flag|list) {item} [as] (missing|lost)": Mark the drill as missing
    "{item} (<be> [still] missing|((has|have) gone|went) missing)": The ladder has gone missing
- act: marked_missing
  need: tangible
  sentences:
    "report {item} [as] missing": Report the drill missing
- act: marked_missing
  need: lendable
  sentences:
    "{item} <be> [still] gone": The ladder is gone
- act: alias_added
  need: sure
  sentences:
    "{item} <be> also (called|known as) {alias}": The remote is also called the clicker
    "<i> [also|sometimes] call {naming}": We also call the remote the clicker
    "(another|the other) name for {item} is {alias}": Another name for the remote is the zapper
    "{alias} is another name for {item}": Zapper is another name for the remote
    "add {alias} as (a name|another name|an alias|a nickname) for {item}": Add zapper as a name for the remote
