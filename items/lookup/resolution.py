"""Decides which item a spoken name means, or asks. A read may guess; a write never does."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext as _

from access.errors import Question
from access.models import Member
from access.roster import which_person
from access.viewer import Viewer
from items.drafts import Secrecy
from items.language import active_code, active_language, language_for
from items.language.hearing import name_to_say, with_determiner
from items.language.names import heads_of, parse, written_key
from items.language.quantities import Counted, split_count
from items.language.ranking import Strength, to_answer
from items.lookup import matches
from items.lookup.mentions import Mention, Whose, readings
from items.lookup.notes import noted_as
from items.lookup.people import require_speaker, who_is_talking
from items.lookup.possessives import my_name_for, owned_name, possessive_in
from items.lookup.unknown_nicknames import under_another_name
from items.models import Item
from items.selectors.indexed import containing
from items.selectors.items import no_such_item

MAX_CHOICES = 3


class WhichItem(Question):
    def __init__(
        self, viewer: Viewer, mention: Mention, items: list[Item], *, is_near: bool = False
    ) -> None:
        records: dict[tuple[str | None, str], Item] = {}
        for item in items:
            records.setdefault((item.owner_id, item.key), item)
        #: Whether one thing has two records, which are offered as one.
        self.has_duplicate = len(records) < len(items)
        items = list(records.values())
        self.candidates, self.items = items, items[:MAX_CHOICES]
        #: The near name that was said; empty when the name matched and only the owner is in doubt.
        self.wording = mention.name if is_near else ""
        plain = is_near and mention.whose != Whose.OURS
        self._option: Callable[[Item], str] = partial(_option, viewer, plain=plain)
        super().__init__(
            _("Which one do you mean?"), tuple(map(self._option, self.items)), wanted="item_name"
        )

    def first_options(self, count: int) -> list[str]:
        return [self._option(item) for item in self.candidates[:count]]

    def offer_new(self) -> None:
        """For a request that can go ahead with a new thing, if it is none of these."""
        self.if_no = {"new_item": True}

    def among(self, before: list[str], after: list[str]) -> None:
        """For one of several names. Each choice names them all, so that answering loses none."""
        alone = self._option
        self._option = lambda item: f" {active_language().names.AND} ".join(
            [*before, alone(item), *after]
        )
        self.options = tuple(map(self._option, self.items))

    def put_first(self, fits: Callable[[Item], bool]) -> None:
        """When not all can be named, those that fit the request are."""
        if len(self.candidates) > MAX_CHOICES:
            self.candidates = sorted(self.candidates, key=lambda item: not fits(item))
            self.items = self.candidates[:MAX_CHOICES]
            self.options = tuple(map(self._option, self.items))


@dataclass(frozen=True)
class NewName:
    """A name that no visible item has."""

    name: str
    owner: Member | None


def is_saved_name(viewer: Viewer, spoken: str) -> bool:
    return matches.by_exact_name(viewer, readings(viewer, spoken)) is not None


def counted_name(viewer: Viewer, spoken: str) -> Counted:
    """A name and its leading count, unless an item was saved with the count in its name."""
    counted = split_count(spoken)
    is_counted = counted.quantity or counted.is_more
    if counted.unit and not counted.is_more:
        # Before there were units, "two litres of milk" was saved as two of "litres of milk".
        plain = split_count(spoken, reads_units=False)
        counted = plain if plain.quantity and is_saved_name(viewer, plain.name) else counted
    return Counted(spoken) if is_counted and is_saved_name(viewer, spoken) else counted


def find_to_read(viewer: Viewer, spoken: str) -> Item:
    mentions = readings(viewer, counted_name(viewer, spoken).name)
    if mentions[0].whose == Whose.MINE and viewer.unmatched_name:
        _ask_if_several_have_the_name(viewer)
    if match := matches.by_exact_name(viewer, mentions):
        return _only(viewer, match)
    if noted := noted_as(viewer, spoken):
        if len(noted) > 1:
            raise WhichItem(viewer, mentions[0], noted)
        return noted[0]
    _ask_if_under_another_name(viewer, mentions)
    return _nearest(viewer, mentions)


def of_kind(viewer: Viewer, spoken: str) -> list[Item]:
    """Every item of one kind: the hammer drill and drill 2, but no drill bits.

    Unless there are several, it gives the one item that the name means in any other question.
    """
    mention = readings(viewer, spoken)[0]
    words, heads = _words(mention.name, active_code()), heads_of(mention.name)
    glossed = Item.objects.exclude(written_key="").filter(heads__contains=heads.split()[0])
    alike = Item.objects.filter(heads=heads).union(glossed, all=True)
    candidates = {*alike, *containing(Item, "name_words", words)}
    items = [
        item
        for item in candidates
        if words <= _words(item.name, item.language)
        and set(heads.split()) & set(item.heads.split())
        and mention.may_mean(viewer, item)
    ]
    if mention.whose == Whose.MINE:
        items = [item for item in items if item.owner_id in (viewer.speaker_id, None)]
    elif mention.whose == Whose.THEIRS:
        items = [item for item in items if item.owner_id in [one.pk for one in mention.owners]]
    if len(items) < 2:
        return [find_to_read(viewer, spoken)]
    return sorted(items, key=lambda item: (item.key, item.pk))


def find_to_write(
    viewer: Viewer,
    spoken: str,
    *,
    new_item: bool = False,
    gives_place: bool = False,
    secrecy: Secrecy | None = None,
) -> Item | NewName:
    mentions = readings(viewer, counted_name(viewer, spoken).name)
    if mentions[0].whose == Whose.MINE:
        require_speaker(viewer)
    if new_item:
        # Saying that a thing is new never makes a second of one name and owner.
        new = _new_name(viewer, mentions, secrecy)
        return matches.equal_item(new.name, new.owner) or new
    if match := matches.by_exact_name(viewer, mentions):
        item = _only(viewer, match)
        if other := _households_namesake(viewer, match.mention, item):
            raise WhichItem(viewer, match.mention, [item, other])
        if gives_place and _may_be_anothers(viewer, match.mention, item):
            raise WhichItem(viewer, match.mention, [item])
        return item
    _ask_if_under_another_name(viewer, mentions)
    for mention in mentions:
        if near := matches.by_near_name(viewer, mention, doubts_secrets=not secrecy):
            raise WhichItem(viewer, mention, [n.item for n in near], is_near=True)
    return _new_name(viewer, mentions, secrecy)


def find_existing_to_write(viewer: Viewer, spoken: str) -> Item:
    found = find_to_write(viewer, spoken)
    if isinstance(found, NewName):
        raise no_such_item()
    return found


def _nearest(viewer: Viewer, mentions: list[Mention]) -> Item:
    """The only safe match, or a question. A mere hint waits until every reading has been tried."""
    hinted = None
    for mention in mentions:
        if not (near := matches.by_near_name(viewer, mention, hints=True)):
            continue
        if item := to_answer(near):
            return item
        question = WhichItem(viewer, mention, [one.item for one in near], is_near=True)
        if near[0].rank.strength > Strength.HINT:
            raise question
        hinted = hinted or question
    raise hinted or no_such_item()


def _households_namesake(viewer: Viewer, mention: Mention, item: Item) -> Item | None:
    """With no "my", a name is as likely to mean the household's thing as the speaker's own."""
    is_own = item.owner_id is not None and item.owner_id == viewer.speaker_id
    return (
        matches.equal_item(mention.name, None) if is_own and mention.whose == Whose.UNSAID else None
    )


def _only(viewer: Viewer, match: matches.Match) -> Item:
    if len(match.items) == 1:
        return match.items[0]
    if match.mention.whose == Whose.MINE and viewer.speaker is None:
        raise who_is_talking(viewer)
    raise WhichItem(viewer, match.mention, match.items)


def _ask_if_under_another_name(viewer: Viewer, mentions: list[Mention]) -> None:
    said, items = under_another_name(viewer, mentions)
    if items:
        raise WhichItem(viewer, said, items, is_near=True)


def _ask_if_several_have_the_name(viewer: Viewer) -> None:
    if len(viewer.roster.called(viewer.unmatched_name)) > 1:
        raise who_is_talking(viewer)


def _may_be_anothers(viewer: Viewer, mention: Mention, item: Item) -> bool:
    if mention.whose == Whose.MINE:
        return item.owner_id is None and item.first_reporter_id != viewer.speaker_id
    says_whose = mention.whose == Whose.THEIRS or viewer.speaker in mention.named_for
    return not says_whose and item.owner_id not in (None, viewer.speaker_id)


def _new_name(viewer: Viewer, mentions: list[Mention], secrecy: Secrecy | None) -> NewName:
    mention = mentions[0]
    if secrecy and not _hides_for_its_owner(viewer, mention, secrecy):
        # A private "Sam's present" is the speaker's secret, not Sam's thing.
        is_anothers = mention.whose == Whose.THEIRS and viewer.member not in mention.owners
        return NewName(mentions[1].name if is_anothers else mention.name, viewer.member)
    if mention.whose == Whose.MINE:
        return NewName(mention.name, viewer.speaker)
    if len(mention.owners) > 1:
        question = which_person(list(mention.owners), wanted="item_name")
        raise Question(
            str(question),
            tuple(owned_name(who, mention.name) for who in question.options),
            wanted="item_name",
        )
    return NewName(mention.name, mention.owners[0] if mention.owners else None)


def _hides_for_its_owner(viewer: Viewer, mention: Mention, secrecy: Secrecy) -> bool:
    """Whether a caregiver is keeping somebody's own thing from other people."""
    if secrecy.private or len(mention.owners) != 1:
        return False
    return (
        mention.owners[0].pk in viewer.confiding_ids
        and mention.owners[0] not in secrecy.hidden_from
    )


def _option(viewer: Viewer, item: Item, *, plain: bool) -> str:
    name = name_to_say(item.name, item.language)
    if item.owner_id is None:
        return name if plain else with_determiner("our", name)
    if item.owner_id == viewer.speaker_id:
        # One's own secret is tried first, so "Sam's present" needs no "my".
        says_whose = plain and item.is_hidden and possessive_in(viewer.roster, name)
        return name if says_whose else my_name_for(name)
    owner = viewer.roster.by_id[item.owner_id]
    is_only_one = viewer.roster.called(owner.name) == [owner]
    return owned_name(owner.name if is_only_one else owner.pk, name)


def _words(name: str, language: str) -> set[str]:
    english = parse(name, language_for(language)).text
    return set(filter(None, map(written_key, english.split())))
