"""What a conversation remembers between turns. It may travel through a client, so it is checked."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, ValidationError, field_validator

from skill.understanding.meaning import CARE, TOOLS, WRITES

MAX_CALLS = 12

Text = Annotated[str, Field(max_length=1000)]
Texts = Annotated[list[Text], Field(max_length=50)]
Number = Annotated[int, Field(strict=True, ge=0, le=10**6)]
Amount = Annotated[float, Field(strict=True, ge=0, le=10**6)]
Arguments = Annotated[dict[Text, Text | StrictBool | Number | Amount | Texts], Field(max_length=16)]


class BadInput(ValueError):
    """A state or a reply is not in the expected shape. The message never holds its values."""


class _Checked(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def from_json(cls, value: object) -> Self:
        try:
            return cls.model_validate(value)
        except ValidationError:
            raise BadInput(f"That is not a valid {cls.__name__.lower()}.") from None

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class ToolCall(_Checked):
    tool: Text
    arguments: Arguments
    #: The arguments that must be asked for first.
    wants: Texts = []
    #: Who must ask before this is saved, if the reader is unsure of it.
    checked_by: Literal["reader", "tool"] | None = None
    #: Nobody asked outright for it to be hidden, so a no to that is not a no to saving it.
    is_secrecy_guessed: StrictBool = False
    #: The members who may hear it, as the reader's own question says.
    hearers: Texts = []
    #: A language model proposed it, so its question says if it would not be hidden.
    is_proposed: StrictBool = False
    #: Days to add to the due date of a loan, once it is known which loan is meant.
    more_days: Number | None = None
    #: How long a booking lasts, in one unit or the other. It gives an end once the start is known.
    days: Number | None = None
    minutes: Number | None = None

    @field_validator("tool")
    @classmethod
    def _is_a_tool(cls, name: str) -> str:
        if name not in TOOLS:
            raise ValueError("no such tool")
        return name

    @classmethod
    def of(cls, tool: str, **arguments: Any) -> "ToolCall":
        return cls(tool=tool, arguments={}).given(**arguments)

    def given(self, **arguments: Any) -> "ToolCall":
        """Leaves out the arguments that have no value."""
        merged = {**self.arguments, **arguments}
        return self.but(arguments={name: value for name, value in merged.items() if value})

    def timed(
        self, days: int | None = None, minutes: int | None = None, **arguments: Any
    ) -> "ToolCall":
        """As `given`, but a length or an end takes the place of either."""
        if not (days or minutes or arguments.get("due_at")):
            return self.given(**arguments)
        return self.given(due_at=None).given(**arguments).but(days=days, minutes=minutes)

    def as_sent(self) -> dict[str, Any]:
        return {"tool": self.tool, "arguments": dict(self.arguments)}

    @property
    def act(self) -> str:
        return self.text("event_type") or self.tool

    @property
    def is_care(self) -> bool:
        return self.tool in CARE

    @property
    def is_write(self) -> bool:
        return self.act in WRITES or self.act == "undone" or self.text("result") == "found"

    @property
    def is_a_booking(self) -> bool:
        return self.tool == "reserve_item" and "cancel" not in self.arguments

    @property
    def lacks_its_hour(self) -> bool:
        start = self.text("starts_at")
        return bool(self.minutes and start and "T" not in start)

    @property
    def missing(self) -> str | None:
        unsaid = (name for name in self.wants if name not in self.arguments)
        return next(unsaid, "starts_at" if self.lacks_its_hour else None)

    def text(self, name: str) -> str | None:
        value = self.arguments.get(name)
        return value if isinstance(value, str) else None


Calls = Annotated[list[ToolCall], Field(max_length=MAX_CALLS)]


class Question(_Checked):
    """The call to make once the person has supplied what is wanted."""

    call: ToolCall
    #: An argument of the call, or else "consent" to make it, or the "job" to be done.
    wanted: Text
    options: Texts = []
    #: What each option stands for, where the options are ids.
    labels: Texts = []
    #: What to add to the call after a no. Without it, a no ends the matter.
    if_no: Arguments | None = None
    #: A question holds a call up, an offer follows one, and an invitation expects no answer.
    kind: Literal["question", "offer", "invitation"] = "question"


#: Stands for a question that could not be kept, so that its answer answers nothing else.
LAPSED = Question(call=ToolCall.of("locate_item"), wanted="nothing", kind="invitation")


class Search(_Checked):
    id: Text | None = None
    step: Number | None = None
    why: Text | None = None
    item: Text | None = None


class State(_Checked):
    #: Who said that they are talking.
    speaker: Text | None = None
    #: What "it" and "them" mean.
    items: Texts = []
    #: What the last turn that saved anything saved, for "undo that".
    reports: Calls = []
    #: The last turn's last call, which "no, I meant..." corrects.
    latest: ToolCall | None = None
    #: Who "he" and "she" mean.
    person: Text | None = None
    #: The call that gives the rest of a list.
    more: ToolCall | None = None
    search: Search | None = None
    #: Whether a plan for getting ready waits for an answer to its step.
    is_getting_ready: StrictBool = False
    #: Whether a plan is unfinished, even if the talk has since turned to something else.
    has_plan: StrictBool = False
    question: Question | None = None
    #: The ids of the care task and the question thread that were last talked about.
    task: Text | None = None
    thread: Text | None = None
    #: The last reply, for "say that again".
    speech: Text = ""
    #: The calls still to make. During a turn, the first is the one being made.
    calls: Calls = []
    #: What this turn has to say so far.
    said: Texts = []
    #: Whether this turn has saved anything yet.
    has_reported: StrictBool = False

    @property
    def is_on_a_step(self) -> bool:
        """Whether the last thing said was a place to check, so that a bare "no" answers it."""
        return bool(self.search and self.latest and self.latest.tool.endswith("lost_mode"))

    @property
    def expects_answer(self) -> bool:
        """Whether a question or a search is open, so that a microphone should stay on."""
        is_asked = self.question and self.question.kind != "invitation"
        return bool(self.search or self.is_getting_ready or is_asked)


class ReplyData(_Checked):
    model_config = ConfigDict(extra="ignore")

    wanted: Text | None = None
    options: Texts | None = None
    if_no: Arguments | None = None
    state: Text | None = None
    search_session_id: Text | None = None
    step: Number | None = None
    why: str | None = None
    items: Texts | None = None
    location: Text | None = None
    task_id: Text | None = None
    thread_id: Text | None = None
    entry_ids: list[Text] | None = None
    count: Number | None = None
    next_offset: Number | None = None
    entries: list[str] | None = None
    holder: Text | None = None
    item_name: Text | None = None
    to_buy: Text | None = None


class Reply(_Checked):
    """As much of a tool's reply as a conversation needs."""

    model_config = ConfigDict(extra="ignore")

    status: Text
    speech: Text
    next_action: Text | None = None
    data: ReplyData = ReplyData()

    @property
    def is_asking(self) -> bool:
        return self.status in ("clarification_required", "confirmation_required")

    @property
    def is_success(self) -> bool:
        return self.status in ("ok", "completed")
