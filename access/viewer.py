"""Who is asking, and with whose rights."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, cast

from django.db import models

from access.db.prepared import prepared
from access.errors import Question
from access.ids import keyed_hash
from access.kinship import is_first_person
from access.models import Household, Link, Member, Trust
from access.roster import Roster
from access.scope import current_scope


class Source(models.TextChoices):
    VOICE = "voice"
    CONSOLE = "console"
    LABEL = "label"
    API = "api", "API"
    IMPORT = "import"


@dataclass(frozen=True)
class Viewer:
    household: Household
    roster: Roster
    source: Source
    link: Link | None
    #: The member or shared speaker that the link or login stands for.
    account: Member
    #: Whose rights apply; None for a shared speaker's, which reach only shared items.
    member: Member | None
    #: Who "my" and "you" mean, and who is credited. It may be a mere claim.
    speaker: Member | None
    #: The owners whose hidden items this viewer may find: themselves, and those who trust them.
    confiding_ids: frozenset[str]
    #: A claimed name that fits no active member, or several.
    unmatched_name: str = ""
    #: For a member's own mail or calendar, which has a shared speaker's rights but one reader.
    is_mail: bool = False
    #: The yeses and noes that came with this request, by their questions' keys.
    answers: Mapping[str, bool] = field(default_factory=dict, compare=False)
    #: The basis of each question that this link was asked in the last few minutes, by key.
    asked: Mapping[str, dict[str, Any]] = field(default_factory=dict, compare=False)
    #: The write under whose lock these rights were read. Only ``access.writing`` sets it.
    read_in: object = field(default=None, compare=False, repr=False)

    @property
    def household_id(self) -> str:
        return self.household.pk

    @property
    def account_id(self) -> str:
        return self.account.pk

    @property
    def member_id(self) -> str | None:
        return self.member.pk if self.member else None

    @property
    def listener_id(self) -> str | None:
        """The member or the shared speaker. None for a guest on somebody's own device."""
        return self.account.pk if self.member or self.is_mail or self.account.is_speaker else None

    @property
    def carer_id(self) -> str | None:
        """The listener, if they are a person who is not cared for."""
        return None if self.account.is_speaker or self.account.is_cared_for else self.listener_id

    @property
    def speaker_id(self) -> str | None:
        return self.speaker.pk if self.speaker else None

    @property
    def link_id(self) -> str | None:
        return self.link.pk if self.link else None

    @property
    def is_caregiver(self) -> bool:
        return self.member is not None and self.member.is_caregiver

    @property
    def language(self) -> str:
        return (self.speaker or self.account).language or self.household.language

    def own_link(self) -> Link:
        """The link, for what only a token's holder does: retries, confirmations and searches."""
        assert self.link is not None
        return self.link

    def agrees(self, question: Question, *about: object) -> bool:
        """Raises the question, unless this request comes with the answer to it.

        ``confirmed`` answers only what the link was asked, and a form only what it showed.
        ``about`` is whatever must be the same when the answer comes, such as an item's revision.
        A form offers "no" only for a ``Confirm`` with ``if_no``; any other returns True or raises.
        """
        question.key = self.key_of(question, *about)
        has_changed = self.asked.get(question.key, question.basis) != question.basis
        answer = None if has_changed else self.answers.get(question.key)
        if not answer and not (answer is False and question.takes_a_no):
            raise question
        return answer

    def key_of(self, question: Question, *about: object) -> str:
        return keyed_hash(str(question), about, self.member_id, self.speaker_id)

    def claiming(self, speaker_name: str | None) -> "Viewer":
        """This viewer when somebody says who is talking. A claim can only lower the rights."""
        if not speaker_name or is_first_person(speaker_name):
            return self
        matches = [person for person in self.roster.called(speaker_name) if person.is_active]
        if self.member in matches:
            return self
        speaker = matches[0] if len(matches) == 1 else None
        return self.lowered(speaker, "" if speaker else speaker_name)

    def in_mail(self) -> "Viewer":
        """Mail and calendar services are not private, so they get nothing private or hidden."""
        return replace(self.lowered(self.account), is_mail=True)

    def lowered(self, speaker: Member | None, unmatched_name: str = "") -> "Viewer":
        """This viewer with a shared speaker's rights, and somebody's word for who is talking."""
        return replace(
            self,
            roster=self.roster.heard_from(speaker.pk if speaker else None),
            member=None,
            speaker=speaker,
            confiding_ids=frozenset(),
            unmatched_name=unmatched_name,
        )


def current_viewer() -> Viewer:
    return cast(Viewer, current_scope())


def viewer_for_link(link: Link, source: Source = Source.VOICE) -> Viewer:
    return _load(link.household, link.member_id, source, link)


def viewer_for_member(member: Member, source: Source = Source.CONSOLE) -> Viewer:
    return _load(member.household, member.pk, source, None)


def _load(household: Household, account_id: str, source: Source, link: Link | None) -> Viewer:
    members = _members(household.pk, account_id)
    roster = Roster(members, account_id)
    account = roster.by_id[account_id]
    member = None if account.is_speaker else account
    confiding_ids = {member.pk} if member else set()
    if account.is_caregiver:
        confiding_ids |= {other.pk for other in members if other.trusts_viewer or other.is_managed}
    return Viewer(
        household=household,
        roster=roster,
        source=source,
        link=link,
        account=account,
        member=member,
        speaker=member,
        confiding_ids=frozenset(confiding_ids),
    )


@prepared
def _members(household_id: str, account_id: str) -> models.QuerySet[Any]:
    trust = Trust.unscoped.filter(member=models.OuterRef("pk"), caregiver=account_id)
    members = Member.unscoped.filter(household=household_id)
    return members.annotate(trusts_viewer=models.Exists(trust))
