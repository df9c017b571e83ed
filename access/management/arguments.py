"""Arguments that several commands take."""

from django.core.management.base import CommandError

from access.models import Member


def member_with_id(member_id: str) -> Member:
    members = Member.unscoped.select_related("household", "user")
    member = members.filter(pk=member_id).first() if member_id.isprintable() else None
    if member is None:
        raise CommandError(f"No member has the id {member_id!r}.")
    if not member.is_active or (member.user and not member.user.is_active):
        raise CommandError(f"The member {member_id} has been deactivated.")
    return member
