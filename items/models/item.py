"""An item, the base of the tables that belong to one, and a request to merge two."""

from enum import StrEnum
from typing import Any, cast

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy
from pydantic import TypeAdapter

from access.ids import opaque_id
from access.models import Household, Member
from access.scope import ScopedModel, ViewerValue, scope_if_any
from access.text import MAX_TEXT_LENGTH
from access.viewer import Viewer
from items.anonymity import Veil, veil_for
from items.categories import Category, category_of
from items.language import speaking
from items.language.names import fold, heads_of
from items.models.derived import LanguageField, NameWordsField, NoteWordsField, WrittenKeyField
from items.models.derived import note_words as words_of_notes
from items.state import Reader, Report, State, Status


def choices_of(values: type[StrEnum]) -> list[tuple[str, str]]:
    """Field choices for an enum from a module that does not import Django."""
    return [(value.value, value.replace("_", " ").capitalize()) for value in values]


STATE_JSON = TypeAdapter(State)


def stored(state: State) -> Any:
    return STATE_JSON.dump_python(state, mode="json", exclude_defaults=True)


class Visibility(models.TextChoices):
    SHARED = "shared", gettext_lazy("Shared")
    RESTRICTED = "restricted", gettext_lazy("Restricted")
    PRIVATE = "private", gettext_lazy("Private")


CATEGORY_NAMES = {
    Category.KEYS: pgettext_lazy("category", "Keys"),
    Category.EYEWEAR: pgettext_lazy("category", "Eyewear"),
    Category.PHONE: pgettext_lazy("category", "Phone"),
    Category.WALLET: pgettext_lazy("category", "Wallet"),
    Category.REMOTE: pgettext_lazy("category", "Remote"),
    Category.MEDICINE: pgettext_lazy("category", "Medicine"),
    Category.HEARING_AID: pgettext_lazy("category", "Hearing aid"),
    Category.MOBILITY_AID: pgettext_lazy("category", "Mobility aid"),
    Category.DOCUMENTS: pgettext_lazy("category", "Documents"),
    Category.TOOLS: pgettext_lazy("category", "Tools"),
    Category.CLOTHING: pgettext_lazy("category", "Clothing"),
    Category.FOOTWEAR: pgettext_lazy("category", "Footwear"),
    Category.JEWELRY: pgettext_lazy("category", "Jewelry"),
    Category.BAGS: pgettext_lazy("category", "Bags"),
    Category.ELECTRONICS: pgettext_lazy("category", "Electronics"),
    Category.BOOKS: pgettext_lazy("category", "Books"),
    Category.STATIONERY: pgettext_lazy("category", "Stationery"),
    Category.TOYS: pgettext_lazy("category", "Toys"),
    Category.KITCHENWARE: pgettext_lazy("category", "Kitchenware"),
    Category.TOILETRIES: pgettext_lazy("category", "Toiletries"),
    Category.GENERAL: pgettext_lazy("category", "General"),
}


