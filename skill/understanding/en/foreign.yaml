# What other services deal in. A name or a place with one of these as its head is not Custody's.
heads: >
  1099 401k accident account actor ad address advantage advice age agenda air alarm alert alexa
  amazon amount ankle anniversary answer app appendix appetite appointment apr article artist
  attention audiobook author balance bath bearing benefit bet birthday blame blizzard blog bonus
  booking brain branch break breath brightness budget business call calorie cancer capital care
  career cause ceremony chance channel charge chart chat class cloud code cold command comment
  company concert connection contact control conversation cool coordinate cost count course credit
  data day deadline deal debt definition deposit destination detail diesel diet dipstick direction
  discount download dream earning earthquake effort elbow email emphasis energy english entry
  episode error estimate event exam expense eye facebook fact faith fare favorite favourite fee feed
  feeling feet fever fight film finger fire flight flood flu focus foot forecast fraud french friend
  fuel fun fund funeral future game-score gas genre german goal grade group habit hand happiness
  head headache headline health heart heat heating help history hobby hold holiday hope horoscope
  hour hurricane idea inbox income info information instagram instruction insurance interest
  internet interview investment issue italian item itinerary job joke kidney knee language lead leak
  leg lesson life limit line link liver loan location login look lottery love luck lung lyft lyric
  match math meaning meeting memory message mile mileage mind minute mistake mode moment month mood
  mortgage motivation movie music mute name nap neck negative netflix network news night
  notification number offer opinion option order page pain parade part party passcode password past
  patience pause pay payment percent period petrol pickup place plan playlist podcast point post
  power preference premium pressure price problem profile program progress provider pto purchase
  purpose question queue quote race rain rash rate rating reason record refund reminder rent rental
  repeat request reservation rest result review reward ride risk route routine routing-number rule
  saga salary sale saving schedule score search season seat-belt series service setting shift
  shipment shoulder show shower showtime shuffle signal silent singer size sleep smoke snow song
  soul sound soundtrack spanish speed spine spleen spot spotify standby station status step stomach
  stop storm story stress subscription success sum symphony system talk task tax taxi team temper
  temperature test text thermostat thought throat thumb time timezone tip title todo toe tongue
  tornado total touch tournament track traffic trailer transaction transfer trip trouble trust truth
  tune turn tweet twitter uber unleaded update username vacation value vibrate video view voice
  voicemail volume vote w4 wage wait walk war way weather website wedding week weekend weight wifi
  winner wish word workout world wrist year youtube zone
  monday tuesday wednesday thursday friday saturday sunday
# These may be things in a house, so one can say where they are put, and ask "where is...?"
sometimes_things: >
  band breakfast calendar contact dinner game hair invitation invite keyboard light list lunch meal
  memo menu note pin recipe report stock timer
# Places on a map. A thing may be left at one, but nobody asks Custody where one is.
landmarks: >
  acropolis airport alps aquarium arena atm avenue bakery bank bathroom bay beach border bridge
  building cafe campus canal canyon capitol castle cathedral center centre church cinema city clinic
  club coast college colosseum continent country county dealership desert diner district embassy
  entrance equator exit factory fall festival forest gallery gate gym harbor headquarter highway
  himalaya home hospital hotel house island kitchen kremlin lake landmark library lisa louvre mahal
  mall market monument moon mosque motel mount mountain museum netherlands nile north-pole ocean
  office palace park parthenon pentagon pharmacy philippines planet plaza pool port pub pyramid reef
  region resort restaurant restroom river road sahara school sea shop south-pole sphinx square
  stadium star state store street sun supermarket temple terminal theater theatre titanic toilet
  tower town triangle uk university us usa valley vatican venue village volcano wall waterfall work
  zoo
# Anywhere in a name or a place, these give it away.
anywhere: >
  box-office called caller-id cheapest direct-deposit eiffel facebook flight gps-location
  grocery-list invented itunes latest liberty local my-last named nearby netflix new-card olympics
  online playlist previous replacement-card routing shopping-list showtimes soundtrack spotify
  super-bowl tallest the-last titled to-do todo traffic-jam trailer tv-series tv-show twitter
  video-game wishlist world-cup youtube
# "The nearest bank" is a search of the world, but a thing may be put on "the highest shelf".
superlatives: best biggest closest highest largest most nearest
endings: tion sion ity ness ance ence ism ship ology hood
# Losing one of these is a matter for a bank, unless it is one of the other kinds.
bank_cards: card visa mastercard amex discover
other_cards: birthday bus christmas id key library memory sd sim
# A card in one of these needs replacing, not remembering.
card_eaters: atm blender disposal dryer machine shredder wash washer
# "Find the book ..." is a search of a catalogue, and "share the photo" sends it.
media: >
  album book document film game letter movie novel painting paper photo photograph picture song
# With one of these, a sentence is the care toolset's only if it says "task" or "note". It is
# shorter than `heads`, because the heating, the rent and an appointment are a household's business.
not_care: >
  a-charge account bill-due my-oil tire-pressure volume airline amex app application apr atm bank-card bitcoin booking card-payment
  cashback checkbook checkbooks checks chequebook credit crypto debit deposit download email emails
  episode flight flights hotel identity invented itinerary loan login luggage lyft mastercard
  meeting movie my-alarm my-balance my-calendar my-car my-card my-tire my-tires my-order my-package my-parcel my-pin
  my-timer my-transfer new-card next-bus next-train of-time password paycheck payday payment
  plane-ticket playlist podcast policy pto refund reminder rental reservation song subscription super-bowl taxi
  the-call the-timer this-charge ticket-to tickets-online tickets-to top-up transaction uber
  vacation visa website workout
# Parts of the body are never put anywhere.
body: ankle arm back elbow feet foot hand head knee leg
# These may be put somewhere, but until one is saved, "where is my parcel?" asks a shop.
awaited: >
  application baggage bill buck bus cab check delivery dollar file food form luggage money package
  parcel paycheck payslip paystub pizza plane policy statement takeaway takeout tax-form train w-2
  w2
# What is put on one of these may only have been copied.
devices: computer desktop ipad laptop phone tablet telly
# Nothing is put in one of these.
not_places: >
  account calendar cart facebook grocery-list itunes list online playlist reminders shopping-list
  spotify to-do todo twitter wishlist youtube
