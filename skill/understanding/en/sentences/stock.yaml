# Parts of a count, amounts, use-by dates, notes, and what is out of service.
- act: moved
  need: saved
  sentences:
    "[{who}] <just> (<moved>|<carried>|put) {count} [[of] {item}] (from|out of|off) {source:from_location} ({destination}|{place})": I moved two batteries from the drawer to the car
    "[{who}] <just> (<moved>|<carried>) {count} [of them] {destination}": I moved two to the counter
- act: used
  need: saved
  sentences:
    "[{who}] <just> (used [up]|ate|eaten|drank|drunk|spilled|spilt) {amount} [of {item}] [(from|out of) {source:from_location}]": I used 500 g of the batteries
    "[{who}] <just> (used [up]|ate|eaten|drank|drunk) {count} [[of] {item}] (from|out of|off) {source:from_location}": I used two batteries from the drawer
- act: used
  need: saved
  wants: [quantity]
  sentences:
    "[{who}] <just> (used|ate|eaten|drank|drunk) (some|a bit of|a little) [of] {item}": I used some of the batteries
- act: used
  during: topic
  is: [unsure]
  sentences:
    "[{who}] <just> (used|ate|eaten) (them|those)": I used them
- act: gone
  need: saved
  sentences:
    "<i> (<just> (ran|run)|<am>) [all] out of {item}": I've run out of batteries
    "{item} [<has>] (ran|run) out": The batteries have run out
- act: added
  need: saved
  sentences:
    "{who} <just> (bought|got|added|picked up|put) ({count} more [of]|another {count} [of]) {item} [{place}] [<use_by>]": I bought four more batteries
    "{who} <just> (bought|brought|got) (me|us) ({count} more|another {count}) {item} [{place}]": Sam brought us six more batteries
    "add {count} [more] to [the (count|number) of] {item}": Add four to the batteries
    "{who} <just> (bought|added|restocked [with]) ({count} [of]|[another] {amount} [more] of) {item} [{place}] [<use_by>]": I added 2 kg of batteries
    "{who} <just> (bought|added|put) ({count} more|another {count}|another {amount}|{amount} more) [{place}]": I put four more in the pantry
    "[[and] there (are|is)] {count} more [[of] {item}] {place}": There are four more batteries in the pantry
    "{who} <just> (restocked|topped up|refilled) {item} [with ({count}|{amount})]": I restocked the batteries with ten
- act: placed
  need: saved
  sentences:
    "(there (are|is)|<i> have [got]) <only> {amount} [of {item}] <left>": There is 500 g of the batteries left
- act: checked_in
  need: saved
  sentences:
    "{person:holder_id} <just> (returned {count} [of them]|<brought> (back {count} [of them]|{count} [of them] back))": Bob brought six back
- act: checked_out
  need: saved
  sentences:
    "[{who} <just> <lent>|and] {count} [of them] to {person:holder_id}": I lent ten to Bob
- act: checked_out
  set: {item_name: everything}
  sentences:
    "({person:holder_id} (can|could|may) <keep> (everything|it all|them all)|give {person:holder_id}) (until|to|through) {when} [(for|with|on) everything]": Bob can keep everything until Friday
    "extend (everything (for|with) {person:holder_id}|everything {person:holder_id} has [got|borrowed]|all [of] {borrower} loans) (until|to|through) {when}": Extend all of Bob's loans to Friday
- act: placed
  sentences:
    "{item} [(is|are) {place}] [and] <use_by>": The yoghurt, use by 5 January
    "{who} <just> <put> <placing> [and] <use_by>": I put the yoghurt in the fridge, use by 5 January
    "the (use by|best before|expiry) [date] (on|for|of) {item} is {when:use_by}": The use by date on the yoghurt is Friday
- act: placed
  need: saved
  sentences:
    "((add|make|save) a note (on|about|to) {item} [that|saying]|note (on|about) {item}) {name:note}": Add a note to the tent saying green zip
    "({item} (is|are) the (one|ones) with|(you can tell|<i> (tell|know)) {item} by) {marking}": The tent is the one with two rubber bands round it
    "{item} <has> [got] {marked}": The tent has two rubber bands round it
- act: out_of_service
  sentences:
    "({item} <is>|(mark|flag) {item} [as]) (out of (service|order|action)|not to be used|unsafe [to use])": The saw is out of service
    "{item} <is> ({place} [and] [(it is|they are)] <broken>|<broken> [and] [(it is|they are)] {place}) [[so] do not use [<it>]]": The saw is on the repair bench, broken, do not use
    "{who} <just> <put> <placing> [(it is|they are)] <broken> [[so] do not use [<it>]]": I put the saw on the bench, broken, do not use
    "({item} <is> <broken> [so] do not use [<it>]|do not use {item} (it is|they are) <broken>)": The saw is broken, do not use it
- act: out_of_service
  need: saved
  sentences:
    "({item} <is> <broken>|(mark|flag) {item} [as] <broken>)": The tent is broken
- act: back_in_service
  need: saved
  sentences:
    "{item} (<is> (back in (service|action)|working again|safe to use [again])|<been> (fixed|repaired|mended)|(works|work) again)": The tent is back in service
    "{who} <just> (fixed|repaired|mended) {item}": I mended the tent
- act: locate_item
  set: {topic: note}
  need: saved
  sentences:
    "((what is|what was|read [me]) the note (on|about|for) {item}|how (do|can|will) <i> (tell|recognise|recognize|know) {item} [apart]|what (does|do) {item} (look|feel) like|describe {item})": How do I tell the tent apart?
- act: locate_item
  need: saved
  sentences:
    "(when (does|do|will) {item} (expire|go off|go out of date)|what is the (use by|best before|expiry) [date] (on|for|of) {item}|<be> {item} [still] (in date|out of date|out of service|broken))": When do the batteries expire?
- act: locate_item
  set: {topic: available}
  need: saved
  sentences:
    "how (many|much) [of] {item} (is|are) [still] (available|free|not on loan|here)": How many batteries are available?
- act: list
  set: {topic: expiring}
  sentences:
    "([<tell>] <what> [is|are]|<any>|anything) (expiring|expires|going off|goes off|about to (expire|go off)|out of date|(needs|need) (using|eating) [up]) [soon|first|next|this week]": What's expiring soon?
    "what (should|must) <i> (use|eat) (up [first|soon]|first)": What should we use up first?
