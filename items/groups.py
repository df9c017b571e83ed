"""Reads a spoken name that means several things: "my keys and my wallet", "everything"."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from items.counts import split_count
from items.naming import fold, is_plural
from items.naming.meaning import ends_in_a_thing, is_thing
from items.places import vocabulary
from items.places.words import folded_words, stem

_JOINS = re.compile(r",? (?:and|&|plus|as well as|along with) (?:also )?|, ", re.IGNORECASE)
_DETERMINER = re.compile(r"(?:my|our|the|an?|some|\S+['’]s|\S+s['’]) ", re.IGNORECASE)
_ARTICLE = re.compile(r"(?:the|an?) ", re.IGNORECASE)
_LINK = re.compile(r" (?:of|for|to|with|from|about) ", re.IGNORECASE)
_EVERYTHING = re.compile(
    r"(?:every ?thing|the (?:whole )?lot|all(?: of (?:it|them))?|it all"
    r"|all (?:of )?(?:(?P<whose>my|\S+(?=['’]s ))(?:['’]s)? "
    r"|the |our |his |her |their |that |those )?"
    r"(?:stuff|things|items)|(?:the )?(?:stuff|things)(?= (?:in|on|from) )|the contents(?= of ))"
    r"(?:(?: (?:that|which))?(?:['’]s| is| was| are| were)?"
    r" (?:(?:from|out of|off(?: of)?|(?<=contents )of) (?P<source>.+)"
    r"|(?P<place>(?:in|on|at|under|inside|behind|beside|by|next to) .+|(?:up|down)stairs))"
    r"|(?: that)? (?P<holder>.+?)(?: ha(?:s|d|ve)(?: got)?|(?: ha(?:s|d|ve))? (?:borrowed|took)))?"
    r"\W*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Everything:
    """What the words themselves say of which things are meant."""

    place: str | None = None
    holder: str | None = None
    #: For "all my things": a member's name, or "me".
    owner: str | None = None


def everything_meant(spoken: str) -> Everything | None:
    found = _EVERYTHING.fullmatch(" ".join(spoken.split()))
    if found is None:
        return None
    owner = "me" if (found["whose"] or "").lower() == "my" else found["whose"]
    return Everything(found["place"] or found["source"], found["holder"], owner)


def several_names(spoken: str, *, is_known: Callable[[str], bool]) -> list[str]:
    """Each thing that the words name, or nothing if they name one. A saved name is always one."""
    pieces = [piece.strip() for piece in _JOINS.split(spoken)]
    if len(pieces) < 2 or not all(map(folded_words, pieces)) or is_known(spoken):
        return []
    names = _with_first_determiner(pieces)
    known = [is_known(name) for name in names]
    # A comma alone may only part a name from its description: "the drill, cordless".
    has_and = any(join[0] != ", " for join in _JOINS.finditer(spoken))
    looks_listed = any(known) or "," in spoken or _are_separate_things(pieces)
    is_list = has_and and looks_listed and _could_be_a_list(pieces)
    if all(known) or is_list:
        return names
    starts = [0]
    for index, join in enumerate(_JOINS.finditer(spoken)):
        if _starts_another(pieces[index], pieces[index + 1]):
            starts += [join.start(), join.end()]
    ends = [*starts[1::2], len(spoken)]
    names = [spoken[start:end].strip() for start, end in zip(starts[::2], ends, strict=True)]
    return names if len(names) > 1 else []


def _with_first_determiner(pieces: list[str]) -> list[str]:
    """The wallet in "my keys and wallet" is mine too."""
    whose = _DETERMINER.match(pieces[0])
    prefix = whose[0] if whose and not _ARTICLE.match(pieces[0]) else ""
    return [piece if _DETERMINER.match(piece) else prefix + piece for piece in pieces]


def _are_separate_things(pieces: list[str]) -> bool:
    """True of "keys and wallet", but not of "bucket and spade", which are kept as a pair."""
    nouns = [_DETERMINER.sub("", piece, count=1) for piece in pieces]
    return all(map(ends_in_a_thing, nouns)) and not is_thing(fold(" and ".join(nouns)))


def _could_be_a_list(pieces: list[str]) -> bool:
    """Not of "salt and pepper shakers", whose first word describes its last, nor of a title."""
    before, last = pieces[-2:]
    shares_a_noun = " " in last and not _DETERMINER.match(last) and not is_plural(before)
    return not (shares_a_noun or _LINK.search(before) or _are_one_name(before, last))


def _starts_another(before: str, piece: str) -> bool:
    if split_count(piece).quantity is not None:
        return True
    if not _DETERMINER.match(piece) or _are_one_name(before, piece):
        return False
    # "The key to the shed and the garage" is one key.
    link = _LINK.search(before)
    return not (link and _ARTICLE.match(piece) and _DETERMINER.match(before, link.end()))


def _are_one_name(before: str, piece: str) -> bool:
    """True of "Mum and Dad's photo", "photo of me and my sister" and "Beauty and the Beast"."""
    if stem(folded_words(before)[-1]) in vocabulary.PEOPLE:
        return True
    is_proper = before.split()[-1].istitle() and not re.match(r"(?i)(my|our) ", before)
    return is_proper and _ARTICLE.sub("", piece)[:1].isupper()
