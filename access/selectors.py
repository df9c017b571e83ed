from access.models import Member, Role, Trust


def trusted_caregivers(member: Member) -> list[Member]:
    """The caregivers who can find this member's hidden items."""
    caregivers = Member.objects.filter(role=Role.CAREGIVER, is_active=True).order_by("joined_at")
    if member.is_managed:
        return list(caregivers)
    trust = Trust.objects.filter(member=member)
    return list(caregivers.filter(pk__in=trust.values("caregiver")))
