"""English words for people, and for whose a thing is."""

import re

from items.language import word_set

ME = "me"
# A replay reads borrowers' names by these two, so neither may ever change.
MY = word_set("my")
INTRODUCE = word_set("my our the")

# Each of these makes a name or a place that can be read back in.
OWNED = "{person}'s {thing}"
MEANT_FOR = "{thing} for {person}"
WITH_PERSON = "with {person}"

# A possessive may have lost its apostrophe: "Noras hat".
POSSESSIVE_ENDING = "s"
OWNER_IN_A_NAME = re.compile(r"(\w+)['’]s\b")
POSSESSIVE = re.compile(r"(?P<person>.+?)(?:['’‘ʼ`´]s|(?<=s)['’‘ʼ`´]) (?P<thing>.+)", re.IGNORECASE)
# For a language that also says "the keys of Sam".
OWNER_AFTER = None
# Whether a possessive needs no apostrophe.
HAS_BARE_POSSESSIVE = False
TAKES_MORE_THAN_S = re.compile(r"([^aeiou]y|[sxz]|[cs]h)$")

# These say what kind of thing it is: anybody's licence is a "driver's licence".
GENERIC_OWNERS = word_set(
    "driver drivers learner chef cook baker butcher carpenter plumber painter artist tailor "
    "dressmaker jeweller jeweler electrician gardener fisherman shepherd captain director builder "
    "owner user beginner visitor traveller traveler collector men women man woman ladies lady "
    "children rubik newton parkinson athlete valentine year today tomorrow yesterday week month"
)

MINE_OR_OURS = re.compile(r"(my|our)(?: own)?(?: (.*))?", re.IGNORECASE)


# Who is meant.
FIRST_PERSON = word_set("me i myself")
NOT_PART_OF_A_NAME = word_set("my our the a an")
TITLES = frozenset({"mr", "mrs", "ms", "miss", "dr"})
PRONOUNS_FOR_OTHERS = frozenset(
    {"he", "him", "she", "her", "they", "them", "we", "us", "nobody", "no one"}
)
ANYBODY = re.compile(
    r"i|me|my|myself|you|s?he|him|her|it|we|us|our|they|them|the|(no|some|any|every) ?(one|body)"
)
#: These are names only when they have a capital.
NAMES_THAT_ARE_WORDS = word_set(
    "will may mark bill rose pat sue grace hope art don ray dawn june jack rob"
)
WORD_OR_PAUSE = re.compile(r"[^\W_]+(?:['’](?![sS]\b)[^\W_]+)*|[,;:()/]")

#: "Hidden from him". "Her" counts only where no noun follows it.
SOMEBODY = re.compile(
    r"\b(?:s?he|him|her(?= *(?:$|[,;.]|(?:to|until|till|for|about|find|know|see)\b)))\b",
    re.IGNORECASE,
)
#: What somebody is said to own, with one of these, may be something that they are yet to be given.
OCCASIONS = word_set(
    "birthday christmas xmas anniversary valentine valentines stocking stockings surprise "
    "presents gifts"
)

# Relatives.
KIN_PRONOUNS = ("my ", "our ")
KIN_PREFIX = "step"

# A recogniser spells these by its own country's habit, whatever was said.
KIN_SPELLINGS = {
    "mom": "mum",
    "mommy": "mummy",
    "momma": "mama",
    "mamma": "mama",
    "grannie": "granny",
    "nanna": "nana",
    "aunty": "auntie",
    "granddad": "grandad",
}
KIN = word_set("""
    mum mummy mam mammy mama ma mother dad daddy da papa pa pop pops father
    gran granny grandma grandmother grandmum grandmom nan nana nanny grammy oma nonna abuela
    grandad grandpa grandfather granddaddy gramps grampa opa nonno abuelo
    aunt auntie uncle cousin niece nephew sister sis brother bro son daughter
    grandson granddaughter wife husband hubby partner girlfriend boyfriend fiance fiancee
    godmother godfather godson goddaughter
""")
KIN_QUALIFIERS = frozenset({"step", "great", "half", "big", "little", "baby", "in", "law"})

# Presents.
_PRESENT_WORD = r"(?:presents?|gifts?|pre(?:ss|zz)ies?|surprises?)"
ANY_PRESENT_WORD = re.compile(rf"\b{_PRESENT_WORD}\b", re.IGNORECASE)
# Its last word, since "Sam's gift card" is Sam's own; but a surprise anything is a surprise.
PRESENT = re.compile(
    rf"(.+ )?{_PRESENT_WORD}( (for .+|from (me|us)|(that )?(I|we) .+))?|(.+ )?surprise .+",
    re.IGNORECASE,
)
THING_FOR_PERSON = re.compile(r"(.+?) for (.+)", re.IGNORECASE)
OCCASION = re.compile(r"(['’]s| for| from)\b.*", re.IGNORECASE)
BETWEEN_PEOPLE = re.compile(r",? (?:and|&) |, ")
