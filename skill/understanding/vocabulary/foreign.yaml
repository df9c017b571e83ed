# What other services deal in. A name or a place with one of these as its head is not Custody's.
heads: >
  command conversation instruction part past rule detail birthday anniversary lottery
  diesel petrol fuel unleaded thermostat system connection 401k account ad address advice age agenda
  air alarm alert amount answer app appetite appointment apr article attention audiobook balance
  bearing benefit bet birthday blame blog bonus booking brain break breath brightness budget
  business call calorie cancer capital care career cause chance channel charge chat class code cold
  comment concert contact control cool coordinate cost count course credit data day deadline deal
  debt definition deposit destination detail diet direction discount download dream earning effort
  email emphasis energy entry episode error estimate event exam expense eye fact faith fare favorite
  favourite fee feed feeling fever fight film flight flu focus foot feet forecast fraud friend fun
  fund future game-score gas goal grade group habit hand happiness head headache headline health
  heart heat heating help history hobby hold holiday hope hour idea inbox income info information
  insurance interest internet interview investment issue item itinerary job joke language lesson
  life limit line link loan location login look love luck lyric match math meaning meeting memory
  message mile mileage mind minute mistake mode moment month mood mortgage motivation movie music
  mute name nap network news night notification number offer opinion option order page pain party
  passcode password patience pause pay payment percent period place plan playlist podcast point post
  power preference premium pressure price problem profile program progress pto purchase purpose
  question queue quote race rate rating reason record refund reminder rent repeat request
  reservation rest result review reward ride risk route routine salary sale saving schedule score
  search season series service setting shift shipment show showtime shuffle signal silent size sleep
  song soul sound soundtrack speed spot standby station status step stop story stress subscription
  success sum talk task tax taxi team temper temperature test text thought time timezone tip title
  todo total touch track traffic trailer transaction transfer trip trouble trust truth tune turn
  tweet uber lyft update vacation value vibrate video view voice voicemail volume vote w4 1099 wage
  wait walk war way weather website week weekend weight wifi wish word workout world year
  routing-number alexa facebook twitter instagram spotify youtube netflix amazon cloud saga chart
  symphony genre artist singer author actor winner lead advantage shower bath seat-belt
# These may be things in a house, so one can say where they are put, and ask "where is...?"
sometimes_things: >
  band
  bill recipe note list stock dinner lunch breakfast meal invitation invite calendar timer light
  hair pin report memo menu
# So may these, but "where is my parcel?" asks a shop: only "where did I put...?" finds them.
awaited: >
  parcel package form statement check file payslip paystub paycheck w2 w-2 tax-form delivery policy application money dollar buck luggage baggage pizza food takeaway takeout train bus cab plane
# Places on a map. A thing may be left at one, but nobody asks Custody where one is.
landmarks: >
  airport aquarium arena atm avenue bakery bank bathroom bay beach border bridge building cafe campus canal canyon
  capitol castle cathedral center centre church cinema city clinic club coast college continent country
  county dealership desert diner district embassy entrance equator exit factory fall festival forest gallery gate
  gym harbor headquarter highway home hospital hotel house island kitchen lake landmark library mall market
  monument moon mosque motel mount mountain museum ocean office palace park pharmacy planet plaza pool
  port pub pyramid reef region resort restaurant restroom river road school sea shop square stadium star state
  store street sun supermarket temple terminal theater theatre toilet tower town triangle university valley venue
  village volcano wall waterfall work zoo north-pole south-pole louvre colosseum sphinx alps sahara vatican
  pentagon mahal lisa titanic acropolis parthenon kremlin nile himalaya netherlands uk usa us philippines
# Anywhere in a name or a place, these give it away.
anywhere: >
  previous the-last my-last
  olympics world-cup super-bowl new-card replacement-card
  nearest closest nearby cheapest best tallest largest biggest highest latest local playlist online
  liberty eiffel routing todo wishlist called titled named youtube spotify netflix facebook twitter
  itunes flight showtimes trailer soundtrack tv-show tv-series video-game to-do shopping-list
  grocery-list direct-deposit gps-location
endings: tion sion ity ness ance ence ism ship ology hood
# Losing one of these is a matter for a bank or an airline.
reported_elsewhere: card visa mastercard amex discover luggage baggage
# "Find the book ..." is a search of a catalogue, and "share the photo" sends it.
media: book novel album game painting picture photo photograph paper document letter movie song film
# Words that rule out guessing at a request that no template matched.
no_guessing: >
  buy purchase order sell text message email send tell-him tell-her tell-them remind reminder should
  why report stolen stole flight airline airlines airport plane flew store shop repair fix replace
  replacement new connect pair sync bluetooth app download translate say spell song share when
  nearest closest cheap cheapest price cost how-much how-many how-long this-is found stop not-lost
  not-lose not-need not-want never recycle donate charge insurance number bill plan tomorrow
finding: >
  did-with done-with
  find finding locate locating located location where whereabouts lost lose misplaced misplace mislaid
  missing search searching look-for looking-for track tracking hunt seen disappeared vanished
