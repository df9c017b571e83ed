"""What Spanish speech needs to know about the names that people have given."""

import re

_NEVER = "(?!)"
_A_GROUP = re.compile(r"(mis|tus|sus|nuestr[oa]s|los|las) |.* [ye] ", re.IGNORECASE)

POSSESSIVE = _NEVER
NAMED_FOR = re.compile(r".* (?:de|para) ([A-ZÁÉÍÓÚÑ]\w*)$")
SAYS_WHOSE = re.compile(r"(sus?|tus?) ", re.IGNORECASE)
NUMBERED = re.compile(_NEVER)
A_PRESENT = re.compile(r"(regalo|sorpresa)s? ", re.IGNORECASE)
TITLE = re.compile(r"(sra?|srta|señora?|don|doña|dra?|doctora?|tí[oa]|padre)\.?", re.IGNORECASE)
LONGEST_SHORT_NAME = 5
CASES = ()


def declined(name: str, traits: frozenset[str], form: frozenset[str]) -> str:
    return name


def are_several(people: str) -> bool:
    return bool(_A_GROUP.match(people))


def as_their_own(place: str, person: str) -> str:
    theirs = rf"\b(?:el|la|l[oa](s)) (\w+) de {re.escape(person)}\b"
    return re.sub(theirs, r"su\1 \2", place)
