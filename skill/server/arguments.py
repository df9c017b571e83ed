"""Checks a tool's arguments, and says what is wrong without repeating any value."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from access.errors import Invalid
from access.text import clean_text, field_name, too_long
from skill.tools.base import ArgumentsT, Tool

_DEMO_PARAMETERS = {"actor_id", "requester_id"}
#: An assistant may send these with every call. They could not change an answer.
_ONLY_FOR_WRITES = {"operation_id", "confirmed"}

_SPOKEN_NAMES = {
    "item_name": pgettext_lazy("field", "name"),
    "event_type": pgettext_lazy("field", "kind of report"),
    "location": pgettext_lazy("field", "place"),
    "found_location": pgettext_lazy("field", "place"),
    "from_location": pgettext_lazy("field", "place"),
    "quantity": pgettext_lazy("field", "count"),
    "use_by": pgettext_lazy("field", "use-by date"),
    "lender": pgettext_lazy("field", "lender's name"),
    "holder_id": pgettext_lazy("field", "person's name"),
    "speaker_name": pgettext_lazy("field", "speaker's name"),
    "allowed_user_ids": pgettext_lazy("field", "list of people"),
    "occurred_at": pgettext_lazy("field", "time"),
    "due_at": pgettext_lazy("field", "due time"),
    "alias": pgettext_lazy("field", "other name"),
    "operation_id": pgettext_lazy("field", "request's reference"),
    "search_session_id": pgettext_lazy("field", "search's reference"),
    "result": pgettext_lazy("field", "answer"),
    "visibility": pgettext_lazy("field", "privacy choice"),
    "private": pgettext_lazy("field", "privacy choice"),
    "confirmed": pgettext_lazy("field", "confirmation"),
    "new_item": pgettext_lazy("field", "yes or no"),
    "already_checked": pgettext_lazy("field", "yes or no"),
    "text": pgettext_lazy("field", "wording"),
    "query": pgettext_lazy("field", "search"),
    "what": pgettext_lazy("field", "thing to buy"),
    "kind": pgettext_lazy("field", "kind of task"),
    "repeats": pgettext_lazy("field", "repeat, daily, weekly or monthly"),
    "every": pgettext_lazy("field", "gap between repeats"),
    "weekdays": pgettext_lazy("field", "days of the week"),
    "hidden_from": pgettext_lazy("field", "list of people"),
    "for_everyone": pgettext_lazy("field", "privacy choice"),
    "new_problem": pgettext_lazy("field", "yes or no"),
    "urgent": pgettext_lazy("field", "yes or no"),
    "this_time_only": pgettext_lazy("field", "yes or no"),
    "assignee": pgettext_lazy("field", "person's name"),
    "to_member": pgettext_lazy("field", "person's name"),
    "at": pgettext_lazy("field", "time"),
    "offset": pgettext_lazy("field", "place in the list"),
    "owner_id": pgettext_lazy("field", "person's name"),
    "since": pgettext_lazy("field", "time"),
    "until": pgettext_lazy("field", "time"),
    "thread_id": pgettext_lazy("field", "question's reference"),
    "when": pgettext_lazy("field", "time"),
    "starts_at": pgettext_lazy("field", "time"),
    "explain": pgettext_lazy("field", "yes or no"),
    "not_aloud": pgettext_lazy("field", "yes or no"),
    "cancel": pgettext_lazy("field", "yes or no"),
    "still_on_loan": pgettext_lazy("field", "yes or no"),
    "change": pgettext_lazy("field", "change"),
    "problem": pgettext_lazy("field", "problem"),
    "kit": pgettext_lazy("field", "kit"),
    "choice": pgettext_lazy("field", "choice"),
    "topic": pgettext_lazy("field", "topic"),
    "step": pgettext_lazy("field", "step"),
    "remove": pgettext_lazy("field", "list of things"),
    "add": pgettext_lazy("field", "list of things"),
}


def parse_arguments(tool: Tool[ArgumentsT], raw: Mapping[str, Any]) -> ArgumentsT:
    unknown = raw.keys() - tool.arguments.model_fields.keys() - _DEMO_PARAMETERS
    if tool.is_read_only:
        unknown -= _ONLY_FOR_WRITES
    # It may be meant to keep a secret or to narrow a question, so nothing goes ahead without it.
    if any(raw[name] not in (None, "") for name in unknown):
        raise Invalid(_("That had a detail that this tool doesn't take. Please use only its own."))
    try:
        arguments = tool.arguments.model_validate(dict(raw))
    except ValidationError as error:
        raise Invalid(_explain(error.errors()[0])) from None
    for name, value in arguments:
        if isinstance(value, str):
            clean_text(value, what=_spoken(name), limit=len(value))
    return arguments


def _spoken(parameter: str) -> StrOrPromise:
    return _SPOKEN_NAMES.get(parameter) or parameter.removesuffix("_id").replace("_", " ")


def _explain(error: ErrorDetails) -> str:
    what = _spoken(str(error["loc"][0])) if error["loc"] else pgettext_lazy("field", "request")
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
    return message % {"what": field_name(what), "limit": limit}
