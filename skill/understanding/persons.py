"""Reads the people in a sentence: members, relatives, and others by name."""

from skill.understanding.nouns import DETERMINERS, is_being, is_foreign, is_known_thing
from skill.understanding.vocabulary import ANSWERS, FOREIGN, GRAMMAR, NOUNS
from skill.understanding.words import Words, keys, plain, spelled, split

ME = "me"

_FIRST_PERSON = frozenset({"i", "me", "myself", "we", "us"})
_NOT_NAMES = frozenset(DETERMINERS).union(
    *(GRAMMAR[kind] for kind in ("never_in_a_name", "prepositions", "particles", "joiners")),
    *(ANSWERS[kind] for kind in ("yes", "no", "unsure", "cancel", "neutral")),
    FOREIGN["landmarks"],
    NOUNS["places"],
    {"which", "him", "almost", "nearly", "say", "says", "suppose", "imagine", "pretend", "wish"},
)
_PETS = frozenset({"dog", "cat", "puppy", "kitten", "pet"})


def member_named(words: Words, people: tuple[str, ...]) -> str | None:
    """A member's whole or first name, spelled as the household spells it."""
    said = plain(words)
    whole = (name for name in people if plain(split(name)) == said)
    firsts = (first for name in people for first in name.split()[:1] if plain(split(first)) == said)
    return next(whole, None) or next(firsts, None)


def read_person(words: Words, people: tuple[str, ...]) -> str | None:
    if not words or any(word.pause for word in words[:-1]):
        return None
    if plain(words) in _FIRST_PERSON:
        return ME
    if member := member_named(words, people):
        return member
    return spelled(words) if _is_outsider(words) else None


def read_people(words: Words, people: tuple[str, ...]) -> tuple[str, ...] | None:
    """A list such as "Sam, Carol and me"; speech leaves out the commas."""
    if person := member_named(words, people):
        return (person,)
    for cut in range(1, min(len(words), 4)):
        rest = words[cut + (words[cut].key == "and") :]
        is_parted = len(rest) < len(words[cut:]) or words[cut - 1].pause
        first = read_person(words[:cut], people) if is_parted else member_named(words[:cut], people)
        if first and rest and (others := read_people(rest, people)):
            return (first, *others)
    person = read_person(words, people)
    return (person,) if person else None


def _is_outsider(words: Words) -> bool:
    """ "Bob", "my neighbour", "my friend Bob", "Bob next door"."""
    if keys(words)[-2:] == ["next", "door"]:
        words = words[:-2]
    has_article = bool(words) and words[0].key in {"my", "our", "the", "a"}
    name = words[has_article:]
    if not 0 < len(name) <= 2 or not _NOT_NAMES.isdisjoint(keys(name)):
        return False
    if is_being(name) or is_being(name[:1]):
        return _PETS.isdisjoint(keys(name))
    if has_article or not all(word.key.isalpha() for word in name):
        return False
    if all(word.is_capitalised for word in name):
        return True
    is_a_word = is_known_thing(name) or is_foreign(name) or name[-1].key.endswith(("ing", "ed"))
    return not is_a_word and (len(name) == 1 or name[0].key in {"mr", "mrs", "ms", "dr"})
