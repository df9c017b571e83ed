# Beyond the nouns that `items.categories` and `items.places` know. All are singular.
things: >
  weights
  accessory adaptor aid airbed album alarm-clock amplifier anchor antenna apparel armband ashtray
  atlas axe backpack badminton ball balloon bandage bandana bangle barbell baseball basket
  basketball bat beaker bead bedding bell bib bicycle bike bin binder binoculars blade blanket
  blower board bolt bookmark bottle bow box boxers brace bracket brick briefs broom brush bucket
  bulb button caddy calipers camcorder can candle candlestick cane canister canvas carafe card
  cardboard carrier carton cartridge case cassette cd chain chainsaw chair chalk charm checkers
  chess chopstick cigarette clarinet cleaner clip clipboard clippers clock clog cloth clothing
  clutch coaster coin collar comforter comic compass compressor conditioner cone console container
  cooker cooler costume coupon cover crate crowbar crutch cube curtain cushion cutlery cutter dart
  decoration deck detergent device dice dinosaur disc dish dishcloth disk dispenser document dolly
  drawing driver drone drum dryer dumbbell duster dustpan duvet dvd earplug easel envelope equipment
  extinguisher extension-lead fabric fan figure figurine filter flag flannel flats flower flute foil
  folder fon football frame freshener fryer funnel gadget gamepad garment gauge gear generator gift
  glassware globe goblet grinder guitar gun hairband hamper handkerchief hanger harmonica harness
  headband headlamp heater helmet highlighter hoe holder hoop hose hoover instrument iron jack jar
  jersey jigsaw joystick jug kayak keepsake keyfob kit kite knapsack label lamp lantern lanyard
  laundry lead leash lens letter lid lighter linen lock loofah machine magnet mail mallet manual
  marble mascara mask mat matches matchbox meter microphone microscope mirror mitt moccasin modem
  moisturizer monitor mop mouthguard mouthwash mower lawnmower multitool nail napkin nappy diaper
  necktie needle net nintendo nut opener organizer ornament outfit overalls oximeter pacifier pack
  packet pad paddle padlock paint paintbrush painting pamphlet paper paperclip paperwork peg
  phonebook photo photograph picture pillow pillowcase pin pipe pitcher placemat plant planter
  plastic platter player playstation plug plunger plush pole polish polo poncho poster pouch present
  pram printer projector protractor pruner pullover pump puppet pushchair quilt racket racquet rag
  ratchet receipt recorder ribbon robot rod roll roller rope router rug sack sanitizer saucer
  saxophone scale scanner scarves scooter scraper screw scrubber scrunchie sculpture seat set shaker
  sharpener shawl sheet sieve silverware skate skateboard ski skillet sled sleeve snorkel snowboard
  soccer socket softball splint sponge spool spray sprayer sprinkler statue stethoscope stick
  sticker stocking stool strainer strap straw string stroller stylus surfboard switch swimwear
  syringe tablecloth tank-top tee telescope tent thermometer thimble thread tin tiara tissue toaster
  token tool toolbox toolkit top towel trash tray treat tricycle trimmer tripod trolley trophy truck
  trumpet trunks tshirt tub tube tumbler tupperware turtleneck twine ukulele utensil vacuum vape
  vase vial vice violin vise volleyball wagon walker wand washcloth washer watering-can wear webcam
  wedge wetsuit wheelbarrow wheelchair whistle wig windbreaker wipe wire wool workbook wrap wrapper
  wristband xbox yarn zipper address-book birth-certificate tax-return knives shelves nail-polish
  remote-controller lap-top cell-phone smart-phone i-phone blackberry galaxy pixel samsung
# Things that are used up, so that taking or having one is no loan.
consumables: >
  advil almond antibiotic apple aspirin avocado bacon bagel banana bar bean beef beer berry biscuit
  blueberry bread broccoli butter cabbage cake candy carrot celery cereal cheese cherry chicken chip
  chocolate coffee coke cookie corn cracker cream cucumber dose drink drop egg fish flour food fruit
  garlic grape grocery gum ham honey ibuprofen jam juice ketchup kiwi leftover lemon lettuce lime
  loaf mango meat melon milk mint muffin mustard noodle oatmeal oil onion orange painkiller paracetamol
  pasta peach peanut pear pepper pie pineapple pizza plum popcorn potato pretzel rice salad salt
  sandwich sauce sausage slice snack soda soup spice spinach steak strawberry sugar syrup tablet tea
  tomato tortilla tuna turkey tylenol vegetable vinegar water watermelon wine yogurt
vehicles: car van truck bus train taxi cab subway tram ferry plane vehicle elevator lift stair
places: >
  alcove armchair armoire backyard barn basin bath bathtub bin breadbox buffet cabinet chest compartment
  conservatory corner corridor cot crib cubby cupboard dishwasher drawer entryway foyer freezer fridge
  garbage glovebox greenhouse hutch locker mailbox microwave mudroom niche nook nursery oven playroom
  pocket recliner recycling refrigerator room rubbish safe shelving shower sink slot storeroom trash
  trashcan trunk unit upstairs downstairs outside outdoors indoors van vault wardrobe wastebasket workroom
  house home work apartment flat dustbin school gym cushion
beings: >
  baby babysitter boy boyfriend buddy cat child children cleaner colleague contractor coworker date doctor
  dog driver electrician family fiance gardener girl girlfriend grandchild grandfather grandmother guest guy
  handyman housemate kid kitten lady lodger man mate mechanic men people person pet plumber president
  puppy queen king spouse tenant woman women
# Things that are more often the place than the thing.
containers: bag backpack handbag purse box basket bowl coat jacket case suitcase jar tin folder toolbox
# After "I left it", these are places, whatever else they can mean.
somewhere: >
  place spot station file light hand rest section shower bath entrance reception thermostat train bus
  plane cab taxi luggage parcel package charge
# "A head of lettuce" is lettuce.
measures: head piece pair bunch couple stack pile bit chunk half copy
