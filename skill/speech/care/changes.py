"""The history in words: who did what, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from items.moments import Moment
from skill.speech.care.quoting import excerpt, quoted
from skill.speech.voice import Trim, Voice, counted

_DEEDS = {
    "added": "{who} added {what}",
    "reported": "{who} reported {what}",
    "requested": "{who} asked to buy {what}",
    "done": "{who} finished {what}",
    "cancelled": "{who} cancelled {what}",
    "rescheduled": "{who} moved {what} to {due}",
    "verified": "{who} verified {what}",
    "disputed": "{who} disputed {what}",
    "approved": "{who} approved {what}",
    "bought": "{who} bought {what}",
    "arrived": "{who} said {what} arrived",
    "came_back": "{what} is next due {when}",
    "handed_over": "{who} handed {what} to {assignee}",
    "refused": "I refused to list {what}",
    "asked": "{who} asked {what}",
    "answered": "{who} answered {what}",
    "ceiling_set": "{who} set the spending ceiling to {what}",
    "avoided": "{who} put {what} on the avoid list",
    "allowed": "{who} took {what} off the avoid list",
}
_REASONED = frozenset({"requested", "rescheduled", "came_back", "handed_over", "refused"})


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


def deed(voice: Voice, change: Change, *, what: str = "") -> str:
    when = voice.due(change.due) if change.due else ""
    return _DEEDS[change.kind].format(
        who=voice.person(change.actor_id),
        what=what or quoted(voice, change.what),
        assignee=voice.person(change.assignee_id),
        when=when,
        due=when.removeprefix("at ").removeprefix("on "),
    )


def explained(voice: Voice, change: Change) -> str:
    # A reason that somebody typed need not follow "because": "a nut allergy".
    because = ", because" if change.kind in _REASONED else ":"
    why = f"{because} {excerpt(voice, change.why)}" if change.why else ""
    return f"{deed(voice, change)}{why}."


def summary(voice: Voice, changes: Sequence[Change], count: int) -> list[str]:
    """The newest few. A hand-over is one sentence, however many tasks it passed."""
    if not changes:
        return ["Nothing has changed in that time."]
    groups = [list(group) for _, group in groupby(changes, _occasion)]
    # When few will fit, those with a reason say the most.
    groups = sorted(groups[:3], key=lambda group: not group[0].why)
    most = 3 if voice.trim < Trim.REPORTER else 2 if voice.trim < Trim.ALL else 1
    return [
        voice.hint(f"{counted(count, 'change', 'changes')}."),
        *(_sentence(voice, group) for group in groups[:most]),
    ]


def _occasion(change: Change) -> str | None:
    return change.hand_over_id if change.kind == "handed_over" else change.id


def _sentence(voice: Voice, group: Sequence[Change]) -> str:
    first = group[0]
    if first.kind != "handed_over":
        return explained(voice, first)
    is_named = len(group) == 1 and voice.trim < Trim.LISTS
    return f"{deed(voice, first, what='' if is_named else counted(len(group), 'task', 'tasks'))}."
