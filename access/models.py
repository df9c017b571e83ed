"""Logins, households and their members; links and their tokens; and what is owed to them."""

from datetime import datetime, timedelta
from typing import Any, ClassVar, NamedTuple
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone as clock
from django.utils.translation import gettext_lazy as _
from oauth2_provider import models as toolkit

from access.ids import opaque_id
from access.kinship import nickname_key
from access.scope import ScopedModel, ViewerValue

USERNAME_TAKEN = _("That username is taken. Choose another.")


class LoginManager(UserManager["User"]):
    use_in_migrations = False

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username__iexact=User.normalize_username(username or ""))


class User(AbstractUser):
    """A login. It may be a member of several households; staff are the server's operators."""

    email_is_unconfirmed = models.BooleanField(default=False, editable=False)
    reset_mailed_at = models.DateTimeField(null=True, blank=True, editable=False)

    objects: ClassVar[LoginManager] = LoginManager()

    class Meta:
        verbose_name = "login"
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_unique_in_any_case",
                violation_error_message=USERNAME_TAKEN,
            )
        ]

    @property
    def awaits_invitation(self) -> bool:
        """Whether it was made for somebody who has yet to join."""
        return self.last_login is None and not self.has_usable_password()

    @property
    def was_deactivated_as_member(self) -> bool:
        return Member.unscoped.filter(user=self, is_active=False).exists()

    @property
    def language(self) -> str:
        """For its mail: that of its oldest membership, preferring an active one."""
        member = Member.unscoped.filter(user=self).order_by("-is_active", "joined_at").first()
        return member.spoken_language if member else settings.LANGUAGE_CODE

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        """A phone's keyboard adds a capital and a trailing space; neither makes another name."""
        username = super().normalize_username(username)
        return username.strip().lower() if isinstance(username, str) else username


MAX_NAME_LENGTH = 60


class Household(ScopedModel):
    id = opaque_id("home")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    timezone = models.CharField("time zone", max_length=64)
    language = models.CharField(max_length=8, default="en", db_default="en")
    suggests_places = models.BooleanField("suggest common places", default=True)
    learns_from_finds = models.BooleanField(
        "guess from other finds", default=False, db_default=False
    )
    forgets_by_voice = models.BooleanField("allow forgetting by voice", default=True)
    hides_borrowers = models.BooleanField(default=False, db_default=False)
    # Spares every answer in a household with no photos the query for one.
    has_had_photos = models.BooleanField(default=False, db_default=False, editable=False)
    # Counts the writes, once a client has listened for changes. Until then, writes skip it.
    revision = models.BigIntegerField(null=True, editable=False)
    is_demo = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField(default=clock.now, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_demo"], condition=models.Q(is_demo=True), name="one_demo_household"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def visible(cls) -> models.Q:
        return models.Q(pk=ViewerValue("household_id"))

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)


class Role(models.TextChoices):
    MEMBER = "member", _("Member")
    CAREGIVER = "caregiver", _("Caregiver")
    SPEAKER = "speaker", _("Shared speaker")


class SpeakingRate(models.IntegerChoices):
    """As a percentage of the voice's own."""

    SLOW = 75, _("Slow")
    USUAL = 100, _("Usual")
    FAST = 130, _("Fast")
    VERY_FAST = 175, _("Very fast")


class TypeSize(models.TextChoices):
    USUAL = "usual", _("Usual")
    LARGER = "larger", _("Larger")
    LARGEST = "largest", _("Largest")


class Nickname(NamedTuple):
    name: str
    #: For a kinship word, the one member from whom it means this person.
    speaker_id: str | None = None

    def clashes_with(self, other: "Nickname") -> bool:
        is_same_word = nickname_key(self.name) == nickname_key(other.name)
        return is_same_word and self.speaker_id == other.speaker_id


