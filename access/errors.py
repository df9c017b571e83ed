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

    def __init__(self) -> None:
        super().__init__(
            "An import is running, so nothing was saved. Please try again in a minute."
        )


class Question(Refusal):
    """One more answer is needed. Each option is usable as the argument in question."""

    def __init__(self, message: str, options: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.options = options
