"""The threads on which /mcp uses the database, outside Django's request cycle."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import cache
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import connection

from access.db.outages import waiting_at_most

P = ParamSpec("P")
T = TypeVar("T")


@cache
def _executor() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(settings.DATABASE_THREADS, thread_name_prefix="database")


async def in_worker(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def work() -> T:
        # A thread keeps its connection, and nothing else drops one that a restart has broken.
        if connection.connection is not None and not connection.is_usable():
            connection.close()
        with waiting_at_most(settings.DATABASE_WAIT_SECONDS):
            return function(*args, **kwargs)

    return await asyncio.get_running_loop().run_in_executor(_executor(), copy_context().run, work)
