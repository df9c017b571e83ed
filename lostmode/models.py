from datetime import timedelta

from django.db import models
from django.utils import timezone

from access.ids import opaque_id
from access.models import Link, Member
from access.scope import ScopedModel, ViewerValue
from access.text import MAX_TEXT_LENGTH
from items.models import Item
from items.models.item import choices_of
from items.state import Holder, Place
from lostmode.planner import Lead, Outcome, Reason


class Search(ScopedModel):
    LIFETIME = timedelta(hours=12)
    #: How long after the places ran out "found it" still belongs to the search.
    LATE_FIND_WINDOW = timedelta(minutes=30)

    class Status(models.TextChoices):
        OPEN = "open"
        FOUND = "found"
        CANCELLED = "cancelled"
        EXHAUSTED = "exhausted"
        OVERTAKEN = "overtaken", "Ended by a new report"
        EXPIRED = "expired", "Ran out of time"

    id = opaque_id("search")
    # Empty for a thing with no record. Such a search is erased as soon as it is over.
    item = models.ForeignKey(Item, models.CASCADE, null=True, related_name="searches")
    # For that thing: how it was spoken of, and the name and owner that this would give its item.
    wording = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)
    name = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)
    owner = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+", db_index=False)
    link = models.ForeignKey(Link, models.CASCADE, related_name="+", db_index=False)
    # Whose rights it began with; empty for a shared speaker's.
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    searcher = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    made_while_hidden = models.BooleanField(default=False)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    news_event_id = models.BigIntegerField()
    started_at = models.DateTimeField(default=timezone.now)
    touched_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "searches"
        indexes = [models.Index(fields=["link", "-touched_at"], name="latest_search_of_link")]

    def __str__(self) -> str:
        return f"Search for {self.sought}"

    @classmethod
    def visible(cls) -> models.Q:
        is_theirs = models.Q(member=ViewerValue("member_id"))
        of_an_item = Item.visible("item__") & (
            models.Q(made_while_hidden=False)
            | is_theirs
            | models.Q(item__owner__in=ViewerValue("confiding_ids"))
        )
        on_this_link = models.Q(item=None, link=ViewerValue("link_id"))
        return of_an_item | (on_this_link & (is_theirs | models.Q(member=None)))

    @classmethod
    def unexpired(cls) -> models.Q:
        return models.Q(started_at__gt=timezone.now() - cls.LIFETIME)

    @classmethod
    def just_exhausted(cls) -> models.Q:
        since = timezone.now() - cls.LATE_FIND_WINDOW
        return models.Q(status=cls.Status.EXHAUSTED, touched_at__gte=since)

    @property
    def sought(self) -> Item:
        """Its item, or an unsaved one of which nothing is known."""
        return self.item or Item(name=self.name, owner_id=self.owner_id)

    @property
    def takes_a_find(self) -> bool:
        return self.status in (self.Status.OPEN, self.Status.EXHAUSTED)

    @property
    def is_overtaken(self) -> bool:
        """Whether anybody has reported a sighting or a loan since it began."""
        return self.sought.state.news_event_id > self.news_event_id


class Step(ScopedModel):
    """One lead as it was offered. Number 0 is a place that was checked before the search."""

    search = models.ForeignKey(Search, models.CASCADE, related_name="steps")
    number = models.PositiveIntegerField()
    reason = models.CharField(max_length=16, choices=choices_of(Reason))
    outcome = models.CharField(
        max_length=16, choices=choices_of(Outcome), default=Outcome.WAITING.value
    )
    location = models.TextField(blank=True)
    # Whom a "my" in the place means, or the member to ask.
    person = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+", db_index=False)
    holder_name = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)

    def __str__(self) -> str:
        return f"Step {self.number}"

    @classmethod
    def visible(cls) -> models.Q:
        # A step may come from history that only its searcher could see.
        return (Item.visible("search__item__") | models.Q(search__item=None)) & (
            models.Q(search__member=ViewerValue("member_id"))
            | models.Q(search__member=None, search__link=ViewerValue("link_id"))
        )

    @classmethod
    def offering(cls, lead: Lead, *, search: Search, number: int) -> "Step":
        step = cls(search=search, number=number, reason=lead.reason.value)
        if lead.holder:
            step.person_id, step.holder_name = lead.holder.member_id, lead.holder.name
        elif lead.place:
            step.person_id, step.location = lead.place.said_by, lead.place.text
        return step

    @property
    def lead(self) -> Lead:
        if self.reason == Reason.HOLDER:
            return Lead(Reason.HOLDER, holder=Holder(self.person_id, self.holder_name))
        return Lead(Reason(self.reason), Place(self.location, self.person_id))