class Member(ScopedModel):
    """A person in a household, or a shared speaker: whatever a link can stand for."""

    id = opaque_id("member")
    household = models.ForeignKey(Household, models.CASCADE, related_name="members")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="memberships",
        verbose_name="login",
    )
    name = models.CharField("spoken name", max_length=MAX_NAME_LENGTH)
    role = models.CharField(max_length=16, choices=Role, default=Role.MEMBER)
    is_active = models.BooleanField("active", default=True)
    # Empty for the household's. Read ``spoken_language``.
    language = models.CharField(max_length=8, blank=True, default="", db_default="")
    brief_speech = models.BooleanField("fewer words", default=False)
    gentle_speech = models.BooleanField("gentle wording", default=False)
    speaking_rate = models.PositiveSmallIntegerField(
        choices=SpeakingRate, default=SpeakingRate.USUAL
    )
    type_size = models.CharField(max_length=8, choices=TypeSize, default=TypeSize.USUAL)
    # A speaker that was named on the consent page, and goes again if that linking is not finished.
    came_with_link = models.BooleanField(default=False, editable=False)
    # Empty until somebody chooses. Read ``is_cared_for``.
    marked_cared_for = models.BooleanField(null=True, editable=False)
    joined_at = models.DateTimeField(default=clock.now, editable=False)
    # On this row, which every call reads anyway, so that they cost no query.
    nicknames_json = models.JSONField(default=list, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["household", "user"], name="one_member_per_login"),
            models.CheckConstraint(
                condition=~models.Q(role=Role.CAREGIVER, user=None), name="caregiver_has_login"
            ),
            models.CheckConstraint(
                condition=~models.Q(role=Role.SPEAKER) | models.Q(user=None),
                name="speaker_has_no_login",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def nicknames(self) -> list[Nickname]:
        return [Nickname(**fields) for fields in self.nicknames_json]

    @nicknames.setter
    def nicknames(self, nicknames: list[Nickname]) -> None:
        self.nicknames_json = [nickname._asdict() for nickname in nicknames]

    @property
    def spoken_language(self) -> str:
        return self.language or self.household.language

    @property
    def is_caregiver(self) -> bool:
        return self.role == Role.CAREGIVER

    @property
    def is_speaker(self) -> bool:
        return self.role == Role.SPEAKER

    @property
    def is_managed(self) -> bool:
        return self.user_id is None and not self.is_speaker

    @property
    def is_cared_for(self) -> bool:
        return self.is_managed if self.marked_cared_for is None else self.marked_cared_for


class Trust(ScopedModel):
    """A member lets a caregiver find and manage their hidden items."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="trust_given")
    caregiver = models.ForeignKey(Member, models.CASCADE, related_name="trust_received")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["member", "caregiver"], name="trust_given_once"),
            models.CheckConstraint(
                condition=~models.Q(member=models.F("caregiver")), name="trust_is_in_another"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.member} trusts {self.caregiver}"

    @classmethod
    def visible(cls) -> models.Q:
        # Whom somebody trusts is known to them and to those whom they trust.
        return models.Q(member__in=ViewerValue("confiding_ids"))


class Invitation(ScopedModel):
    """A member's one open invitation. Using it, or making a newer one, deletes it."""

    id = opaque_id("invite")
    household = models.ForeignKey(Household, models.CASCADE, related_name="invitations")
    member = models.OneToOneField(Member, models.CASCADE, related_name="invitation")
    # Empty when the server's operator invited.
    invited_by = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    secret_checksum = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=clock.now, editable=False)
    expires_at = models.DateTimeField(editable=False)

    def __str__(self) -> str:
        return f"Invitation for {self.member}"


class Visit(ScopedModel):
    """When a member last looked at the console's home page. Nobody else is shown it."""

    #: How far back a first visit looks.
    FIRST_LOOK = timedelta(days=7)

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="+")
    seen_at = models.DateTimeField()
    previous_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Visit by {self.member}"

    @classmethod
    def visible(cls) -> models.Q:
        return models.Q(member=ViewerValue("member_id"))

    @property
    def is_first(self) -> bool:
        return self.previous_at is None

    @property
    def news_since(self) -> datetime:
        return self.previous_at or self.seen_at - self.FIRST_LOOK


