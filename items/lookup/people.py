"""Turns what was said about a person into a member, a holder, or a question."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile, takewhile

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from rapidfuzz import fuzz

from access.errors import Invalid, Question
from access.folding import fold_person
from access.kinship import is_first_person, person_words, without_courtesy
from access.models import Member
from access.roster import Roster, which_person
from access.text import clean_text
from access.viewer import Viewer
from items.language import ENGLISH, active_code, active_language, language_for
from items.language.lexicon import expanded
from items.language.meaning import ends_in_a_thing
from items.language.names import parse
from items.language.nominals import OF
from items.models import OpenLoan
from items.selectors.indexed import containing
from items.state import Holder

MAX_SPOKEN_OPTIONS = 5
_LONGEST_NAME = 3
_LOOKS_LIKE_AN_ID = re.compile(r"[a-z]+_[0-9a-f]{12,}")
# One letter wrong in "Anna", but not in "Pat".
_NEAR = 85
_MAX_WORDS_OF_CHOICES = 14


def members_named(roster: Roster, text: str) -> list[Member]:
    """The active members whose names, first names or nicknames are in the text."""
    named = {member for member, *_context in _namings(roster, text)}
    return [member for member in roster.active_people if member in named]


def members_spoken_of(roster: Roster, text: str) -> list[Member]:
    """As ``members_named``, less those who are only said to own or have something."""
    named = {
        member for member, before, after in _namings(roster, text) if not _only_owns(before, after)
    }
    return [member for member in roster.active_people if member in named]


def speaks_of_somebody(roster: Roster, place: str) -> bool:
    """Whether a place speaks of a person whom Custody cannot tell, and who may be a member."""
    people = active_language().people
    if people.SOMEBODY.search(place):
        return True
    if people.HIDING.search(place) and not members_spoken_of(roster, place):
        return True
    words = [fold_person(word) for word in people.WORD_OR_PAUSE.findall(place)]
    if people.HAS_BARE_POSSESSIVE:
        ending = people.POSSESSIVE_ENDING
        parted = (
            [w[:-1], ending] if w[-1:] == ending and w[:-1] in people.KIN else [w] for w in words
        )
        words = list(chain.from_iterable(parted))
    for at, word in enumerate(words):
        is_unknown = word in people.TITLES or (word in people.KIN and not roster.called(word))
        # A name may follow, as in "Mrs Nair" or "Aunt Jo".
        if is_unknown and not any(_only_owns(words[:at], words[at + n :]) for n in (1, 2)):
            return True
    return False


def _only_owns(before: list[str], after: list[str]) -> bool:
    """True of "in Robin's room" and "with Robin", but not of "for Robin's birthday"."""
    people = active_language().people
    places = active_language().places
    if people.OWNER_AFTER and after[:1] != [people.POSSESSIVE_ENDING]:
        return _only_owns_what_came_before(before, after)
    lead_in = before[-2:] if people.MY.isdisjoint(before[-1:]) else before[-3:-1]
    if after[:1] != [people.POSSESSIVE_ENDING]:
        return lead_in == [places.WITH] and not after
    if not people.OCCASIONS.isdisjoint(after):
        return False
    if not lead_in or lead_in[-1] in places.HOLDS_THINGS:
        return True
    # These also begin a figure of speech: "behind Robin's back", "out of Robin's sight".
    owned = list(takewhile(lambda word: word and word not in places.ENDS_A_NOUN, after[1:]))
    is_there = lead_in[-1] in places.ENDS_A_NOUN - places.NOT_OF_PLACE or not lead_in[-1]
    return is_there and bool(owned) and _is_physical(owned)


def _only_owns_what_came_before(before: list[str], after: list[str]) -> bool:
    """True of "en el cuarto de Robin" and "con Robin", but not of "a escondidas de Robin"."""
    language = active_language()
    people, places, links = language.people, language.places, language.syntax.LINKS
    lead_in = expanded(" ".join(word or "," for word in before), language)
    said = without_courtesy(f"{lead_in} name").split()[:-1]
    *said, link = (said[:-1] if places.DETERMINERS.intersection(said[-1:]) else said) or [""]
    if link == places.WITH and not (said or after):
        return True
    if links.get(link) != OF or not people.OCCASIONS.isdisjoint([*before, *after]):
        return False
    openers = {",", *places.ENDS_A_NOUN} - {word for word in links if links[word] == OF}
    start = max((at for at, word in enumerate(said, 1) if word in openers), default=0)
    if not start:
        return bool(said)
    owned = list(dropwhile(links.__contains__, said[start:]))
    return said[start - 1] not in places.NOT_OF_PLACE and bool(owned) and _is_physical(owned)


def _is_physical(words: list[str]) -> bool:
    language, phrase = language_for(ENGLISH), parse(" ".join(words))
    if phrase.original:
        is_a_place = phrase.head.base in language.places.WIDTHS.keys() - {"back", "side"}
        is_a_place |= phrase.head.base in language.places.PARTS_OF_A_HOME
        return phrase.original.is_known and (is_a_place or ends_in_a_thing(" ".join(words)))
    is_a_place = language.grammar.stem(words[-1]) in language.places.PARTS_OF_A_HOME
    return is_a_place or ends_in_a_thing(" ".join(words))


def _namings(roster: Roster, text: str) -> Iterator[tuple[Member, list[str], list[str]]]:
    """Each time that a member is named, with the folded words before and after the name.

    A possessive's ending is the word "s", whether or not it had its apostrophe.
    """
    words = active_language().people.WORD_OR_PAUSE.findall(text)
    folded = [fold_person(word) for word in words]
    done = 0
    for at, word in enumerate(folded):
        if at >= done and roster.may_begin_a_name(word):
            length, people, ending = _name_at(roster, words[at : at + _LONGEST_NAME])
            done = at + length
            for person in people:
                yield person, folded[:at], [*ending, *folded[done:]]


def _name_at(roster: Roster, words: list[str]) -> tuple[int, list[Member], list[str]]:
    language = active_language()
    suffix, everyday = language.people.POSSESSIVE_ENDING, language.people.NAMES_THAT_ARE_WORDS
    words = list(takewhile(fold_person, words))
    for length in range(len(words), 0, -1):
        name = " ".join(words[:length])
        for said, ending in ((name, []), (name.removesuffix(suffix), [suffix])):
            if said not in everyday and (people := roster.called(said)):
                return length, [person for person in people if person.is_active], ending
    return 1, [], []


def who_is_talking(viewer: Viewer) -> Question:
    namesakes = viewer.roster.called(viewer.unmatched_name) if viewer.unmatched_name else []
    if len(namesakes) > 1:
        return which_person(namesakes, wanted="speaker_name")
    if viewer.unmatched_name:
        message = _("I don't know that name in this household. Who's talking?")
    else:
        message = _("Who's talking?")
    return Question(message, _few_names(viewer), wanted="speaker_name")


def require_speaker(viewer: Viewer) -> Member:
    if viewer.speaker is None:
        raise who_is_talking(viewer)
    return viewer.speaker


def holder_called(viewer: Viewer, said: str | None, *, wanted: str = "holder_id") -> Holder:
    """The holder with this id or name; with neither, whoever is talking."""
    if said is None or is_first_person(said):
        is_guest = viewer.unmatched_name and len(viewer.roster.called(viewer.unmatched_name)) < 2
        return (
            _outsider(viewer.unmatched_name, "speaker_name")
            if is_guest
            else Holder(require_speaker(viewer).pk)
        )
    name = clean_text(said, what="name")
    member = viewer.roster.one_called(name, wanted=wanted)
    return Holder(member.pk) if member else _outsider(name, wanted)


def members_called(
    viewer: Viewer,
    names: Sequence[str],
    *,
    wanted: str,
    question: str = "",
) -> list[Member]:
    """The active members with these names, ids or nicknames. An unknown one gets the question."""
    members = []
    for said in names:
        name = clean_text(said, what="name")
        member = (
            require_speaker(viewer)
            if is_first_person(name)
            else viewer.roster.one_called(name, wanted=wanted)
        )
        if member is None or not member.is_active:
            unknown = ngettext(
                "That name isn't in this household.",
                "One of those names isn't in this household.",
                len(names),
            )
            question = question or _("Who should be able to find it?")
            raise Question(f"{unknown} {question}", _few_names(viewer), wanted=wanted)
        members.append(member)
    return list(dict.fromkeys(members))


def _outsider(name: str, wanted: str) -> Holder:
    if not fold_person(name):
        raise Invalid(_("I didn't catch the person's name. Please say it again."))
    if fold_person(name) in active_language().people.PRONOUNS_FOR_OTHERS:
        raise Question(_("Who do you mean? Please say their name."), wanted=wanted)
    # An id that fits nobody here is an unknown name, but not one that can be spoken.
    name = _("someone else") if _LOOKS_LIKE_AN_ID.fullmatch(name) else name
    # "Dem Nachbarn" and "der Nachbar" are one borrower.
    name = active_language().speech.declined(name, frozenset(["person"]), frozenset())
    return Holder(name=name, language=active_code())


def _few_names(viewer: Viewer) -> tuple[str, ...]:
    people = viewer.roster.active_people
    return tuple(person.name for person in people) if len(people) <= MAX_SPOKEN_OPTIONS else ()


def check_borrower(viewer: Viewer, holder: Holder) -> None:
    """For a question about a borrower: asks if the name may be somebody else's."""
    if names := _may_mean(viewer, holder.name):
        raise _which_borrower(names, wanted="holder_id", may_be_new=False)


