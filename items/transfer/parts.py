"""What the JSON export holds beside the items and their history, and how each part comes back."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from access.errors import Invalid, Refusal
from access.services.members import add_nickname
from access.viewer import Viewer
from items.transfer.importer.people import exactly_called, exported_names
from items.transfer.problems import quoted


@dataclass
class Restoration:
    """What an import would bring back of one part, and what it would leave, in plain words."""

    #: Each completes "This will restore": "3 notes".
    restored: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    #: Called under the household's lock, with the rest of the import.
    save: Callable[[], None] = lambda: None


@dataclass(frozen=True)
class Part:
    #: Either gives None while the part is switched off.
    export: Callable[[Viewer], object]
    restore: Callable[[Viewer, Any], Restoration | None]


def counted(count: int, message: Any) -> list[str]:
    """``message`` is from ``ngettext_lazy``. Empty for none, so that it can be added to a list."""
    return [message % {"n": count}] if count else []


def _export_nicknames(viewer: Viewer) -> list[dict[str, str | None]] | None:
    names = exported_names(viewer)
    return [
        {"member": names[person.pk], "nickname": name, "said_by": names.get(speaker_id)}
        for person in viewer.roster.active_people
        for name, speaker_id in person.nicknames
    ] or None


def _restore_nicknames(viewer: Viewer, entries: Any) -> Restoration:
    try:
        said = [
            (str(one["nickname"]), str(one["member"]), str(one["said_by"] or "")) for one in entries
        ]
    except (KeyError, TypeError):
        raise Invalid(_('The file\'s "nicknames" are not as Custody exports them.')) from None
    wanted, left_out = [], []
    for name, whose, said_by in said:
        member, speaker = exactly_called(viewer, whose), exactly_called(viewer, said_by)
        may_speak_for = speaker and (viewer.is_caregiver or speaker == viewer.member)
        if member is None or (said_by and not may_speak_for):
            left_out.append(
                _("The nickname %(name)s is of, or for, somebody else.") % {"name": quoted(name)}
            )
        elif not viewer.roster.heard_from(speaker.pk if speaker else None).called(name):
            wanted.append((name, member, speaker))

    def save() -> None:
        for name, member, speaker in wanted:
            # One that this household would refuse is no reason to lose the rest.
            with suppress(Refusal):
                add_nickname(viewer, member=member, name=name, speaker=speaker)

    return Restoration(
        counted(len(wanted), ngettext_lazy("%(n)d nickname", "%(n)d nicknames", "n")),
        left_out,
        save,
    )


#: By key. A higher app adds its own.
PARTS = {"nicknames": Part(_export_nicknames, _restore_nicknames)}
