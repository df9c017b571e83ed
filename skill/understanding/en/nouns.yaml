# Beyond the nouns that `items.language.en` knows. Plurals match by themselves.
things: >
  accessory adaptor address-book aid airbed alarm-clock album amplifier anchor antenna apparel
  armband ashtray atlas axe backpack badminton ball balloon bandage bandana bangle barbell baseball
  basket basketball bat bead beaker bedding bell bib bicycle bike bin binder binoculars
  birth-certificate blackberry blade blanket blower board bobby-pin bolt bookmark bottle bow box
  boxers brace bracket brick briefs brolly broom brush bucket bulb button caddy calipers camcorder
  can candle candlestick cane canister canvas carafe card cardboard cardigan carrier carton
  cartridge case cassette cd cell-phone chain chainsaw chair chalk charm checkers chess chopstick
  cigarette clarinet cleaner clip clipboard clippers clock clog cloth clothing clutch coaster coin
  collar comforter comic compass compressor conditioner cone console container cooker cooler
  corkscrew costume coupon cover covid-test crate crowbar crutch cube curtain cushion cutlery cutter
  dart deck decoration dentures detergent device diaper dice dinosaur disc dish dishcloth disk
  dispenser document dolly drawing driver drone drum dryer dumbbell duster dustpan duvet dvd earplug
  easel envelope equipment extension-lead extinguisher fabric fan figure figurine filter
  fishing-line flag flannel flats flower flute foil folder fon football frame freshener fryer funnel
  fuse gadget galaxy game-boy gamepad garment gauge gear generator gift glassware globe goblet
  golf-club grinder guitar gun hair-band hairband hamper handkerchief hanger harmonica harness
  headband headlamp heater helmet highlighter hoe holder homework hoop hoover hose i-phone
  instrument iron jack jar jersey jigsaw joystick jug kayak keepsake kettle keyfob kit kite knapsack
  knives label lamp lantern lanyard lap-top laundry lawnmower lead leash lens letter lid lighter
  linen lock loofah lunchbox machine magnet make-up mail mallet manual marble mascara mask mat matchbox
  matches meter microphone microscope mirror mitt moccasin modem moisturizer monitor mop mouthguard
  mouthwash mower multitool nail nail-polish napkin nappy necktie needle net night-light nintendo
  nut opener organizer ornament outfit overalls oximeter pacifier pack packet pad paddle padlock
  paint paintbrush painting pamphlet paper paperclip paperwork peg phonebook photo photograph
  picture pillow pillowcase pin pipe pitcher pixel placemat plant planter plastic platter player
  playstation plug plunger plush pole polish polo poncho poster pouch pram pregnancy-test present
  printer projector protractor pruner pullover pump puppet pushchair quilt racket racquet rag
  ratchet receipt recorder remote-controller resistance-band ribbon robot rod roll roller
  rolling-pin rope router rubber-band rug sack safety-pin samsung sanitizer saucer saxophone scale
  scanner scarves scooter scraper screw scrubber scrunchie sculpture seat set shaker sharpener shawl
  sheet shelves sieve silverware skate skateboard ski skillet sled sleeve smart-phone snorkel
  snowboard soccer socket softball specs splint sponge spool spray sprayer sprinkler statue
  stethoscope stick sticker stocking stool strainer strap straw string stroller stylus surfboard
  swimwear switch syringe tablecloth tank-top tax-return teddy tee teeth telescope telly tent
  thermometer thimble thread tiara tin tissue toaster token tool toolbox toolkit top towel trash
  tray treat tricycle trimmer tripod trolley trophy truck trumpet trunks tshirt tub tube tumbler
  tupperware turtleneck twine ukulele utensil vacuum vape vase vial vice violin vise volleyball
  wagon walker wand washcloth washer washing-line watering-can wear webcam wedge weights wetsuit
  wheelbarrow wheelchair whistle wig windbreaker wipe wire wool workbook wrap wrapper wristband xbox
  yarn zipper
