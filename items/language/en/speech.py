"""What English speech needs to know about the names that people have given."""

import re

from items.language.en.places import PORTABLE, PREPOSITIONS
from items.language.names import is_plural

# "Grandpa's medal" takes no article; "the children's books" and "the Rubik's cube" are rarer.
_A_PERSON = r"([A-Z]\S*|mum|mom|dad|grandma|grandpa|granny|gran|nana)(?:['’]s|s['’]) "
_A_GROUP = re.compile(r"(?:my|our|the) (?:next[ -]door )?(\w+)(?:$| next door| \w+stairs)", re.I)
_PREPOSITION = rf"\b(?:{'|'.join(sorted(PREPOSITIONS))})\b"

#: What follows an owner's name, at the start of a thing's.
POSSESSIVE = r"['’]s "
#: Its group is the Sam of "Sam's present".
NAMED_FOR = re.compile(_A_PERSON)
SAYS_WHOSE = re.compile(rf"{_A_PERSON}|(?i:(his|her|their|your) (?!and ))")
#: "Box 4" takes no article either.
NUMBERED = re.compile(rf"({'|'.join(sorted(PORTABLE))}) \d\S*$", re.IGNORECASE)
A_PRESENT = re.compile(r".* (present|gift|surprise)s?$", re.IGNORECASE)
TITLE = re.compile(r"(mrs?|ms|miss|dr|doctor|aunt(ie|y)?|uncle|sister|father)\.?", re.IGNORECASE)
#: In words. A short reply says "someone" for a person whose name is longer.
LONGEST_SHORT_NAME = 3
#: The forms, besides the plain one, in which a sentence may hold a name.
CASES = ()


def declined(name: str, traits: frozenset[str], form: frozenset[str]) -> str:
    return name


def are_several(people: str) -> bool:
    """True of "Pat and Jo" or "my parents", but not of "James" or "my friend James"."""
    group = _A_GROUP.match(people)
    return " and " in people or bool(group and is_plural(group[1]))


def as_their_own(place: str, person: str) -> str:
    """In a sentence that begins with Ruth, "in Ruth's pocket" is "in their pocket"."""
    # "Aunt Ruth's" is somebody else's, and "at Ruth's" has no noun to go with "their".
    theirs = rf"(^|{_PREPOSITION} ){re.escape(person)}['’]s (?!{_PREPOSITION})"
    return re.sub(theirs, r"\1their ", place)
