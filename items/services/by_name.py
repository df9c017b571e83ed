"""A report about a thing that was named in words: which item is meant, or what to ask.

A second thing of one name must never overwrite the first.
"""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from access.errors import NotFound, Question
from access.folding import fold_person, folded_words
from access.ids import keyed_hash
from access.viewer import Viewer
from access.writing import writing_as
from items.drafts import Draft, ask_for_place, checked_quantity, refuse_unused
from items.language import active_language
from items.language.hearing import are_many
from items.language.paths import place_key
from items.language.quantities import Counted, means_just_one
from items.lookup.matches import by_exact_name, equal_item
from items.lookup.mentions import checked_name, readings
from items.lookup.notes import noted_as
from items.lookup.possessives import (
    my_name_for,
    owned_name,
    possible_recipients_in,
    recipients_in,
    with_apostrophe,
)
from items.lookup.resolution import (
    NewName,
    WhichItem,
    counted_name,
    find_to_write,
    is_saved_name,
    of_kind,
)
from items.models import Item
from items.replay import DATED, SIGHTINGS, Kind
from items.selectors.items import hidden_twin
from items.selectors.whereabouts import items_held_by
from items.services import reports
from items.services.names import learn_nickname
from items.state import Holder, Status

#: Fewer words have no room for both a name and what its note says.
_LONGEST_PLAIN_NAME = 3
_MAX_SUGGESTED_WORDS = 6


def report_by_name(
    viewer: Viewer, *, name: str, draft: Draft, new_item: bool = False, drop_repeat: bool = True
) -> reports.Recorded:
    with writing_as(viewer) as viewer:
        may_create = draft.kind in reports.CREATES_ITEM
        if not may_create:
            refuse_unused(new_item=new_item)
        try:
            target = _reported_on(viewer, name, draft, new_item=new_item)
        except WhichItem as question:
            lent = [item for item in question.candidates if item.state.loans]
            # Of things that go by the very name, only one that is out can come back. But a place
            # may be meant for the other, which may be hidden.
            is_a_tie = not question.wording and len(question.candidates) > 1
            if (
                not (draft.kind == Kind.CHECKED_IN and is_a_tie and len(lent) == 1)
                or draft.location
            ):
                _suit_to_report(viewer, question, draft)
                raise
            target = lent[0]
        present = may_create and givers_own(viewer, name, target)
        target = present or target
        if isinstance(present, NewName) and viewer.member:
            draft = replace(draft, secrecy=replace(draft.secrecy, private=True))
        draft = _with_spoken_count(viewer, name, target, draft)
        if isinstance(target, NewName):
            if draft.kind == Kind.COUNTED:
                raise ask_for_place()
            return reports.record_first(viewer, name=target.name, owner=target.owner, draft=draft)
        if new_item:
            refuse_taken_name(viewer, target, draft)
        refuse_own_as_borrowed(viewer, target, draft)
        draft = replace(draft, alias=draft.alias or _accepted_wording(viewer, target, draft))
        return reports.record(viewer, item=target, draft=draft, drop_repeat=drop_repeat)


def _suit_to_report(viewer: Viewer, question: WhichItem, draft: Draft) -> None:
    def fits(item: Item) -> bool:
        if draft.kind == Kind.CHECKED_IN:
            return bool(item.state.loans)
        return draft.kind != Kind.CHECKED_OUT or not (item.state.loan or item.state.gone)

    question.put_first(fits)
    if draft.kind in reports.CREATES_ITEM:
        question.offer_new()
    # Among several, "the drill" is a kind of thing, and must not become one drill's name.
    if question.wording and len(question.candidates) == 1:
        [item] = question.candidates
        question.key = _offer_key(viewer, item, draft)
        question.basis = {"item": item.pk, "wording": question.wording}


def _accepted_wording(viewer: Viewer, item: Item, draft: Draft) -> str:
    """The name to teach, if this repeats a report for which this item was just offered.

    A wording that shows who "Mum" is teaches that nickname instead.
    """
    offer = viewer.asked and viewer.asked.get(_offer_key(viewer, item, draft))
    wording = offer["wording"] if offer else ""
    return "" if learn_nickname(viewer, item=item, wording=wording) else wording


