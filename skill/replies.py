"""The one shape in which every tool answers."""

from typing import Any, Literal, Self

from django.utils.translation import get_language
from pydantic import BaseModel, ConfigDict, Field, SerializeAsAny, model_validator
from pydantic.json_schema import SkipJsonSchema

MAX_ENTRIES = 50

QUESTION_FIELDS = ("wanted", "options", "if_no")
#: What a reply about one item can have, or a question of which item is meant.
ITEM_FIELDS = (
    *("item_name", "owner", "visibility", "state", "quantity", "unit", "home_location"),
    *("location", "location_is_assumed", "reported_by", "reported_at", "evidence", "stale"),
    *("holder", "holder_said_by", "lender", "due_at", "overdue"),
    *("count", "entries", "nickname", "nickname_of"),
)
#: What only the tools that save or tell of holdings add to those.
HOLDING_FIELDS = ("available", "use_by", "out_of_service", "note")
CONTAINER_FIELDS = ("container", "container_location", "container_holder")

Status = Literal[
    "ok",
    "completed",
    "not_found",
    "clarification_required",
    "confirmation_required",
    "forbidden",
    "error",
]


class Data(BaseModel):
    """The full values behind the speech. A field that does not apply is left out."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    item_name: str | None = None
    """The item's saved name."""
    owner: str | None = None
    """Whose personal item it is; absent for a household item."""
    visibility: Literal["private", "shared", "restricted"] | None = None
    """Who can find it."""
    state: Literal["in_place", "checked_out", "missing", "unknown", "gone"] | None = None
    """What the latest reports add up to."""
    location: str | None = None
    """Where it was last reported, not where it is known to be. In a search, the place to check."""
    location_is_assumed: bool | None = None
    """True when nobody saw it there: it came back from a loan with no place given."""
    home_location: str | None = None
    """Where it is usually kept."""
    reported_by: str | None = None
    """Who made the latest report."""
    reported_at: str | None = None
    """When what was reported happened, in ISO 8601."""
    evidence: Literal["reported", "imported", "scanned", "disputed"] | None = None
    """How the place is known. Disputed means that somebody looked there and did not find it."""
    stale: bool | None = None
    """True when the report is over 30 days old; say that it is old."""
    holder: str | None = None
    """Who has it on loan."""
    holder_said_by: str | None = None
    """Who said so, if it was not the holder. Say whose word it is."""
    lender: str | None = None
    """Who outside the household it was borrowed from."""
    quantity: int | float | None = None
    """How many there were in all, as last reported."""
    available: int | float | None = None
    """How many of them are not lent, missing or out of service."""
    unit: str | None = None
    """What those two measure, such as kg. Absent for a plain count."""
    use_by: str | None = None
    """The first date by which any of it is to be used."""
    out_of_service: bool | None = None
    """True when all of it is broken, or otherwise not to be used."""
    note: str | None = None
    """What somebody said about the thing itself."""
    due_at: str | None = None
    """When it is due back, in ISO 8601."""
    overdue: bool | None = None
    """True when the due time has passed."""
    viewers: list[str] | None = None
    """Who can find it after an access change that hides it."""
    search_session_id: str | None = None
    """The search, to pass to continue_lost_mode. Never speak it."""
    step: int | None = None
    """The number of this search step, to pass back with its answer."""
    why: str | None = None
    """Why this place was chosen."""
    wanted: str | None = None
    """With a question: the argument that its answer goes in, when the call is repeated."""
    options: list[str] | None = None
    """The choices for the question, each usable as that argument."""
    if_no: dict[str, Any] | None = None
    """If the answer is no, repeat the call with these arguments too. Without it, a no ends it."""
    nickname: str | None = None
    """On a yes to this question, also record nickname_added with this as the alias."""
    nickname_of: str | None = None
    """The item_name for that nickname_added."""
    count: int | None = None
    """How many things the whole list or choice has."""
    items: list[str] | None = None
    """The names of up to three of them."""
    entries: list[str] | None = None
    """Up to 50 lines of the list, from the offset on; or choices, or an item's holdings or past."""
    next_offset: int | None = None
    """Present while some are unspoken. For "what else?", repeat the call with it as offset."""
    container: str | None = None
    """The saved item that its place names, such as the bag that it is in."""
    container_location: str | None = None
    """Where that container was last reported."""
    container_holder: str | None = None
    """Who has that container on loan."""


class Picture(BaseModel):
    src: str
    alt: str
    caption: str


class Reply(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    status: Status
    """How the call ended."""
    speech: str
    """What to say to the person, as it stands."""
    item_id: str | None = None
    """An opaque id for the item, or null. Never speak it."""
    confirmation_required: bool = False
    """True when the person must say yes before the call is repeated with confirmed=true."""
    next_action: str | None = None
    """The tool that the person's next words most likely call for, or null."""
    data: SerializeAsAny[Data] = Field(default_factory=Data)
    """The full values behind the speech."""
    several_ids: SkipJsonSchema[list[str]] = Field(default=[], exclude=True)
    """For a reply about several items: which they are. It is never sent."""
    pictures: SkipJsonSchema[list[Picture]] = Field(default=[], exclude=True)
    """For a screen. They travel in the result's ``_meta``, which an assistant does not read."""
    language: SkipJsonSchema[str] = Field(default_factory=get_language, exclude=True)
    """What it was worded in, so that a screen can match."""

    @model_validator(mode="after")
    def _a_confirmation_wants_a_yes(self) -> Self:
        if self.status == "confirmation_required":
            self.confirmation_required = True
            self.data.wanted = "confirmed"
        return self

    def as_json(self) -> dict[str, object]:
        return {
            **self.model_dump(exclude={"data"}),
            "data": self.data.model_dump(exclude_none=True),
        }
