"""Open loops for the demo household, for trying the care toolset out."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from access.models import Member
from access.viewer import Source, Viewer, viewer_for_member
from care.models import Entry, Task
from care.schedule import end_of_day
from care.services import handovers, notes, purchases, questions, tasks
from items.moments import Moment, Precision

_AVOIDED = "peanuts"


@transaction.atomic
def seed_care() -> bool:
    """Adds the story, unless it is there already. False if its people are no longer there."""
    # The history outlasts whatever a visitor finishes or erases.
    told = Entry.unscoped.filter(household__is_demo=True, kind=Entry.Kind.AVOIDED, what=_AVOIDED)
    if told.exists():
        return True
    members = Member.unscoped.filter(household__is_demo=True, is_active=True)
    cast = {member.name: viewer_for_member(member, Source.VOICE) for member in members}
    if not ({"Alex", "Sam", "Nora"} <= cast.keys() and cast["Alex"].is_caregiver):
        return False
    alex, sam, nora = cast["Alex"], cast["Sam"], cast["Nora"]
    notes.add_note(sam, text="The boiler was serviced in March.")
    notes.add_note(alex, text="Nora likes her tea weak, with oat milk.")
    notes.add_note(alex, text="Sam would like tulips for a birthday present.", private=True)
    purchases.set_ceiling(alex, amount=25)
    purchases.avoid(alex, name=_AVOIDED, reason="Nora is allergic")
    tasks.add_task(alex, text="water the plants", assignee=alex.member)
    tasks.add_task(sam, text="put the bins out", assignee=sam.member, repeats="weekly")
    tasks.add_task(nora, text="we're nearly out of batteries", kind=Task.Kind.PROBLEM)
    questions.ask(nora, question="Who is driving on Sunday?")
    _arrange_a_clash(alex, sam)
    return True


def _arrange_a_clash(giver: Viewer, receiver: Viewer) -> None:
    """A task later today, when the receiver is busy."""
    assert receiver.member
    now, zone = timezone.now(), giver.household.zone
    soon = (now + timedelta(hours=4)).astimezone(zone).replace(minute=0)
    due = min(soon, end_of_day(now, zone)).replace(second=0, microsecond=0)
    tasks.add_task(
        giver, text="collect the parcel", assignee=giver.member, due=Moment(due, Precision.MINUTE)
    )
    handovers.add_busy_time(
        receiver,
        member=receiver.member,
        starts_at=due - timedelta(hours=1),
        ends_at=due + timedelta(hours=1),
        weekly=True,
        label="Choir",
    )