def _offer_key(viewer: Viewer, item: Item, draft: Draft) -> str:
    place = place_key(draft.location)
    return keyed_hash(item.pk, viewer.member_id, draft.kind, place, draft.holder)


def _with_spoken_count(viewer: Viewer, name: str, target: Item | NewName, draft: Draft) -> Draft:
    counted = counted_name(viewer, name)
    quantity, kind = checked_quantity(draft.kind, counted.quantity), draft.kind
    is_some = isinstance(target, Item) and _means_only_some(name, counted, target, kind)
    if is_some and quantity is None:
        quantity = 1
    if counted.is_more and kind in (Kind.PLACED, Kind.COUNTED):
        kind = Kind.ADDED
    return replace(
        draft,
        kind=kind,
        quantity=quantity if draft.quantity is None else draft.quantity,
        unit=draft.unit or counted.unit,
        is_part=counted.is_part or counted.is_more or is_some,
    )


def _means_only_some(name: str, counted: Counted, item: Item, kind: str) -> bool:
    """Even uncounted, "a cup" is one of the cups. But "a pair of gloves" is the gloves."""
    state = item.state
    if state.unit or kind not in DATED - {Kind.COUNTED} or (state.gone and kind == Kind.PLACED):
        return False
    if state.quantity or state.parts:
        return means_just_one(name) and (kind != Kind.PLACED or state.quantity != 1)
    if counted.quantity:
        is_all = active_language().numbers.DEFINITE.match(counted.name)
        is_some = kind == Kind.CHECKED_OUT and not is_all and not state.loans
    else:
        says_plural = set(folded_words(item.name)) <= set(folded_words(name))
        is_some = means_just_one(name) and not says_plural
    return is_some and are_many(item.name, item.language)


def _reported_on(viewer: Viewer, name: str, draft: Draft, *, new_item: bool) -> Item | NewName:
    if draft.kind == Kind.CHECKED_IN and (item := _own_loan(viewer, name, draft)):
        return item
    is_described = not new_item and len(name.split()) > _LONGEST_PLAIN_NAME
    noted = noted_as(viewer, name, needs_name=True) if is_described else []
    if len(noted) == 1 and not is_saved_name(viewer, name):
        return noted[0]
    find = partial(find_to_write, viewer, name, new_item=new_item, secrecy=draft.secrecy)
    target = find(gives_place=draft.kind in SIGHTINGS or draft.kind == Kind.HOME_SET)
    is_return = draft.kind == Kind.CHECKED_IN
    if is_return and draft.location and isinstance(target, Item) and not target.state.loans:
        # With no loan to end, it is a report of a place like any other.
        target = find(gives_place=True)
    if isinstance(target, NewName):
        return target
    # One owner's two items of one name are one thing, whose news goes to the hidden record.
    is_about_its_loan = is_return or (draft.kind == Kind.CHECKED_OUT and not draft.location)
    if target.state.loans and is_about_its_loan and not draft.secrecy:
        return target
    return hidden_twin(target) or target


def _own_loan(viewer: Viewer, name: str, draft: Draft) -> Item | None:
    """What a return means if its borrower has such a thing, whatever else has the name."""
    borrower = draft.holder if draft.holder != Holder() else Holder(viewer.speaker_id)
    held = items_held_by(borrower, asked_by=viewer.speaker_id)
    if not held:
        return None
    mentions = readings(viewer, counted_name(viewer, name).name)
    match = by_exact_name(viewer, mentions)
    named = match.items if match else []
    theirs = [item for item in named if item in held]
    if not theirs:
        with suppress(NotFound, Question):
            theirs = [item for item in of_kind(viewer, name) if item in held]
        # One that goes by the very name may be meant all the same.
        if theirs and (others := [item for item in named if item.key == mentions[0].key]):
            raise WhichItem(viewer, mentions[0], [*theirs, *others])
    if len(theirs) > 1:
        raise WhichItem(viewer, mentions[0], theirs)
    return theirs[0] if theirs else None


