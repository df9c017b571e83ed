"""Reads the people in a sentence: members, relatives, and others by name."""

import re

from items.naming.lexicon import is_english
from skill.understanding.context import Context
from skill.understanding.meaning import THAT_PERSON
from skill.understanding.nouns import DETERMINERS, is_being, is_foreign, is_known_thing
from skill.understanding.vocabulary import ANSWERS, FOREIGN, GRAMMAR, NOUNS
from skill.understanding.words import Words, keys, plain, spelled, split

ME = "me"

_PRONOUNS = {
    **dict.fromkeys(("i", "me", "myself", "we", "us"), ME),
    **dict.fromkeys(("he", "him", "she", "her", "they", "them"), THAT_PERSON),
}
_NOT_NAMES = frozenset(DETERMINERS).union(
    *(GRAMMAR[kind] for kind in ("never_in_a_name", "prepositions", "particles", "joiners")),
    *(GRAMMAR[kind] for kind in ("doubts", "governing", "orders")),
    *(ANSWERS[kind] for kind in ("yes", "no", "unsure", "cancel", "neutral")),
    FOREIGN["landmarks"],
    NOUNS["places"],
    GRAMMAR["sentence_starters"],
    {"which", "him", "people", "dog", "cat", "puppy", "kitten", "pet"},
)
_NEIGHBOUR = re.compile(
    r"(?:^| )(?:(?:from|at) )?(?:next door|(?:down|up|across|over) the (?:road|street|way|hall)"
    r"|upstairs|downstairs|number \w+|(?<=from )\w+|(?<=at )work)$"
)


def member_named(words: Words, context: Context) -> str | None:
    """A member's whole or first name, as the household spells it, or a nickname."""
    said = plain(words)
    names = (*context.people, *(first for name in context.people for first in name.split()[:1]))
    if name := next((name for name in names if plain(split(name)) == said), None):
        return name
    return (
        spelled(words)
        if 0 < len(words) < 4 and context.saved.has_nickname(spelled(words))
        else None
    )


def read_person(words: Words, context: Context, *, is_loose: bool = False) -> str | None:
    """In loose talk, where no template says that a person stands, not any word may be one."""
    if not words or any(word.pause for word in words[:-1]):
        return None
    if known := _PRONOUNS.get(plain(words)) or member_named(words, context):
        return known
    if words[1:] and plain(words).endswith(" in law"):
        return read_person(words[:-2], context) and spelled(words)
    is_named = all(word.is_capitalised for word in words) or is_being(words[-1:])
    is_a_word = is_english(words[0].key) or is_english(words[0].key.removesuffix("s"))
    is_named = is_named or not (words[1:] or is_a_word) or context.saved.has_borrower(plain(words))
    if is_loose and (words[-1].is_possessive or not is_named):
        return None
    where_from = _NEIGHBOUR.search(plain(words))
    name = words[: -len(where_from[0].split())] if where_from else words
    return spelled(words) if plain(words) == "next door" or _is_outsider(name) else None


def read_people(words: Words, context: Context) -> list[str] | None:
    """A list such as "Sam, Carol and me"; speech leaves out the commas."""
    if person := member_named(words, context):
        return [person]
    for cut in range(1, min(len(words), 4)):
        rest = words[cut + (words[cut].key in {"and", "or"}) :]
        is_parted = len(rest) < len(words[cut:]) or words[cut - 1].pause
        first = (read_person if is_parted else member_named)(words[:cut], context)
        if first and rest and (others := read_people(rest, context)):
            return [first, *others]
    person = read_person(words, context)
    return [person] if person else None


def _is_outsider(words: Words) -> bool:
    """ "Bob", "Mrs Patel", "my neighbour", "my friend Bob"."""
    has_article = bool(words) and words[0].key in {"my", "our", "the", "a"}
    name = words[has_article:]
    is_a_name = all(word.is_capitalised and word.key.isalpha() for word in name)
    if not 0 < len(name) <= 3 or not (
        _NOT_NAMES - GRAMMAR["names_too"] if is_a_name else _NOT_NAMES
    ).isdisjoint(keys(name)):
        return False
    if is_being(name) or (is_being(name[:1]) and not is_known_thing(name)):
        return True
    if (has_article and not (words[0].key == "our" and is_a_name)) or not all(
        word.key.isalpha() for word in name
    ):
        return False
    is_a_word = (
        is_known_thing(name) or is_foreign(name) or name[-1].key.endswith(("ing", "ed", "ly"))
    )
    is_titled = name[0].key in {"mr", "mrs", "ms", "miss", "dr"}
    return is_a_name or is_titled or (len(name) == 1 and not is_a_word)
