"""The English of places, in folded words."""

import re

from items.language import word_set
from items.language.en.grammar import stem
from items.language.en.numbers import CARDINALS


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
ROOM = "room"
PARTS_OF_A_HOME = ROOMS | SURFACES | LANDMARKS | {ROOM}

PLACE_QUALIFIERS = COLOURS | SIZES | SIDES
PORTABLE = word_set("""
    backpack bag basket binder box briefcase bucket carton case crate envelope folder hamper handbag
    holdall jar pouch rucksack sack shoebox suitcase tin toolbox tote tub
""")
NUMBERS = {word: str(value) for word, value in CARDINALS.items() if 1 <= value <= 12}

_WORDINGS_BY_RELATION = {
    "in": "in,inside,inside of,within,into,at",
    "of": "of",
    "on": "on,onto,upon",
    "atop": "atop,on top of,on the top of",
    "under": "under,underneath,beneath,below",
    "above": "above,over",
    "by": "by,beside,near,near to,next to,close to,alongside,among,amongst,around,along",
    "behind": "behind,in back of",
    "before": "in front of",
    "leftof": "to the left of,on the left of,left of",
    "rightof": "to the right of,on the right of,right of",
    "outside": "outside,outside of",
    "between": "between,in between",
    "opposite": "opposite,across from",
    "against": "against",
    "with": "with",
    "to": "to",
    "where": "where,until,till,since,out of,away from",
}
RELATIONS = {
    wording: relation
    for relation, wordings in _WORDINGS_BY_RELATION.items()
    for wording in wordings.split(",")
}
RELATION = re.compile(
    r"(?:^| )(?<!\bwalk )(?<!\bbuilt )(?<!\bcarry )(?<!\blean )(?<!\bplug )"
    rf"({'|'.join(sorted(RELATIONS, key=len, reverse=True))})(?= )(?! pockets?\b)",
    re.IGNORECASE,
)
# These relations only add a detail to the step before them: "in the drawer with the spoons".
DETAILS = word_set("with where")
SEPARATOR = re.compile(r"[;>()\[\]|\\→»›—]|\s[-–]\s|(?<!\d)[,/:]|[,/:](?!\d)")
FILLER = re.compile(
    r" (?:that|which)(?:['’]s| is| are)$|(?<=left|ight)[ -]hand(?= )", re.IGNORECASE
)
BEFORE_A_NUMBER = re.compile(r"(?<=[^\W\d])(?=\d)")
LINKED = re.compile(r" (?:of|for|on|from) ")
POSSESSIVE_ENDING = re.compile(r"['’]s?$")
THE = "the {}"

_WIDTHS = {
    "SITE": """
        house flat apartment cottage cabin building upstairs downstairs outside outdoors garden
        yard backyard warehouse school church work home
    """,
    "ROOM": """
        attic barn basement bathroom bedroom cellar cloakroom conservatory den ensuite garage
        greenhouse hall hallway kitchen landing larder laundry loft lounge nursery office pantry
        playroom porch room scullery shed storage storeroom studio study utility workshop
    """,
    "FURNITURE": """
        bed bench bookcase bureau cabinet car caravan closet counter cupboard desk dresser freezer
        fridge locker nightstand rack sideboard sofa table trailer truck unit van wardrobe workbench
    """,
    "SHELF": "bookshelf hook ledge peg rail shelf sill windowsill",
    "BOX": f"bin drawer pot tray wallet purse trunk {' '.join(PORTABLE)}",
    "PART": """
        back bottom centre center compartment corner edge end front left lining middle pocket rear
        right side top
    """,
}
WIDTHS = {noun: width for width, nouns in _WIDTHS.items() for noun in _stems(nouns)}
# Before another noun, these say where it is: "the kitchen shelf", but not "the laundry basket".
NAMED_AS_HOLDERS = (_stems(_WIDTHS["ROOM"]) | _stems("car van upstairs downstairs")) - word_set(
    "laundry storage utility"
)
# After a holder, these are part of its name: "the kitchen area", "the car park".
NAMES_NO_PART = word_set("room area space park port key wash")
FITTINGS = word_set("bin boot door drawer rail shelf trunk")
POCKETS = word_set("pocket compartment lining")
KINDS_OF_POCKET = PLACE_QUALIFIERS | word_set("inside inner side zip breast")
SPLIT_COMPOUND = re.compile(
    r"\b(night(?= stand)|book(?= shel| case)|arm(?= chair)|counter(?= top)|work(?= bench)"
    r"|tool(?= box)|glove(?= box)|window(?= sill)|back(?= pack| yard)|hand(?= bag)|bath(?= tub)"
    r"|bed(?= room| side)|bath(?= room)|shoe(?= box)) "
)
SYNONYMS = {
    "couch": "sofa",
    "settee": "sofa",
    "refrigerator": "fridge",
    "television": "tv",
    "countertop": "counter",
    "gray": "grey",
}
DROPPED = ARTICLES | {"my", "our", "your"}
THE_SAYER = frozenset({"i", "me", "mine", "myself"})