def givers_own(viewer: Viewer, spoken: str, found: Item | NewName) -> Item | NewName | None:
    """For a present, the giver's record of it or their name for it. None if ``found`` will do."""
    name = with_apostrophe(viewer.roster, checked_name(counted_name(viewer, spoken).name))
    meant_for = recipients_in if isinstance(found, Item) else possible_recipients_in
    recipients = meant_for(viewer.roster, name)
    if not recipients or viewer.speaker in recipients:
        return None
    if isinstance(found, Item):
        is_recipients = found.owner_id in [person.pk for person in recipients]
        if not is_recipients or found.first_reporter_id == viewer.speaker_id or found.state.loans:
            return None
    return equal_item(name, viewer.speaker) or NewName(name, viewer.speaker)


def refuse_taken_name(viewer: Viewer, item: Item, draft: Draft) -> None:
    """For a thing said to be new. One that has gone leaves its name to its replacement."""
    if item.state.gone:
        return
    taken = _("I already know one by that name, so nothing changed.")
    suggestion = _suggestion(item, draft)
    if suggestion is None:
        ask = _("What shall I call this one?")
        raise Question(f"{taken} {ask}", wanted="item_name")
    ask = _('Shall I call this one "%(name)s", or something else?') % {"name": suggestion}
    raise Question(f"{taken} {ask}", (_with_owner(viewer, item, suggestion),), wanted="item_name")


def refuse_own_as_borrowed(viewer: Viewer, item: Item, draft: Draft) -> None:
    """A borrowed ladder must not be saved as the household's: its return would mark that gone."""
    state = item.state
    if not draft.lender or state.borrowing or state.status == Status.GONE:
        return
    lender = _telling_words(draft.lender)
    language = active_language()
    if set(lender) & set(map(language.grammar.without_possessive, folded_words(item.name))):
        return
    suggestion = _qualified(item, language.names.BORROWED)
    if len(suggestion.split()) <= _MAX_SUGGESTED_WORDS:
        ask = _('Shall I call this "%(name)s", or is it the same one?') % {"name": suggestion}
    else:
        ask = _("What shall I call this, or is it the same one?")
    taken = _("I already know one by that name.")
    question = Question(
        f"{taken} {ask}",
        (suggestion,),
        wanted="item_name",
        if_no={"confirmed": True},
    )
    viewer.agrees(question, item.pk, draft.lender)


def _suggestion(item: Item, draft: Draft) -> str | None:
    """A word of the new one's place that the old one's lacks, with the name: "garage ladder"."""
    names = active_language().names
    old_place = item.state.newest_place
    shared = set(folded_words(f"{item.name} {old_place.text if old_place else ''}"))
    words = [word for word in _telling_words(draft.location) if word.isalpha()]
    as_said = {fold_person(word): word.lower() for word in re.findall(r"\w+", draft.location)}
    if draft.kind == Kind.CHECKED_OUT:
        words.append(names.BORROWED if draft.lender else names.LENT)
    for word in [*reversed(words), *names.ORDINAL_QUALIFIERS]:
        name = _qualified(item, as_said.get(word, word))
        if word not in shared and len(word) > 1 and not equal_item(name, item.owner):
            return name if len(name.split()) <= _MAX_SUGGESTED_WORDS else None
    return None


def _qualified(item: Item, word: str) -> str:
    return str(active_language().names.QUALIFIED).format(word=word, thing=item.name)


def _telling_words(text: str) -> list[str]:
    says_nothing = active_language().places.SAYS_NOTHING
    return [word for word in folded_words(text) if word not in says_nothing]


def _with_owner(viewer: Viewer, item: Item, name: str) -> str:
    if item.owner_id is None:
        return name
    if item.owner_id == viewer.speaker_id:
        return my_name_for(name)
    return owned_name(viewer.roster.names[item.owner_id], name)
