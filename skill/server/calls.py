"""Who is calling, and whether their tool call may run."""

import logging
import time
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from django.db import Error as DatabaseError

from access.demo import demo_link
from access.languages import language_of_locale
from access.models import Link
from access.ratelimit import RateLimiter, TooManyCalls
from access.tokens import Bearer, authenticate
from items.services.calls import Consent
from skill.household_resources import HouseholdResource, reading_through
from skill.replies import Reply
from skill.server import gate, threads
from skill.server.runner import fault_reply, refused_reply, run_tool, speaking_through
from skill.tools.base import Tool

logger = logging.getLogger("custody.endpoint")

_DEMO = Bearer(link=None, id="demo")


@dataclass(frozen=True)
class Caller:
    """What the endpoint knows of a request, which it hands to the server's call handler."""

    #: None when the database was away, so that the token could not be checked.
    bearer: Bearer | None
    limiter: RateLimiter
    #: Whether it speaks protocol 2026-07-28.
    is_modern: bool = False
    #: Given if its client can put a question to the person.
    consent: Consent | None = None

    @property
    def link(self) -> Link | None:
        return self.bearer.link if self.bearer else None

    @property
    def has_household(self) -> bool:
        return self.link is not None or self.bearer is _DEMO

    def speaking(self, locale: object) -> AbstractContextManager[None]:
        return speaking_through(self.link, language_of_locale(locale))

    async def call(
        self, tool: Tool[Any], arguments: Mapping[str, Any], locale: object = None
    ) -> Reply:
        with self.speaking(locale):
            if self.bearer is None:
                return fault_reply(tool)
            try:
                self.limiter.admit(self.bearer.id, now=time.monotonic())
            except TooManyCalls as refusal:
                return refused_reply(tool, refusal)
        lane = threads.readers if tool.is_read_only else threads.writers
        language = language_of_locale(locale)
        return await lane.run(run_tool, tool, arguments, self.link, language, self.consent)

    async def admitted_link(self) -> Link:
        """For a request that is no tool call. The demo's is that of its first member."""
        assert self.bearer
        assert self.has_household
        self.limiter.admit(self.bearer.id, now=time.monotonic())
        return self.link or await threads.readers.run(demo_link, None)

    async def read(self, resource: HouseholdResource) -> str:
        def read_through(link: Link) -> str:
            with reading_through(link) as viewer:
                return resource.read(viewer)

        return await threads.readers.run(read_through, await self.admitted_link())


async def identify(token: str | None) -> Bearer | None:
    """No token means the demo. None when the database is away: a 401 would unlink the client."""
    if token is None:
        return _DEMO
    try:
        bearer = await threads.readers.run(authenticate, token)
    except DatabaseError:
        logger.exception("token_not_checked")
        return None
    if bearer is None:
        raise gate.unauthorized()
    return bearer


def require_member(bearer: Bearer) -> None:
    """A service token gets the 401 that starts account linking."""
    if bearer.link is None and bearer is not _DEMO:
        raise gate.unauthorized()
