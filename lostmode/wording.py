"""What is said during a search."""

from collections.abc import Sequence

from items.state import Loan
from items.wording.answers import container_reports
from items.wording.readbacks import marked_missing
from items.wording.text import gettext as _
from items.wording.text import gettext_lazy, gettext_noop, sentence
from items.wording.voice import Noun, Thing, Voice
from items.wording.whereabouts import Container
from lostmode.planner import Lead, Reason

_WHY = {
    Reason.HOLDER: gettext_lazy("The last reported holder"),
    Reason.LAST_REPORTED: gettext_lazy("Last reported there"),
    Reason.HOME: gettext_lazy("Usually kept there"),
    Reason.LISTED: gettext_lazy("On the household's list of places to check"),
    Reason.FOUND_BEFORE: gettext_lazy("Found there before"),
    Reason.OFTEN_LEFT: gettext_lazy("Often left there"),
    Reason.LEFT_BEFORE: gettext_lazy("Left there before"),
    Reason.FOUND_OTHERS: gettext_lazy("A guess: other lost things have turned up there"),
    Reason.COMMON: gettext_lazy("A guess: a common place for this kind of thing"),
}
_FIRST = gettext_noop("first, %(step)s")
_NEXT = gettext_noop("next, %(step)s")


def why(reason: Reason) -> str:
    return str(_WHY[reason])


def step(
    voice: Voice,
    thing: Thing,
    lead: Lead,
    *,
    loan: Loan | None,
    is_first: bool,
    is_resumed: bool,
    is_second_offer: bool,
    containers: Sequence[Container] = (),
) -> list[str]:
    it = voice.noun(thing)
    if is_resumed:
        opener, order = it.gettext("Let's keep looking for %(object)s."), ""
    elif is_first:
        together = it.gettext("Let's look for %(object)s together.")
        opener, order = voice.hint(together, it.gettext("Let's look for %(object)s.")), _FIRST
    elif is_second_offer:
        opener, order = _("Let's go back to one you skipped."), ""
    else:
        opener, order = voice.hint(_("Okay.")), _NEXT
    if lead.holder:
        way_on = _('Say "next" if that doesn\'t help.')
    else:
        way_on = it.ngettext('Say "next" if it isn\'t there.', 'Say "next" if they aren\'t there.')
    return [
        "" if voice.is_short else opener,
        *container_reports(voice, containers),
        _instruction(voice, it, lead, "" if voice.is_bare or containers else order, loan),
        voice.hint(way_on) if is_first or is_resumed else "",
    ]


def no_record() -> list[str]:
    return [_("I don't have a record of that."), _("Shall we look anyway?")]


def no_guesses(voice: Voice, thing: Thing) -> list[str]:
    it = voice.noun(thing)
    return [
        voice.hint(_("Your household has turned guesses off.")),
        it.gettext("I have no places to suggest for %(object)s."),
        _tell_me(voice, it),
    ]


def no_more_guesses(voice: Voice, thing: Thing) -> list[str]:
    it = voice.noun(thing)
    return [it.gettext("I have no places left to suggest for %(object)s."), _tell_me(voice, it)]


def exhausted(voice: Voice, thing: Thing) -> list[str]:
    it = voice.noun(thing)
    if voice.is_bare:
        return [marked_missing(it)]
    return [
        it.gettext("I have no more places to suggest, so I've marked %(object)s as missing."),
        _tell_me(voice, it),
    ]


def cancelled(voice: Voice, thing: Thing) -> list[str]:
    return [
        voice.noun(thing).gettext("Okay, we'll stop looking for %(object)s."),
        voice.hint(_("We can try again whenever you like.")),
    ]


def _tell_me(voice: Voice, it: Noun) -> str:
    return voice.hint(it.ngettext("Tell me if it turns up.", "Tell me if they turn up."))


def _in_order(order: str, step: str) -> str:
    return _(order, step=step) if order else step


def _instruction(voice: Voice, it: Noun, lead: Lead, order: str, loan: Loan | None) -> str:
    if lead.holder and loan:
        who = voice.holder(lead.holder, said_by=loan.report.by)
        ask = it.ngettext("ask %(who)s, who had it last", "ask %(who)s, who had them last", who=who)
        return sentence(_in_order(order, ask), voice.credit(loan))
    assert lead.place is not None
    where = voice.place(lead.place, just_said=lead.is_anyones_guess)
    if lead.reason not in (Reason.COMMON, Reason.FOUND_OTHERS):
        return sentence(_in_order(order, _("check %(place)s", place=where)))
    if voice.is_bare:
        return _("A guess: check %(place)s.", place=where)
    return _("This is only a guess: check %(place)s.", place=where)
