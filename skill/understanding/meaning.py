"""What a clause means, before the conversation fills in its "it" and "yes"."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

#: These stand for whatever, or whoever, was last talked about.
IT, THEM, THAT_PERSON = "it", "them", "that person"
#: A borrower who was not named, and must be asked for.
SOMEONE = "someone"
#: Not the place that a search offered, so it too must be asked for.
ELSEWHERE = "somewhere else"


class Act(StrEnum):
    # Reports, named as the tool names its events.
    PLACED = auto()
    MOVED = auto()
    FOUND = auto()
    CHECKED_OUT = auto()
    CHECKED_IN = auto()
    MARKED_MISSING = auto()
    HOME_SET = auto()
    ALIAS_ADDED = auto()
    NICKNAME_ADDED = auto()
    GONE = auto()
    USED = auto()

    # Other requests, named as their tools.
    LOCATE = "locate_item"
    SEARCH = "start_lost_mode"
    ACCESS = "set_item_access"
    FORGET = "forget_item"
    ADD_NOTE = auto()
    SEARCH_NOTES = auto()
    ADD_TASK = auto()
    UPDATE_TASK = auto()
    GET_BRIEFING = auto()
    HAND_OVER = auto()
    ASK_HOUSEHOLD = auto()
    ANSWER_QUESTION = auto()
    REQUEST_PURCHASE = auto()

    # Moves in the conversation.
    LIST = auto()
    MORE = auto()
    NOT_THERE = auto()
    NEXT = auto()
    SKIP = auto()
    WAIT = auto()
    STOP_SEARCH = auto()
    WHY = auto()
    YES = auto()
    NO = auto()
    UNSURE = auto()
    CANCEL = auto()
    REPEAT = auto()
    CHOICE = auto()
    UNDO = auto()
    CORRECT = auto()
    LIKEWISE = auto()
    INTRODUCE = auto()
    HELP = auto()
    THANKS = auto()
    FILLER = auto()


FINDING = frozenset({Act.LOCATE, Act.SEARCH})
SIGHTINGS = frozenset({Act.PLACED, Act.MOVED, Act.FOUND})
LOANS = frozenset({Act.CHECKED_OUT, Act.CHECKED_IN})
NAMINGS = frozenset({Act.ALIAS_ADDED, Act.NICKNAME_ADDED})
REPORTS = SIGHTINGS | LOANS | NAMINGS | {Act.MARKED_MISSING, Act.HOME_SET, Act.GONE, Act.USED}
CARE_WRITES = frozenset(
    {Act.ADD_NOTE, Act.ADD_TASK, Act.UPDATE_TASK, Act.HAND_OVER, Act.REQUEST_PURCHASE}
) | {Act.ASK_HOUSEHOLD, Act.ANSWER_QUESTION}
CARE = CARE_WRITES | {Act.SEARCH_NOTES, Act.GET_BRIEFING}
REPLIES = frozenset({Act.YES, Act.NO, Act.UNSURE, Act.CANCEL, Act.REPEAT})
SMALL_TALK = frozenset({Act.FILLER, Act.THANKS})


@dataclass(frozen=True)
class Meaning:
    act: Act
    items: tuple[str, ...] = ()
    #: Named as the tools name them.
    arguments: Mapping[str, Any] = field(default_factory=dict)
    #: The sentence template that matched, if one did.
    template: str = ""
    #: It began with "no", so it may put right the report before it.
    is_correction: bool = False
    #: It may not have been meant, so nothing is saved without a question.
    is_unsure: bool = False
    #: Some of the utterance was passed over.
    is_partial: bool = False
    #: It was read by its gist, so an open question has the first claim on it.
    is_loose: bool = False

    @property
    def refers_back(self) -> bool:
        return self.items in ((), (IT,), (THEM,))

    @property
    def place(self) -> str | None:
        return self.arguments.get("location")

    def given(self, **arguments: Any) -> "Meaning":
        merged = {**self.arguments, **arguments}
        return replace(self, arguments={name: value for name, value in merged.items() if value})
