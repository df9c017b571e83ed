"""Identity without a token, for the demo household alone."""

from access.errors import Invalid, Question
from access.models import Link, Member
from access.roster import Roster
from access.services.links import link_as_operator
from access.text import fold_person
from access.writing import household_lock

DEMO_LINK_LABEL = "Demo"


def demo_link(who: str | None) -> Link:
    """The link of the demo member with this id or name; with neither, of its first member."""
    roster = Roster(Member.unscoped.filter(household__is_demo=True, is_active=True))
    members = list(roster.by_id.values())
    if not members:
        raise Invalid("There is no demo household yet. Please seed the demo first.")
    if who:
        members = [m for m in members if who == m.pk or fold_person(who) == fold_person(m.name)]
    if not members:
        names = tuple(roster.names.values())
        raise Question("Nobody in the demo household has that name. Who's talking?", names)
    return _link_of(members[0])


def _link_of(member: Member) -> Link:
    links = Link.unscoped.select_related("household").filter(
        member=member, label=DEMO_LINK_LABEL, application=None, revoked_at=None
    )
    if link := links.first():
        return link
    with household_lock(member.household_id):
        return links.first() or link_as_operator(member, label=DEMO_LINK_LABEL)