class Link(ScopedModel):
    """One connection of a client to a household. Its tokens change; its identity does not."""

    id = opaque_id("link")
    household = models.ForeignKey(Household, models.CASCADE, related_name="links")
    member = models.ForeignKey(
        Member, models.CASCADE, related_name="links", verbose_name="speaks for"
    )
    # Both are empty for a link that the operator made with a command.
    made_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="links"
    )
    application = models.ForeignKey(
        "access.Application", models.SET_NULL, null=True, blank=True, related_name="links"
    )
    label = models.CharField(max_length=255)
    created_at = models.DateTimeField(default=clock.now, editable=False)
    last_used_at = models.DateTimeField(null=True, blank=True, editable=False)
    # Spares each write a query for the question that it might be answering.
    has_open_question = models.BooleanField(default=False, editable=False)
    revoked_at = models.DateTimeField(null=True, blank=True, editable=False)
    # For a paired phone: of the secret in its cookie, or until then of the one in its QR code.
    phone_checksum = models.CharField(
        max_length=64, null=True, blank=True, unique=True, editable=False
    )
    # Set while the link waits for a phone to claim it. It grants nothing meanwhile.
    pair_by = models.DateTimeField(null=True, editable=False)
    # The browser's session, if it has one, which ends when the link does.
    session_key = models.CharField(max_length=40, default="", db_index=True, editable=False)

    class Meta:
        verbose_name = "linked device"

    def __str__(self) -> str:
        return self.label

    @property
    def language(self) -> str:
        return self.member.language or self.household.language

    @staticmethod
    def live(path: str = "") -> models.Q:
        """Links that still grant access; ``path`` leads to the link, as in ``"link__"``."""

        def where(**conditions: object) -> models.Q:
            return models.Q(**{path + field: value for field, value in conditions.items()})

        return (
            where(revoked_at=None, pair_by=None, member__is_active=True)
            & (where(member__user=None) | where(member__user__is_active=True))
            & (where(made_by=None) | where(made_by__is_active=True))
        )


# django-oauth-toolkit's tables are swapped, so that every code and token names its link.
class Application(toolkit.AbstractApplication):
    class Meta:
        verbose_name = "OAuth client"

    @property
    def is_confidential(self) -> bool:
        return bool(self.client_type == self.CLIENT_CONFIDENTIAL)

    def allows_grant_type(self, *grant_types: str) -> bool:
        # Alexa+ may use one client id for both tiers.
        is_service = self.is_confidential and self.GRANT_CLIENT_CREDENTIALS in grant_types
        return is_service or self.authorization_grant_type in grant_types

    def get_allowed_schemes(self) -> list[str]:
        # Registration admits http only for loopback addresses.
        return ["https", "http"]

    def redirect_uri_allowed(self, uri: str) -> bool:
        try:
            return urlsplit(uri).port != 0 and super().redirect_uri_allowed(uri)
        except ValueError:
            return False


class Grant(toolkit.AbstractGrant):
    link = models.ForeignKey(Link, models.CASCADE, related_name="grants")

    def is_spent(self) -> bool:
        # A link has one code, and its tokens come from nowhere else.
        return self.link.refresh_tokens.exists()


class AccessToken(toolkit.AbstractAccessToken):
    # A service token has no link, and so reaches no household.
    link = models.ForeignKey(
        Link, models.CASCADE, null=True, blank=True, related_name="access_tokens"
    )


class RefreshToken(toolkit.AbstractRefreshToken):
    link = models.ForeignKey(Link, models.CASCADE, related_name="refresh_tokens")


class IDToken(toolkit.AbstractIDToken):
    """Never issued; the toolkit's tables refer to each other, so all are swapped together."""


class AuditEntry(ScopedModel):
    """One line of a household's history that belongs to no item. It holds no free text."""

    class Kind(models.TextChoices):
        MEMBER_ADDED = "member_added"
        MEMBER_INVITED = "member_invited"
        MEMBER_JOINED = "member_joined"
        MEMBER_CHANGED = "member_changed"
        MEMBER_DEACTIVATED = "member_deactivated"
        MEMBER_REACTIVATED = "member_reactivated"
        MADE_CAREGIVER = "made_caregiver"
        MADE_MEMBER = "made_member"
        MARKED_CARED_FOR = "marked_cared_for"
        UNMARKED_CARED_FOR = "unmarked_cared_for"
        TRUST_GRANTED = "trust_granted"
        TRUST_WITHDRAWN = "trust_withdrawn"
        # Trust that ended by itself. The actor is whoever had given it.
        TRUST_ENDED_BY_JOINING = "trust_ended_by_joining"
        TRUST_ENDED_WITH_ROLE = "trust_ended_with_role"
        DEVICE_RENAMED = "device_renamed"
        LINKED = "linked"
        UNLINKED = "unlinked"
        SETTINGS_CHANGED = "settings_changed"
        PASSWORD_SET = "password_set"
        LOGIN_DEACTIVATED = "login_deactivated"
        LOGIN_REACTIVATED = "login_reactivated"
        # Forgotten or hidden: telling the two apart would prove that a hidden item exists.
        ITEM_REMOVED = "item_removed"

    TRUST_KINDS = (
        Kind.TRUST_GRANTED,
        Kind.TRUST_WITHDRAWN,
        Kind.TRUST_ENDED_BY_JOINING,
        Kind.TRUST_ENDED_WITH_ROLE,
    )

    id = opaque_id("audit")
    household = models.ForeignKey(Household, models.CASCADE, related_name="audit_entries")
    kind = models.CharField(max_length=32, choices=Kind)
    # Empty when the server's operator acted.
    actor = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    subject = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    link = models.ForeignKey(Link, models.CASCADE, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=clock.now)

    class Meta:
        verbose_name_plural = "audit entries"
        indexes = [models.Index(fields=["household", "-at"], name="audit_newest_first")]

    def __str__(self) -> str:
        return self.get_kind_display()

    @classmethod
    def visible(cls) -> models.Q:
        me = ViewerValue("member_id")
        about_trust = models.Q(kind__in=cls.TRUST_KINDS)
        return super().visible() & (~about_trust | models.Q(actor=me) | models.Q(subject=me))


