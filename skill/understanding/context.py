"""All that the parser knows of a household."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo


class OpenTask(NamedTuple):
    text: str
    #: chore, problem or purchase.
    kind: str


class Loan(NamedTuple):
    due_at: datetime | None


class Saved:
    """What a household has saved, as far as the speaker may see it. This one is empty."""

    def has_thing(self, name: str) -> bool:
        return False

    def has_thing_like(self, name: str) -> bool:
        """As "my pendant alarm" is like "my alarm", and "night light" like "night flight"."""
        return False

    def loan_of(self, name: str) -> Loan | None:
        return None

    def has_place(self, place: str) -> bool:
        return False

    def has_borrower(self, name: str) -> bool:
        return False

    def has_nickname(self, name: str) -> bool:
        return False

    def open_tasks(self) -> Sequence[OpenTask]:
        return ()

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

    def heard_from(self, speaker: str | None) -> "Context":
        return replace(self, saved=self.saved.heard_from(speaker))
