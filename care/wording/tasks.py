"""Reading back a task or a purchase. Nothing alerts anybody, so nothing is called a reminder."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from access.languages import figure
from care.recurrence import Recurrence
from care.wording.quotes import ended, excerpt, quoted
from items.moments import Moment
from items.wording.text import gettext as _
from items.wording.text import gettext_lazy, ngettext, one_of, pgettext, sentence
from items.wording.voice import Voice, go_ahead

_STATUSES = {
    "open": gettext_lazy("open"),
    "done": gettext_lazy("done"),
    "cancelled": gettext_lazy("cancelled"),
    "reported": gettext_lazy("reported"),
    "verified": gettext_lazy("verified"),
    "disputed": gettext_lazy("disputed"),
    "awaiting_approval": gettext_lazy("awaiting approval"),
    "approved": gettext_lazy("approved"),
    "bought": gettext_lazy("bought"),
    "arrived": gettext_lazy("arrived"),
}
_AFTER_A_CHANGE = {
    "verified": gettext_lazy("It stays open until it's done."),
    "approved": gettext_lazy("Tell me when it's bought."),
    "bought": gettext_lazy("It stays open until it arrives."),
    "arrived": gettext_lazy("That closes it."),
}


@dataclass(frozen=True)
class Job:
    text: str
    kind: str
    status: str
    assignee_id: str | None = None
    due: Moment | None = None
    recurrence: Recurrence | None = None
    price: Decimal | None = None
    owner_id: str | None = None
    is_urgent: bool = False


class Avoided(NamedTuple):
    name: str
    reason: str


def task_count(count: int) -> str:
    return ngettext("%(count)s task", "%(count)s tasks", count)


def kind_of_task(kind: str) -> str:
    return {"chore": _("chore"), "problem": _("problem"), "purchase": _("purchase")}[kind]


def only_for_another_kind(kind: str, other_kind: str, status: str) -> str:
    return _(
        "That's a %(kind)s, and only a %(other_kind)s can be marked %(status)s.",
        kind=kind_of_task(kind),
        other_kind=kind_of_task(other_kind),
        status=_STATUSES[status],
    )


def not_a_problem(kind: str) -> str:
    return _(
        "That's a %(kind)s, not a problem. Please ask again without it.", kind=kind_of_task(kind)
    )


def assignee(voice: Voice, member_id: str | None) -> str:
    return voice.person(member_id) if member_id else _("the household")


def added(voice: Voice, job: Job, avoided: Avoided | None) -> list[str]:
    name, rule = quoted(voice, job.text), job.recurrence
    if job.assignee_id:
        name = _("%(task)s for %(who)s", task=name, who=voice.person(job.assignee_id))
    is_spelt_out = rule and not rule.is_plain and not voice.is_bare
    repeating = "" if is_spelt_out else _repeating(job)
    if job.kind == "problem" and job.is_urgent:
        news = _("I've recorded the urgent problem %(task)s", task=name)
    elif job.kind == "problem":
        news = _("I've recorded the problem %(task)s", task=name)
    elif job.is_urgent:
        news = _("I've added the urgent %(daily)s task %(task)s", daily=repeating, task=name)
    else:
        news = _("I've added the %(daily)s task %(task)s", daily=repeating, task=name)
    news = sentence(news, _due(voice, job))
    alerts = _("It alerts nobody.") if job.is_urgent and not voice.is_bare else ""
    if job.kind == "problem":
        return [news, alerts or voice.hint(_("Somebody else can verify it."))]
    after = alerts or voice.hint(_("It will come up in briefings."))
    return [
        news,
        _("It repeats %(rule)s.", rule=rule) if is_spelt_out else "",
        _warning(voice, avoided) if avoided else after,
    ]


def reported_again(voice: Voice, job: Job) -> list[str]:
    news = _("I've added your report to %(task)s", task=quoted(voice, job.text))
    check = _("It's verified.") if job.status == "verified" else _("This device can't verify it.")
    return [sentence(news, _due(voice, job)), check]


def changed(
    voice: Voice,
    job: Job,
    change: str,
    next_turn: Job | None,
    *,
    is_alone: bool,
    avoided: Avoided | None = None,
) -> list[str]:
    name = quoted(voice, job.text)
    match change:
        case "rescheduled":
            assert job.due
            news = _("%(task)s is now due %(due)s", task=name, due=voice.due(job.due))
            return [sentence(news, _series(job, is_alone))]
        case "reopened":
            news = _("I've reopened %(task)s", task=name)
            return [sentence(news, _due(voice, job)), _awaits(job)]
        case "reassigned":
            who = assignee(voice, job.assignee_id)
            return [_("%(task)s is now for %(who)s.", task=name, who=who)]
        case "reworded":
            after = _warning(voice, avoided) if avoided else _awaits(job)
            return [_("It now says %(words)s.", words=name), after]
    news = _("I've marked %(task)s as %(status)s", task=name, status=_STATUSES[change])
    return [
        sentence(news, _("this time only") if is_alone and change != "done" else ""),
        _next_turn(voice, job, next_turn) if next_turn else "",
        voice.hint(str(_AFTER_A_CHANGE.get(change, ""))),
    ]


def unchanged(voice: Voice, job: Job, change: str) -> list[str]:
    name = quoted(voice, job.text)
    match change:
        case "rescheduled":
            return [_("%(task)s is already due then.", task=name)]
        case "reopened":
            return [_("%(task)s is already open.", task=name)]
        case "reassigned":
            who = assignee(voice, job.assignee_id)
            return [_("%(task)s is already for %(who)s.", task=name, who=who)]
        case "reworded":
            return [_("%(task)s is already worded so.", task=name)]
    return [_("%(task)s is already marked %(status)s.", task=name, status=_STATUSES[job.status])]


def ask_to_approve(voice: Voice, job: Job) -> list[str]:
    plan = _("I'll approve buying %(task)s", task=quoted(voice, job.text))
    return [sentence(plan, _price(job)), go_ahead(voice)]


def ask_to_cancel(voice: Voice, job: Job) -> list[str]:
    words = {"daily": _repeating(job), "task": quoted(voice, job.text)}
    if job.assignee_id is None:
        plan = _("I'll cancel the %(daily)s task %(task)s.", **words)
    elif voice.is_listener(job.assignee_id):
        plan = _("I'll cancel your %(daily)s task %(task)s.", **words)
    else:
        who = voice.person(job.assignee_id)
        plan = _("I'll cancel %(who)s's %(daily)s task %(task)s.", who=who, **words)
    return [plan, _("It won't come back.") if job.recurrence else "", go_ahead(voice)]


def ask_to_skip(voice: Voice, job: Job) -> list[str]:
    name = quoted(voice, job.text)
    return [_("I'll cancel %(task)s, this time only.", task=name), go_ahead(voice)]


def ask_if_done_again(voice: Voice, job: Job) -> list[str]:
    return [
        _("%(task)s was already done today.", task=quoted(voice, job.text)),
        _("Shall I mark the next one as done too?"),
    ]


def ask_to_buy(voice: Voice, job: Job, similar: Job | None) -> list[str]:
    listed = quoted(voice, similar.text) if similar and not voice.is_bare else ""
    return [
        _("%(task)s is already listed.", task=listed) if listed else "",
        sentence(_("I'll list %(task)s to buy", task=quoted(voice, job.text)), _price(job)),
        _("It will need a caregiver's approval.") if job.status == "awaiting_approval" else "",
        go_ahead(voice),
    ]


def already_listed(voice: Voice, job: Job) -> list[str]:
    name = quoted(voice, job.text)
    if job.status == "awaiting_approval":
        news = _("%(task)s is already on the list, awaiting approval.", task=name)
    elif job.status == "bought":
        news = _("%(task)s is already on the list, and has been bought.", task=name)
    else:
        news = _("%(task)s is already on the list to buy.", task=name)
    asker = _("%(who)s asked for it.", who=voice.person(job.owner_id))
    return [news, voice.hint(asker) if job.owner_id else ""]


def ask_if_for_problem(voice: Voice, problems: Sequence[Job]) -> list[str]:
    if len(problems) > 1 and voice.is_bare:
        return [_("Is that for one of the problems that were reported?")]
    choices = one_of(quoted(voice, problem.text) for problem in problems)
    return [_("Is that for the problem %(choices)s?", choices=choices)]


def requested(voice: Voice, job: Job, *, is_over_ceiling: bool) -> list[str]:
    name = quoted(voice, job.text)
    if job.status != "awaiting_approval":
        return [
            _("I've put %(task)s on the list to buy.", task=name),
            voice.hint(_("I haven't ordered anything.")),
        ]
    why = _("It's over the spending ceiling.") if job.price else _("It has no price.")
    if job.price and not is_over_ceiling:
        why = _("The avoid list may be in another language.")
    return [_("%(task)s is waiting for a caregiver's approval.", task=name), voice.hint(why)]


def vetoed(voice: Voice, avoided: Avoided) -> list[str]:
    return [_("I can't add that."), _avoid_list_has(voice, avoided)]


def which_task(voice: Voice, jobs: Sequence[Job]) -> list[str]:
    names = told_apart(voice, jobs)
    if voice.is_bare or len(set(names)) < len(names):
        return [_("I have %(tasks)s like that.", tasks=task_count(len(jobs))), _("Which one?")]
    return [_("Do you mean %(choices)s?", choices=one_of(names))]


def told_apart(voice: Voice, jobs: Sequence[Job]) -> list[str]:
    """Each by its words, and those with the same words by whatever else differs."""
    names = []
    for job in jobs:
        alike = [_facts(voice, o) for o in jobs if o.text.casefold() == job.text.casefold()]
        differing = [
            fact for at, fact in enumerate(_facts(voice, job)) if any(o[at] != fact for o in alike)
        ]
        name = _("the one") if len(alike) == len(jobs) > 1 else quoted(voice, job.text)
        names.append(" ".join([name, *differing[: len(alike) - 1]]))
    return names


def _facts(voice: Voice, job: Job) -> list[str]:
    """The most telling first."""
    who, is_for = assignee(voice, job.owner_id), job.kind == "chore" or job.assignee_id
    rule = job.recurrence
    return [
        _("for %(who)s", who=who) if is_for else _("from %(who)s", who=who),
        _due(voice, job) or _("with no time"),
        _price(job),
        _("that's %(status)s", status=_STATUSES[job.status]),
        _("that's %(rule)s", rule=rule) if rule else _("that doesn't repeat"),
    ]


def _avoid_list_has(voice: Voice, avoided: Avoided) -> str:
    name, reason = (excerpt(voice, words) for words in avoided)
    return ended(_("The avoid list has %(name)s: %(reason)s", name=name, reason=reason))


def _warning(voice: Voice, avoided: Avoided) -> str:
    return _("Check the avoid list.") if voice.is_bare else _avoid_list_has(voice, avoided)


def _repeating(job: Job) -> str:
    """One adjective, such as "daily"."""
    if job.recurrence is None:
        return ""
    if not job.recurrence.is_plain:
        return pgettext("of a task", "repeating")
    return {
        "daily": pgettext("of a task", "daily"),
        "weekly": pgettext("of a task", "weekly"),
        "monthly": pgettext("of a task", "monthly"),
    }[job.recurrence.repeats]


def _series(job: Job, is_alone: bool) -> str:
    if job.recurrence is None:
        return ""
    return _("this time only") if is_alone else _("and %(rule)s from then", rule=job.recurrence)


def _awaits(job: Job) -> str:
    return {
        "awaiting_approval": _("It needs a caregiver's approval."),
        "reported": _("Somebody else can verify it."),
    }.get(job.status, "")


def _next_turn(voice: Voice, done: Job, turn: Job) -> str:
    assert turn.due
    again = _("for %(who)s again", who=voice.person(turn.assignee_id))
    goes_back = turn.assignee_id != done.assignee_id
    return sentence(_("it's next due %(due)s", due=voice.due(turn.due)), again if goes_back else "")


def _due(voice: Voice, job: Job) -> str:
    return _("due %(due)s", due=voice.due(job.due)) if job.due else ""


def _price(job: Job) -> str:
    if not job.price:
        return _("with no price")
    price = job.price if job.price % 1 else int(job.price)
    return _("priced at %(price)s", price=figure(price))