# Things that are used up, so that taking or having one is no loan.
consumables: >
  advil almond antibiotic apple aspirin avocado bacon bagel banana bar bean beef beer berry biscuit
  blueberry bread broccoli butter cabbage cake candy carrot celery cereal cheese cherry chicken chip
  chocolate coffee coke cookie corn cracker cream cucumber dose drink drop egg fish flour food fruit
  garlic grape grocery gum ham honey ibuprofen jam juice ketchup kiwi leftover lemon lettuce lime
  loaf mango meat melon milk mint muffin mustard noodle oatmeal oil onion orange painkiller
  paracetamol pasta peach peanut pear pepper pie pineapple pizza plum pop popcorn potato pretzel pudding
  rice salad salt sandwich sauce sausage slice snack soda soup spice spinach steak stew strawberry
  sugar syrup tablet tea tomato tortilla tuna turkey tylenol vegetable vinegar water watermelon wine
  yogurt
places: >
  alcove annex annexe apartment area armchair armoire backyard barn basin bath bathtub bin boxroom
  breadbox buffet burner cabinet can cart chest cloakroom compartment conservatory corner corridor
  cot crawlspace crib crisper cubby cubbyhole cupboard cushion dishwasher downstairs drainer drawer
  dresser dustbin eaves entryway flat footwell foyer freezer fridge garbage glovebox greenhouse gym
  hatch hob home house hutch indoors larder ledge lobby locker mailbox microwave mudroom niche nook
  nursery outdoors outhouse outside oven parlour passage passageway pigeonhole playroom pocket
  rafters range recess recliner recycling refrigerator room rubbish safe school scullery shelves
  shelving shower sill sink slot snug stairwell storeroom sunroom tank trash trashcan trunk tub unit
  upstairs van vault vestibule vestry wardrobe wastebasket work workroom
beings: >
  baby babysitter boy brotherinlaw buddy builder cat chap child children cleaner colleague
  contractor coworker date daughterinlaw doctor dog driver electrician family fatherinlaw fellow
  gardener girl grandchild grandchildren granddad guest guy handyman housemate kid kids king kitten
  lad lady lodger man mate mechanic men mommy motherinlaw neighbours people person pet plumber
  president puppy queen sisterinlaw soninlaw spouse tenant vicar woman women
# Things that are more often the place than the thing.
containers: >
  backpack bag basket binder bowl box caddy case coat crate cup dish envelope folder gown hamper
  handbag jacket jar mug pocket pot pouch purse rucksack suitcase tin toolbox tray tub tupperware
  vase wallet
# After "I left it", these are places, whatever else they can mean.
somewhere: >
  aisle allotment area bath bits border bus cab charge edging entrance extension file finger hand
  head hood ignition light lining luggage neck organiser package parcel patch path pew pile place
  plane post reception rest rim section shower spot station stuff surgery surround taxi thermostat
  train visor ward wrist
# "A head of lettuce" is lettuce.
measures: head piece pair bunch couple stack pile bit chunk half copy
# What a household keeps notes about, besides its things, rooms and people.
upkeep: >
  alarm anniversary appointment bill bins birthday boiler bulb carer checkup chimney council damp
  dentist drain electricity faucet furnace gas gutter gutters heating hedge inspection insurance jab
  landlord leak lease light lights lock meter mortgage mot nurse optician physio plumbing
  prescription radiator rent repaired roof service serviced smell smoke stairlift surgery tap
  therapy toilet vaccination vet warranty wifi
# Taking or having one of these is no loan.
not_lent: album bus car lead photo picture seat train trash
pets: cat dog kitten pet puppy
phones: android cell cellphone iphone mobile phone smartphone
# With one of these, an animal or a vehicle is a thing.
toys: plush stuffed toy
# News of one of these may be a note.
carers: carer carers chiropodist gp nurse physio
