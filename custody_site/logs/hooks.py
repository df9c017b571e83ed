"""Python writes some things straight to stderr, text and all. A server logs them instead."""

import logging
import sys
import threading
from typing import Any

logger = logging.getLogger("custody.server")


def capture_stray_output() -> None:
    logging.captureWarnings(True)
    logging.raiseExceptions = False
    sys.excepthook = lambda _type, error, _traceback: _log_uncaught(error)
    threading.excepthook = sys.unraisablehook = _log_hook_arguments


def _log_hook_arguments(arguments: Any) -> None:
    _log_uncaught(arguments.exc_value)


def _log_uncaught(error: BaseException | None) -> None:
    logger.error("uncaught_exception", exc_info=error)
