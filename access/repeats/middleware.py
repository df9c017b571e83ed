"""Stands outside the session's middleware, so that an answer is kept with all of its cookies."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qs, urlsplit

from django.contrib import messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.loader import render_to_string
from django.urls import Resolver404, resolve
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from access.errors import Busy
from access.oauth.store import is_code_waiting
from access.repeats.answers import Answer, Browser
from access.repeats.store import SentForm, destination_after

Handler = Callable[[HttpRequest], HttpResponse]

#: How long a repeat waits for the first request to finish.
WAIT_SECONDS = 60
POLL_SECONDS = 0.05
#: A page that answers a form may show a secret, so it is given again only for a moment.
SHOWN_AGAIN_FOR = timedelta(minutes=2)


def once_for_each_form(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "POST" and _takes_forms(request) and (form := SentForm.of(request)):
            return _answer_once(request, form, get_response)
        response = get_response(request)
        is_gone = response.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.FORBIDDEN)
        if is_gone and request.method == "GET" and (destination := destination_after(request)):
            return _back_to_the_result(request, destination)
        return response

    return middleware


def _takes_forms(request: HttpRequest) -> bool:
    try:
        return not getattr(resolve(request.path_info).func, "csrf_exempt", False)
    except Resolver404:
        return False


def _answer_once(request: HttpRequest, form: SentForm, get_response: Handler) -> HttpResponse:
    while True:
        if earlier := form.earlier():
            sent_at, answer = earlier
            if answer:
                is_theirs = Browser.of(request) in answer.senders
                return _again(answer, sent_at) if is_theirs else get_response(request)
            if timezone.now() - sent_at > timedelta(seconds=WAIT_SECONDS):
                return _page("repeats/unfinished.html", HTTPStatus.CONFLICT)
            time.sleep(POLL_SECONDS)
            continue
        try:
            if form.claim():
                return _first(request, form, get_response)
        except Busy:
            # Unless the import is this very form, the view says so and keeps what was typed.
            if not form.earlier():
                return get_response(request)


def _first(request: HttpRequest, form: SentForm, get_response: Handler) -> HttpResponse:
    writes = _WriteWatch()
    with connection.execute_wrapper(writes):
        response = get_response(request)
    # What was refused, or only shown, can safely be tried afresh.
    is_done = not _is_a_refusal(response) and (writes.seen or "Location" in response)
    # The work stands even if this fails. A repeat is then told to check, and does nothing.
    with suppress(Busy, DatabaseError):
        if is_done and not response.streaming:
            form.keep(Answer.of(request, response))
        else:
            form.release()
    return response


def _is_a_refusal(response: HttpResponse) -> bool:
    """A wrong password is answered with 200, and each try must count towards a lock-out."""
    form = (getattr(response, "context_data", None) or {}).get("form")
    return response.status_code >= HTTPStatus.BAD_REQUEST or bool(form and form.errors)


class _WriteWatch:
    seen = False

    def __call__(self, execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        self.seen = self.seen or sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE"))
        return execute(sql, *arguments)


def _again(answer: Answer, sent_at: datetime) -> HttpResponse:
    if answer.destination:
        # A client that redeemed a code for the second time would end its own link.
        codes = parse_qs(urlsplit(answer.destination).query).get("code", [])
        is_spent = not all(map(is_code_waiting, codes))
    else:
        is_spent = timezone.now() - sent_at > SHOWN_AGAIN_FOR
    return _page("repeats/done.html", HTTPStatus.OK) if is_spent else answer.as_response()


def _back_to_the_result(request: HttpRequest, destination: str) -> HttpResponse:
    response = HttpResponseRedirect(destination)
    notices = CookieStorage(request)
    notices.add(messages.INFO, "You have already sent that form.")
    notices.update(response)
    add_never_cache_headers(response)
    return response


def _page(template: str, status: HTTPStatus) -> HttpResponse:
    response = HttpResponse(render_to_string(template), status=status)
    add_never_cache_headers(response)
    return response
