"""Adding people, and changing their roles, their nicknames and whom they trust."""

import secrets
from contextlib import suppress

from django.db import IntegrityError, transaction
from django.utils.text import slugify
from django.utils.translation import gettext as _

from access import hooks
from access.errors import Forbidden, Invalid, NotFound, Question
from access.folding import fold_person
from access.kinship import could_mean_anybody, is_kinship_word, without_pronoun
from access.languages import known_language
from access.models import (
    MAX_NAME_LENGTH,
    Application,
    AuditEntry,
    Household,
    Invitation,
    Link,
    Member,
    Nickname,
    Role,
    Trust,
    User,
)
from access.selectors import has_successor, links_ending_with, member_by_id
from access.services.audit import audit, audit_about
from access.services.links import end_links, link_client, sign_out_everywhere
from access.services.updates import end_subscriptions
from access.text import clean_text
from access.viewer import Viewer
from access.writing import writing_as

MAX_MEMBERS = 200
MAX_NICKNAMES = 20


def clean_name(name: str) -> str:
    name = clean_text(name, what="name", limit=MAX_NAME_LENGTH)
    if not fold_person(name):
        raise Invalid(_("A name needs at least one letter."))
    return name


def require_caregiver(viewer: Viewer) -> None:
    if not viewer.is_caregiver:
        raise Forbidden(_("Only a caregiver can do that."))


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
    _require_room(household)
    user = create_login(name) if with_login else None
    return Member.unscoped.create(household=household, name=name, role=role, user=user)


def _require_room(household: Household) -> None:
    if Member.unscoped.filter(household=household, is_active=True).count() >= MAX_MEMBERS:
        raise Invalid(
            _(
                "A household can have up to %(limit)d members and shared speakers. "
                "Please deactivate one first."
            )
            % {"limit": MAX_MEMBERS}
        )


def add_member(viewer: Viewer, *, name: str, role: Role, managed: bool = False) -> Member:
    if managed and role == Role.CAREGIVER:
        raise Invalid(_("A caregiver needs a login of their own."))
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        with_login = not managed and role != Role.SPEAKER
        member = enrol(viewer.household, name, role, with_login=with_login)
        audit(viewer, AuditEntry.Kind.MEMBER_ADDED, subject=member)
        return member


def link_shared_speaker(
    viewer: Viewer, *, application: Application, name: str = "", label: str = ""
) -> Link:
    """Link a client that several people talk to. Any member may: it reaches less than they do."""
    with writing_as(viewer) as viewer:
        name = clean_name(name or _("Shared speaker"))
        speakers = Member.objects.filter(role=Role.SPEAKER, is_active=True).order_by("joined_at")
        speaker = next((s for s in speakers if fold_person(s.name) == fold_person(name)), None)
        if speaker is None:
            _refuse_namesake(viewer, name)
            speaker = enrol(viewer.household, name, Role.SPEAKER, with_login=False)
            speaker.came_with_link = True
            speaker.save(update_fields=["came_with_link"])
            audit(viewer, AuditEntry.Kind.MEMBER_ADDED, subject=speaker)
        return link_client(viewer, speaks_for=speaker, application=application, label=label)


def _refuse_namesake(viewer: Viewer, name: str) -> None:
    other = viewer.roster.namesake(name)
    if other and other.is_active:
        problem = _("There is already a %(name)s here. Give the speaker another name.")
    elif other:
        problem = _(
            "%(name)s was deactivated. Give the speaker another name, "
            "or ask a caregiver to reactivate %(name)s."
        )
    else:
        return
    raise Invalid(problem % {"name": other.name})


def change_role(viewer: Viewer, *, member: Member, role: Role) -> None:
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        member = active_member(member.pk)
        if role == member.role:
            return
        if member.user_id is None or role == Role.SPEAKER:
            raise Invalid(_("Only a person with a login of their own can change role."))
        if member.is_caregiver:
            _end_caregiving(viewer, member)
        member.role = role
        member.save(update_fields=["role"])
        kinds = AuditEntry.Kind
        kind = kinds.MADE_CAREGIVER if member.is_caregiver else kinds.MADE_MEMBER
        audit(viewer, kind, subject=member)


