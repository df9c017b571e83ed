"""The simulator's page, and the requests that it shares with /talk/."""

from datetime import timedelta
from importlib.metadata import version
from typing import Any
from uuid import uuid4

from csp.decorators import csp_update
from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from pydantic import BaseModel, ValidationError

import care
from access.accounts.phones import COOKIE, keep_paired, phone_link
from access.console.households import chosen_membership
from access.console.links import TOKEN_LIFETIME, issue_page_token, link_of
from access.errors import Forbidden, Invalid, Refusal
from access.languages import language_of_locale
from access.models import Member
from skill import card
from skill.conversation import language_of_turn, proposal_for, wants_proposal, with_operation_id
from skill.simulator.context import context_of
from skill.simulator.speakers import demo_speakers
from skill.simulator.tour import tour_for
from skill.simulator.transcription import Unavailable, transcribe
from skill.understanding import BadInput, State, hear, resume

#: How long a page on a home screen stays signed in after its last use.
HOME_SCREEN_SESSION = timedelta(days=90)


class _AsMember(BaseModel):
    member: str


class _TokenRequest(_AsMember):
    is_on_home_screen: bool = False


class _StepRequest(_AsMember):
    state: dict[str, Any] = {}
    utterance: str = ""
    #: The reply to the call that the last step asked for; it takes the place of an utterance.
    reply: dict[str, Any] | None = None
    #: With a reply: the language in which its turn began.
    language: str = ""


@require_safe
@never_cache
# A frame filled through srcdoc inherits this page's policy.
@csp_update({"script-src": [card.SCRIPT_HASH], "style-src": [card.STYLE_HASH]})
def page(request: HttpRequest) -> HttpResponse:
    demo, own = demo_speakers(request), chosen_membership(request)
    speakers = demo or ([own] if own else [])
    if not speakers:
        if request.user.is_authenticated:
            return render(request, "simulator/no_household.html", status=403)
        return redirect_to_login(request.get_full_path())
    translation.activate(speakers[0].spoken_language)
    context = {
        "is_demo": bool(demo),
        "speakers": speakers,
        "household": speakers[0].household,
        "tour": tour_for(is_demo=bool(demo), has_care=care.is_on()),
        "has_recogniser": bool(settings.SPEECH_TO_TEXT_URL),
        "version": version("custody"),
    }
    return render(request, "simulator/page.html", context)


@require_POST
@never_cache
def step(request: HttpRequest) -> HttpResponse:
    """Says what the page should do next: make a tool call, or speak. It keeps no words."""
    try:
        asked = _StepRequest.model_validate_json(request.body)
        member = _talker(request, asked.member)
        if member is None:
            return _cut_off(request)
        state = State.from_json(asked.state)
        language = language_of_locale(asked.language) or language_of_turn(member, state)
        translation.activate(language)
        context = context_of(member)
        if asked.reply is None:
            taken = hear(asked.utterance, state, context)
            if wants_proposal(taken):
                with vars(request)["standing_aside"]():
                    proposal = proposal_for(asked.utterance, context.zone)
                taken = hear(asked.utterance, state, context, proposal)
        else:
            taken = resume(asked.reply, state, context)
    except (ValidationError, BadInput):
        return _unreadable()
    except (Forbidden, Invalid) as refusal:
        return _refused(str(refusal))
    call = taken.call and taken.call.as_sent()
    if call:
        # The page sends this very call again if its reply is lost.
        call["arguments"] = with_operation_id(call["tool"], call["arguments"], uuid4().hex)
    next_language = language_of_turn(member, taken.state)
    with translation.override(next_language):
        answers = [pgettext("said in a search", "Next"), pgettext("said in a search", "Found it")]
    return JsonResponse(
        {
            "state": taken.state.as_json(),
            "call": call,
            "speech": taken.speech,
            "language": language,
            "next_language": next_language,
            "search_answers": answers if taken.state.search else [],
            # A phone keeps its page open for days, so a changed profile comes with the next answer.
            "speaking_rate": member.speaking_rate,
            "type_size": member.type_size,
        }
    )


@require_POST
@never_cache
def token(request: HttpRequest) -> HttpResponse:
    try:
        asked = _TokenRequest.model_validate_json(request.body)
        link = link_of(request, asked.member)
        if link is None:
            return _cut_off(request)
        granted = {"token": issue_page_token(link), "expires_in": TOKEN_LIFETIME.seconds}
    except ValidationError:
        return _unreadable()
    except (Forbidden, Invalid) as refusal:
        return _refused(str(refusal))
    response = JsonResponse(granted)
    if link.phone_checksum:
        keep_paired(response, request.COOKIES[COOKIE])
    elif asked.is_on_home_screen:
        request.session.set_expiry(int(HOME_SCREEN_SESSION.total_seconds()))
    return response


@require_POST
@never_cache
def transcription(request: HttpRequest) -> HttpResponse:
    """The body is a recording, and the answer is its words. It stores nothing."""
    if not settings.SPEECH_TO_TEXT_URL:
        return _unreadable()
    try:
        member = _talker(request, request.GET.get("member", ""))
        if member is None:
            return _cut_off(request)
        language = language_of_locale(request.GET.get("language"))
        translation.activate(language or member.spoken_language)
        return JsonResponse({"text": transcribe(request.body, request.content_type or "", member)})
    except Refusal as refusal:
        status = 503 if isinstance(refusal, Unavailable) else 400
        return JsonResponse({"error": str(refusal)}, status=status)


def _talker(request: HttpRequest, member_id: str) -> Member | None:
    """The demo's people need no link."""
    for member in demo_speakers(request):
        if member.pk == member_id:
            return member
    link = link_of(request, member_id)
    return link.member if link else None


def _cut_off(request: HttpRequest) -> JsonResponse:
    if COOKIE in request.COOKIES and not phone_link(request):
        return _refused(_("This phone has been unlinked. Ask whoever set it up to do so again."))
    return _refused(_("You are no longer signed in. Reload this page, sign in and say that again."))


def _refused(advice: str) -> JsonResponse:
    return JsonResponse({"error": advice}, status=403)


def _unreadable() -> JsonResponse:
    return JsonResponse({"error": _("I couldn't read that. Reload this page.")}, status=400)