def check_outsider(viewer: Viewer, name: str, *, wanted: str) -> None:
    """For a new loan: asks the same, unless the reporter has said that it is somebody new."""
    if names := _may_mean(viewer, name):
        viewer.agrees(_which_borrower(names, wanted=wanted, may_be_new=True), name)


def _may_mean(viewer: Viewer, name: str) -> list[str]:
    """The members and borrowers whom an outsider's name could be taken for."""
    said = person_words(name)
    if not said:
        return []
    known = borrowers()
    if said in known:
        return []
    members = [
        one.name for one in viewer.roster.active_people if _may_be(said, person_words(one.name))
    ]
    fuller = [words for words in known if set(said) <= set(words)]
    if len(fuller) == 1 and not members:
        return []
    alike = fuller or [words for words in known if _may_be(said, words)]
    rows = (_on_loan().filter(holder_words=known[words]).order_by("item_id")[0] for words in alike)
    names = sorted(row.loan.holder.name for row in rows)
    return names + members


def borrowers() -> dict[tuple[str, ...], str]:
    """The folded words of each outsider who has something, and how their loans store them."""
    return {person_words(text): text for text in _on_loan().values_list("holder_words", flat=True)}


def _on_loan() -> QuerySet[OpenLoan]:
    return containing(OpenLoan, "holder_words", ()).filter(OpenLoan.named())


