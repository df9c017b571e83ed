# Lists of small words. Spaces part the entries, and a hyphen joins the two words of a phrase.

# Speech
hesitations: um umm uhm uh uhh er erm hmm hm
stammered: a an i in is my on our the to under
never_before_a_pause: dr mr mrs ms my our st the

# What a name or a place is made of
own: my our
theirs: his her their
owning: its
definite: the my our his her its their this that these those
articles: the a an my our his her their your
determiners: >
  the my our his her its their your this that these those a an some another any each both all
  several one two three four five six seven eight nine ten twelve
wholly: both all
it: it that this that-one this-one the-thing the-darn-thing
them: them they these those both both-of-them them-all them-both they-all all-of-them
stand_ins: one ones
near: this these
pointers: the-other here there somewhere away safe-place a-safe-place place order
prepositions: >
  above across against along alongside among amongst around at atop behind below beneath beside
  besides between beyond by downstairs in indoors inside into near next on onto opposite outdoors
  outside over past through to toward towards under underneath upon upstairs with within
whole_places: downstairs indoors inside outdoors outside upstairs
# These open a place only before a word such as "the": "down the side of the sofa".
ways: down up round out
# These may stand before a place's preposition.
lead_ins: >
  adjacent attached away back chained charging clipped close closer closest deep directly down
  drying far folded halfway hanging high just laying leaning locked low lying nearer nearest out
  parked pinned plugged propped resting right rolled round safely sat sitting standing stashed stood
  straight stuck taped tied tucked up upright
not_openings: on-in on-at
to: to
motion: to into onto
origin: from off
links: of for from off about containing holding with
# Links that make one name of two nouns, as "de" does in Spanish, and that put an owner after a thing.
compounding: ""
before_an_owner: ""
# Endings that mark an owner with no apostrophe, and articles that link one noun to another.
owner_endings: ""
genitives: ""
# Where the head noun comes first, these may still stand before it.
before_the_head: ""
holding: with containing holding
within: in-it on-it inside-it in-them on-them
marked: on-it on-them round-it around-it round-them around-them
# Any words may follow these in a place: "the box marked odds and sods".
labelled: called labeled labelled marked named saying
meant_for: for from
joins: and plus
listing: and or
between: between
need_an_object: against among at beside between in into next on onto than to toward towards upon
particles: away back down here out over round there up
sides: >
  back bottom center centre corner edge end far fifth first fourth front left leftmost lower middle
  rear right rightmost second side third top upper
adjectives: >
  beige big black blue brown dark dining dressing end front glass gold gray green grey large larger
  light little living long low main metal night old one orange other oval pink plastic purple red
  round short silver small smaller spare square tall white wood wooden yellow
epithets: >
  blasted blessed blinking bloody blooming damn damned dang darn darned flipping freaking frigging
  lost misplaced missing ruddy silly stupid wretched
# With these a preposition is part of a name: "carry on bag", "the key to the shed".
before_a_hyphen: carry walk plug slip clip roll stick pull built lean add
opened: key keys lid remote code door
never_last_in_text: a an and my the
never_first: as further just now only still where which who
never_last: >
  across again along anymore anywhere around away back born built carry currently discovered down
  earlier forward forwards found gotten here hidden hiding invented last laying left located lying
  made make manufactured mine now off on out over playing round sitting sold somewhere still there
  through today tomorrow tonight too up yesterday
not_noun_endings: ly ed
# These are nouns after "my" or "the", whatever else they can be.
nouns_too: >
  belly birdseed brolly butterfly can daybed dolly feed fly holly jelly lily lolly may seed sled
  supply telly welly will woolly

# Where a name or a place ends
# Words that belong to a clause.
clause: >
  am anyone anything are be been being could did do does everyone everything had has have he him i
  is it know may me might must need needs never no not nothing said says shall she should someone
  nobody something them they think thinks us want wants was we were will would you
# Words that start something new.
breaks: >
  actually after alexa also although anyway because before but cause except how if instead maybe oh
  okay once or perhaps please rather since so sorry thank thanks then though unless until what when
  whether while why without yeah yes yet
# Words that start a clause which describes the name or the place, and is kept with it.
relatives: as he i she that they we where which who you
# Spelt like this and with no pause before them, these never open a request: "el cajón donde...".
only_relatives: ""
ends_a_clause: and because but if or please so sorry thank thanks then until
# Besides all those, a request may start at one of these with no pause before it.
new_clause: can find found help hide keep let make there to where

# People
listener: you your yourself
speaker: i me myself we us
that_person: he him she her they them
titles: doctor nurse auntie aunt uncle
# Articles that may stand before a name, as in "der Franz".
before_a_name: ""
neighbours: next-door
whereabouts: >
  next-door from-next-door down-the-road up-the-road across-the-road over-the-road down-the-street
  across-the-street upstairs downstairs at-work in-law
not_names: >
  again bingo what which who whose everyone fine found good got great guess hello hey hi just left lent lost next now
  people right monday tuesday wednesday thursday friday saturday sunday someone still stop there today tomorrow took wait well yesterday
introducing: this-is it-is it-'s i-am name-is name-'s here speaking talking

# What makes the reader unsure
# In a name or a place.
wary: >
  ago allegedly almost always apparently eventually every hopefully last later nearly normally often
  possibly presumably probably sometimes soon supposedly tomorrow tonight usually
# After a place's noun, these may narrow it down or may ask: "in the car right".
tags_too: right
# Just before a report, these mean that it did not happen.
unreal: >
  almost can could deny denies do dream dreamed dreamt going hope if imagine
  joking meant might must nearly need never no nobody none not nothing once plan pretend shall should
  suppose tomorrow unless until want whether will wish wonder would
