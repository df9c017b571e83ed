"""How much a run measures."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    rounds: int
    load_rounds: int
    load_seconds: float
    households: int
    memory_calls: int


FULL = Effort(rounds=30, load_rounds=4, load_seconds=2, households=10_000, memory_calls=50_000)
QUICK = Effort(rounds=5, load_rounds=2, load_seconds=1, households=1_000, memory_calls=1_000)
