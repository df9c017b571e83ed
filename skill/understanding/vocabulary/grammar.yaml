hesitations: um umm uhm uh uhh er erm hmm hm
own: my our
definite: the my our his her its their this that these those
indefinite: a an some another any two three four five six several both all one
prepositions: >
  above across against along among around at atop behind below beneath beside besides between by
  close closer downstairs in indoors inside into near nearer next on onto opposite outdoors outside
  over to under underneath upon upstairs with within
motion: to into onto
sources: from off out
particles: >
  away back carefully down gently here just neatly out over right safely securely somewhere straight
  there up upright
# With these a preposition is part of a name: "carry on bag", "plug in heater".
before_a_hyphen: carry walk plug slip clip roll stick pull built lean add
sides: left right top bottom front back end side
irregular_deeds: ate broke brought built drank made read shook swept took wore wrote
# How somebody went, on the way to putting a thing down.
bearings: around round back left right forward straight ahead over up down across and then
# "The drawer closest to the fridge" is one place.
before_to: adjacent attached closer closest nearer nearest
complements: of for with to from that which in on at about by containing holding
# Each of these shows that a name or a place has run on into another clause.
never_in_a_name: >
  again am anyone anything anywhere are as be because been but could did do does everyone everything
  had has have he here how i if is it me might must need never no not nothing or out please really
  shall she should so someone something somewhere than them then there they too very want was we
  were what when where whether who whom whose why would yet you your
never_last: >
  anymore born built currently discovered down earlier found gotten hidden hiding last laying left
  located lying made manufactured mine now playing sitting sold still today tonight up worst
  yesterday
never_in_a_place: >
  am are but could did do does how if is later might must never not or please shall should soon then
  tomorrow tonight was were what whether who why will would
# A reason or an aside that follows a report and is no part of its place.
asides: >
  after as-usual because before cause for-later for-safe-keeping for-safekeeping in-case instead
  like-always not-in not-my not-on not-the one-at rather-than since so-i so-it so-no so-that so-the
  so-they so-we to-hide to-keep to-make when while
# One word of the first list, any of the second, and a thing: that is a request to find it.
wondering: anywhere disappeared find finding hiding locate location vanished walkabout where whereabouts
asking: >
  able again am any anybody anyone are around at be been chance clue could currently did do does
  down earth end ended ever exactly get go gone got had happen has have having help i idea is it
  just kept know last leave left lost may me might moved need not now oh on place please possibly
  put putting remember remind said saw say see seem seen somebody someone still tell them they think
  to told trouble trying up us was we went were what wonder would you
# Where the name ends, in a request that no template matched.
after_a_name: >
  any anymore awol beep buzz can disappear earlier end ended fell get go got gotten grew help hidden
  just keeps last laying left lying needs now quick ran right ring rolled run seem seems since
  sitting slipped still thanks today tonight using walked wandered went will yesterday
# "Look for my...", "help with my...": what follows the preposition is the thing that is sought.
seeking: >
  around assist assistance did do done everywhere hand hands happened help lead leads look looking
  over position sign spot
# A slip of one letter in these is mended, unless it makes one of the second list.
often_mistyped: >
  find finding help know locate locating location looking lost misplace misplaced missing please
  remember search where
never_mistyped: lot lots
# With no "and" or comma before them, these still carry a report on: "I went in picked up the cup".
next_deeds: carried grabbed moved picked placed put took
# With an object after it, each of these starts a new request.
orders: >
  add call cancel find forget get give help hide keep let make order play put remind send show start
  tell turn undo
joiners: and but then so because also plus or
# Where a clause may start in speech that has no punctuation.
openers: i we where who what can could please help do it they this make keep find next have is my
after_has: got taken borrowed returned gone been brought put left moved seen
after_is: missing lost not now still back usually always nowhere
before_an_owner: is are put left find moved lent took found lost seen make forget
singular_pronouns: it that this that-one this-one the-thing
plural_pronouns: them they those these em both them-both both-of-them