def mark_cared_for(
    viewer: Viewer, *, member: Member, cared_for: bool, opens_the_past: bool = False
) -> None:
    """``opens_the_past`` lets somebody who is unmarked see what the carers have written so far."""
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        member = active_member(member.pk)
        if member.is_speaker:
            raise Invalid(_("Only a person can be cared for."))
        if cared_for == member.is_cared_for:
            return
        if not cared_for and member == viewer.member and has_successor(member):
            raise Forbidden(_("Only another caregiver can say that you are no longer cared for."))
        if not (cared_for or opens_the_past):
            hooks.run("becoming_a_carer", member)
        member.marked_cared_for = cared_for
        member.save(update_fields=["marked_cared_for"])
        kinds = AuditEntry.Kind
        kind = kinds.MARKED_CARED_FOR if cared_for else kinds.UNMARKED_CARED_FOR
        audit(viewer, kind, subject=member)


def deactivate_member(viewer: Viewer, *, member: Member) -> None:
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        member = active_member(member.pk)
        if member.is_caregiver:
            _end_caregiving(viewer, member)
        end_links(links_ending_with(member), by=viewer.member)
        end_subscriptions([member])
        if member.user:
            sign_out_everywhere(member.user)
        member.is_active = False
        member.save(update_fields=["is_active"])
        audit(viewer, AuditEntry.Kind.MEMBER_DEACTIVATED, subject=member)


def reactivate_member(viewer: Viewer, *, member: Member) -> None:
    """Their login and things come back. The links and trust that ended stay ended."""
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        current = member_by_id(member.pk)
        if current.is_active:
            return
        _require_room(viewer.household)
        Invitation.unscoped.filter(member=current).delete()
        current.is_active = True
        current.save(update_fields=["is_active"])
        audit(viewer, AuditEntry.Kind.MEMBER_REACTIVATED, subject=current)


def change_profile(
    viewer: Viewer,
    *,
    member: Member,
    name: str,
    brief_speech: bool,
    gentle_speech: bool,
    speaking_rate: int | None = None,
    type_size: str = "",
    language: str = "",
) -> None:
    with writing_as(viewer) as viewer:
        member = active_member(member.pk)
        if member != viewer.member:
            require_caregiver(viewer)
        member.name = clean_name(name)
        member.brief_speech = brief_speech
        member.gentle_speech = gentle_speech
        member.speaking_rate = speaking_rate or member.speaking_rate
        member.type_size = type_size or member.type_size
        member.language = language and known_language(language)
        member.save()
        audit(viewer, AuditEntry.Kind.MEMBER_CHANGED, subject=member)


def change_language(viewer: Viewer, *, member: Member | None, language: str) -> None:
    """With no member, it is the household's."""
    with writing_as(viewer) as viewer:
        if member is None or member != viewer.member:
            require_caregiver(viewer)
        rows = Member.objects.filter(pk=member.pk) if member else Household.objects.all()
        rows.update(language=known_language(language))
        kinds = AuditEntry.Kind
        audit(viewer, kinds.MEMBER_CHANGED if member else kinds.SETTINGS_CHANGED, subject=member)


def active_member(member_id: str) -> Member:
    member = Member.objects.filter(pk=member_id, is_active=True).first()
    if member is None:
        raise NotFound(_("There is no such person in this household."))
    return member


def _end_caregiving(viewer: Viewer, caregiver: Member) -> None:
    if not has_successor(caregiver):
        raise Invalid(
            _(
                "A household needs a caregiver. "
                "Make someone else one first, and wait until they join."
            )
        )
    for trust in Trust.unscoped.filter(caregiver=caregiver):
        audit_about(caregiver, AuditEntry.Kind.TRUST_ENDED_WITH_ROLE, actor=trust.member)
        trust.delete()
    Invitation.unscoped.filter(invited_by=caregiver).delete()
    for_managed_members = Link.objects.filter(
        made_by_id=caregiver.user_id, member__user=None, member__role=Role.MEMBER
    )
    end_links(for_managed_members, by=viewer.member)