class Subscription(ScopedModel):
    """Seen only by its member, and deleted when their membership ends."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(self.member_id)

    @classmethod
    def visible(cls) -> models.Q:
        return models.Q(member=ViewerValue("member_id"))

    @staticmethod
    def live() -> models.Q:
        return models.Q(member__is_active=True, member__user__is_active=True)


class Digest(Subscription):
    class Frequency(models.TextChoices):
        DAILY = "daily", _("Daily")
        WEEKLY = "weekly", _("Weekly")
        NEVER = "never", _("Never")

    id = opaque_id("digest")
    frequency = models.CharField(max_length=8, choices=Frequency, default=Frequency.NEVER)
    address = models.EmailField(blank=True)
    is_verified = models.BooleanField(default=False)
    verification_mailed_at = models.DateTimeField(null=True, blank=True)
    #: The next one tells of what was recorded after this.
    covered_until = models.DateTimeField(default=clock.now)
    #: Empty while it is off, or its address is not verified.
    next_at = models.DateTimeField(null=True, blank=True, db_index=True)


class CalendarFeed(Subscription):
    id = opaque_id("feed")
    secret_checksum = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=clock.now, editable=False)


class OwedMail(models.Model):
    """A mail to send. It is written only then, so no address, link or name waits here."""

    class Kind(models.TextChoices):
        RESET = "reset"
        ADDRESS = "address"
        VERIFICATION = "verification"
        DIGEST = "digest"

    kind = models.CharField(max_length=16, choices=Kind)
    #: A login's id for a reset or its address, and otherwise a digest's.
    about = models.CharField(max_length=32)
    due_at = models.DateTimeField()
    expires_at = models.DateTimeField()
    failures = models.PositiveSmallIntegerField(default=0)
    failed_at = models.DateTimeField(null=True)
    #: The mail server's code for the last failure, if it answered at all.
    reply_code = models.PositiveSmallIntegerField(null=True)
    #: Set while a worker is sending it.
    claimed_until = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "about"], name="mail_owed_once")]

    def __str__(self) -> str:
        return self.kind

    @property
    def is_given_up(self) -> bool:
        return self.due_at >= self.expires_at


class Submission(models.Model):
    """A form that was sent, kept so that sending it again does nothing more.

    It holds keyed hashes, and text that only the browser which sent the form can unseal.
    """

    LIFETIME = timedelta(hours=12)

    id = models.CharField(primary_key=True, max_length=64)
    #: The showing of a page that the form was on.
    page = models.CharField(max_length=64, db_index=True)
    sent_at = models.DateTimeField(default=clock.now)
    #: Empty while the form is being dealt with.
    sealed_answer = models.TextField(default="")
    #: The session and the form's address, and where the form led, for the Back button.
    origin = models.CharField(max_length=64, default="", db_index=True)
    sealed_destination = models.TextField(default="")

    def __str__(self) -> str:
        return f"Form sent at {self.sent_at}"

    @classmethod
    def fresh(cls) -> models.Q:
        return models.Q(sent_at__gt=clock.now() - cls.LIFETIME)


class OwedScrub(models.Model):
    """Something was erased, and SQLite's files may still hold it. It names nothing."""

    since = models.DateTimeField(default=clock.now)

    def __str__(self) -> str:
        return f"Scrub owed since {self.since}"
