"""What a conversation remembers between turns. It may travel through a client, so it is checked."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, StrictBool, ValidationError

MAX_CALLS = 12

Text = Annotated[str, Field(max_length=1000)]
Texts = Annotated[list[Text], Field(max_length=50)]
Number = Annotated[int, Field(strict=True, ge=0, le=10**6)]
CareToolName = Literal[
    "add_note",
    "search_notes",
    "add_task",
    "update_task",
    "get_briefing",
    "hand_over",
    "ask_household",
    "answer_question",
    "request_purchase",
]
ToolName = Literal[
    "record_item_event",
    "locate_item",
    "start_lost_mode",
    "continue_lost_mode",
    "set_item_access",
    "forget_item",
    CareToolName,
]
Wanted = Literal[
    "confirmed",
    "consent",
    "item_name",
    "location",
    "found_location",
    "speaker_name",
    "holder_id",
    "allowed_user_ids",
    "alias",
    "assignee",
    "to_member",
    "choice",
    "task",
    "problem",
    "due_at",
    "hidden_from",
    "owner_id",
    "from_location",
    "quantity",
    "text",
    "thread_id",
]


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
    tool: ToolName
    arguments: Annotated[dict[Text, Text | StrictBool | Number | Texts], Field(max_length=12)]

    @classmethod
    def of(cls, tool: ToolName, **arguments: Any) -> "ToolCall":
        """Leaves out the arguments that have no value."""
        return cls(tool=tool, arguments={name: value for name, value in arguments.items() if value})

    def given(self, **arguments: Any) -> "ToolCall":
        return self.of(self.tool, **{**self.arguments, **arguments})

    @property
    def is_care(self) -> bool:
        return self.tool in get_args(CareToolName)

    def text(self, name: str) -> str | None:
        value = self.arguments.get(name)
        return value if isinstance(value, str) else None


Calls = Annotated[list[ToolCall], Field(max_length=MAX_CALLS)]


class Question(_Checked):
    """The call to make once the person has supplied what is wanted."""

    call: ToolCall
    wanted: Wanted
    options: Texts = []
    #: What each option stands for, where the options are ids.
    labels: Texts = []
    #: The tool only invited an answer, and is not waiting for one.
    is_optional: StrictBool = False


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
    #: The reports that "undo that" takes back.
    reports: Calls = []
    #: The last turn's last call, which "no, I meant..." corrects.
    latest: ToolCall | None = None
    #: Who "he" and "she" mean.
    person: Text | None = None
    #: The call that gives the rest of a list.
    more: ToolCall | None = None
    search: Search | None = None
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
    #: Whether this turn has saved a report yet.
    has_reported: StrictBool = False

    @property
    def settings(self) -> set[str]:
        """What is going on, as the cues name it."""
        latest = self.latest if self.latest in self.reports else None
        found = {
            "topic": self.items,
            "report": latest,
            "loan": latest and latest.text("event_type") == "checked_out",
            "search": self.search,
            "calm": not (self.search or (self.question and not self.question.is_optional)),
        }
        return {name for name, is_so in found.items() if is_so}

    @property
    def expects_answer(self) -> bool:
        """Whether a question or a search is open, so that a microphone should stay on."""
        question = self.question
        return bool(self.search or (question and (not question.is_optional or "?" in self.speech)))


class ReplyData(_Checked):
    model_config = ConfigDict(extra="ignore")

    options: Texts | None = None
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


class Reply(_Checked):
    """As much of a tool's reply as a conversation needs."""

    model_config = ConfigDict(extra="ignore")

    status: Text
    speech: Text
    next_action: Text | None = None
    data: ReplyData = ReplyData()
