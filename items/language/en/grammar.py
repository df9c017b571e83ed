"""English word forms: plurals, possessives, roots and articles."""

import re
from functools import lru_cache

from items.language import word_map, word_set
from items.language.names import Phrase, tokenise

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

_TAKES_IS = SINGULAR_IN_S | word_set(
    """
    physics mathematics maths economics checkers draughts billiards molasses diabetes
    measles asbestos cosmos chaos sonos mrs chassis pertussis cannabis clematis amaryllis
    pastis ibis pelvis eliquis paris elvis
    """
)
_PLURAL_IN_US = word_set("menus tutus emus gurus tofus sudokus haikus bureaus gateaus cpus gpus")
_SINGULAR_ENDINGS = ("ss", "us", "sis", "itis")
# One thing, though its name joins two nouns.
_ONE_THING = re.compile(
    r"\b(mac\w* and cheese|half and half|gin and tonic|(snakes|chutes) and ladders)$"
)
_POSSESSIVE_ENDING = re.compile(r"'s$|(?<=s)'$")
_ROOT_ENDING = re.compile(r"(?<=...)(ing|ed|er|or)$")
_ROOT_TAIL = re.compile(r"(?<=...)[eyi]$|(?<=(.))\1$")
DERIVED_ENDING = re.compile(r"(?<=...)(en|ed|ing|e|y)$")
PARTICIPLE_ENDING = "ed"
DOER_ENDINGS = ("er",)


_ARTICLE = re.compile(r"(the|an?) (?=\S)", re.IGNORECASE)
_LEADING_A = re.compile(r"\W*a\s+(?=\S)")
_SPELLED_FROM_A = word_set("aa aaa aaaa abc ac adhd aed ai am asl atm atv aux av")
_PAPER_SIZE = re.compile(r"([3-6]|three|four|five|six) (paper|pad|envelope|notebook|folder)")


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


@lru_cache(maxsize=1024)
def takes_a_plural_verb(phrase: Phrase) -> bool:
    tokens, names = tokenise(phrase.text, phrase.language), phrase.language.names
    first_link = next((index for index, token in enumerate(tokens) if token in names.LINKS), 0)
    if first_link and tokens[first_link] == "of" and tokens[first_link - 1] in names.COUNTERS:
        return tokens[first_link - 1].endswith(("s", "couple"))
    if _joins_two_nouns(phrase):
        return not _ONE_THING.search(" ".join(tokens))
    return _is_plural_noun(phrase.head.heard)


def _joins_two_nouns(phrase: Phrase) -> bool:
    """True of "hat and scarf", but not of "salt and pepper mill"."""
    return phrase.head_position >= 2 and phrase.words[phrase.head_position - 1].base == "and"


def _is_plural_noun(word: str) -> bool:
    if word in IRREGULAR or word in _PLURAL_IN_US:
        return True
    if word in _TAKES_IS or word.endswith(_SINGULAR_ENDINGS):
        return False
    return len(word) > 2 and word.endswith("s")


def is_possessive(word: str) -> bool:
    return bool(_POSSESSIVE_ENDING.search(word))


def without_possessive(word: str) -> str:
    return word.removesuffix("'s")


def stem(word: str) -> str:
    """One form for a folded word's singular, plural and possessive."""
    return singular_form(_POSSESSIVE_ENDING.sub("", word).replace("'", ""))


def noun_forms(modifiers: list[str], head: str) -> list[str]:
    """What a list of nouns might have this one under, likeliest first."""
    # The form as given comes first, because "glasses" are not the plural of "glass".
    forms = [head, stem(head), head.removesuffix("s")]
    return [f"{modifier} {form}" for modifier in modifiers[-1:] for form in forms] + forms


@lru_cache(maxsize=4096)
def root(word: str) -> str:
    """What "peels" and "peeler" share."""
    return _ROOT_TAIL.sub("", _ROOT_ENDING.sub("", singular_form(word)))


def without_article(name: str) -> str:
    article = _ARTICLE.match(name)
    if article and (article[1].lower() != "a" or _starts_with_article_a(name)):
        return name[article.end() :]
    return name


def without_letter_article(text: str) -> str:
    """Drops a leading article that could be mistaken for a spelled letter."""
    return _LEADING_A.sub("", text, count=1) if _starts_with_article_a(text) else text


def _starts_with_article_a(name: str) -> bool:
    """Tell "a torch" and "a t shirt" from "a a batteries", "A-frame" and "A 4 paper"."""
    text = name.casefold()
    article = _LEADING_A.match(text)
    if not article:
        return False
    rest = text[article.end() :]
    letters = re.match(r"(?:[a-z]\b[. ]*)*", rest)
    spelled = "a" + re.sub(r"\W", "", letters[0] if letters else "")
    return not (spelled in _SPELLED_FROM_A or _PAPER_SIZE.match(rest) or rest[0] == "&")
