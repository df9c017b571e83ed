"""Counts each link's calls, in this worker's memory."""

from collections import OrderedDict
from dataclasses import dataclass
from threading import Lock

WINDOW_SECONDS = 60


@dataclass
class _Window:
    opened_at: float
    calls: int = 0


class RateLimiter:
    def __init__(self, calls_a_minute: int) -> None:
        self._limit = calls_a_minute
        self._windows: OrderedDict[str, _Window] = OrderedDict()
        self._lock = Lock()

    def allows(self, caller_id: str, *, now: float) -> bool:
        if not self._limit:
            return True
        windows = self._windows
        with self._lock:
            while windows and now - next(iter(windows.values())).opened_at >= WINDOW_SECONDS:
                windows.popitem(last=False)
            window = windows.setdefault(caller_id, _Window(now))
            window.calls += 1
            return window.calls <= self._limit
