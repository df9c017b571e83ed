"""The English of places, in folded words."""

from items.places.words import stem, word_set


def _stems(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in text.split())


ARTICLES = word_set("the a an")
POSSESSIVES = word_set("my our your his her their its")
DETERMINERS = ARTICLES | POSSESSIVES | word_set("this that these those another some each both")

PREPOSITIONS = word_set("""
    aboard above across against along alongside amid among amongst around at atop behind below
    beneath beside between beyond by from in inside into near of off on onto opposite outside
    over past through to toward towards under underneath upon with within
""")
# Imported files are not always in English, and "in the im Keller" helps nobody.
FOREIGN_PREPOSITIONS = word_set("im auf unter hinter neben bei beim en debajo dans sur sous chez")

# Whole places that take no preposition.
ADVERBS = word_set("""
    upstairs downstairs outside inside outdoors indoors overhead abroad overseas backstage
""")
# Words that may stand before the preposition: "right next to", "tucked behind".
LEAD_INS = word_set("""
    right just directly straight deep way far high low up down out halfway somewhere someplace
    probably maybe possibly perhaps either still next close nearest closest adjacent
    hanging hung tucked hidden lying laying sitting standing leaning propped plugged charging
    clipped attached taped stuck pinned tied chained locked parked folded wrapped rolled packed
    buried stored stashed drying resting mounted hooked wedged stacked
""")
# Words that point, or say that there is no answer, without naming anything.
POINTERS = word_set("""
    here there somewhere someplace anywhere everywhere nowhere elsewhere else it them this that
    these those away nearby yonder unknown none null undefined unspecified um uh er hmm
""")

COLOURS = word_set("""
    black blue brown gold gray green grey orange pink purple red silver white yellow
""")
SIZES = word_set("big little small large tall short upper lower other old new wooden plastic")
SIDES = word_set("left right top bottom middle front back leftmost rightmost first second third")

# The nouns below choose the preposition for a bare place. Any other noun takes "in".
SURFACES = _stems("""
    altar armrest balcony bar bed bedside bench bike blanket board bookcase bookshelf bureau
    carpet cart chair charger coatrack console cooktop couch counter countertop credenza cushion
    dash dashboard deck desk desktop dock doorknob doormat doorstep dresser driveway easel edge
    floor footstool futon grass ground handle hanger headboard hearth hob holder hook island
    keyboard keychain keyring knob landing lanyard lap lawn ledge level loveseat mantel mantelpiece
    mantle mat mattress nail nightstand ottoman pallet patio peg pegboard piano pillow plate porch
    printer rack radiator rail railing ring roof rug seat settee shelf side sideboard sill sofa
    staircase stair stand step stool stove stovetop table tabletop television terrace toilet tray
    trolley tv vanity veranda wall windowsill workbench worktop wrist finger head banister bus
    train plane boat lid part
""")
LANDMARKS = _stems("""
    door doorway entrance exit fence fireplace gate lamp mirror pool tree window phone computer
    kettle toaster
""")
ROOMS = word_set("""
    attic basement bathroom bedroom car cellar closet den garage garden hall hallway kitchen
    laundry loft lounge office pantry shed storage studio study workshop yard
""")
VENUES = _stems("""
    airport bank beach cabin cafe church clinic club college cottage daycare dentist doctor end
    foot gym home hospital hotel house library mall market mosque park pharmacy place pub
    reception restaurant salon school shop station store supermarket synagogue temple university
    vet work back bottom front base rear
""")
PEOPLE = _stems("""
    me us him aunt auntie boss brother caregiver carer cousin dad daughter father friend grandad
    granddaughter grandma grandpa grandson granny husband landlord mom mother mum nana neighbor
    neighbour nephew niece nurse parent partner roommate sister son teacher uncle wife
""")
# Said with no article when they stand alone: "at work", "in storage", "with Mom".
WITHOUT_ARTICLE = word_set("""
    work school home church college university daycare reception storage me us him
    mom mum dad grandma grandpa grandad granny nana
""")
# Possessives that are not names, and so need an article: "in the kids' room".
COMMON_OWNERS = _stems("""
    baby boy cat child children dentist doctor dog girl guest kid lady men neighbor neighbour
    driver passenger vet women
""")

NUMBERS = {
    "one": "1",
    "two": "2",
    "three": "3",
    "four": "4",
    "five": "5",
    "six": "6",
    "seven": "7",
    "eight": "8",
    "nine": "9",
    "ten": "10",
    "eleven": "11",
    "twelve": "12",
}