SHOWS_ENGLISH = re.compile(r"^(?:[A-Za-z]+ ){0,3}(?:the|my|our) ")

USUAL_PLACE = re.compile(
    r"(?:in|at|on) (?:(?:the|my|our|its|their) (?:usual|normal|regular|proper)|its|their) "
    r"(?:place|spot|home)|where (?:it|they) (?:usually |always )?(?:belongs?|lives?|go|goes)"
)

LOAN_AS_A_PLACE = re.compile(
    r"(?:(?:it(?:['’]s| is| was)|they(?:['’]re| are| were)|i|we) )?"
    r"(?:(?:lent|loaned)(?: it| them)?(?: out)? to|(?:out )?on loan (?:to|with)|borrowed by) (.+)"
    r"|(.+?)(?:['’]s got|(?: still)? (?:has|have)(?: got| borrowed| taken)?"
    r"| (?:is borrowing|borrowed|took)) (?:it|them)(?: now| still)?",
    re.IGNORECASE,
)
_IT_IS = r"(?:(?:it(?:['’]s| is| was| has)|they(?:['’]re| are| were)|i|we)(?: been)? )?(?:all )?"
GONE_AS_A_PLACE = re.compile(
    rf"{_IT_IS}(?:(?:sold|donated|binned|scrapped|recycled|destroyed|eaten|gone|got rid of"
    r"|disposed of|used up|(?:thrown|threw|chucked|tossed)(?: it| them)? (?:away|out)"
    r"|(?:given|gave)(?: it| them)? away)(?: it| them)?(?: (?:to|on|at|for|last|in \d+)\b.*"
    r"| yesterday| today)?|(?:given|gave|gifted)(?: it| them)? to .+|none left)",
    re.IGNORECASE,
)
# "Gone to the garage" is a move.
GONE_SOMEWHERE = re.compile(
    rf"{_IT_IS}gone (?:to|on|at) (?!charity|the (?:tip|dump))", re.IGNORECASE
)
MISSING_AS_A_PLACE = re.compile(
    rf"{_IT_IS}(?:(?:gone )?missing|lost|mislaid|misplaced|stolen|can(?:['’]t|not) find)"
    r"(?: it| them)?(?: (?:somewhere|since|last|yesterday|today|in|on|at)\b.*)?",
    re.IGNORECASE,
)
# Custody cannot see what "this drawer" points at.
POINTING = re.compile(r"^(\w+ )?(?:this|that) (?=\S+(?: \S+)?$)(?!.* of )", re.IGNORECASE)
# What things are packed in for a move.
PACKING = word_set("box carton crate tote tub")
RELATIVE_PRONOUN = re.compile(r"\b(where|that|which)\b", re.IGNORECASE)

WITH = "with"
HOLDS_THINGS = word_set("in inside on at into onto")
ENDS_A_NOUN = PREPOSITIONS | word_set("for and next")
NOT_OF_PLACE = word_set("for from")
SAYS_NOTHING = PREPOSITIONS | DETERMINERS | POINTERS | {"me"}

# In a search, these mean the place that was just suggested.
THE_PLACE_OFFERED = re.compile(r"\W*(right |just )?([io]n |under )?t?here\W*", re.IGNORECASE)
