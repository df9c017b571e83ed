"""Reading back a task or a purchase. Nothing alerts anybody, so nothing is called a reminder."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from items.moments import Moment
from skill.care.speech import times
from skill.care.speech.quotes import ended, excerpt, go_ahead, quoted
from skill.speech.voice import Voice, counted, listed

_AFTER_A_CHANGE = {
    "verified": "It stays open until it's done.",
    "approved": "Tell me when it's bought.",
    "bought": "It stays open until it arrives.",
    "arrived": "That closes it.",
}


@dataclass(frozen=True)
class Job:
    text: str
    kind: str
    status: str
    assignee_id: str | None = None
    due: Moment | None = None
    repeats: str = ""
    price: Decimal | None = None
    owner_id: str | None = None


def added(voice: Voice, job: Job) -> list[str]:
    whose = f"for {voice.person(job.assignee_id)}" if job.assignee_id else ""
    details = f"{quoted(voice, job.text)} {whose}{_due(voice, job)}"
    if job.kind == "problem":
        return [
            f"I've recorded the problem {details}.",
            voice.hint("It's reported, and somebody else can verify it."),
        ]
    return [
        f"I've added the {job.repeats} task {details}.",
        voice.hint("It will come up in briefings."),
    ]


def changed(voice: Voice, job: Job, change: str, next_turn: Job | None) -> list[str]:
    name = quoted(voice, job.text)
    if change == "rescheduled" and job.due:
        series = f", and {job.repeats} from then" if job.repeats else ""
        return [f"{name} is now due {times.due(voice, job.due)}{series}."]
    return [
        f"I've marked {name} as {change}.",
        _next_turn(voice, job, next_turn) if next_turn else "",
        voice.hint(_AFTER_A_CHANGE.get(change, "")),
    ]


def unchanged(voice: Voice, job: Job, change: str) -> list[str]:
    state = "due then" if change == "rescheduled" else f"marked {job.status}"
    return [f"{quoted(voice, job.text)} is already {state}."]


def ask_to_approve(voice: Voice, job: Job) -> list[str]:
    return [f"I'll approve buying {quoted(voice, job.text)}, {_price(job)}.", go_ahead(voice)]


def ask_to_cancel(voice: Voice, job: Job) -> list[str]:
    whose = voice.whose(job.assignee_id) if job.assignee_id else "the"
    return [
        f"I'll cancel {whose} {job.repeats} task {quoted(voice, job.text)}.",
        "It won't come back." if job.repeats else "",
        go_ahead(voice),
    ]


def ask_if_done_again(voice: Voice, job: Job) -> list[str]:
    return [
        f"{quoted(voice, job.text)} was already done today.",
        "Shall I mark the next one as done too?",
    ]


def ask_to_buy(voice: Voice, job: Job) -> list[str]:
    waits = job.status == "awaiting_approval"
    return [
        f"I'll list {quoted(voice, job.text)} to buy, {_price(job)}.",
        "It will need a caregiver's approval." if waits else "",
        go_ahead(voice),
    ]


def requested(voice: Voice, job: Job) -> list[str]:
    name = quoted(voice, job.text)
    if job.status != "awaiting_approval":
        return [f"I've put {name} on the list to buy.", voice.hint("I haven't ordered anything.")]
    why = "It's over the spending ceiling." if job.price else "It has no price."
    return [f"{name} is waiting for a caregiver's approval.", voice.hint(why)]


def vetoed(voice: Voice, name: str, reason: str) -> list[str]:
    return [
        "I can't add that.",
        ended(f"The avoid list has {excerpt(voice, name)}: {excerpt(voice, reason)}"),
    ]


def which_task(voice: Voice, jobs: Sequence[Job]) -> list[str]:
    names = told_apart(voice, jobs)
    if voice.is_squeezed or len(set(names)) < len(names):
        return [f"I have {counted(len(jobs), 'task', 'tasks')} like that.", "Which one?"]
    return [f"do you mean {listed(names, 'or')}?"]


def told_apart(voice: Voice, jobs: Sequence[Job]) -> list[str]:
    """Each by its words, and those with the same words by whatever else differs."""
    names = []
    for job in jobs:
        alike = [_facts(voice, o) for o in jobs if o.text.casefold() == job.text.casefold()]
        differing = [
            fact for at, fact in enumerate(_facts(voice, job)) if any(o[at] != fact for o in alike)
        ]
        name = "the one" if len(alike) == len(jobs) > 1 else quoted(voice, job.text)
        names.append(" ".join([name, *differing[: len(alike) - 1]]))
    return names


def _facts(voice: Voice, job: Job) -> list[str]:
    """The most telling first."""
    whose = voice.person(job.owner_id) if job.owner_id else "the household"
    return [
        f"{'for' if job.kind == 'chore' or job.assignee_id else 'from'} {whose}",
        f"due {times.due(voice, job.due)}" if job.due else "with no time",
        _price(job),
        f"that's {job.status.replace('_', ' ')}",
        f"that's {job.repeats}" if job.repeats else "that doesn't repeat",
    ]


def _next_turn(voice: Voice, done: Job, turn: Job) -> str:
    assert turn.due
    goes_back = turn.assignee_id != done.assignee_id
    whose = f", for {voice.person(turn.assignee_id)} again" if goes_back else ""
    return f"It's next due {times.due(voice, turn.due)}{whose}."


def _due(voice: Voice, job: Job) -> str:
    return f", due {times.due(voice, job.due)}" if job.due else ""


def _price(job: Job) -> str:
    return f"priced at {job.price:,}".removesuffix(".00") if job.price else "with no price"
