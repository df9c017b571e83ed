"""An event as a sentence of the history. The words are HTML, with people's own escaped."""

from html import escape

from access.agreement import in_every_form
from items.replay import SIGHTINGS, Fact, Kind
from items.state import Holder
from items.wording import names
from items.wording.text import capitalised, clauses, gettext_noop
from items.wording.text import gettext as _
from items.wording.voice import Voice, written_amount
from items.wording.whereabouts import use_by_clause

_DEEDS = {
    Kind.PLACED: gettext_noop("%(who)s reported %(object)s %(place)s"),
    Kind.MOVED: gettext_noop("%(who)s moved %(object)s: now %(place)s"),
    Kind.FOUND: gettext_noop("%(who)s found %(object)s %(place)s"),
    Kind.CHECKED_OUT: gettext_noop("%(who)s recorded a loan of %(object)s to %(holder)s"),
    Kind.CHECKED_IN: gettext_noop("%(who)s recorded %(object)s as returned"),
    Kind.MARKED_MISSING: gettext_noop("%(who)s marked %(object)s missing"),
    Kind.HOME_SET: gettext_noop("%(who)s gave %(object)s a usual place: %(place)s"),
    Kind.ALIAS_ADDED: gettext_noop("%(who)s gave %(object)s another name: “%(name)s”"),
    Kind.GONE: gettext_noop("%(who)s recorded %(object)s as gone"),
    Kind.USED: gettext_noop("%(who)s used %(count)s of %(object)s"),
    Kind.ADDED: gettext_noop("%(who)s added %(count)s to %(object)s"),
    Kind.NOTED: gettext_noop("%(who)s described %(object)s"),
    Kind.OUT_OF_SERVICE: gettext_noop("%(who)s marked %(object)s out of service"),
    Kind.BACK_IN_SERVICE: gettext_noop("%(who)s put %(object)s back in service"),
    Kind.COUNTED: gettext_noop("%(who)s counted %(object)s: %(count)s"),
    Kind.LOAN_EXTENDED: gettext_noop("%(who)s changed the loan of %(object)s"),
    Kind.UNDONE: gettext_noop("%(who)s took back a report about %(object)s"),
    Kind.DISPUTED: gettext_noop(
        "%(who)s looked for %(object)s in the last reported place, without luck"
    ),
    Kind.RENAMED: gettext_noop("%(who)s renamed %(object)s. The name was “%(name)s”"),
    Kind.MERGED: gettext_noop("%(who)s merged “%(name)s” into %(object)s"),
    Kind.OWNER_CHANGED: gettext_noop("%(who)s changed the owner of %(object)s to %(holder)s"),
}
_ACCESS_UNDONE = gettext_noop("%(who)s took back a change to who can find %(object)s")
_TAKING = gettext_noop("%(who)s took %(object)s")
_BORROWING = gettext_noop("%(who)s recorded %(object)s as borrowed from %(lender)s")
_CHANGES_OF_ACCESS = {
    "shared": gettext_noop("%(who)s shared %(object)s with the household"),
    "restricted": gettext_noop("%(who)s limited %(object)s to chosen people"),
    "private": gettext_noop("%(who)s made %(object)s private"),
}


def event_html(
    voice: Voice,
    fact: Fact,
    item_html: str,
    *,
    name: str,
    visibility: str,
    retracted: Kind | None,
    is_import: bool,
    told_by: str = "",
) -> str:
    """``name`` and ``visibility`` are those that the event gave or replaced.

    ``told_by`` is whoever first reported an event that was restored from an export.
    """
    by = fact.report.by
    place = voice.place(fact.place) if fact.place else ""
    if by and not is_import and not voice.is_listener(by):
        place = names.as_their_own(place, voice.person(by))
    has_holder = fact.holder != Holder()
    words = {
        "who": told_by or (_importer(voice, by) if is_import else voice.person(by)),
        "place": place,
        "holder": voice.holder(fact.holder, said_by=by) if has_holder else _("the household"),
        "lender": voice.holder(Holder(name=fact.lender, language=fact.holder.language), said_by=by),
        "name": name,
        "count": "" if fact.quantity is None else written_amount(fact.quantity, fact.unit),
        "note": fact.note,
    }
    html: dict[str, str] = {key: in_every_form(escape, text) for key, text in words.items()}
    html["object"] = item_html
    says_count = fact.kind in (Kind.USED, Kind.ADDED, Kind.COUNTED)
    if fact.sources and fact.quantity and not says_count:
        html["object"], says_count = _("%(count)s of %(object)s", **html), True
    is_placed_too = place and fact.kind not in SIGHTINGS | {Kind.HOME_SET, Kind.DISPUTED}
    deed = clauses(
        capitalised(_(_deed(fact, visibility, retracted, is_import=is_import), **html).strip()),
        _("now %(place)s", place=html["place"]) if is_placed_too else "",
        _("due back %(due)s", due=voice.written(fact.due)) if fact.due else "",
        use_by_clause(voice, fact.use_by),
        _("with the note “%(note)s”", note=html["note"]) if fact.note else "",
    )
    if fact.quantity is None or says_count:
        return f"{deed}."
    return _("%(deed)s. Count: %(count)s.", deed=deed, count=html["count"])


def _deed(fact: Fact, visibility: str, retracted: Kind | None, *, is_import: bool) -> str:
    if retracted == Kind.ACCESS_CHANGED:
        return _ACCESS_UNDONE
    if fact.lender:
        return _BORROWING
    if fact.kind == Kind.ACCESS_CHANGED:
        return _CHANGES_OF_ACCESS[visibility]
    is_own = fact.holder.is_member(fact.report.by) and not is_import
    return _TAKING if fact.kind == Kind.CHECKED_OUT and is_own else _DEEDS[fact.kind]


def _importer(voice: Voice, member_id: str | None) -> str:
    """An import records what a file said, not what its importer did."""
    if voice.is_listener(member_id):
        return _("your import")
    return _("%(who)s's import", who=voice.person(member_id))
