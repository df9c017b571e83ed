"""Watches every test's SQL for a surface or service that writes without `access.writing`."""

import re
import sys

from access.scope import NoViewer
from access.viewer import current_viewer
from access.writing import is_fresh

_WRITE = re.compile(
    r"(INSERT (OR IGNORE )?INTO|UPDATE|DELETE FROM) "
    r'"((items|lostmode|care|planning)_\w+|access_trust)"'
)
_WRITERS = re.compile(
    r"(access|items|lostmode|care|planning|skill)\.(services|console|api|tools|care|transfer|management)\b"
)
# These act for the operator or an invitation's holder, who has no rights to read again.
_WITHOUT_A_VIEWER = {
    "abandon_links",
    "erase_household",
    "_end_trust_that_the_inviter_lacks",
    "lay_missing_checkpoints",
    "take_next_question",
}


def refuse_unlocked_writes(execute, sql, params, many, context):
    if _WRITE.match(sql) and not _holds_the_lock():
        callers = list(_callers())
        writers = [module for module, _ in callers if _WRITERS.match(module)]
        excused = any(function in _WITHOUT_A_VIEWER for _, function in callers)
        assert excused or not writers, f"{writers[0]} wrote without access.writing: {sql[:60]}"
    return execute(sql, params, many, context)


def _holds_the_lock():

    try:
        return is_fresh(current_viewer())
    except NoViewer:
        return False


def _callers():
    """The product's frames, back to the test that called it."""
    frame = sys._getframe(1)
    while frame := frame.f_back:
        module = frame.f_globals.get("__name__", "")
        if module.startswith("tests."):
            return
        yield module, frame.f_code.co_name
