"""Singular forms. A rule looks at a word's ending, so it holds for compounds too."""

from items.naming.lexicon import word_map, word_set

IRREGULAR = word_map(
    """
    children:child grandchildren:grandchild men:man women:woman snowmen:snowman people:person
    feet:foot teeth:tooth geese:goose mice:mouse dice:die oxen:ox cacti:cactus fungi:fungus
    octopi:octopus styli:stylus indices:index appendices:appendix matrices:matrix theses:thesis
    prostheses:prosthesis orthoses:orthosis antennae:antenna formulae:formula quizzes:quiz
    fezzes:fez busses:bus chilies,chillies:chili
    """
)
SINGULAR_IN_S = word_set(
    """
    lens gas bus atlas canvas thermos cactus octopus stylus abacus iris trellis christmas xmas
    thesaurus syllabus walrus hibiscus citrus crocus lotus virus bonus census hippopotamus
    rhinoceros pancreas alias bias news series species tennis thesis prosthesis orthosis plus minus
    gps vhs nhs irs ios sos sds abs sms dhs cvs xxs
    """
)
# Plurals that name another thing than their singular, unless one of these words comes first.
_OWN_MEANING = {
    plural: word_set(modifiers)
    for plural, modifiers in {
        "glasses": "wine champagne shot drinking beer pint water juice whiskey whisky cocktail "
        "martini brandy sherry highball crystal measuring magnifying looking hour spy",
        "irons": "curling waffle soldering steam tire tyre flat fire travel clothes hair",
        "papers": "news wrapping sand toilet tissue research wall exam term rolling filter",
        "braces": "knee wrist ankle back neck leg arm elbow shelf",
        "trunks": "storage steamer tree wooden",
        "pumps": "air bike bicycle ball breast foot hand insulin water sump tire tyre soap",
        "shades": "lamp sun window light",
        "readers": "e card book ebook screen label",
        "trainers": "bike turbo potty",
        "boxers": "",
        "slacks": "",
        "pants": "",
        "jeans": "",
        "customs": "",
        "shorts": "",
        "tights": "",
        "briefs": "",
        "spectacles": "",
        "specs": "",
        "goods": "",
        "checkers": "",
        "draughts": "",
        "flats": "",
        "greens": "",
        "whites": "",
        "clothes": "",
    }.items()
}
_VES_ENDINGS = word_map(
    "knives:knife wives:wife scarves:scarf elves:elf leaves:leaf loaves:loaf halves:half "
    "calves:calf wolves:wolf hooves:hoof dwarves:dwarf thieves:thief kerchieves:kerchief"
)
_DROPS_ES = (
    *("sses", "shes", "ches", "xes", "zzes", "tzes"),
    *(f"{word}es" for word in word_set("tomato potato mango domino hero echo mosquito volcano")),
    *(f"{word}es" for word in word_set("torpedo flamingo avocado buffalo cargo banjo stiletto")),
)
_ENDS_IN_E = (
    *word_set(
        """
        cookie brownie hoodie beanie movie smoothie scrunchie onesie bootie veggie selfie pixie
        zombie calorie collie goalie birdie nightie barbie plushie talkie walkie sharpie bowtie
        necktie hairtie ziptie magpie potpie blondie auntie rotisserie lingerie freebie stuffie
        budgie koozie hippie twinkie wheelie genie prairie quiche brioche cloche niche moustache
        mustache headache mousse pickaxe
        """
    ),
)
_WHOLE_WORDS_IN_E = word_set(
    """
    axe ache cache tie pie die lie brie annie charlie katie maggie jamie sophie ellie rosie marie
    julie eddie freddie archie alfie debbie jackie susie lizzie millie josie bernie ronnie connie
    bonnie stephanie natalie valerie melanie leslie ollie frankie billie carrie evie sadie grannie
    """
)


def singular(word: str, *, after: str = "") -> str:
    """The singular of `word`, given the word that it comes `after`."""
    return word if word.endswith("s") and _has_own_meaning(word, after) else singular_form(word)


def singular_form(word: str) -> str:
    """The singular by spelling alone, so "glass" for "glasses"."""
    if len(word) < 3 or not word.endswith("s"):
        return IRREGULAR.get(word, word)
    if word.endswith("ss") or word in SINGULAR_IN_S:
        return word
    stem = IRREGULAR.get(word) or _regular_singular(word)
    return IRREGULAR.get(stem, stem)  # "childrens"


def is_other_thing(plural: str, word: str) -> bool:
    """Whether the two are a pair such as "glasses" and "glass"."""
    return plural in _OWN_MEANING and _regular_singular(plural) == word


def _has_own_meaning(word: str, after: str) -> bool:
    for plural, modifiers in _OWN_MEANING.items():
        prefix = word.removesuffix(plural)
        # A prefix under three letters is no word: "strainers" are not a kind of trainers.
        if prefix != word and len(prefix) not in (1, 2):
            return (prefix or after) not in modifiers
    return False


def _regular_singular(word: str) -> str:
    stem = word[:-1]
    if not word.endswith("es") or stem in _WHOLE_WORDS_IN_E or stem.endswith(_ENDS_IN_E):
        return stem
    if word.endswith(_DROPS_ES) or word[:-2] in SINGULAR_IN_S:
        return word[:-2]
    if word.endswith("ies"):
        return word[:-3] + "y"
    for plural, one in _VES_ENDINGS.items():
        if word.endswith(plural):
            return word.removesuffix(plural) + one
    return stem
