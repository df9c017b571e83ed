"""Labels that tell apart members who have the same name."""

from collections import defaultdict
from collections.abc import Iterable

from django.utils.dateformat import format as format_date

from access.models import Member
from access.text import fold_person


def distinct_names(members: Iterable[Member]) -> dict[str, str]:
    """By id. Namesakes are numbered in the order in which they were added."""
    groups: dict[tuple[str, str], list[Member]] = defaultdict(list)
    for member in sorted(members, key=lambda member: (member.joined_at, member.pk)):
        groups[member.household_id, fold_person(member.name)].append(member)
    return {
        member.pk: _numbered(member, number) if len(group) > 1 else member.name
        for group in groups.values()
        for number, member in enumerate(group, 1)
    }


def _numbered(member: Member, number: int) -> str:
    day = format_date(member.joined_at.astimezone(member.household.zone), "j M Y")
    return f"{member.name} (no. {number}, added {day})"
