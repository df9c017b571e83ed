"""Reads how many things a name means: "three tins", "my keys and my wallet", "everything"."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from access.folding import folded_words
from items.amounts import Quantity, tidy
from items.language import active_language
from items.language.meaning import ends_in_a_thing, is_thing
from items.language.names import fold, is_plural, may_be_plural, parse

#: Above this, only a round number is a count: "312 batteries" and "501 jeans" are models.
_ANY_NUMBER_UP_TO = 100
_ROUND = 50
_YEARS = range(1900, 2100)


@dataclass(frozen=True)
class Counted:
    #: The name as it was spoken, less its count.
    name: str
    quantity: Quantity | None = None
    #: True of "two of the chairs" and "some chairs", which say that there may be others.
    is_part: bool = False
    #: True of "three more tins", which add to those that were there.
    is_more: bool = False
    unit: str = ""


@dataclass(frozen=True)
class Everything:
    """What the words themselves say of which things are meant."""

    place: str | None = None
    holder: str | None = None
    #: For "all my things": a member's name, or "me".
    owner: str | None = None


def split_count(spoken: str, *, reads_units: bool = True) -> Counted:
    numbers = active_language().numbers
    words = numbers.with_digits(" ".join(spoken.split()))
    measured = numbers.MEASURED.fullmatch(words) if reads_units else None
    if measured and (amount := numbers.amount_value(measured["amount"], measured["half"])):
        return Counted(
            measured["rest"],
            tidy(amount),
            is_part=bool(numbers.DEFINITE.match(measured["rest"])),
            is_more=bool(measured["another"] or measured["more"] or measured["more_after"]),
            unit=unit_of(measured["unit"]),
        )
    if more := numbers.MORE.fullmatch(words):
        return Counted(
            more["rest"],
            numbers.count_value((more["count"] or "").lower()) or None,
            is_more=True,
        )
    found = numbers.COUNTED.fullmatch(words)
    if found is None:
        some = numbers.SOME.fullmatch(words)
        return Counted(some[1], is_part=True) if some else Counted(spoken)
    said, rest, whose = found["count"], found["rest"], found["whose"] or ""
    quantity = numbers.count_value(said.lower())
    if found["of"] and numbers.DEFINITE.match(rest):
        return Counted(rest, quantity, is_part=not whose)
    is_idiom = said.lower() in numbers.COUNT_IDIOMS
    if (found["of"] and not is_idiom) or _is_part_of_the_name(said, quantity, rest):
        return Counted(spoken)
    return Counted(numbers.LEADING_ALL.sub("", whose) + rest, quantity)


def unit_of(spoken: str) -> str:
    """A measure's symbol, or any other unit's singular: "kg" for "kilos", "roll" for "rolls"."""
    language, word = active_language(), spoken.lower().strip(". ")
    if measure := language.numbers.measure_called(word):
        return str(measure)
    said = parse(word).original
    if said and said.is_known and said.is_plain and not (said.modifiers or said.complement):
        return said.head.concept  # So that "Dosen" are tins to everybody, and no doses.
    return str(language.grammar.singular_form(word))


def split_use_by(spoken: str) -> tuple[str, str]:
    """ "The yoghurt, use by 5 January" as a name and the words for its day, which may be none."""
    found = active_language().numbers.USE_BY.fullmatch(spoken)
    return (found["rest"], found["day"]) if found else (spoken, "")


def split_out_of_service(spoken: str) -> tuple[str, bool]:
    """ "On the bench, broken" as a place, and whether the thing is not to be used."""
    found = active_language().numbers.OUT_OF_SERVICE.fullmatch(spoken)
    return (found["rest"], True) if found else (spoken, False)


def means_just_one(spoken: str) -> bool:
    """Whether this is "a chair", as opposed to "the chairs"."""
    return bool(active_language().numbers.ONE_OF_SEVERAL.match(spoken)) and not is_plural(spoken)


def _is_part_of_the_name(said: str, quantity: int, rest: str) -> bool:
    is_title = not said.islower() and _is_proper(rest.split()[0]) and _is_proper(rest.split()[-1])
    is_model = said.isdigit() and (
        quantity in _YEARS or (quantity > _ANY_NUMBER_UP_TO and quantity % _ROUND > 0)
    )
    agrees = may_be_plural(rest) or quantity == 1
    return (
        is_title
        or is_model
        or not agrees
        or not quantity
        or bool(active_language().numbers.MEASURE.match(rest))
    )


def _is_proper(word: str) -> bool:
    return word.istitle() and not active_language().syntax.CAPITALISES_NOUNS


def everything_meant(spoken: str) -> Everything | None:
    language = active_language()
    found = language.names.EVERYTHING.fullmatch(" ".join(spoken.split()))
    if found is None:
        return None
    owner = (
        language.people.ME
        if (found["whose"] or "").lower() in language.people.MY
        else found["whose"]
    )
    return Everything(found["place"] or found["source"], found["holder"], owner)


def numbered_names(spoken: str) -> Iterator[str]:
    """Each box of "boxes 1 to 40" or "box 14 and box 15". Nothing, if that is not what it says."""
    language = active_language()
    words = language.numbers.LEADING_ALL.sub(
        "", language.numbers.with_digits(" ".join(spoken.split()))
    )
    pieces = language.names.LIST_JOIN.split(words.replace(",", ", ").replace(",  ", ", "))
    found = [one for piece in pieces if (one := language.numbers.NUMBERED.fullmatch(piece))]
    if len(found) < len(pieces) or not found[0]["noun"]:
        return
    # "Route 1 to 10" and "size 10-12" are names: a range needs a plural, or its noun twice.
    first = found[0]
    is_said_again = all(one["noun"] for one in found) and (
        found[1:] or words.lower().count(first["noun"].split()[-1].lower()) > 1
    )
    if not (found[1:] or first["last"]) or not (is_said_again or may_be_plural(first["noun"])):
        return
    runs, noun = [], ""
    for one in found:
        noun = _one_of(one["noun"]) if one["noun"] else noun
        ends = (one["first"], one["last"] or one["first"])
        low, high = sorted(language.numbers.count_value(end.lower()) for end in ends)
        runs.append((noun, range(low, high + 1), len(ends[0]) if ends[0][0] == "0" else 0))
    for noun, numbers, width in runs:
        yield from (f"{noun} {number:0{width}}" for number in numbers)


def _one_of(plural: str) -> str:
    *words, head = plural.split()
    one = active_language().grammar.singular_form(head.lower()) if is_plural(plural) else head
    return " ".join([*words, head[0] + one[1:]])


def several_names(spoken: str, *, is_known: Callable[[str], bool]) -> list[str]:
    """Each thing that the words name, or nothing if they name one. A saved name is always one."""
    language = active_language()
    if not language.names.LIST_JOIN.search(spoken) or is_known(spoken):
        return []
    spoken = language.numbers.with_digits(spoken)  # "Treinta y dos" is no list.
    pieces = [piece.strip() for piece in language.names.LIST_JOIN.split(spoken)]
    if len(pieces) < 2 or not all(map(folded_words, pieces)):
        return []
    names = _with_first_determiner(pieces)
    known = [is_known(name) for name in names]
    # A comma alone may only part a name from its description: "the drill, cordless".
    has_and = any(join[0] != ", " for join in language.names.LIST_JOIN.finditer(spoken))
    looks_listed = any(known) or "," in spoken or _are_separate_things(pieces)
    is_list = has_and and looks_listed and _could_be_a_list(pieces)
    if all(known) or is_list:
        return names
    starts = [0]
    for index, join in enumerate(language.names.LIST_JOIN.finditer(spoken)):
        if _starts_another(pieces[index], pieces[index + 1]):
            starts += [join.start(), join.end()]
    ends = [*starts[1::2], len(spoken)]
    names = [spoken[start:end].strip() for start, end in zip(starts[::2], ends, strict=True)]
    return names if len(names) > 1 else []


def _with_first_determiner(pieces: list[str]) -> list[str]:
    """The wallet in "my keys and wallet" is mine too."""
    names = active_language().names
    whose = names.LEADING_DETERMINER.match(pieces[0])
    prefix = whose[0] if whose and not names.LEADING_ARTICLE.match(pieces[0]) else ""
    return [piece if names.LEADING_DETERMINER.match(piece) else prefix + piece for piece in pieces]


def _are_separate_things(pieces: list[str]) -> bool:
    """True of "keys and wallet", but not of "bucket and spade", which are kept as a pair."""
    names = active_language().names
    nouns = [names.LEADING_DETERMINER.sub("", piece, count=1) for piece in pieces]
    return all(map(ends_in_a_thing, nouns)) and not is_thing(fold(f" {names.AND} ".join(nouns)))


def _could_be_a_list(pieces: list[str]) -> bool:
    """Not of "salt and pepper shakers", whose first word describes its last, nor of a title."""
    names = active_language().names
    before, last = pieces[-2:]
    shares_a_noun = not active_language().syntax.HEAD_COMES_FIRST and (
        " " in last and not names.LEADING_DETERMINER.match(last) and not is_plural(before)
    )
    return not (shares_a_noun or names.LINK_IN_A_NAME.search(before) or _are_one_name(before, last))


def _starts_another(before: str, piece: str) -> bool:
    names = active_language().names
    if split_count(piece).quantity is not None:
        return True
    if not names.LEADING_DETERMINER.match(piece) or _are_one_name(before, piece):
        return False
    # "The key to the shed and the garage" is one key.
    link = names.LINK_IN_A_NAME.search(before)
    return not (
        link
        and names.LEADING_ARTICLE.match(piece)
        and names.LEADING_DETERMINER.match(before, link.end())
    )


def _are_one_name(before: str, piece: str) -> bool:
    """True of "Mum and Dad's photo", "photo of me and my sister" and "Beauty and the Beast"."""
    language = active_language()
    last = language.grammar.stem(folded_words(before)[-1])
    if last in language.places.PEOPLE or last in language.people.KIN:
        return True
    is_proper = _is_proper(before.split()[-1]) and not language.names.LEADING_PRONOUN.match(before)
    return is_proper and language.names.LEADING_ARTICLE.sub("", piece)[:1].isupper()
