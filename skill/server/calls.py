"""Who is calling, and whether their tool call may run."""

import logging
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db import Error as DatabaseError

from access.languages import language_of_locale
from access.ratelimit import RateLimiter, TooManyCalls
from access.tokens import Bearer, authenticate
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

    async def call(
        self, tool: Tool[Any], arguments: Mapping[str, Any], locale: object = None
    ) -> Reply:
        link, language = self.bearer.link if self.bearer else None, language_of_locale(locale)
        with speaking_through(link, language):
            if self.bearer is None:
                return fault_reply(tool)
            try:
                self.limiter.admit(self.bearer.id, now=time.monotonic())
            except TooManyCalls as refusal:
                return refused_reply(tool, refusal)
        lane = threads.readers if tool.is_read_only else threads.writers
        return await lane.run(run_tool, tool, arguments, link, language)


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
