from django.db.models import Q, QuerySet

from access.models import Link, Member, Role, Trust


def trusted_caregivers(member: Member) -> list[Member]:
    """The caregivers who can find this member's hidden items."""
    caregivers = Member.objects.filter(role=Role.CAREGIVER, is_active=True).order_by("joined_at")
    if member.is_managed:
        return list(caregivers)
    trust = Trust.objects.filter(member=member)
    return list(caregivers.filter(pk__in=trust.values("caregiver")))


def joined_caregivers() -> list[Member]:
    caregivers = Member.objects.filter(role=Role.CAREGIVER, is_active=True, user__is_active=True)
    in_order = caregivers.select_related("user").order_by("joined_at", "name", "pk")
    return [one for one in in_order if one.user and not one.user.awaits_invitation]


def has_successor(caregiver: Member) -> bool:
    """Whether somebody else could manage the household."""
    return any(other != caregiver for other in joined_caregivers())


def links_ending_with(member: Member) -> QuerySet[Link]:
    """The links that speak for them, and those that they made."""
    theirs = Q(member=member)
    if member.user_id is not None:
        theirs |= Q(made_by_id=member.user_id)
    return Link.objects.filter(theirs)
