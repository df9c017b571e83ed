"""What a clause means, before the conversation fills in its "it" and "yes"."""

from dataclasses import dataclass
from enum import StrEnum, auto

from skill.understanding.context import Context as Context

#: Stands in `Meaning.items` for whatever was last talked about.
IT = "it"
THEM = "them"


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
    #: "I took it": a loan, unless the next clause puts the thing down.
    TOOK = auto()
    #: "I rinsed the mug": it only says what the next "it" means.
    HANDLED = auto()

    LOCATE = auto()
    CONTENTS = auto()
    HOLDINGS = auto()
    SEARCH = auto()
    NOT_THERE = auto()
    NEXT = auto()
    SKIP = auto()
    STOP_SEARCH = auto()
    WHY = auto()

    # Named as the tool names its visibilities.
    PRIVATE = auto()
    SHARED = auto()
    RESTRICTED = auto()
    FORGET = auto()

    YES = auto()
    NO = auto()
    UNSURE = auto()
    CANCEL = auto()
    REPEAT = auto()
    UNDO = auto()
    CORRECT = auto()
    INTRODUCE = auto()
    HELP = auto()
    THANKS = auto()
    FILLER = auto()


FINDING = frozenset({Act.LOCATE, Act.SEARCH})
SIGHTINGS = frozenset({Act.PLACED, Act.MOVED, Act.FOUND})
REPORTS = SIGHTINGS | {
    Act.CHECKED_OUT,
    Act.CHECKED_IN,
    Act.MARKED_MISSING,
    Act.HOME_SET,
    Act.ALIAS_ADDED,
    Act.TOOK,
}
VISIBILITIES = frozenset({Act.PRIVATE, Act.SHARED, Act.RESTRICTED})


@dataclass(frozen=True)
class Meaning:
    act: Act
    items: tuple[str, ...] = ()
    place: str | None = None
    people: tuple[str, ...] = ()
    alias: str | None = None
    occurred_at: str | None = None
    due_at: str | None = None
    private: bool = False
    #: It began with "no", so it may put right the report before it.
    is_correction: bool = False
    #: A yes such as "okay", which agrees to something but does not say "it was there".
    is_mere_assent: bool = False
    #: The sentence template that matched, if one did.
    template: str = ""

    @property
    def refers_back(self) -> bool:
        return self.items in ((), (IT,), (THEM,))
