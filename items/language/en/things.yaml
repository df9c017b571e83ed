# English words for kinds of thing, how they look and what they are for.

# A hyphen joins the words of a compound, which wins over its last word alone.
NOUNS_BY_CATEGORY:
  keys: key keychain keyring key-ring key-chain key-card keycard fob
  eyewear:
    glasses eyeglasses sunglasses spectacles specs readers bifocals shades goggles magnifier
    magnifying-glass contact-lens contact-lenses contacts glasses-case
  phone: phone cellphone smartphone iphone telephone mobile cell android handset
  wallet:
    wallet purse billfold cash money credit-card debit-card bank-card gift-card id-card id
    library-card bus-pass license licence checkbook chequebook badge
  remote: remote remote-control clicker controller zapper
  medicine:
    medicine medication med pill pillbox pill-box pill-bottle pill-organizer pill-case tablets
    capsule vitamin supplement prescription inhaler insulin insulin-pen epipen epi-pen eye-drop
    ear-drop aspirin ibuprofen paracetamol acetaminophen advil tylenol painkiller antibiotic antacid
    ointment cough-syrup nasal-spray thermometer glucose-meter bandage aid-kit
  hearing_aid: hearing-aid cochlear-implant hearing-amplifier
  mobility_aid: cane walking-stick walker rollator crutch wheelchair walking-frame
  documents:
    document passport certificate paper paperwork letter mail bill receipt ticket form folder file
    binder contract will deed statement envelope permit policy invoice tax-return insurance-card
    security-card
  tools:
    tool toolbox tool-box drill drill-bit hammer screwdriver wrench spanner pliers saw jigsaw
    hacksaw chainsaw sander grinder chisel clamp level mallet ladder stepladder tape-measure
    measuring-tape allen-key hex-key flashlight torch shovel spade rake trowel shears multimeter
    soldering-iron glue-gun socket-set stud-finder utility-knife
  clothing:
    clothes coat raincoat jacket sweater jumper cardigan hoodie sweatshirt shirt blouse dress skirt
    pants trousers jeans shorts leggings sock hat cap beanie scarf glove mitten belt tie vest suit
    swimsuit pajamas pyjamas robe bathrobe underwear bra uniform parka blazer apron fleece tights
    sweatpants nightgown gown
  footwear: shoe boot slipper sandal sneaker trainer heel loafer flip-flop cleat
  jewelry:
    jewelry jewellery ring necklace bracelet earring watch wristwatch smartwatch brooch pendant
    locket cufflink wedding-band
  bags: bag handbag backpack rucksack briefcase suitcase satchel tote luggage umbrella
  electronics:
    laptop computer macbook chromebook tablet ipad kindle e-reader charger cable cord adapter
    headphone earphone earbud airpod headset speaker camera power-bank battery mouse keyboard radio
    flash-drive thumb-drive hard-drive usb-stick memory-card
  books:
    book novel paperback cookbook textbook bible dictionary magazine newspaper journal diary
    notebook planner
  stationery:
    pen pencil marker highlighter scissors stapler tape glue ruler eraser stamp notepad calculator
    pencil-case
  toys:
    toy doll teddy bear ball lego puzzle game block crayon plushie stuffed-animal dollhouse
    action-figure toy-truck toy-car playing-card frisbee
  kitchenware:
    knife peeler tongs grater colander cutting-board blender mixer kettle teapot saucepan mug cup
    glass plate bowl spoon fork spatula whisk ladle pan pot thermos flask water-bottle lunchbox
    lunch-box can-opener bottle-opener corkscrew wine-glasses drinking-glasses
  toiletries:
    toothbrush toothpaste hairbrush hair-brush comb razor shaver denture retainer lipstick makeup
    lotion sunscreen deodorant shampoo soap tweezers nail-clipper nail-file hair-dryer lip-balm
    perfume towel

PORTIONS: &portions !words pair set bunch bottle box pack packet tube jar roll stack piece copy
# In another language, what follows one of these is its contents: "una lata de atún".
HOLD_A_PORTION: !union [*portions, !words tin glass sack]
MODEL_WORDS: !words pro max mini plus air
AFTER_THE_HEAD: !words for that which

# The dictionary knows these, so that they would otherwise pass for everyday words.
MEDICINES: !words
  aspirin codeine insulin morphine penicillin quinine vitamin omega iodine cortisone caffeine
  nicotine lithium calcium potassium magnesium sodium estrogen adrenaline acetaminophen ibuprofen
  digitalis lidocaine methadone heparin oxycodone testosterone progesterone tetracycline
  streptomycin amphetamine epinephrine dopamine melatonin niacin thiamine riboflavin antihistamine
MEDICINE_ENDING: !pattern |
  ...(ine?|one|ole?|ide|pril|[pl]am|pram|artan|mab|vir|[fx]en|ium|ate|phen|cet|dex|vent|il)$

# These say how a thing looks, not what it is, so one person says them and another does not.
LOOKS: !grouped
  size: big, large, small, little, tiny, huge, giant, mini, tall, short, long, thin, thick
  material:
    wood, wooden, metal, metallic, plastic, glass, ceramic, china, leather, cardboard, steel,
    stainless, brass, copper, bronze, wicker, cotton, wool, woollen, woolen, silk, canvas, rubber
  shape: round, square, rectangular, oval, flat, circular
  shade: dark, light, pale, bright, clear, shiny, striped, spotted, colored, coloured, golden
  state:
    empty, full, clean, dirty, wet, dry, cold, chilled, warm, hot, heated, cooked, sliced, used,
    washed, rinsed, folded, open, closed, broken, new, nice, good, best, favourite, favorite
# Words of a saved name that can go unsaid. Any other gets a question: "junior", "nut-free".
HARMLESS_WORDS: !words
  new nice good best favourite favorite cordless wireless electric folding portable pro max plus
  attic basement bathroom bedroom bedside cellar garage garden hall kitchen loft lounge office shed
  study workshop house home door gate car van work school gym travel camping winter summer
# What is sold in these is often called by its contents alone: "tissues" for a tissue box.
PACKAGING: !words box bottle jar tin can tube packet roll bar

# What people say in place of a name that will not come.
PLACEHOLDERS: &placeholders !words
  thing things thingy thingie thingamajig thingamabob thingummy something stuff whatsit what
  whatchamacallit doohickey doodad gizmo gadget device contraption machine tool utensil appliance
  implement item object one ones
STOP_WORDS: !union
  - *placeholders
  - !words
    a an the my our your his her their its some any this that these those which who where when how i
    me we us you he she it they them is are was were be been am do does did have has had can could
    will would of to for with from without in on at by into onto out off up down over as and or but if
    so not no use uses used using usually especially need needs get gets getting got help helps let
    lets go goes little kind sort type such other etc having consisting made know put puts putting
    make makes making keep keeps keeping take takes taking
OPENS_A_DESCRIPTION: !words what
DESCRIBING_LINKS: !words for to with used i that we where which you
