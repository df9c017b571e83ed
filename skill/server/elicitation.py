"""Has the client put a tool's question to the person, in a form that the assistant cannot answer.

The question is kept with the link's other open questions, under a ticket. The client gets that
ticket, signed for this caller, tool and arguments, and brings it back with the person's answer.
"""

from django.core.signing import BadSignature, Signer
from django.utils.translation import gettext as _

from access.ids import keyed_hash
from items.services.calls import Consent
from skill.server.calls import Caller
from skill.server.gate import Json

_FORM = "consent"
_FIELD = "confirmed"


def has_answer(params: Json) -> bool:
    return params.get("requestState") is not None or bool(params.get("inputResponses"))


def consent_in(caller: Caller, params: Json) -> Consent:
    if not has_answer(params):
        return Consent()
    try:
        ticket = _signer(caller, params).unsign(str(params.get("requestState")))
    except BadSignature:
        return Consent(answered="")
    return Consent(answered=ticket, is_given=_is_yes(params.get("inputResponses")))


def ask(caller: Caller, params: Json, ticket: str, reply: Json) -> Json:
    """The ``input_required`` result. A form has room for the lines that speech leaves out."""
    speech, data = reply["speech"], reply["data"]
    lines = [line for line in (data.get("why", ""), *data.get("entries", ())) if line not in speech]
    # Some clients accept a form by themselves if it has no field, so this one has a box to tick.
    box = {"type": "boolean", "title": _("Yes, go ahead")}
    form = {
        "mode": "form",
        "message": "\n".join([speech, *lines]),
        "requestedSchema": {"type": "object", "properties": {_FIELD: box}, "required": [_FIELD]},
    }
    return {
        "resultType": "input_required",
        "inputRequests": {_FORM: {"method": "elicitation/create", "params": form}},
        "requestState": _signer(caller, params).sign(ticket),
    }


def _is_yes(responses: object) -> bool:
    match responses.get(_FORM) if isinstance(responses, dict) else None:
        case {"action": "accept", "content": dict(content)}:
            return content.get(_FIELD) is True
    return False


def _signer(caller: Caller, params: Json) -> Signer:
    who = caller.bearer and caller.bearer.id
    return Signer(salt=keyed_hash(_FORM, who, params.get("name"), params.get("arguments") or {}))
