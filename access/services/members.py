"""Adding people, and changing what they are to the household."""

import secrets
from contextlib import suppress

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils.text import slugify

from access.errors import Forbidden, Invalid, NotFound
from access.models import AuditEntry, Household, Invitation, Link, Member, Role, Trust, User
from access.models.household import MAX_NAME_LENGTH
from access.services.audit import audit
from access.services.links import end_links
from access.text import clean_text, fold_person
from access.viewer import Viewer
from access.writing import writing_as

MAX_MEMBERS = 200


def clean_name(name: str) -> str:
    name = clean_text(name, what="name", limit=MAX_NAME_LENGTH)
    if not fold_person(name):
        raise Invalid("A name needs at least one letter.")
    return name


def require_caregiver(viewer: Viewer) -> None:
    if not viewer.is_caregiver:
        raise Forbidden("Only a caregiver can do that.")


def create_login(name: str) -> User:
    """A login with no password yet, under a username made from the person's name."""
    username = stem = slugify(name)[:40] or "member"
    while True:
        # Another household may be taking the same name at this moment.
        with suppress(IntegrityError), transaction.atomic():
            if not User.objects.filter(username__iexact=username).exists():
                return User.objects.create_user(username)
        username = f"{stem}-{secrets.token_hex(3)}"


def enrol(household: Household, name: str, role: Role, *, with_login: bool) -> Member:
    name = clean_name(name)
    if Member.unscoped.filter(household=household, is_active=True).count() >= MAX_MEMBERS:
        raise Invalid(
            f"A household can have up to {MAX_MEMBERS} members and shared speakers. "
            "Please deactivate one first."
        )
    user = create_login(name) if with_login else None
    return Member.unscoped.create(household=household, name=name, role=role, user=user)


def add_member(viewer: Viewer, *, name: str, role: Role, managed: bool = False) -> Member:
    if managed and role == Role.CAREGIVER:
        raise Invalid("A caregiver needs a login of their own.")
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        with_login = not managed and role != Role.SPEAKER
        member = enrol(viewer.household, name, role, with_login=with_login)
        audit(viewer, AuditEntry.Kind.MEMBER_ADDED, subject=member)
        return member


def change_role(viewer: Viewer, *, member: Member, role: Role) -> None:
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        member = active_member(member.pk)
        if role == member.role:
            return
        if member.user_id is None or role == Role.SPEAKER:
            raise Invalid("Only a person with a login of their own can change role.")
        if member.is_caregiver:
            _end_caregiving(viewer, member)
        member.role = role
        member.save(update_fields=["role"])
        kinds = AuditEntry.Kind
        kind = kinds.MADE_CAREGIVER if member.is_caregiver else kinds.MADE_MEMBER
        audit(viewer, kind, subject=member)


def deactivate_member(viewer: Viewer, *, member: Member) -> None:
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        member = active_member(member.pk)
        if member.is_caregiver:
            _end_caregiving(viewer, member)
        theirs = Q(member=member)
        if member.user_id is not None:
            theirs |= Q(made_by_id=member.user_id)
        end_links(Link.objects.filter(theirs), by=viewer.member)
        member.is_active = False
        member.save(update_fields=["is_active"])
        audit(viewer, AuditEntry.Kind.MEMBER_DEACTIVATED, subject=member)


def change_profile(
    viewer: Viewer, *, member: Member, name: str, brief_speech: bool, gentle_speech: bool
) -> None:
    with writing_as(viewer) as viewer:
        member = active_member(member.pk)
        if member != viewer.member:
            require_caregiver(viewer)
        member.name = clean_name(name)
        member.brief_speech = brief_speech
        member.gentle_speech = gentle_speech
        member.save(update_fields=["name", "brief_speech", "gentle_speech"])
        audit(viewer, AuditEntry.Kind.MEMBER_CHANGED, subject=member)


def active_member(member_id: str) -> Member:
    member = Member.objects.filter(pk=member_id, is_active=True).first()
    if member is None:
        raise NotFound("There is no such person in this household.")
    return member


def _end_caregiving(viewer: Viewer, caregiver: Member) -> None:
    others = Member.objects.filter(role=Role.CAREGIVER, is_active=True, user__is_active=True)
    if not others.exclude(pk=caregiver.pk).exists():
        raise Invalid("A household needs a caregiver. Make someone else one first.")
    Trust.unscoped.filter(caregiver=caregiver).delete()
    Invitation.unscoped.filter(invited_by=caregiver).delete()
    for_managed_members = Link.objects.filter(
        made_by_id=caregiver.user_id, member__user=None, member__role=Role.MEMBER
    )
    end_links(for_managed_members, by=viewer.member)
