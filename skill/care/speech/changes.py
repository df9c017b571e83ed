"""The history in words: who did what, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from items.moments import Moment
from skill.care.speech import times
from skill.care.speech.quotes import ended, excerpt, quoted
from skill.speech.voice import Trim, Voice, counted

_DEEDS = {
    "added": "{who} added {what}",
    "reported": "{who} reported {what}",
    "requested": "{who} asked to buy {what}",
    "done": "{who} finished {what}",
    "cancelled": "{who} cancelled {what}",
    "rescheduled": "{who} moved {what} {to_when}",
    "verified": "{who} verified {what}",
    "disputed": "{who} disputed {what}",
    "approved": "{who} approved {what}",
    "bought": "{who} bought {what}",
    "arrived": "{who} said {what} arrived",
    "reopened": "{who} reopened {what}",
    "withdrawn": "{who} took back the next turn of {what}",
    "reassigned": "{who} gave {what} to {assignee}",
    "reworded": "{who} reworded a task as {what}",
    "came_back": "{what} is next due {when}",
    "handed_over": "{who} handed {what} to {assignee}",
    "refused": "I refused to list {what}",
    "asked": "{who} asked {what}",
    "answered": "{who} answered {what}",
    "ceiling_set": "{who} set the spending ceiling to {what}",
    "avoided": "{who} put {what} on the avoid list",
    "allowed": "{who} took {what} off the avoid list",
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


def deed(voice: Voice, change: Change, *, what: str = "") -> str:
    return _DEEDS[change.kind].format(
        who=voice.person(change.actor_id),
        what=what or quoted(voice, change.what),
        assignee=voice.person(change.assignee_id) if change.assignee_id else "the household",
        when=times.due(voice, change.due) if change.due else "",
        to_when=times.moved_to(voice, change.due) if change.due else "",
    )


def explained(voice: Voice, change: Change) -> str:
    if change.hand_over_id:
        return f"{deed(voice, change)}, because {_hand_over_reason(voice, change)}."
    # A reason that somebody typed need not follow "because": "a nut allergy".
    because = ", because" if change.kind in _REASONED else ":"
    why = f"{because} {excerpt(voice, change.why)}" if change.why else ""
    return ended(f"{deed(voice, change)}{why}")


def summary(voice: Voice, changes: Sequence[Change], count: int) -> list[str]:
    """The newest few. A hand-over is one sentence, however many tasks it passed."""
    if not changes:
        return ["Nothing has changed in that time."]
    groups = [list(group) for _, group in groupby(changes, _occasion)]
    # When few will fit, those with a reason say the most.
    groups = sorted(groups[:3], key=lambda group: not group[0].why)
    most = 3 if voice.trim < Trim.REPORTER else 2 if voice.trim < Trim.ALL else 1
    last_read = changes[-1] if count > len(changes) else None
    return [
        voice.hint(f"{counted(count, 'change', 'changes')}."),
        *(_sentence(voice, group, is_cut=group[-1] is last_read) for group in groups[:most]),
    ]


def _hand_over_reason(voice: Voice, change: Change) -> str:
    """Worded afresh, since the stored reason names the receiver even to themselves."""
    receiver = voice.person(change.assignee_id)
    if change.kind == "handed_over":
        return f"{receiver} took over"
    return f"{receiver} {'were' if voice.is_listener(change.assignee_id) else 'was'} busy"


def _occasion(change: Change) -> str | None:
    return change.hand_over_id if change.kind == "handed_over" else change.id


def _sentence(voice: Voice, group: Sequence[Change], *, is_cut: bool) -> str:
    first = group[0]
    if first.kind != "handed_over":
        return explained(voice, first)
    is_named = len(group) == 1 and not is_cut and voice.trim < Trim.LISTS
    tasks = f"{'at least ' * is_cut}{counted(len(group), 'task', 'tasks')}"
    return f"{deed(voice, first, what='' if is_named else tasks)}."