def add_nickname(
    viewer: Viewer, *, member: Member, name: str, speaker: Member | None = None
) -> Nickname:
    """A kinship word holds for ``speaker``, by default whoever is talking, and can be retaught."""
    name = clean_name(without_pronoun(name.strip()))
    with writing_as(viewer) as viewer:
        member = _person(member)
        nickname = Nickname(name, _speaker_id(name, speaker or viewer.speaker, member))
        _check_free(viewer, member, nickname)
        for person in Member.objects.all():
            kept = [other for other in person.nicknames if not other.clashes_with(nickname)]
            _save(person, [*kept, nickname] if person == member else kept)
        return nickname


def may_remove(viewer: Viewer, member: Member, nickname: Nickname) -> bool:
    is_theirs_to_say = nickname.speaker_id in (None, viewer.speaker_id)
    return is_theirs_to_say or viewer.member == member or viewer.is_caregiver


def remove_nickname(viewer: Viewer, *, member: Member, nickname: Nickname) -> None:
    with writing_as(viewer) as viewer:
        if not may_remove(viewer, member, nickname):
            raise Forbidden(_("Only whoever uses that name, or a caregiver, can remove it."))
        member = _person(member)
        _save(member, [other for other in member.nicknames if other != nickname])


def _person(member: Member) -> Member:
    person = Member.objects.filter(pk=member.pk, is_active=True).first()
    if person is None or person.is_speaker:
        raise Invalid(_("Only someone who is in this household can have a nickname."))
    return person


def _speaker_id(name: str, speaker: Member | None, member: Member) -> str | None:
    if not is_kinship_word(name):
        return None
    if speaker is None:
        raise Question(_("Who's talking?"), wanted="speaker_name")
    if speaker == member:
        raise Invalid(
            _(
                "That word means someone different to each person, so whoever calls you it "
                "needs to tell me."
            )
        )
    return speaker.pk


def _check_free(viewer: Viewer, member: Member, nickname: Nickname) -> None:
    if could_mean_anybody(nickname.name):
        raise Question(
            _("That could mean anybody. What other name would you like?"), wanted="alias"
        )
    # With no speaker, the roster knows real names and the household's nicknames alone.
    known = viewer.roster.heard_from(None).called(nickname.name)
    if any(person.is_active and person != member for person in known):
        raise Question(
            _("Someone else here already goes by that. What other name would you like?"),
            wanted="alias",
        )
    others = [other for other in member.nicknames if not other.clashes_with(nickname)]
    if sum(other.speaker_id == nickname.speaker_id for other in others) >= MAX_NICKNAMES:
        raise Invalid(
            _("A person can have up to %(limit)d nicknames. Please remove one first.")
            % {"limit": MAX_NICKNAMES}
        )


def _save(member: Member, nicknames: list[Nickname]) -> None:
    if nicknames != member.nicknames:
        member.nicknames = nicknames
        member.save(update_fields=["nicknames_json"])


def grant_trust(viewer: Viewer, *, caregiver: Member) -> None:
    member = _signed_in_member(viewer)
    with writing_as(viewer) as viewer:
        caregiver = active_member(caregiver.pk)
        if not caregiver.is_caregiver or caregiver == member:
            raise Invalid(_("You can trust only another person who is a caregiver."))
        _trust, created = Trust.objects.get_or_create(member=member, caregiver=caregiver)
        if created:
            audit(viewer, AuditEntry.Kind.TRUST_GRANTED, subject=caregiver)


def withdraw_trust(viewer: Viewer, *, caregiver: Member) -> None:
    member = _signed_in_member(viewer)
    with writing_as(viewer) as viewer:
        deleted, _by_model = Trust.objects.filter(member=member, caregiver=caregiver).delete()
        if deleted:
            audit(viewer, AuditEntry.Kind.TRUST_WITHDRAWN, subject=caregiver)


def _signed_in_member(viewer: Viewer) -> Member:
    if viewer.member is None or viewer.member.is_managed or viewer.link is not None:
        raise Forbidden(_("Trust can be changed only from your own login."))
    return viewer.member
