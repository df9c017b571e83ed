"""The indexes of loans and places. Every row is derived from its item's state."""

from collections.abc import Sequence

from django.db import models

from access.models import Household, Member
from access.scope import ScopedModel, ViewerValue
from access.viewer import current_viewer
from items.anonymity import names_told
from items.models.derived import searchable
from items.models.item import Item, Visibility
from items.state import Loan, State


class OpenLoan(ScopedModel):
    """An index of the holdings that are lent or borrowed. An item's state holds the truth."""

    item = models.ForeignKey(Item, models.CASCADE, related_name="open_loans")
    household = models.ForeignKey(Household, models.CASCADE, related_name="+", db_index=False)
    # Its place in ``State.on_loan``.
    position = models.PositiveIntegerField()
    holder = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    holder_words = models.TextField(blank=True)
    # Who reported it.
    lent_by = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+", db_index=False)
    due_at = models.DateTimeField(null=True)
    # It came from outside the household, and a member has it.
    is_borrowed = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["household", "due_at"], name="loan_by_due"),
            models.Index(fields=["household", "holder_words", "id"], name="loan_by_holder_words"),
        ]

    def __str__(self) -> str:
        return str(self.item)

    @classmethod
    def visible(cls) -> models.Q:
        return Item.visible("item__")

    @classmethod
    def named(cls) -> models.Q:
        """Every search by borrower or by reporter must keep to these."""
        return names_told(current_viewer(), "lent_by")

    @property
    def holding(self) -> State:
        return self.item.state.on_loan[self.position]

    @property
    def loan(self) -> Loan:
        return self.item.state.loans[self.position]

    @classmethod
    def rows_for(cls, item: Item) -> list["OpenLoan"]:
        return [
            cls(
                item=item,
                household_id=item.household_id,
                position=position,
                holder_id=loan.holder.member_id,
                holder_words=searchable(loan.holder.name),
                lent_by_id=loan.report.by,
                due_at=loan.due.at if loan.due else None,
                is_borrowed=bool(loan.lender),
            )
            for position, loan in enumerate(item.stored_state.loans)
        ]

    @classmethod
    def rewrite(cls, items: Sequence[Item]) -> None:
        cls.unscoped.filter(item__in=items).delete()
        OpenLoan.unscoped.bulk_create(row for item in items for row in cls.rows_for(item))


class Role(models.TextChoices):
    """What a place is to an item."""

    SEEN = "seen"
    #: It came back with no place given, or its home is all that is known.
    ASSUMED = "assumed"
    HOME = "home"
    #: It was last reported there, but is missing or has been looked for there in vain.
    LAST = "last"


PRESENT = (Role.SEEN, Role.ASSUMED)


class Audience(models.TextChoices):
    """A place given while an item was hidden stays secret, and others are told an older one."""

    EVERYONE = ""
    INSIDERS = "insiders"
    OUTSIDERS = "outsiders"


class Placement(ScopedModel):
    """One step of the path to one of an item's places."""

    # Not a foreign key: the item's own already guards it, and deletes the row in its turn.
    household_id = models.CharField(max_length=32)
    item = models.ForeignKey(Item, models.CASCADE, related_name="+", db_index=False)
    # Which of its holdings is there, as an index into ``State.holdings``.
    position = models.PositiveSmallIntegerField()
    role = models.CharField(max_length=8, choices=Role)
    audience = models.CharField(max_length=16, choices=Audience, blank=True)
    # The member who gave the secret place. They are an insider, as the owner's side is.
    insider = models.CharField(max_length=32, blank=True)

    # The whole place, as ``Place`` has it.
    path = models.TextField()
    said_by = models.CharField(max_length=32, blank=True)
    # When it was reported, with the event's number to break a tie.
    reported_at = models.DateTimeField(null=True)
    news_event_id = models.BigIntegerField()

    # The outermost step is 0.
    depth = models.PositiveSmallIntegerField()
    # Equal for steps that are alike in all but their wording.
    step = models.TextField()
    key = models.TextField()
    noun = models.TextField()
    label = models.TextField(blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["item"], name="placement_by_item"),
            models.Index(fields=["household_id", "key"], name="placement_by_key"),
            models.Index(fields=["household_id", "noun", "label"], name="placement_by_noun"),
            # With all that counting needs, so that Places reads the index alone.
            models.Index(
                fields=["household_id", "depth", "step", "item", "role", "audience"],
                name="placement_by_step",
            ),
        ]

    def __str__(self) -> str:
        return self.key

    @classmethod
    def visible(cls) -> models.Q:
        """It leaves out the few hidden items, which spares reading each row's item."""
        household = ViewerValue("household_id")
        hidden = Item.unscoped.filter(~models.Q(visibility=Visibility.SHARED), household=household)
        confided = Item.unscoped.filter(
            pk=models.OuterRef("item"), owner__in=ViewerValue("confiding_ids")
        )
        is_insider = models.Q(insider__gt="", insider=ViewerValue("member_id")) | models.Q(
            models.Exists(confided)
        )
        return (
            models.Q(household_id=household)
            & ~models.Q(item__in=hidden.exclude(Item.visible()).values("pk"))
            & (
                models.Q(audience=Audience.EVERYONE)
                | (models.Q(audience=Audience.INSIDERS) & is_insider)
                | (models.Q(audience=Audience.OUTSIDERS) & ~is_insider)
            )
        )
