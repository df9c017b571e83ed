"""All that the reader knows of a household."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import NamedTuple
from zoneinfo import ZoneInfo

from skill.understanding.words import plain, split


class OpenTask(NamedTuple):
    text: str
    #: chore, problem or purchase.
    kind: str


class Loan(NamedTuple):
    due_at: datetime | None
    #: Parts of a counted thing may be with several people.
    is_one_of_several: bool = False


class Saved:
    """What a household has saved, as far as the speaker may see it. This one is empty."""

    def has_thing(self, name: str) -> bool:
        return False

    def has_thing_like(self, name: str) -> bool:
        """As "my pendant alarm" is like "my alarm", and "night light" like "night flight"."""
        return False

    def loan_of(self, name: str) -> Loan | None:
        return None

    def has_borrower(self, name: str) -> bool:
        return False

    def has_nickname(self, name: str) -> bool:
        return False

    def has_kit(self, name: str) -> bool:
        return False

    def open_tasks(self) -> Sequence[OpenTask]:
        return ()

    def lacks_task(self, words: str) -> bool:
        """True only if it is certain that the tool would find no task by these words."""
        return False

    def heard_from(self, speaker: str | None) -> "Saved":
        """What is left to see once somebody has said who is talking."""
        return self


@dataclass(frozen=True)
class Context:
    now: datetime
    zone: ZoneInfo
    #: The spoken names of the household's members.
    people: tuple[str, ...] = ()
    #: Whether the server offers the care toolset.
    has_care: bool = False
    saved: Saved = field(default_factory=Saved, compare=False)
    #: Other rooms talk over the same link, so its last change may not be this conversation's.
    is_link_shared: bool = False
    #: The choices of the question that is open.
    options: tuple[str, ...] = ()
    has_planning: bool = False

    @cached_property
    def names(self) -> dict[str, str]:
        """Each member's whole and first name, by its plain words."""
        firsts = [first for name in self.people for first in name.split()[:1]]
        return {plain(split(name)): name for name in (*firsts, *self.people)}

    def heard_from(self, speaker: str | None) -> "Context":
        return replace(self, saved=self.saved.heard_from(speaker))
