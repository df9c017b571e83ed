"""What the JSON export holds beside the items and their history, and how each part comes back."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from access.errors import Invalid, Refusal
from access.languages import language_of_locale
from access.models import Member
from access.services.members import add_nickname, change_language
from access.viewer import Source, Viewer
from items.models import Event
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


def _export_languages(viewer: Viewer) -> dict[str, Any] | None:
    members = {one.name: one.language for one in _in_charge_of(viewer) if one.language}
    is_default = viewer.household.language == settings.LANGUAGE_CODE and not members
    return None if is_default else {"household": viewer.household.language, "members": members}


def _restore_languages(viewer: Viewer, exported: Any) -> Restoration:
    """A choice that was made here stands, and so does the language of a household in use."""
    try:
        household = language_of_locale(exported["household"])
        theirs = {name: language_of_locale(code) for name, code in exported["members"].items()}
    except (AttributeError, KeyError, TypeError):
        raise Invalid(_('The file\'s "languages" are not as Custody exports them.')) from None
    wanted: list[tuple[Member | None, str]] = [
        (one, language)
        for one in _in_charge_of(viewer)
        if not one.language and (language := theirs.get(one.name))
    ]
    is_unchosen = viewer.household.language == settings.LANGUAGE_CODE != household
    reports = Event.objects.exclude(source=Source.IMPORT)
    if household and is_unchosen and viewer.is_caregiver and not reports.exists():
        wanted.append((None, household))

    def save() -> None:
        for member, language in wanted:
            change_language(viewer, member=member, language=language)

    message = ngettext_lazy("%(n)d choice of language", "%(n)d choices of language", "n")
    return Restoration(counted(len(wanted), message), [], save)


def _in_charge_of(viewer: Viewer) -> list[Member]:
    active = (one for one in viewer.roster.by_id.values() if one.is_active)
    return [one for one in active if viewer.is_caregiver or one == viewer.member]


#: By key. A higher app adds its own.
PARTS = {
    "nicknames": Part(_export_nicknames, _restore_nicknames),
    "languages": Part(_export_languages, _restore_languages),
}
