"""Nicknames that are taught aloud: outright, or by a yes to "Do you mean Mum's phone?"."""

from contextlib import suppress

from django.utils.translation import gettext as _

from access.errors import Question, Refusal
from access.kinship import is_kinship_word, nickname_key
from access.models import Member, Nickname
from access.services.members import add_nickname, remove_nickname
from access.text import clean_text
from access.viewer import Viewer
from items.lookup.people import members_called, require_speaker
from items.lookup.resolution import is_saved_name
from items.lookup.unknown_nicknames import guess_from
from items.models import Item
from items.services.calls import UNDONE, remember_change

NICKNAME_ADDED = "nickname_added"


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
    remember_change(viewer, NICKNAME_ADDED, member=member.pk)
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
        remember_change(viewer, UNDONE)
        return member, nickname
    return None


def learn_nickname(viewer: Viewer, *, item: Item, wording: str) -> bool:
    """Whether accepting this item for these words has taught a nickname, rather than an alias."""
    if guess := wording and guess_from(viewer, wording, item):
        with suppress(Refusal):
            add_nickname(viewer, member=guess.member, name=guess.nickname, speaker=guess.speaker)
            return True
    return False