class Item(ScopedModel):
    id = opaque_id("item")
    household = models.ForeignKey(Household, models.CASCADE, related_name="items", db_index=False)
    # Not unique: a clash would confirm a hidden item's name.
    name = models.CharField(max_length=MAX_TEXT_LENGTH)
    key = models.TextField(editable=False)
    # Its head nouns, by which near names are found. Set with the name, as the key is.
    heads = models.TextField(editable=False)
    name_words = NameWordsField(default="", editable=False)
    language = LanguageField(max_length=8, default="en", editable=False)
    written_key = WrittenKeyField(default="", editable=False)
    # Empty for a household item.
    owner = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="items")
    visibility = models.CharField(max_length=16, choices=Visibility, default=Visibility.SHARED)
    chosen_category = models.CharField(
        "category", max_length=32, choices=choices_of(Category), blank=True
    )
    notes = models.TextField(blank=True)
    note_words = NoteWordsField(default="", editable=False)
    notes_made_while_hidden = models.BooleanField(default=False, editable=False)

    created_by = models.ForeignKey(Member, models.CASCADE, related_name="+")
    first_reporter = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+"
    )
    reported_by_others = models.BooleanField(default=False, editable=False)
    # The id of the last event that was made while an earlier owner had it hidden.
    earlier_secrets_through = models.BigIntegerField(default=0, editable=False)
    # Counts events, so that a confirmation can tell that the item changed since its question.
    revision = models.PositiveIntegerField(default=0, editable=False)
    changed_at = models.DateTimeField(default=timezone.now, editable=False)

    # The replay of the item's events, and the parts of it that queries filter by.
    state_json = models.JSONField(default=dict, editable=False)
    status = models.CharField(
        max_length=16, choices=choices_of(Status), default=Status.UNKNOWN.value, editable=False
    )
    # The status for somebody who may not be told of a place that was given while it was hidden.
    open_status = models.CharField(max_length=16, default=Status.UNKNOWN.value, editable=False)
    reported_at = models.DateTimeField(null=True, editable=False)
    # Whether any holding is missing, and the first date by which any is to be used.
    is_missing = models.BooleanField(default=False, editable=False)
    use_by = models.DateField(null=True, editable=False)
    # The words of the state's note, for whichever reader.
    told_words = models.TextField(blank=True, editable=False)

    NAME_FIELDS = ("name", "key", "heads", "name_words", "language", "written_key")
    STATE_FIELDS = (
        "state_json",
        "status",
        "open_status",
        "reported_at",
        "is_missing",
        "use_by",
        "told_words",
    )
    # The last state_json that was parsed, and its state. Assigning or reloading it parses afresh.
    _parsed: tuple[object, State] = (None, State())
    #: The report that this request is making of it.
    just_made: Report | None = None

    class Meta:
        indexes = [
            models.Index(fields=["household", "key", "owner"], name="item_by_name"),
            models.Index(fields=["household", "heads"], name="item_by_heads"),
            models.Index(
                fields=["household", "written_key"],
                name="item_by_written_key",
                condition=~models.Q(written_key=""),
            ),
            models.Index(
                fields=["household", "reported_at"],
                name="missing_items",
                condition=models.Q(is_missing=True),
            ),
            models.Index(
                fields=["household", "use_by"],
                name="item_by_use_by",
                condition=models.Q(use_by__isnull=False),
            ),
            models.Index(fields=["household", "status", "reported_at"], name="item_by_age"),
            models.Index(fields=["household", "status", "open_status"], name="item_by_open_status"),
            # With the id, so that a search for part of a word reads the index alone.
            models.Index(fields=["household", "name_words", "id"], name="item_by_name_words"),
            models.Index(fields=["household", "note_words", "id"], name="item_by_note_words"),
            models.Index(fields=["household", "told_words", "id"], name="item_by_told_words"),
            models.Index(
                fields=["household"],
                name="hidden_items",
                condition=~models.Q(visibility=Visibility.SHARED),
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(visibility=Visibility.SHARED) | ~models.Q(owner=None),
                name="hidden_item_has_owner",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def visible(cls, path: str = "") -> models.Q:
        """The one statement of who can discover an item. ``path`` leads to it: ``"item__"``."""

        def where(**conditions: object) -> models.Q:
            return models.Q(**{path + field: value for field, value in conditions.items()})

        chosen = Permission.unscoped.filter(member=ViewerValue("member_id")).values("item")
        return where(household=ViewerValue("household_id")) & (
            where(visibility=Visibility.SHARED)
            | where(owner__in=ViewerValue("confiding_ids"))
            | where(visibility=Visibility.RESTRICTED, id__in=chosen)
        )

    @classmethod
    def with_readable_notes(cls) -> models.Q:
        """As `notes_for` decides."""
        is_confided = models.Q(owner__in=ViewerValue("confiding_ids"))
        return models.Q(note_words__gt="") & (models.Q(notes_made_while_hidden=False) | is_confided)

    @property
    def is_hidden(self) -> bool:
        return self.visibility != Visibility.SHARED

    @property
    def version(self) -> tuple[str, int, str, str]:
        """Differs once the item has changed, so that a yes to an earlier question is void."""
        return self.pk, self.revision, self.chosen_category, self.notes

    def call(self, name: str, language: str) -> None:
        """Give it a name that was said in this language. ``NAME_FIELDS`` then need saving."""
        with speaking(language):
            self.name, self.key, self.heads = name, fold(name), heads_of(name)
        self.language = language

    def notes_for(self, viewer: Viewer) -> str:
        """Sharing an item does not reveal what was noted while it was hidden."""
        is_withheld = self.notes_made_while_hidden and self.owner_id not in viewer.confiding_ids
        return "" if is_withheld else self.notes

    @property
    def category(self) -> Category:
        if self.chosen_category:
            return Category(self.chosen_category)
        with speaking(self.language):
            return category_of(self.name)

    @property
    def veil(self) -> Veil | None:
        viewer = scope_if_any()
        return veil_for(cast(Viewer, viewer), self.owner_id, self.just_made) if viewer else None

    def as_known(self, state: State) -> State:
        """Without the names that the household keeps from the current viewer."""
        return veil.state(state) if (veil := self.veil) else state

    @property
    def stored_state(self) -> State:
        """With every name, for whatever is to be saved."""
        if self._parsed[0] is not self.state_json:
            self._parsed = self.state_json, STATE_JSON.validate_python(self.state_json)
        return self._parsed[1]

    @property
    def state(self) -> State:
        return self.as_known(self.stored_state)

    @state.setter
    def state(self, state: State) -> None:
        holdings = state.holdings
        self.state_json = stored(state)
        self._parsed = self.state_json, state
        self.status = state.status.value
        self.open_status = state.status_for(Reader()).value
        self.reported_at = state.reported_at
        self.is_missing = any(one.missing for one in holdings)
        self.use_by = state.first_use_by
        notes = (note.text for note in (state.note.open, state.note.hidden) if note)
        self.told_words = words_of_notes(" ".join(notes))


class Permission(ScopedModel):
    """A member chosen to see a restricted item."""

    item = models.ForeignKey(Item, models.CASCADE, related_name="permissions")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["item", "member"], name="permitted_once")]

    def __str__(self) -> str:
        return str(self.member)

    @classmethod
    def visible(cls) -> models.Q:
        return Item.visible("item__") & (
            models.Q(item__owner__in=ViewerValue("confiding_ids"))
            | models.Q(member=ViewerValue("member_id"))
        )


class ItemRecord(ScopedModel):
    """Something said about an item. Sharing an item does not reveal what was said before."""

    reporter = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    made_while_hidden = models.BooleanField(default=False, editable=False)

    class Meta:
        abstract = True

    @classmethod
    def visible(cls) -> models.Q:
        return Item.visible("item__") & (
            models.Q(made_while_hidden=False)
            | models.Q(reporter=ViewerValue("member_id"))
            | cls.confided()
        )

    @classmethod
    def confided(cls) -> models.Q:
        """The rows that are open to the viewer as the owner, or as somebody whom they trust."""
        return models.Q(item__owner__in=ViewerValue("confiding_ids"))


class MergeRequest(ScopedModel):
    """Somebody who manages one of two items asks whoever manages the other to merge them."""

    keep = models.ForeignKey(Item, models.CASCADE, related_name="+")
    other = models.ForeignKey(Item, models.CASCADE, related_name="+")
    # Whose the merged item is to be; empty for the household's.
    owner = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+", db_index=False)
    asker = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    asked_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Merge {self.other} into {self.keep}"

    @classmethod
    def visible(cls) -> models.Q:
        return Item.visible("keep__") & Item.visible("other__")
