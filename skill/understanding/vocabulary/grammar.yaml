hesitations: um umm uhm uh uhh er erm hmm hm
own: my our
definite: the my our his her its their this that these those
indefinite: a an some another any two three four five six several both all one
prepositions: >
  above across against along among around at atop behind below beneath beside besides between by
  close closer downstairs in indoors inside into near nearer next on onto opposite outdoors outside
  over to under underneath upon upstairs with within
motion: to into onto
particles: >
  away back carefully down gently here just neatly out over right safely securely somewhere straight
  there up upright
# With these a preposition is part of a name: "carry on bag", "plug in heater".
before_a_hyphen: carry walk plug slip clip roll stick pull built lean add
sides: left right top bottom front back end side
# "The drawer closest to the fridge" is one place.
before_to: adjacent attached closer closest nearer nearest
complements: of for with to from that which in on at about by containing holding
# Each of these shows that a name or a place has run on into another clause.
never_in_a_name: >
  actually again also am anyone anything anywhere are as be because been but could did do does
  everyone everything had has have he here how i if is it just maybe me might must need never no not
  nothing oh or out placed please probably put really said shall she should so someone something
  somewhere sorry stuff than them then there they think too took very want was we were what when
  where whether who whom whose why will would yes yet you your
never_last: >
  anymore away back born built currently discovered down earlier found gotten hidden hiding invented
  last laying left located lying made manufactured mine now off playing sitting sold still today
  tonight up worst yesterday
never_in_a_place: >
  actually after am anyway are as because before between-ourselves between-us between-you but cause cos could did do does for-later for-now
  for-safe for-safekeeping how if in-case instead is later like-always maybe mean meant might must
  never no not or please probably rather shall should silly since so soon sorry thank thanks then
  tomorrow tonight was were what when whether while who why will would yet
# "Look for my...", "help with my...": what follows the preposition is the thing that is sought.
seeking: >
  around assist assistance come came did hunt hunting search searching walked off do done everywhere hand hands happened help lead leads look looking
  over position sign spot
# A slip of one letter in these is mended, unless it makes another word.
often_mistyped: find finding locate locating location looking lost misplaced missing search where
# With no "and" or comma before them, these still carry a report on: "I went in picked up the cup".
next_deeds: carried grabbed moved picked placed put took
# With an object after it, each of these starts a new request.
orders: >
  add book buy call cancel find forget get give help hide keep let make order play put remind ring
  send set show start tell text turn undo
joiners: also and because but or plus so then
# Where a clause may start in speech that has no punctuation.
openers: >
  actually after as before can cause cos could do find for for-later for-now for-safe
  for-safekeeping found have he help here i if in-case instead is it keep let like make maybe my
  never next no not please probably rather she silly since sorry thank thanks that there they this
  to-be to-charge to-chill to-cool to-dry to-hide to-keep to-make to-stop we what when where which
  while who you
after_has: >
  arrived been borrowed brought come disappeared fallen found given gone got had left lent loaned moved
  nicked packed pinched put returned run seen stolen stopped taken turned vanished
after_is: >
  a also always back broken covering definitely done down due fine finished here hidden just kept lost
  missing my not now nowhere out probably round still stuck the there up usually
before_an_owner: is are put left find moved lent took found lost seen make forget
singular_pronouns: it that that-one the-darn-thing the-thing this this-one
plural_pronouns: both both-of-them em them them-all them-both these they they-all those
# These may stand between a thing and its place.
postures: >
  sitting lying laying hanging standing leaning propped resting charging plugged parked folded
  stashed drying is was are were still now
relatives: that which where
# "The key to the shed" is a name.
opened_by: key keys lid remote
epithets: >
  blasted blessed blinking bloody blooming damn damned dang darn darned flipping freaking frigging
  lost misplaced missing ruddy silly stupid wretched
# Nouns that end as adverbs and participles do.
nouns_like_tails: >
  belly birdseed brolly butterfly daybed dolly feed fly holly jelly lily lolly seed sled supply
  telly welly woolly
# With a capital letter, these are people.
names_too: bill may will pat mark sue
never_before_a_pause: a an dr mr mrs ms my our st the
before_a_verb: am did have had has he i just not she they to we and you
# Orders that ask for something to be recorded, and not to be done.
record_orders: add change check extend flag lend loan log mark move record report save set sign update
looking: checked looked searched tried
# Anywhere near a report, these mean that it is not saved without a question.
doubts: >
  almost dream dreamed dreaming dreamt guess imagine joking kidding maybe might nearly not-certain
  not-sure perhaps possibly pretend pretending probably reckon reckons suppose think thinks thought
  unless wish
# So do these, just before it: "if I put...", "I did not say I put..."
governing: >
  could did going if meant must need never no-one none not nothing once plan say says shall should
  tomorrow until want whether when will would
# And these, just after it.
retractions: actually except hang-on instead mistake no or wait wrong
# With one of these, a yes confirms nothing.
objections: but first hang-on hold-on if later no not only unless wait what which why
hearsay: believe believes claimed claims heard insists reckons said says swears thinks told
# A capital letter on one of these only shows that it starts a sentence.
sentence_starters: >
  apparently bingo change everyone extend found got guess leave left list lost move nothing read
  run scrap shh someone take took try
# With one of these, "a week" counts from the day on which a loan is due.
extending: another extend extended extra longer more renew renewed
