"""The names that a thing goes by, and the nicknames that people are given aloud."""

from contextlib import suppress

from django.db.models import Q
from django.utils.translation import gettext as _

from access.errors import Invalid, Question, Refusal
from access.kinship import is_kinship_word, nickname_key
from access.models import Member, Nickname
from access.services.members import add_nickname, remove_nickname
from access.text import clean_text
from access.viewer import Viewer
from items.language import speaking
from items.language.names import fold, heads_of
from items.lookup.people import members_called, require_speaker
from items.lookup.resolution import is_saved_name
from items.lookup.unknown_nicknames import guess_from
from items.models import Alias, Event, Item
from items.rights import require_manager
from items.services.calls import ChangeKind, remember_change
from items.services.history import editing_as

MAX_ALIASES = 20


def goes_by(item: Item, name: str) -> bool:
    key = fold(name)
    return item.key == key or item.aliases.filter(key=key).exists()


def objection_to_alias(item: Item, name: str) -> Refusal | None:
    if is_taken(item, name):
        return Question(
            _(
                "Something else already goes by that name, so I haven't saved it. "
                "What other name would you like?"
            ),
            wanted="alias",
        )
    if item.aliases.count() >= MAX_ALIASES:
        return Invalid(
            _("An item can have up to %(limit)s other names. Please remove one first.")
            % {"limit": MAX_ALIASES}
        )
    return None


def is_taken(item: Item, name: str) -> bool:
    """Whether another visible item of the same owner, or of the household, goes by this name."""
    key = fold(name)
    aliased = Alias.objects.filter(household=item.household_id, key=key).values_list("item_id")
    neighbours = Item.objects.exclude(pk=item.pk).filter(Q(owner=None) | Q(owner=item.owner_id))
    return neighbours.filter(Q(key=key) | Q(pk__in=[pk for (pk,) in aliased])).exists()


def alias_taught_by(event: Event, folded: tuple[str, str] | None = None) -> Alias:
    """An unsaved alias from the event's ``other_name``. A caller may have its key and heads."""
    with speaking(event.language):
        key, heads = folded or (fold(event.other_name), heads_of(event.other_name))
    return Alias(
        item=event.item,
        household_id=event.item.household_id,
        name=event.other_name,
        key=key,
        heads=heads,
        language=event.language,
        taught_by=event,
        reporter=event.reporter,
        made_while_hidden=event.made_while_hidden,
    )


def remove_alias(viewer: Viewer, *, alias: Alias) -> None:
    with editing_as(viewer, alias.item) as (viewer, item):
        if viewer.member is None or alias.reporter_id != viewer.member_id:
            require_manager(viewer, item)
        item.aliases.filter(pk=alias.pk).delete()


def teach_nickname(viewer: Viewer, *, person: str, name: str | None) -> tuple[Member, Nickname]:
    person = clean_text(person, what="name")
    # "Mum is Margaret" says the same as "Margaret is Mum".
    if name and not viewer.roster.called(person) and is_kinship_word(person):
        person, name = name, person
    [member] = members_called(
        viewer, [person], wanted="item_name", question=_("Who is the nickname for?")
    )
    if not name:
        raise Question(_("What's the nickname?"), wanted="alias")
    if is_kinship_word(name):
        require_speaker(viewer)
    nickname = add_nickname(viewer, member=member, name=name)
    remember_change(viewer, ChangeKind.NICKNAME_ADDED, member=member.pk)
    return member, nickname


def take_back_nickname(
    viewer: Viewer, *, person: str, name: str | None
) -> tuple[Member, Nickname] | None:
    """The nickname that was said, else the person's newest. None if this is not about one."""
    member = viewer.roster.one_called(person, wanted="item_name")
    if member is None or is_saved_name(viewer, person):
        return None
    usable = [one for one in member.nicknames if one.speaker_id in (None, viewer.speaker_id)]
    said = [one for one in usable if nickname_key(one.name) == nickname_key(name or person)]
    for nickname in (said if name else said or usable)[-1:]:
        remove_nickname(viewer, member=member, nickname=nickname)
        remember_change(viewer, ChangeKind.UNDONE)
        return member, nickname
    return None


def learn_nickname(viewer: Viewer, *, item: Item, wording: str) -> bool:
    """Whether accepting this item for these words has taught a nickname, rather than an alias."""
    if guess := wording and guess_from(viewer, wording, item):
        with suppress(Refusal):
            add_nickname(viewer, member=guess.member, name=guess.nickname, speaker=guess.speaker)
            return True
    return False