def _may_be(said: tuple[str, ...], known: tuple[str, ...]) -> bool:
    """Sam Patel may be called "Sam P", "S Patel" or "Mr Patel", and any Sam "Sam"."""
    titles = active_language().people.TITLES
    said, known = (tuple(w for w in name if w not in titles) or name for name in (said, known))
    rest = iter(known)
    is_short_for = all(any(_begins(word, whole) for whole in rest) for word in said)
    return is_short_for or (said[: len(known)] == known and bool(known)) or _is_near(said, known)


def _begins(word: str, whole: str) -> bool:
    return whole.startswith(word) if word.isalpha() else word == whole


def _is_near(said: tuple[str, ...], known: tuple[str, ...]) -> bool:
    """Against the whole name, or as much of its start as was said. Numbers must agree."""
    if [word for word in said if word.isdigit()] != [word for word in known if word.isdigit()]:
        return False
    spoken = "".join(said)
    return any(fuzz.ratio(spoken, "".join(part)) >= _NEAR for part in (known, known[: len(said)]))


def _which_borrower(names: list[str], *, wanted: str, may_be_new: bool) -> Question:
    choices = f" {_('or')} ".join(names)
    if len(names) > MAX_SPOKEN_OPTIONS or len(choices.split()) > _MAX_WORDS_OF_CHOICES:
        message = _("Several people have a name like that. What's the full name?")
    elif may_be_new:
        message = _("Do you mean %(names)s, or someone else?") % {"names": choices}
    else:
        message = _("Do you mean %(names)s?") % {"names": choices}
    if_no = {"confirmed": True} if may_be_new else None
    return Question(message, (*names,), wanted=wanted, if_no=if_no)
