from typing import Any


class Refusal(Exception):
    """A request that Custody declines, having changed nothing.

    The message is a plain sentence or two, fit to be spoken or shown to the person who asked.
    """


class Invalid(Refusal):
    """The request is malformed, or past a limit."""


class Forbidden(Refusal):
    """The caller can see the thing, but may not do this to it."""


class NotFound(Refusal):
    """The thing is absent or hidden; nobody can tell which."""


class Busy(Refusal):
    """An import holds the lock. It may be another household's, so nothing more is said of it."""


class Question(Refusal):
    """One more answer is needed. A client can ask it and use the answer without reading it."""

    def __init__(
        self,
        message: str,
        options: tuple[str, ...] = (),
        *,
        wanted: str,
        if_no: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(message)
        #: The argument that the answer goes in.
        self.wanted = wanted
        #: Each is usable as that argument.
        self.options = options
        #: The arguments to add when the answer is no, if the request can still go ahead.
        self.if_no = if_no
        #: Set by ``Viewer.agrees``, so that a yes to this question can be told from any other.
        self.key = ""
        #: What to keep with the key until the answer comes. See ``Viewer.asked``.
        self.basis: dict[str, Any] = {}

    @property
    def takes_a_no(self) -> bool:
        return self.wanted == "confirmed" and self.if_no is not None

    @property
    def wants_consent(self) -> bool:
        """Whether a yes goes ahead and a no ends it. Any other question offers a choice."""
        return self.wanted == "confirmed" and self.if_no is None


class Confirm(Question):
    """A question that a yes settles. Ask it with ``viewer.agrees(Confirm(...), about)``."""

    def __init__(self, message: str, *, if_no: dict[str, Any] | None = None) -> None:
        super().__init__(message, wanted="confirmed", if_no=if_no)