# With one of these left over, what was understood is too much.
excepting: except apart-from other-than
# These tell of no placing, whatever follows them.
not_placing: asked checked looked needed ordered pressed pushed searched used
orders: >
  add ask book bring buy call cancel find forget get give go hang help hide keep let make move order
  play put remind send show start take tell text turn undo
failing: attempted cancelled failed forgot forgotten missed planned postponed skipped started tried wanted
# Anywhere, these make the reader offer to hide what it saves.
secret: >
  a-peep a-soul a-word and-dagger between-ourselves between-us big-day blabbing clandestine
  classified closed-doors confidence confidential confidentially covert covertly discreet discreetly
  discretion down-low ears-only entre-nous eyes-only find-out finding-out finds-out for-christmas
  for-myself for-xmas four-walls furtively gatepost her-birthday hid hidden hide hiding his-birthday
  hush hushhush in-camera incognito inter-nos keep-quiet lips-sealed low-key lowkey me-alone not-let
  not-mention not-tell of-sight of-silence of-view off-limits our-little peeking peeping poker-face
  private privately prying radio-silence schtum secrecy secret secretly shh shhh shtum shush
  sneakily sneaky snitching snooping spoiler spoilers stealth stealthily sub-rosa surprise
  surreptitiously the-dl the-hush the-qt the-quiet the-radar the-sly the-wiser the-word
  their-birthday to-yourself unannounced unbeknownst under-cover under-wraps undercover undisclosed
  unknown-to unnoticed unseen wind-of your-hat your-lip
# In a place, so do these before a member's name, these after it, and these before an unknown word.
avoiding: away-from safe-from far-from
noticing: back nose radar reach sight view way
manner: between beyond for from in off on past under within without
# Words left over hint at a secret too, unless they end with a thing or a place, or open like this.
explaining: >
  after as because before cause for having he-was i it-was just not-in not-on not-the now once ready
  she-was since so there they-were to until-i until-it until-they until-we we when while
# So do these, and a member's name, among words that were not understood.
secretive: >
  a-treat anniversary anyone between birthday christmas eyes gift lips nobody nosy ourselves peek
  present quiet snoop snooping spoil suspect to-know whisper word wrapped
# And these, beside a warning or another person.
knowing: >
  breathe discover find finding finds get gets hear hears know knowing knows learn look looking looks
  mention notice reach realise say see seeing sees share spot tell telling told
# So does a part that starts with one of these.
pleading: do-not nobody-else nobody-must nobody-should keep-it keep-that keep-them keep-this not-a not-for not-to say-nothing
warning: not never no except without from stop rather only before unless

# Words that fit no request may still be asking where something is.
seeking: were-are bring-me do-with fetch get-me me-about pass-me anywhere find finding locate locating location look looking search searching seen track where whereabouts
losing: disappeared lose lost mislaid misplaced missing nicked pinched stole stolen vanished
asking: are did do does has have how is was were what when which who whose
often_mistyped: find finding locate locating location looking lost misplaced missing search where
advice: >
  return find-me where-to app best buy can-i cheap cheapest expensive fix found how-do how-to invented learn made order purchase
  recipe remind reminder renew repair replace report sell should store type why

# A statement that opens with one of these is offered as a note.
news: he she blood-pressure blood-sugar the-doctor the-electrician the-gp the-plumber

# Replies
# During a search, one of these alone may mean "found it", and gets that question.
outright: yes yeah yep yup yea yah aye
# These replies may run straight into a request.
apart: no never-mind thank-you
willing: please okay will
picking: the one ones a who joined to join number option it is 's i mean meant
# One of these words makes its reply, if the rest are only rambling.
repeating: another-time just-mention just-said once-more one-more that-over you-said you-say again repeat repeated replay restate
stopping: mute pause abandon abort cancel cease discontinue end halt quiet quit refrain silence stop terminate
denying: erroneous false inaccurate incorrect invalid negative no not untrue wrong
rambling: >
  's actually job present program previous running turns were certainly up mention needing may know phrase thing time once another more a about action afraid all am an answer any anymore appears are ask asked at be believe by can case
  catch command must those sorry
  completely continue could current definitely did do does doing else for from get give
  going got happening have hear i immediately information input is it just last like louder me
  message more my need now of on one out over please possible previous process question quite really
  request response right said say saying second seems slower slowly so something speak speaking
  statement sure talking task tell that the thing think this time to told totally true understand
  want was way we what will with working would you your yourself correct accurate

# Times and tasks
future: tomorrow next later soon
# If there are any, a past time starts with one of these. It speeds up templates that hold a time.
opening_a_past: ""
# A time beside one of these verbs may be a plan's, unless it is surely past. An accent rules that out.
may_be_present: ""
surely_past: ""
extending: another extra further longer more
the_last: that-last the-last
each: every each
fresh: new more another replacement
kinds_of_task: appointment chore job problem purchase task visit
not_chores: for in know my remind to
endings: ied ed ing e y
past_endings: ed
ongoing: ing
# "I need to ..." is a task only if it goes on with one of these.
errands: >
  book bring call change check chase clean clear collect defrost do drop email empty feed fetch fill
  fix hoover iron mend mow organise organize phone pick post put renew return ring sort strip sweep
  take tidy top vacuum walk wash water

# Kits and bookings.
kits: kit
opens_a_period: for from between
opens_an_hour: from between
ends_a_period: until till to through and for
