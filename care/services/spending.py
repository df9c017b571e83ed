"""The two guards on what is bought: the ceiling and the avoid list."""

from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext as _

from access.errors import Invalid
from access.services.members import require_caregiver
from access.viewer import Viewer
from access.writing import writing_as
from care import limits, reasons
from care.language.words import names_several
from care.models import USUAL, Audience, AvoidedThing, Ceiling, Entry
from care.selectors.repeats import just_now
from care.selectors.tasks import avoided_in, ceiling, history
from care.services.audiences import give_audience
from care.services.history import log
from items.services.calls import ChangeKind, remember_change

Amount = Decimal | float | str


@dataclass(frozen=True)
class Veto:
    """A request that the avoid list stopped. Raising it would roll back its history entry."""

    avoided: AvoidedThing
    entry: Entry


def veto(viewer: Viewer, *, what: str, audience: Audience = USUAL) -> Veto | None:
    """Records, with its reason, that something on the avoid list was asked for."""
    what = limits.checked_text(what, what="purchase")
    with writing_as(viewer) as viewer:
        avoided = avoided_in(what)
        if avoided is None:
            return None
        why = reasons.IS_AVOIDED % {"name": avoided.name, "reason": avoided.reason}
        recent = history(since=just_now()).filter(actor=viewer.speaker)
        earlier = recent.filter(kind=Entry.Kind.REFUSED, what=what, why=why).first()
        draft = Entry(actor=viewer.speaker)
        give_audience(viewer, draft, audience)
        entry = earlier or log(viewer, Entry.Kind.REFUSED, what, why=why, audience=draft.audience)
        remember_change(viewer, ChangeKind.CARE_REFUSAL)
        return Veto(avoided, entry)


def set_ceiling(viewer: Viewer, *, amount: Amount) -> None:
    amount = limits.checked_amount(amount, what="ceiling")
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        if amount != ceiling():
            Ceiling(household=viewer.household, amount=amount).save()
            log(viewer, Entry.Kind.CEILING_SET, str(amount))


def avoid(viewer: Viewer, *, name: str, reason: str) -> AvoidedThing:
    """Adds a thing to the avoid list, or changes its reason."""
    name = limits.checked_text(name, what="name", limit=limits.MAX_LABEL_LENGTH)
    reason = limits.checked_text(reason, what="reason", limit=limits.MAX_LABEL_LENGTH * 2)
    if names_several(name):
        raise Invalid(
            _(
                "Please add one thing at a time, so that each is matched by itself. "
                'For one thing with "and" in its name, leave that word out.'
            )
        )
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        others = AvoidedThing.objects.exclude(name=name)
        limits.require_room(
            others,
            limits.MAX_AVOIDED,
            _("I can keep up to %(limit)s things to avoid. Please remove some first."),
        )
        thing, _is_new = AvoidedThing.objects.update_or_create(
            household=viewer.household, name=name, defaults={"reason": reason}
        )
        log(viewer, Entry.Kind.AVOIDED, name, why=reason)
        return thing


def stop_avoiding(viewer: Viewer, *, avoided_id: str) -> None:
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        for thing in AvoidedThing.objects.filter(pk=avoided_id):
            thing.delete()
            log(viewer, Entry.Kind.ALLOWED, thing.name)
