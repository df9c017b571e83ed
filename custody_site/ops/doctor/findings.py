"""What a check can conclude. It passes by returning."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    SKIPPED = "skip"
    FAILED = "FAIL"


@dataclass(frozen=True)
class Finding:
    rule: str
    verdict: Verdict
    lines: tuple[str, ...] = ()


class Conclusion(Exception):
    """Ends a check. Its arguments are the lines to show."""

    verdict: Verdict


class Noted(Conclusion):
    verdict = Verdict.NOTE


class Skipped(Conclusion):
    verdict = Verdict.SKIPPED


class Failed(Conclusion):
    verdict = Verdict.FAILED

    def __init__(self, problem: str, mend: str) -> None:
        super().__init__(problem, f"To mend: {mend}")
        self.problem = problem
        self.mend = mend


PASS_THROUGH = "Have the proxy pass every path, header and reply through unchanged."
READ_THE_LOG = "Check that Custody is running and that the proxy points at it; see its log."


def require(condition: object, problem: str, mend: str = PASS_THROUGH) -> None:
    if not condition:
        raise Failed(problem, mend)


def quoted(value: object) -> str:
    """A server's text, made short and safe for a terminal."""
    text = ascii(value)
    return text if len(text) <= 120 else f"{text[:120]}..."
