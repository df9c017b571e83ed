"""Checks a tool's arguments, and says what is wrong without repeating any value."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from access.errors import Invalid
from access.text import clean_text, too_long
from skill.tools.base import ArgumentsT, Tool

_DEMO_PARAMETERS = {"actor_id", "requester_id"}

_SPOKEN_NAMES = {
    "item_name": gettext_noop("name"),
    "event_type": gettext_noop("kind of report"),
    "location": gettext_noop("place"),
    "found_location": gettext_noop("place"),
    "from_location": gettext_noop("place"),
    "quantity": gettext_noop("count"),
    "use_by": gettext_noop("use-by date"),
    "lender": gettext_noop("lender's name"),
    "holder_id": gettext_noop("person's name"),
    "speaker_name": gettext_noop("speaker's name"),
    "allowed_user_ids": gettext_noop("list of people"),
    "occurred_at": gettext_noop("time"),
    "due_at": gettext_noop("due time"),
    "alias": gettext_noop("other name"),
    "operation_id": gettext_noop("request's reference"),
    "search_session_id": gettext_noop("search's reference"),
    "result": gettext_noop("answer"),
    "visibility": gettext_noop("privacy choice"),
    "private": gettext_noop("privacy choice"),
    "confirmed": gettext_noop("confirmation"),
    "new_item": gettext_noop("yes or no"),
    "already_checked": gettext_noop("yes or no"),
    "text": gettext_noop("wording"),
    "query": gettext_noop("search"),
    "what": gettext_noop("thing to buy"),
    "kind": gettext_noop("kind of task"),
    "repeats": gettext_noop("repeat, daily, weekly or monthly"),
    "every": gettext_noop("gap between repeats"),
    "weekdays": gettext_noop("days of the week"),
    "hidden_from": gettext_noop("list of people"),
    "for_everyone": gettext_noop("privacy choice"),
    "new_problem": gettext_noop("yes or no"),
    "urgent": gettext_noop("yes or no"),
    "this_time_only": gettext_noop("yes or no"),
    "assignee": gettext_noop("person's name"),
    "to_member": gettext_noop("person's name"),
    "at": gettext_noop("time"),
    "offset": gettext_noop("place in the list"),
    "owner_id": gettext_noop("person's name"),
    "since": gettext_noop("time"),
    "until": gettext_noop("time"),
    "thread_id": gettext_noop("question's reference"),
    "when": gettext_noop("time"),
    "starts_at": gettext_noop("time"),
    "explain": gettext_noop("yes or no"),
    "not_aloud": gettext_noop("yes or no"),
    "cancel": gettext_noop("yes or no"),
    "still_on_loan": gettext_noop("yes or no"),
    "change": gettext_noop("change"),
    "problem": gettext_noop("problem"),
    "kit": gettext_noop("kit"),
    "choice": gettext_noop("choice"),
    "topic": gettext_noop("topic"),
    "step": gettext_noop("step"),
    "remove": gettext_noop("list of things"),
    "add": gettext_noop("list of things"),
}


def parse_arguments(tool: Tool[ArgumentsT], raw: Mapping[str, Any]) -> ArgumentsT:
    unknown = raw.keys() - tool.arguments.model_fields.keys() - _DEMO_PARAMETERS
    # It may be meant to keep a secret, so a write does not go ahead without it.
    if not tool.is_read_only and any(raw[name] not in (None, "") for name in unknown):
        raise Invalid(_("That had a detail that this tool doesn't take. Please use only its own."))
    try:
        arguments = tool.arguments.model_validate(dict(raw))
    except ValidationError as error:
        raise Invalid(_explain(error.errors()[0])) from None
    for name, value in arguments:
        if isinstance(value, str):
            clean_text(value, what=_spoken(name), limit=len(value))
    return arguments


def _spoken(parameter: str) -> str:
    return _SPOKEN_NAMES.get(parameter) or parameter.removesuffix("_id").replace("_", " ")


def _explain(error: ErrorDetails) -> str:
    what = _spoken(str(error["loc"][0])) if error["loc"] else gettext_noop("request")
    limit = error.get("ctx", {}).get("max_length")
    match error["type"]:
        case "missing":
            message = _("I didn't get the %(what)s. Please say it again.")
        case "string_too_long":
            return too_long(what, limit)
        case "too_long":
            message = _("That %(what)s is too long. Please keep it to %(limit)s or fewer.")
        case _:
            message = _("I couldn't understand the %(what)s. Please say it another way.")
    return message % {"what": _(what), "limit": limit}
