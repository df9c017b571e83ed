"""The history in words: who did what, and why."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from care.wording.quotes import ended, excerpt, imported, quoted
from care.wording.tasks import assignee, task_count
from items.moments import Moment
from items.wording.lists import more
from items.wording.text import gettext as _
from items.wording.text import gettext_noop, ngettext, sentence
from items.wording.times import UNSAID
from items.wording.voice import Voice

_DEEDS = {
    "added": gettext_noop("%(who)s added %(what)s"),
    "reported": gettext_noop("%(who)s reported %(what)s"),
    "requested": gettext_noop("%(who)s asked to buy %(what)s"),
    "done": gettext_noop("%(who)s finished %(what)s"),
    "cancelled": gettext_noop("%(who)s cancelled %(what)s"),
    "rescheduled": gettext_noop("%(who)s moved %(what)s to %(time)s"),
    "verified": gettext_noop("%(who)s verified %(what)s"),
    "disputed": gettext_noop("%(who)s disputed %(what)s"),
    "approved": gettext_noop("%(who)s approved %(what)s"),
    "bought": gettext_noop("%(who)s bought %(what)s"),
    "arrived": gettext_noop("%(who)s said %(what)s arrived"),
    "reopened": gettext_noop("%(who)s reopened %(what)s"),
    "undone": gettext_noop("%(who)s took back a change to %(what)s"),
    "withdrawn": gettext_noop("%(who)s took back the next turn of %(what)s"),
    "reassigned": gettext_noop("%(who)s gave %(what)s to %(assignee)s"),
    "reworded": gettext_noop("%(who)s reworded a task as %(what)s"),
    "came_back": gettext_noop("%(what)s is next due %(when)s"),
    "handed_over": gettext_noop("%(who)s handed %(what)s to %(assignee)s"),
    "shift_passed": gettext_noop("%(who)s handed over to %(assignee)s"),
    "refused": gettext_noop("I refused to list %(what)s"),
    "asked": gettext_noop("%(who)s asked %(what)s"),
    "answered": gettext_noop("%(who)s answered %(what)s"),
    "ceiling_set": gettext_noop("%(who)s set the spending ceiling to %(what)s"),
    "avoided": gettext_noop("%(who)s put %(what)s on the avoid list"),
    "allowed": gettext_noop("%(who)s took %(what)s off the avoid list"),
}
_REASONED = frozenset({"requested", "came_back", "refused"})


@dataclass(frozen=True)
class Change:
    id: str
    kind: str
    actor_id: str | None
    what: str
    why: str = ""
    assignee_id: str | None = None
    due: Moment | None = None
    hand_over_id: str | None = None
    is_imported: bool = False


#: An entry of the history, or a sentence about anything else that happened.
Told = Change | Callable[[Voice], str]


def deed(voice: Voice, change: Change, *, what: str = "") -> str:
    when = voice.due(change.due) if change.due else UNSAID
    done = _(
        _DEEDS[change.kind],
        who=voice.person(change.actor_id),
        what=what or quoted(voice, change.what),
        assignee=assignee(voice, change.assignee_id),
        when=when,
        time=when.bare,
    )
    return imported(done) if change.is_imported else done


def explained(voice: Voice, change: Change) -> str:
    done = deed(voice, change)
    if not change.why:
        return ended(done)
    if change.hand_over_id:
        return sentence(done, _hand_over_reason(voice, change))
    why = excerpt(voice, change.why)
    # A reason that somebody typed need not follow "because": "a nut allergy".
    if change.kind in _REASONED:
        return ended(_("%(deed)s, because %(reason)s", deed=done, reason=why))
    return ended(f"{done}: {why}")


def summary(voice: Voice, lines: Sequence[Told], *, offset: int, count: int) -> list[str]:
    """A hand-over is one sentence, however many tasks it passed."""
    if not lines:
        return [_("That's all.") if offset else _("Nothing has changed in that time.")]
    total = ngettext("%(count)s change", "%(count)s changes", count)
    opening = "" if offset else voice.hint(sentence(total))
    after = "" if opening else more(count - offset - len(lines))
    inner = voice.with_room_for(opening, after)
    return [opening, *(_sentence(inner, group) for group in occasions(lines)), after]


def occasions(lines: Sequence[Told]) -> list[list[Told]]:
    return [list(group) for _key, group in groupby(lines, _occasion)]


def in_full(voice: Voice, line: Told) -> str:
    return explained(voice, line) if isinstance(line, Change) else line(voice)


def _hand_over_reason(voice: Voice, change: Change) -> str:
    """Worded afresh, since the stored reason names the receiver even to themselves."""
    receiver = voice.person(change.assignee_id)
    if change.kind == "handed_over":
        return _("because %(who)s took over", who=receiver)
    if voice.is_listener(change.assignee_id):
        return _("because you were busy")
    return _("because %(who)s was busy", who=receiver)


def _occasion(line: Told) -> object:
    is_passing = isinstance(line, Change) and line.kind == "handed_over"
    return line.hand_over_id if isinstance(line, Change) and is_passing else id(line)


def _sentence(voice: Voice, group: Sequence[Told]) -> str:
    first = group[0]
    if not isinstance(first, Change) or first.kind != "handed_over":
        return in_full(voice, first)
    is_named = len(group) == 1 and not voice.is_short
    return sentence(deed(voice, first, what="" if is_named else task_count(len(group))))
