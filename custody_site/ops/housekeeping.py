"""Clears away what has expired or was erased, and sends mail, in the background."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import close_old_connections
from django.db.models import QuerySet
from django.utils import timezone

import care
from access.db import scrub
from access.models import Submission
from access.oauth.credentials import clear_expired_tokens
from access.services.links import end_links_of_ended_sessions
from access.services.phones import expired_pairings
from access.updates.mail import send_due_mail
from custody_site.database import close_thread_connections, migration_lock
from items.models import LastChange, OpenQuestion, Operation
from items.services.checkpoints import lay_missing_checkpoints
from lostmode.models import Search, Step
from planning import is_on as is_planning
from planning.forecast import fetch_due_forecasts
from planning.models import Booking, Outing, Part

STEP_RETENTION = timedelta(days=7)
BOOKING_RETENTION = timedelta(days=30)
#: Small, because on SQLite each batch keeps every other writer waiting.
BATCH_SIZE = 500
logger = logging.getLogger("custody.housekeeping")
INTERVAL_SECONDS = 3600
SCRUB_POLL_SECONDS = 10
MAIL_POLL_SECONDS = 2
FORECAST_POLL_SECONDS = 10
QUESTION_POLL_SECONDS = 1
RETRY_SECONDS = 60


def clear_expired() -> dict[str, int]:
    """How many of each kind went."""
    # Sweeps take turns with each other, and with a newer version that is changing the tables.
    with migration_lock():
        cleared = {
            # Not the toolkit's cleartokens, which can take a refresh token that is in use.
            "tokens": clear_expired_tokens(),
            **{kind: _delete(rows) for kind, rows in _expired_rows().items()},
            "searches": _close_abandoned_searches(),
        }
        end_links_of_ended_sessions()
        return cleared


def _expired_rows() -> dict[str, QuerySet[Any]]:
    now = timezone.now()
    return {
        "sessions": Session.objects.filter(expire_date__lt=now),
        "pairing_codes": expired_pairings(),
        "failed_logins": AccessAttempt.objects.filter(
            attempt_time__lt=now - settings.AXES_COOLOFF_TIME
        ),
        "sent_forms": Submission.objects.exclude(Submission.fresh()),
        "questions": OpenQuestion.unscoped.exclude(OpenQuestion.fresh()),
        "last_changes": LastChange.unscoped.exclude(LastChange.fresh()),
        "operations": Operation.unscoped.exclude(Operation.fresh()),
        "plans": Outing.unscoped.exclude(Outing.fresh()),
        "kit_parts": Part.unscoped.filter(withdrawn_at__lt=now - LastChange.LIFETIME),
        "bookings": Booking.unscoped.filter(lapses_at__lt=now - BOOKING_RETENTION),
        "search_steps": Step.unscoped.filter(search__started_at__lt=now - STEP_RETENTION),
    }


def _delete(rows: QuerySet[Any]) -> int:
    count = 0
    while batch := list(rows.values_list("pk", flat=True)[:BATCH_SIZE]):
        rows.filter(pk__in=batch).delete()
        count += len(batch)
    return count


def _close_abandoned_searches() -> int:
    Search.unscoped.filter(item=None).exclude(Search.unexpired()).delete()
    abandoned = Search.unscoped.filter(status=Search.Status.OPEN).exclude(Search.unexpired())
    return abandoned.update(status=Search.Status.EXPIRED)


@contextmanager
def housekeeping() -> Iterator[None]:
    """For a server. What it still owes when it stops waits for the next start."""
    mail = _repeating(_send_mail, first_after=0) if settings.SENDS_MAIL else nullcontext()
    with sweeping(), mail:
        yield


@contextmanager
def sweeping() -> Iterator[None]:
    """For any process that runs for long, since there may be no web server beside it."""
    weather = _repeating(_fetch_forecasts, first_after=0) if is_planning() else nullcontext()
    with (
        _repeating(_sweep, first_after=0),
        _repeating(_scrub_if_due, first_after=0),
        weather,
        answering(),
    ):
        yield


def answering() -> AbstractContextManager[None]:
    """Has the language model try the household's questions, in any process that can take one."""
    is_on = settings.MODEL_URL and care.is_on()
    return (
        _repeating(_answer_questions, first_after=QUESTION_POLL_SECONDS) if is_on else nullcontext()
    )


@contextmanager
def owed_scrubs() -> Iterator[None]:
    """For a command, which cannot count on a server to scrub after it has ended."""
    with _repeating(_scrub_if_due, first_after=SCRUB_POLL_SECONDS):
        yield
    if scrub.is_owed():
        with migration_lock():
            scrub.scrub()


def _sweep() -> float:
    cleared = clear_expired()
    if any(cleared.values()):
        logger.info("expired_cleared", extra=cleared)
    lay_missing_checkpoints()
    return INTERVAL_SECONDS


def _send_mail() -> float:
    send_due_mail()
    return MAIL_POLL_SECONDS


def _fetch_forecasts() -> float:
    fetch_due_forecasts()
    return FORECAST_POLL_SECONDS


def _answer_questions() -> float:
    from skill.language_model.answers import answer_due_questions

    answer_due_questions()
    return QUESTION_POLL_SECONDS


def _scrub_if_due() -> float:
    if scrub.is_due():
        # Workers take turns, so the second finds nothing owed.
        with migration_lock():
            if not scrub.scrub():
                return RETRY_SECONDS
    return SCRUB_POLL_SECONDS


@contextmanager
def _repeating(chore: Callable[[], float], *, first_after: float) -> Iterator[None]:
    """Runs the chore on a thread of its own. It returns the seconds until its next turn."""
    stopping = threading.Event()

    def repeat() -> None:
        pause = first_after
        while not stopping.wait(pause):
            pause = _attempt(chore)
        close_thread_connections()

    # A chore cut short loses nothing, so shutdown does not wait for one.
    threading.Thread(target=repeat, name="housekeeping", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()


def _attempt(chore: Callable[[], float]) -> float:
    try:
        return chore()
    except Exception:
        logger.exception("housekeeping_failed")
        return RETRY_SECONDS
    finally:
        # This leaves SQLite open, which keeps its index file: a full disk could not make another,
        # and without one nothing can be read.
        close_old_connections()
