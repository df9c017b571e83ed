"""The threads on which /mcp uses the database, outside Django's request cycle."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")


class Lane:
    def __init__(self, name: str) -> None:
        self._threads = ThreadPoolExecutor(settings.DATABASE_THREADS, thread_name_prefix=name)

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def work() -> T:
            # A thread keeps its connection, and nothing else drops one that a restart has broken.
            if connection.connection is not None and not connection.is_usable():
                with suppress(DatabaseError):
                    connection.close()
            return function(*args, **kwargs)

        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, copy_context().run, work)


# Apart, so that writes which wait for a lock never keep a question waiting.
readers, writers = Lane("reader"), Lane("writer")
