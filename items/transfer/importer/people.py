"""The people in a row: who owns the thing, who has it, and who may find it."""

import re
from collections import Counter

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from access.errors import Invalid
from access.folding import fold_person
from access.kinship import is_first_person
from access.models import Member
from access.text import clean_text
from access.viewer import Viewer
from items.language import active_language
from items.lookup.people import holder_called
from items.models import Visibility
from items.state import Holder
from items.transfer.cells import is_no, is_yes, keyword, one_line
from items.transfer.importer.entries import Entry
from items.transfer.problems import quoted
from items.transfer.words import sheet_words

_POSSESSIVE = re.compile("['’]s?$")
_MEMBER_ID = re.compile(r"member_\w+")
_UNSAID = ("", "na")


class NotImportable(Invalid):
    """An exported row that this member cannot bring in. The rest of the export can come."""


def exactly_called(viewer: Viewer, name: str) -> Member | None:
    """In another household, "Sam" must not let in Sam Jones, or whoever has that nickname."""
    key = fold_person(name)
    found = [p for p in viewer.roster.people if name == p.pk or key == fold_person(p.name)]
    found = [person for person in found if person.is_active] or found
    return found[0] if len(found) == 1 else None


def exported_names(viewer: Viewer) -> dict[str | None, str]:
    """By id, what to write so that ``exactly_called`` finds the same member."""
    people = viewer.roster.people
    namesakes = Counter(fold_person(person.name) for person in people)
    return {p.pk: p.name if namesakes[fold_person(p.name)] == 1 else p.pk for p in people}


def is_an_id(name: str) -> bool:
    """An export gives the id of a member who shares their name with another."""
    return bool(_MEMBER_ID.fullmatch(name))


def keeps_secrets(member: Member | None, *, had_login: bool) -> bool:
    """Whether their secrets stay as closed here. Every caregiver looks after a managed member."""
    return member is not None and not (had_login and member.is_managed)


def exported_owner(viewer: Viewer, entry: Entry) -> Member | None:
    """None too for a shared thing of somebody who is not in this household."""
    if not entry.owner:
        return None
    has_secrets = _visibility(entry) != Visibility.SHARED or entry.not_shared
    if member := exactly_called(viewer, entry.owner):
        if has_secrets and not keeps_secrets(member, had_login=entry.owner_has_login):
            message = _(
                "Skipped, as it holds secrets of %(who)s, which every caregiver here could find. "
                "Give them a login, and import the file again."
            )
            raise NotImportable(message % {"who": quoted(entry.owner)})
        return member
    if has_secrets:
        message = _(
            "Skipped, as it holds secrets of %(who)s, who is not in this household. "
            "Add them, and import the file again."
        )
        raise NotImportable(message % {"who": quoted(entry.owner)})
    members = viewer.roster.called(entry.owner)
    return members[0] if len(members) == 1 else None


def only(members: list[Member]) -> Member:
    if len(members) > 1:
        choices = get_text_list([f"{one.name} ({one.pk})" for one in members], _("or"))
        message = _("That could be %(people)s. Use the whole name, or the id.")
        raise Invalid(message % {"people": choices})
    return members[0]


def owner(viewer: Viewer, cell: str) -> Member | None:
    if not cell:
        return None
    if members := viewer.roster.called(cell) or viewer.roster.called(_POSSESSIVE.sub("", cell)):
        return only(members)
    if keyword(cell) in sheet_words().EVERYONE:
        return None
    if is_first_person(cell) or keyword(cell) in active_language().sheets.MINE:
        return viewer.member
    message = _(
        "The owner %(who)s is not in this household. Add them first, or leave the owner empty."
    )
    raise Invalid(message % {"who": quoted(cell)})


def exported_holder(viewer: Viewer, cell: str) -> Holder:
    if member := exactly_called(viewer, cell):
        return Holder(member.pk)
    someone = active_language().sheets.SOMEONE
    return Holder(name=someone if is_an_id(cell) else clean_text(one_line(cell), what="name"))


def holder(viewer: Viewer, cell: str) -> Holder:
    if members := viewer.roster.called(cell):
        return Holder(only(members).pk)
    if not fold_person(cell):
        raise Invalid(_("%(cell)s is not a person's name.") % {"cell": quoted(cell)})
    return holder_called(viewer, one_line(cell))


def access(
    viewer: Viewer, entry: Entry, is_own_export: bool, remarks: list[str]
) -> tuple[Visibility, tuple[Member, ...]]:
    """The visibility and the chosen members. In doubt, it lets fewer people in."""
    visibility = _visibility(entry)
    if visibility != Visibility.RESTRICTED:
        return visibility, ()
    chosen = []
    for name in entry.shared_with:
        called = [exactly_called(viewer, name)] if is_own_export else viewer.roster.called(name)
        found = [person for person in called if person and person.is_active]
        if len(found) == 1:
            chosen += found
        else:
            remarks.append(
                _("It is not shared with %(who)s, who is not one person here.")
                % {"who": quoted(name)}
            )
    if not chosen:
        remarks.append(_("It is restricted to nobody in this household, so it is private."))
    return (visibility if chosen else Visibility.PRIVATE), tuple(dict.fromkeys(chosen))


def _visibility(entry: Entry) -> Visibility:
    """A word that is not understood is refused: guessing "shared" could give away a secret."""
    if not (entry.private or entry.visibility):
        return Visibility.SHARED
    visibilities = sheet_words().VISIBILITIES
    if is_yes(entry.private) or keyword(entry.private) in visibilities[Visibility.PRIVATE]:
        return Visibility.PRIVATE
    if not (_is_unsaid(entry.private) or is_no(entry.private)):
        raise Invalid(
            _("Private must be yes or no, not %(cell)s.") % {"cell": quoted(entry.private)}
        )
    if _is_unsaid(entry.visibility):
        return Visibility.SHARED
    for visibility, words in visibilities.items():
        if keyword(entry.visibility) in words:
            return Visibility(visibility)
    raise Invalid(
        _("The visibility must be shared, restricted or private, not %(cell)s.")
        % {"cell": quoted(entry.visibility)}
    )


def _is_unsaid(cell: str) -> bool:
    return cell.casefold().strip("-–— ").replace("/", "") in _UNSAID
