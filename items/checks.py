"""How an app above this one has ``check_history`` check its own history too."""

from collections.abc import Callable, Iterable
from typing import NamedTuple


class Finding(NamedTuple):
    #: A sentence for the operator, with ids and nobody's words.
    text: str
    is_fault: bool


OTHER_HISTORIES: list[Callable[[], Iterable[Finding]]] = []
