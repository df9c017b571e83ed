"""What German speech needs to know about the names that people have given, and their endings."""

import re

from items.language import word_map

_A_PERSON = r"([A-ZÄÖÜ]\w+?)(?:s|['’]s?) (?=\w)"

POSSESSIVE = r"(s|['’]s?) "
NAMED_FOR = re.compile(_A_PERSON)
SAYS_WHOSE = re.compile(rf"{_A_PERSON}|(?i:[sd]eine?|ihre?) ")
NUMBERED = re.compile(r"\w+ \d\S*$")
A_PRESENT = re.compile(r".*(geschenke?|überraschung(en)?)$", re.IGNORECASE)
TITLE = re.compile(r"(herrn?|frau|dr|doktor|tante|onkel|schwester|pfarrer)\.?", re.IGNORECASE)
LONGEST_SHORT_NAME = 4
CASES = ("acc", "dat")

#: An adjective's ending for m, f, n and the plural: after "der", after "dein", and by itself.
_ENDINGS = {
    "weak": {"nom": "e e e en", "acc": "en e e en", "dat": "en en en en"},
    "mixed": {"nom": "er e es en", "acc": "en e es en", "dat": "en en en en"},
    "strong": {"nom": "er e es e", "acc": "en e es e", "dat": "em er em en"},
}
_ARTICLES = {"nom": "der die das die", "acc": "den die das die", "dat": "dem der dem den"}
_POSSESSIVE_ENDINGS = {"nom": "- e - e", "acc": "en e - e", "dat": "em er em en"}
_GENDERS = ("m", "f", "n", "plural")

_PHRASE = re.compile(r"((?:[a-zäöüß]\S* )*)([A-ZÄÖÜ]\S*)(.*)")
_ADJECTIVE_ENDING = re.compile(r"(?<=\w\w\w)(?<!\bsup)e[mnrs]?(?=,? )")
_DETERMINED = re.compile(r"(?:([mds]ein|ihr|unser)(e[mnr]?)?|(de[mnr]|die)) (.+)", re.IGNORECASE)
#: "Meiner Schwester" shows its gender. "Meinen Nachbarn" could be one man or several people.
_GENDER_SHOWN = word_map("-,em,en,dem,den,der:m e,er,die:f")
_A_WOMAN = re.compile(r".*(in|frau|e|schwester|mutter|tochter|oma|mama)", re.IGNORECASE)
_PEOPLE = re.compile(r"(.*(?:eltern|geschwister|leute|kinder|freunde|söhne|töchter))n?", re.I)
_ONE_OR_SEVERAL = re.compile(r"(.*(?:nachbar|neffe|kollege|junge|herr))(n?)", re.IGNORECASE)


def declined(name: str, traits: frozenset[str], form: frozenset[str]) -> str:
    """``form`` has a case, and for a thing the endings that its determiner calls for."""
    case = next((one for one in CASES if one in form), "nom")
    if "gen" in form:
        return f"{name}’" if name.endswith(("s", "ß", "x", "z")) else f"{name}s"
    if "person" in traits:
        return _person(name, case)
    gender = next((one for one in reversed(_GENDERS) if one in traits), None)
    endings = next((one for one in _ENDINGS if one in form), None)
    return _phrase(name, gender, case, endings) if gender and endings else name


def _phrase(name: str, gender: str, case: str, endings: str) -> str:
    adjectives, noun, rest = _parts(name)
    if gender == "plural" and (people := _PEOPLE.fullmatch(noun)):
        noun = people[1]
    if gender == "plural" and case == "dat" and noun.endswith(("e", "el", "er")):
        noun += "n"
    if gender == "m" and (man := _ONE_OR_SEVERAL.fullmatch(noun)):
        noun = man[1] if case == "nom" else f"{man[1]}n"
    return _ADJECTIVE_ENDING.sub(_for(gender, _ENDINGS[endings][case]), adjectives) + noun + rest


def _parts(name: str) -> tuple[str, str, str]:
    """The adjectives, the noun and the rest. Only a capital shows where the adjectives end."""
    if parts := _PHRASE.fullmatch(name):
        return parts[1], parts[2], parts[3]
    return ("", "", name) if " " in name else ("", name, "")


def _person(name: str, case: str) -> str:
    """Somebody outside the household, who is kept in whichever case they were named in."""
    name = re.sub(r"(?i)^herrn? ", "Herr " if case == "nom" else "Herrn ", name)
    parts = _DETERMINED.fullmatch(name)
    if not (parts and (gender := _gender_of(parts))):
        return name
    if possessive := parts[1]:
        ending = _for(gender, _POSSESSIVE_ENDINGS[case]).strip("-")
        return f"{possessive}{ending} {_phrase(parts[4], gender, case, 'mixed')}"
    return f"{_for(gender, _ARTICLES[case])} {_phrase(parts[4], gender, case, 'weak')}"


def _gender_of(parts: re.Match[str]) -> str | None:
    shown, noun = (parts[2] or parts[3] or "-").lower(), _parts(parts[4])[1]
    if _PEOPLE.fullmatch(noun):
        return "plural"
    if (man := _ONE_OR_SEVERAL.fullmatch(noun)) and man[2]:
        return {"e": "plural", "die": "plural", "em": "m", "dem": "m"}.get(shown)
    if shown == "der" and not man and _A_WOMAN.fullmatch(noun):
        return "f"
    return "n" if noun.lower().endswith("kind") else _GENDER_SHOWN.get(shown)


def _for(gender: str, choices: str) -> str:
    return choices.split()[_GENDERS.index(gender)]


def are_several(people: str) -> bool:
    parts = _DETERMINED.fullmatch(people)
    return " und " in people or bool(parts and _gender_of(parts) == "plural")


def as_their_own(place: str, person: str) -> str:
    """Nobody's gender is known, so neither "sein" nor "ihr" will do."""
    return place
