"""What an undo reversed, and how things stand afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from items.replay import SIGHTINGS, Fact, Kind
from items.wording.lists import things
from items.wording.text import all_of, gettext_noop
from items.wording.text import gettext as _
from items.wording.voice import Thing, Voice
from items.wording.whereabouts import Whereabouts

_WHAT = {
    **dict.fromkeys(SIGHTINGS, gettext_noop("the last place for %(object)s")),
    Kind.CHECKED_OUT: gettext_noop("the loan of %(object)s"),
    Kind.CHECKED_IN: gettext_noop("the return of %(object)s"),
    Kind.LOAN_EXTENDED: gettext_noop("the new due date for %(object)s"),
    Kind.MARKED_MISSING: gettext_noop("marking %(object)s missing"),
    Kind.GONE: gettext_noop("marking %(object)s gone"),
    Kind.USED: gettext_noop("using %(object)s"),
    Kind.ADDED: gettext_noop("adding to %(object)s"),
    Kind.NOTED: gettext_noop("the note on %(object)s"),
    Kind.OUT_OF_SERVICE: gettext_noop("marking %(object)s out of service"),
    Kind.BACK_IN_SERVICE: gettext_noop("putting %(object)s back in service"),
    Kind.COUNTED: gettext_noop("the count of %(object)s"),
    Kind.HOME_SET: gettext_noop("the usual place for %(object)s"),
    Kind.ALIAS_ADDED: gettext_noop("the other name for %(object)s"),
    Kind.ACCESS_CHANGED: gettext_noop("the change to who can find %(object)s"),
}


@dataclass(frozen=True)
class Change:
    thing: Thing
    fact: Fact
    alias: str = ""


def one(voice: Voice, change: Change, whereabouts: Whereabouts, visibility: str) -> list[str]:
    """``visibility`` is given when it was put back."""
    it = voice.noun(change.thing)
    if visibility == "shared":
        now = [it.ngettext("It's shared again.", "They're shared again.")]
    elif visibility == "private":
        now = [it.ngettext("It's private again.", "They're private again.")]
    elif visibility:
        now = [it.ngettext("It's restricted as before.", "They're restricted as before.")]
    else:
        after = replace(voice.with_room_for(_("Undone.")), has_named=True)
        now = whereabouts.answer(after, change.thing)
    return [_taken_back(voice, change, now), *now]


def with_its_item(voice: Voice, change: Change) -> list[str]:
    no_record = voice.noun(change.thing).ngettext(
        "I no longer have a record of it.", "I no longer have a record of them."
    )
    now = [_("No record left.") if voice.is_bare else no_record]
    return [_taken_back(voice, change, now), *now]


def several(voice: Voice, changes: Sequence[Change], *, restored_access: bool) -> list[str]:
    if not changes:
        return [_("There's nothing more to undo.")]
    names = things(len(changes)) if voice.is_short else all_of(voice.name(c.thing) for c in changes)
    what, *others = {_(_WHAT[change.fact.kind], object=names) for change in changes}
    if others or voice.is_bare:
        taken_back = _("I've taken back that for %(object)s.", object=names)
    else:
        taken_back = _("I've taken back %(what)s.", what=what)
    as_before = _("Who can find them is as before.") if restored_access else ""
    return [voice.hint(_("Okay.")), taken_back, as_before]


def ask_about_earlier(voice: Voice, change: Change) -> list[str]:
    return [
        voice.hint(_("The last report is gone already.")),
        _("Take back %(what)s?", what=_what(voice, change)),
    ]


def nothing_more(voice: Voice, thing: Thing) -> list[str]:
    return [
        voice.noun(thing).gettext("There's nothing more to undo for %(object)s."),
        voice.hint(_("If something's wrong, tell me what's right.")),
    ]


def nickname(voice: Voice, member_id: str, name: str) -> list[str]:
    who = voice.person(member_id)
    if voice.is_short:
        return [_("Undone."), _("That no longer means %(who)s.", who=who)]
    return [
        voice.hint(_("Okay, I've taken that back."), _("Undone.")),
        _('"%(name)s" no longer means %(who)s.', name=name, who=who),
    ]


def _taken_back(voice: Voice, change: Change, rest: Sequence[str]) -> str:
    """Whoever says only "undo" needs the name, so it goes only if the rest leaves no room."""
    if not voice.is_short:
        return _("I've taken back %(what)s.", what=_what(voice, change))
    named = _("Undone for %(object)s.", object=voice.name(change.thing))
    return voice.if_room(named, *rest) or _("Undone.")


def _what(voice: Voice, change: Change) -> str:
    fact, it = change.fact, voice.noun(change.thing, keeps_name=True)
    part = change.thing.part(fact.quantity, fact.unit)
    if not voice.is_short:
        if fact.quantity and fact.kind == Kind.ADDED:
            return _("adding %(object)s", object=voice.name(part))
        if fact.quantity and fact.kind != Kind.COUNTED and (fact.sources or fact.kind == Kind.USED):
            it = voice.noun(part)
        if fact.kind == Kind.ACCESS_CHANGED and fact.makes_shared:
            return it.gettext("sharing %(object)s")
        if fact.kind == Kind.ACCESS_CHANGED:
            return it.gettext("hiding %(object)s")
        if fact.kind == Kind.NOTED and not fact.note:
            return it.gettext("the use-by date for %(object)s")
        if fact.kind in SIGHTINGS and fact.sources and fact.quantity:
            return _("moving %(object)s", object=it.as_object)
        if fact.kind == Kind.ALIAS_ADDED:
            return it.gettext('the name "%(name)s" for %(object)s', name=change.alias)
        if fact.kind == Kind.CHECKED_OUT and not fact.lender:
            who = voice.holder(fact.holder, said_by=fact.report.by)
            return it.gettext("the loan of %(object)s to %(who)s", who=who)
    return it.gettext(_WHAT[fact.kind])
