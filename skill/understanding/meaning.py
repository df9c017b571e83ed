"""What a slot and a clause mean, before the conversation fills in their "it" and "yes"."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Flag, IntEnum, auto
from typing import Any, NamedTuple

#: These stand for whatever, or whoever, was last talked about.
IT, THEM, THAT_PERSON = "<it>", "<them>", "<that person>"
#: How the tools name the speaker.
ME = "me"

# A template's act is an event type, a tool, or a move in the conversation.
SIGHTINGS = frozenset({"placed", "moved", "found"})
LOANS = frozenset({"checked_out", "checked_in"})
DATED = SIGHTINGS | LOANS | {"marked_missing", "gone", "used", "added"}
DATED |= {"out_of_service", "back_in_service"}
REPORTS = DATED | {"home_set", "alias_added", "nickname_added"}
CARE_RECORDS = frozenset({"add_note", "add_task", "ask_household", "request_purchase"})
CARE_WRITES = CARE_RECORDS | {"update_task", "hand_over", "answer_question"}
CARE = CARE_WRITES | {"search_notes", "get_briefing"}
PLANNING = frozenset({"update_kit", "reserve_item", "get_ready"})
WRITES = REPORTS | CARE_WRITES | {"set_item_access", "forget_item"}
WRITES |= {"secret", "undo", "correct", "likewise", "answer", "update_kit", "reserve_item"}
#: These say what they would do and wait for a yes, so the reader need not ask as well.
ASK_FIRST = frozenset({"set_item_access", "forget_item", "request_purchase", "hand_over"})
FINDING = frozenset({"locate_item", "start_lost_mode"})
TOOLS = PLANNING | (
    CARE | FINDING | {"record_item_event", "continue_lost_mode", "set_item_access", "forget_item"}
)
#: Of several replies in one breath the earliest here wins, so "yes, no, wait" is never a yes.
REPLIES = ("repeat", "unsure", "cancel", "no", "wait", "yes", "thanks")
FILLERS = frozenset({"opener", "noting", "joiner", "closer", "polite", "asking", "tag"})
#: These say more about the request beside them.
MODIFIERS = frozenset({"earlier", "later", "due", "hedge", "urgent"})


class Standing(IntEnum):
    """How surely some words name a thing, or a place."""

    #: "My balance": another service's, unless the rest of the sentence shows otherwise.
    FOREIGN = 0
    #: "Paris", "a theodolite".
    BARE = 1
    #: "The theodolite", and what may be food or a file.
    DEFINITE = 2
    #: "My theodolite".
    OWNED = 3
    #: "The ladder". Of places, a room, furniture or a container.
    FAMILIAR = 4
    SAVED = 5


class Doubt(Flag):
    """Why something may not be saved without a question."""

    NONE = 0
    WORDING = auto()
    #: A name goes on past a known thing, perhaps into the next part of the sentence.
    NAME = auto()
    #: A name or a place mentions a member, so the tool asks whether they may find it.
    PERSON = auto()
    #: It may be a secret, so the question offers to hide it.
    SECRET = auto()


class Filled(NamedTuple):
    """What a slot made of its words."""

    value: Any
    standing: Standing | None = None
    doubt: Doubt = Doubt.NONE
    #: Further arguments that the words gave.
    more: Mapping[str, Any] = {}


@dataclass(frozen=True)
class Meaning:
    act: str
    items: tuple[str, ...] = ()
    #: Named as the tools name them.
    arguments: Mapping[str, Any] = field(default_factory=dict)
    doubt: Doubt = Doubt.NONE
    #: The arguments to ask for, if they are missing.
    wants: tuple[str, ...] = ()
    #: Which sentence of the utterance it is in.
    sentence: int = 0
    #: It followed a "no", so it may put right the report before it.
    is_correction: bool = False
    #: The members whom the words left over name.
    named: tuple[str, ...] = ()

    @property
    def refers_back(self) -> bool:
        return self.items in ((), (IT,), (THEM,))

    @property
    def place(self) -> str | None:
        return self.arguments.get("location")

    def given(self, **arguments: Any) -> "Meaning":
        merged = {**self.arguments, **arguments}
        return replace(self, arguments={name: value for name, value in merged.items() if value})

    def doubted(self, doubt: Doubt = Doubt.WORDING) -> "Meaning":
        return replace(self, doubt=self.doubt | doubt)
