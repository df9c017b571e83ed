"""Tells the clients that listen when one of their resources has changed.

Each worker polls once for all of its listeners. It reads a member's resources again only after a
write to their household, or when the clock has changed them. A listener hears only of a resource
whose text is now different for them, so a hidden change sends nothing.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime

from django.utils import timezone

from access.ids import checksum
from access.models import Link
from access.tokens import unexpired
from access.writing import count_writes
from skill.household_resources import household_resources, next_change_by_the_clock, reading_through
from skill.server import threads

logger = logging.getLogger("custody.listeners")

POLL_SECONDS = 0.5
#: Both are for one worker. Each listener holds a socket, and a process often has only 1,024.
MAX_LISTENERS = 500
MAX_FOR_A_LINK = 20


class TooManyListeners(Exception):
    """The message names the limit."""


@dataclass(frozen=True)
class _Reading:
    """What one member could read at one time."""

    revision: int | None
    good_until: datetime
    rights: frozenset[str]
    checksums: dict[str, str]


@dataclass(eq=False)
class Listener:
    link: Link
    #: Its token's checksum. The demo has no token.
    token: str | None
    uris: list[str]
    #: None until it has been opened.
    seen: _Reading | None = None
    has_ended: bool = False
    has_failed: bool = False
    #: A set, so that a client which stops reading costs no more memory.
    _changed: set[str] = field(default_factory=set)
    _news: asyncio.Event = field(default_factory=asyncio.Event)

    async def changes(self) -> AsyncIterator[str]:
        while not self.has_ended:
            if self._changed:
                yield self._changed.pop()
            else:
                await self._news.wait()
                self._news.clear()

    def end(self, *, has_failed: bool = False) -> None:
        self.has_ended, self.has_failed = True, has_failed
        self._news.set()

    def is_behind(self, revision: int | None, now: datetime) -> bool:
        assert self.seen
        return self.seen.revision != revision or self.seen.good_until < now

    def compare(self, reading: _Reading | None) -> None:
        assert self.seen
        if reading is None or not reading.rights >= self.seen.rights:
            self.end()
            return
        before, self.seen = self.seen.checksums, reading
        self._changed |= {uri for uri in self.uris if reading.checksums[uri] != before[uri]}
        if self._changed:
            self._news.set()


class Listeners:
    """Those of one worker."""

    def __init__(self) -> None:
        self._all: set[Listener] = set()

    @asynccontextmanager
    async def polling(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._poll_for_ever())
        try:
            yield
        finally:
            task.cancel()

    @asynccontextmanager
    async def open(
        self, link: Link, token: str | None, uris: Collection[str]
    ) -> AsyncIterator[Listener]:
        """The listener follows those of ``uris`` that can change."""
        if len(self._all) >= MAX_LISTENERS:
            raise TooManyListeners(f"A worker can have up to {MAX_LISTENERS} listeners")
        if sum(other.link == link for other in self._all) >= MAX_FOR_A_LINK:
            raise TooManyListeners(f"A link can have up to {MAX_FOR_A_LINK} listeners")
        offered = household_resources()
        listener = Listener(link, token, [uri for uri in dict.fromkeys(uris) if uri in offered])
        self._all.add(listener)
        try:
            if link.household.revision is None:
                await threads.writers.run(count_writes, link.household_id)
            listener.seen = await threads.readers.run(_read, [listener])
            if listener.seen is None:
                listener.end()
            yield listener
        finally:
            self._all.remove(listener)

    async def _poll_for_ever(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if listeners := [one for one in self._all if one.seen and not one.has_ended]:
                async with _ending_on_a_fault(listeners):
                    await _poll(listeners)


async def _poll(listeners: list[Listener]) -> None:
    revisions, now = await threads.readers.run(_revisions, listeners), timezone.now()
    behind = defaultdict(list)
    for listener in listeners:
        if listener not in revisions:
            listener.end()
        elif listener.is_behind(revisions[listener], now):
            behind[listener.link.member_id].append(listener)
    # One member at a time, so that questions get their turn on the same threads.
    for theirs in behind.values():
        async with _ending_on_a_fault(theirs):
            reading = await threads.readers.run(_read, theirs)
            for listener in theirs:
                listener.compare(reading)


@asynccontextmanager
async def _ending_on_a_fault(listeners: Iterable[Listener]) -> AsyncIterator[None]:
    """A stream that stayed open would tell its client that nothing has changed."""
    try:
        yield
    except Exception:
        logger.exception("changes_not_checked")
        for listener in listeners:
            listener.end(has_failed=True)


def _revisions(listeners: Collection[Listener]) -> dict[Listener, int | None]:
    """The household's revision, for each listener whose link and token still work."""
    links = Link.unscoped.filter(Link.live(), pk__in={one.link.pk for one in listeners})
    revisions = dict(links.values_list("pk", "household__revision"))
    tokens = {None, *unexpired({one.token for one in listeners if one.token})}
    return {
        one: revisions[one.link.pk]
        for one in listeners
        if one.link.pk in revisions and one.token in tokens
    }


def _read(listeners: Collection[Listener]) -> _Reading | None:
    """For listeners of one member. None if all of their links have ended."""
    links = Link.unscoped.filter(Link.live(), pk__in={one.link.pk for one in listeners})
    # The revision is read first, so a write that comes during the reading causes another.
    link = links.select_related("household").first()
    if link is None:
        return None
    uris, resources = {uri for one in listeners for uri in one.uris}, household_resources()
    with reading_through(link) as viewer:
        return _Reading(
            link.household.revision,
            next_change_by_the_clock(viewer),
            rights=viewer.confiding_ids | {viewer.account.role},
            checksums={uri: checksum(resources[uri].read(viewer)) for uri in uris},
        )
