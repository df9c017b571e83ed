"""Reads Wyoming messages from anybody. The library alone would buffer any length declared."""

import asyncio

from wyoming.event import Event, async_read_event

#: For each of a message's three parts: its header line, its data and its payload.
MAX_PART_BYTES = 64 * 1024


class BadMessage(Exception):
    """Ends its connection. Neither the code nor the text quotes what was sent."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


class MessageReader(asyncio.StreamReader):
    def __init__(self) -> None:
        super().__init__(limit=MAX_PART_BYTES)

    async def read_event(self) -> Event | None:
        """None once the client has finished."""
        try:
            event = await async_read_event(self)
        except (AttributeError, EOFError, KeyError, RecursionError, TypeError):
            raise _malformed() from None
        if event is None and self.at_eof():
            return None
        if event is None or not isinstance(event.data, dict):
            raise _malformed()
        return event

    async def readline(self) -> bytes:
        try:
            return await super().readline()
        except ValueError:
            raise _oversized() from None

    async def readexactly(self, n: int) -> bytes:
        if n > MAX_PART_BYTES:
            raise _oversized()
        return await super().readexactly(n)


def _malformed() -> BadMessage:
    return BadMessage("malformed", "That is not a Wyoming message.")


def _oversized() -> BadMessage:
    return BadMessage(
        "oversized", f"A part of a message can be up to {MAX_PART_BYTES // 1024} KiB."
    )
