"""A made-up household with weeks of history, for trying Custody out."""

from datetime import timedelta
from pathlib import Path
from typing import NamedTuple
from zoneinfo import available_timezones

from django.db import transaction
from django.utils import timezone

from access.demo import mark_as_demo_logins
from access.models import Household, User
from access.services.households import create_household
from access.viewer import Source, Viewer, viewer_for_member
from access.writing import writing_as
from items.drafts import draft_report
from items.lookup.resolution import NewName, find_to_write
from items.replay import DATED, Kind
from items.services import reports
from items.services.by_name import givers_own
from items.services.names import teach_nickname


class Line(NamedTuple):
    days_ago: float
    who: str
    kind: Kind
    name: str
    location: str | None = None
    holder: str | None = None
    due_in_days: int | None = None
    alias: str | None = None
    private: bool = False
    quantity: int | None = None
    lender: str | None = None


STORY = (
    Line(45, "Alex", Kind.PLACED, "the spare house key", "in the blue bowl in the hall"),
    Line(40, "Alex", Kind.PLACED, "my passport", "in the study desk drawer", private=True),
    Line(30, "Alex", Kind.PLACED, "the ladder", "in the garage"),
    Line(30, "Alex", Kind.HOME_SET, "the ladder", "in the garage"),
    Line(28, "Sam", Kind.PLACED, "the cordless drill", "on the workbench"),
    Line(28, "Sam", Kind.HOME_SET, "the cordless drill", "on the workbench"),
    Line(27, "Sam", Kind.PLACED, "the tent", "in the loft"),
    Line(27, "Sam", Kind.PLACED, "the sleeping bags", "in the loft"),
    Line(27, "Sam", Kind.PLACED, "the camping stove", "in the loft"),
    Line(27, "Alex", Kind.PLACED, "the Christmas lights", "in the loft"),
    Line(27, "Alex", Kind.PLACED, "the photo albums", "in the loft"),
    Line(27, "Alex", Kind.PLACED, "the sewing machine", "in the loft"),
    Line(27, "Alex", Kind.PLACED, "the travel cot", "in the loft"),
    Line(27, "Alex", Kind.PLACED, "the old printer", "in the loft"),
    Line(26, "Alex", Kind.PLACED, "my keys", "on the hook by the front door"),
    Line(26, "Alex", Kind.HOME_SET, "my keys", "on the hook by the front door"),
    Line(24, "Nora", Kind.PLACED, "my reading glasses", "on the bedside table"),
    Line(24, "Nora", Kind.HOME_SET, "my reading glasses", "on the bedside table"),
    Line(21, "Alex", Kind.FOUND, "my keys", "in my coat"),
    Line(19, "Sam", Kind.PLACED, "the stapler", "in the study desk drawer"),
    Line(18, "Nora", Kind.FOUND, "my reading glasses", "beside the armchair"),
    Line(17, "Nora", Kind.MOVED, "my reading glasses", "on the bedside table"),
    Line(16, "Sam", Kind.PLACED, "my journal", "under my pillow", private=True),
    Line(15, "Sam", Kind.PLACED, "the binoculars", "in the picnic basket"),
    Line(15, "Alex", Kind.GONE, "the old printer"),
    Line(14, "Alex", Kind.PLACED, "the tape measure", "in the study"),
    Line(12, "Sam", Kind.PLACED, "the umbrella", "in the porch"),
    Line(11, "Alex", Kind.PLACED, "the light bulbs", "under the stairs", quantity=6),
    Line(10, "Alex", Kind.CHECKED_OUT, "the hedge trimmer", holder="Pat", due_in_days=-2),
    Line(9, "Alex", Kind.FOUND, "my keys", "in my coat"),
    Line(8, "Nora", Kind.PLACED, "the TV remote", "on the coffee table"),
    Line(8, "Nora", Kind.ALIAS_ADDED, "the TV remote", alias="the clicker"),
    Line(7, "Alex", Kind.PLACED, "Sam's birthday present", "on the wardrobe", private=True),
    Line(6, "Alex", Kind.PLACED, "Nora's inhaler", "in the bathroom cabinet"),
    Line(5, "Sam", Kind.PLACED, "my keys", "in my backpack"),
    Line(4, "Sam", Kind.MARKED_MISSING, "the umbrella"),
    Line(3, "Sam", Kind.PLACED, "the scissors", "in the kitchen drawer"),
    Line(3, "Sam", Kind.PLACED, "the picnic basket", "in the car"),
    Line(2, "Alex", Kind.CHECKED_OUT, "the pressure washer", lender="Robin", due_in_days=4),
    Line(2, "Nora", Kind.MOVED, "my reading glasses", "on the kitchen table"),
    Line(1, "Sam", Kind.CHECKED_OUT, "the cordless drill", due_in_days=3),
    Line(0.2, "Alex", Kind.MOVED, "my keys", "on the kitchen counter"),
)


@transaction.atomic
def seed_demo() -> Household:
    household, members = create_household(
        name="Maple Street",
        timezone=_local_zone(),
        caregivers=["Alex"],
        members=["Sam"],
        managed=["Nora"],
        speakers=["Kitchen"],
        is_demo=True,
    )
    mark_as_demo_logins(User.objects.filter(memberships__household=household))
    viewers = {member.name: viewer_for_member(member, Source.VOICE) for member in members}
    for line in STORY:
        with writing_as(viewers[line.who]) as viewer:
            _tell(viewer, line)
    with writing_as(viewers["Alex"]) as viewer:
        teach_nickname(viewer, person="Nora", name="Mum")
    return household


def _tell(viewer: Viewer, line: Line) -> None:
    now = timezone.now()
    then = now - timedelta(days=line.days_ago)
    due = now.date() + timedelta(days=line.due_in_days) if line.due_in_days else None
    draft = draft_report(
        viewer,
        line.kind,
        location=line.location,
        holder=line.holder,
        occurred_at=then.isoformat() if line.kind in DATED else None,
        due_at=due.isoformat() if due else None,
        alias=line.alias,
        quantity=line.quantity,
        lender=line.lender,
        private=line.private,
    )
    target = find_to_write(viewer, line.name, new_item=True, secrecy=draft.secrecy)
    target = givers_own(viewer, line.name, target) or target
    if isinstance(target, NewName):
        reports.record_first(viewer, name=target.name, owner=target.owner, draft=draft)
    else:
        reports.record(viewer, item=target, draft=draft)


def _local_zone() -> str:
    """This machine's zone, so that "this morning" is the visitor's morning."""
    # Django sets TZ to UTC for the process, which would hide the machine's own setting.
    _, _, name = str(Path("/etc/localtime").resolve()).partition("zoneinfo/")
    return name if name in available_timezones() - {"Etc/UTC"} else "UTC"
