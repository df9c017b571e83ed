"""Runs one tool call: its scope, transaction, retries, refusals and log line."""

import logging
import time
from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.db.outages import may_have_committed
from access.demo import demo_link
from access.errors import Invalid, Question, Refusal
from access.models import Link
from access.scope import viewing_as
from access.viewer import Source, Viewer, viewer_for_link
from items.language import language_held
from items.services.calls import Consent, Receipt, calling, once
from items.wording.voice import shorten
from skill.replies import Reply
from skill.server.arguments import parse_arguments
from skill.tools.base import Arguments, Tool
from skill.tools.refusals import plain_reply, refusal_reply

logger = logging.getLogger("custody.tools")

NOTHING_SAVED = gettext_lazy("Nothing was saved.")


def run_tool(
    tool: Tool[Any],
    raw: Mapping[str, Any],
    link: Link | None,
    language: str | None = None,
    consent: Consent | None = None,
) -> Reply:
    """Never raises. With no link, the caller is a member of the demo household.

    ``language`` is the client's choice for this call, which wins over the speaker's own.
    """
    with speaking_through(link, language):
        return _logged(tool, raw, link, language, consent)


def speaking_through(link: Link | None, language: str | None) -> AbstractContextManager[None]:
    """The language of a call until it is known who is talking."""
    return translation.override(language or (link.language if link else settings.LANGUAGE_CODE))


def _logged(
    tool: Tool[Any],
    raw: Mapping[str, Any],
    link: Link | None,
    language: str | None,
    consent: Consent | None,
) -> Reply:
    started = time.perf_counter()
    try:
        link = link or _demo_link(tool, raw)
        reply = _run(tool, parse_arguments(tool, raw), link, language, consent)
    except Refusal as refusal:
        reply = refused_reply(tool, refusal)
    except Exception as error:
        logger.exception("tool_fault", extra={"tool": tool.name})
        reply = _unknown_outcome_reply() if may_have_committed(error) else fault_reply(tool)
    logger.info(
        "tool_call",
        extra={
            "tool": tool.name,
            "status": reply.status,
            "duration_ms": round((time.perf_counter() - started) * 1000, 1),
            "link_id": link.pk if link else None,
            "item_id": reply.item_id,
        },
    )
    return reply


def fault_reply(tool: Tool[Any]) -> Reply:
    if tool.is_read_only:
        speech = _("Something went wrong, so I couldn't check. Please try again in a moment.")
    else:
        speech = _("Something went wrong, so nothing was saved. Please try again in a moment.")
    return Reply(status="error", speech=shorten(speech, settings.VOICE_MAX_WORDS))


def refused_reply(tool: Tool[Any], refusal: Refusal, viewer: Viewer | None = None) -> Reply:
    if isinstance(refusal, Invalid) and not tool.is_read_only:
        return plain_reply(refusal, lead_in=str(NOTHING_SAVED))
    reply = refusal_reply(refusal, viewer) if viewer else plain_reply(refusal)
    if isinstance(refusal, Question):
        reply.next_action = tool.name
        reply.data.wanted, reply.data.if_no = refusal.wanted, refusal.if_no
    return reply


def _unknown_outcome_reply() -> Reply:
    speech = _("I can't tell whether that was saved. Please check with me in a moment.")
    return Reply(status="error", speech=shorten(speech, settings.VOICE_MAX_WORDS))


def _demo_link(tool: Tool[Any], raw: Mapping[str, Any]) -> Link:
    who = raw.get(tool.demo_parameter)
    if not settings.DEMO_AUTH_ENABLED or not isinstance(who, str | None):
        raise Invalid(_("I couldn't tell who is talking. Please say your name."))
    return demo_link(who and who.strip())


def _run(
    tool: Tool[Any], arguments: Arguments, link: Link, language: str | None, consent: Consent | None
) -> Reply:
    speaker_name, confirmed = arguments.speaker_name, getattr(arguments, "confirmed", False)
    viewer = None
    try:
        if tool.is_read_only:
            viewer = viewer_for_link(link).claiming(speaker_name)
            with viewing_as(viewer), _heard_in(language or viewer.language):
                return tool.run(viewer, arguments)
        with (
            calling(
                link, Source.VOICE, speaker_name=speaker_name, confirmed=confirmed, consent=consent
            ) as viewer,
            _heard_in(language or viewer.language),
        ):
            return once(
                viewer,
                getattr(arguments, "operation_id", None),
                [tool.name, arguments.model_dump(mode="json", exclude_defaults=True)],
                write=partial(tool.run, viewer, arguments),
                receipt=_receipt,
                again=partial(_again, tool),
            )
    except Refusal as refusal:
        if viewer is None:
            raise
        with viewing_as(viewer):
            return refused_reply(tool, refusal, viewer)


def _heard_in(language: str) -> AbstractContextManager[None]:
    """It stays active to the end of the call, so that a refusal or a fault is worded in it too."""
    translation.activate(language)
    return language_held()


def _receipt(reply: Reply) -> Receipt | None:
    if reply.status not in ("ok", "completed"):
        return None
    ids = [reply.item_id] if reply.item_id else reply.several_ids
    names_what_has_gone = (reply.data.item_name or reply.data.items) and not ids
    return Receipt(None if names_what_has_gone else reply.as_json(), ids)


def _again(tool: Tool[Any], stored: dict[str, Any] | None) -> Reply:
    first = stored and Reply(**{**stored, "data": tool.data(**stored["data"])})
    if first and tool.may_repeat(first):
        return first
    return Reply(status="ok", speech=_("That was already handled."))
