"""What every API view shares: the token, the scope, and how a refusal is answered."""

import json
import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import IO, Any

from django.db import OperationalError
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils import translation
from django.utils.cache import add_never_cache_headers
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import exceptions, status
from rest_framework.authentication import BaseAuthentication
from rest_framework.generics import GenericAPIView
from rest_framework.pagination import PageNumberPagination
from rest_framework.parsers import BaseParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from access import tokens
from access.db.outages import may_have_committed
from access.errors import Busy, Confirm, Forbidden, NotFound, Question, Refusal
from access.models import Link
from access.ratelimit import RateLimiter, TooManyCalls
from access.scope import viewing_as
from access.viewer import Source, Viewer, current_viewer, viewer_for_link
from items.models import Item
from items.selectors.items import get_item, no_such_item
from items.services import calls

logger = logging.getLogger("custody.api")

MAX_BODY_BYTES = 64 * 1024

_STATUSES = {
    Busy: status.HTTP_503_SERVICE_UNAVAILABLE,
    Confirm: status.HTTP_409_CONFLICT,
    NotFound: status.HTTP_404_NOT_FOUND,
    Forbidden: status.HTTP_403_FORBIDDEN,
}
_limiter = RateLimiter()


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, Link]:
        token = tokens.bearer_token(request.headers.get("Authorization", ""))
        bearer = tokens.authenticate(token) if token else None
        if bearer is None or bearer.link is None:
            raise exceptions.AuthenticationFailed("Send a valid bearer token for a household.")
        return None, bearer.link

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class TooLarge(exceptions.APIException):
    status_code = status.HTTP_413_REQUEST_ENTITY_TOO_LARGE
    default_detail = f"A request can be up to {MAX_BODY_BYTES // 1024} KiB."


class SmallJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read(MAX_BODY_BYTES + 1)
        if len(body) > MAX_BODY_BYTES:
            raise TooLarge
        try:
            return json.loads(body)
        except (ValueError, RecursionError):
            raise exceptions.ParseError("The body is not valid JSON.") from None


class Pages(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200


class ScopedView(GenericAPIView[Any]):
    """Runs as the token's link, so that every query sees only what that link may."""

    authentication_classes = [BearerAuthentication]
    permission_classes = []
    parser_classes = [SmallJSONParser]
    pagination_class = Pages

    link: Link

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        with ExitStack() as self._scope:
            response = super().dispatch(request, *args, **kwargs)
        add_never_cache_headers(response)
        return response

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        assert isinstance(request.auth, Link)
        self.link = request.auth
        translation.activate(self.link.language)
        _limiter.admit(self.link.pk, now=time.monotonic())
        self._scope.enter_context(viewing_as(viewer_for_link(self.link, Source.API)))

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, exceptions.ValidationError):
            body: dict[str, Any] = {"detail": "Some fields are not valid.", "errors": exc.detail}
            return Response(body, status.HTTP_400_BAD_REQUEST)
        if isinstance(exc, OperationalError):
            logger.exception("database_away")
            effect = "It may not have been" if may_have_committed(exc) else "Nothing was"
            body = {"detail": f"The database is away. {effect} saved. Try again shortly."}
            return Response(body, status.HTTP_503_SERVICE_UNAVAILABLE)
        if isinstance(exc, TooManyCalls):
            wait = {"Retry-After": str(exc.wait_seconds)}
            return Response({"detail": str(exc)}, status.HTTP_429_TOO_MANY_REQUESTS, headers=wait)
        if not isinstance(exc, Refusal):
            return super().handle_exception(exc)
        body = {"detail": str(exc)}
        if isinstance(exc, Question):
            asked = {"wanted": exc.wanted, "options": exc.options, "if_no": exc.if_no}
            body |= {name: value for name, value in asked.items() if value}
        codes = (code for kind, code in _STATUSES.items() if isinstance(exc, kind))
        return Response(body, next(codes, status.HTTP_400_BAD_REQUEST))

    def get_serializer_context(self) -> dict[str, Any]:
        # drf-spectacular builds the schema with fake views, which have no viewer.
        is_real = not getattr(self, "swagger_fake_view", False)
        return {"viewer": current_viewer()} if is_real else {}

    def get_item(self) -> Item:
        item_id: str = self.kwargs["item_id"]
        if not item_id.isprintable():  # PostgreSQL cannot even compare a NUL.
            raise no_such_item()
        return get_item(item_id)

    def validated(self, form: type[Serializer[Any]], data: Any) -> dict[str, Any]:
        """The fields that were given a value. Any mistake in them is answered with a 400."""
        fields = form(data=data, context=self.get_serializer_context())
        fields.is_valid(raise_exception=True)
        return {name: value for name, value in fields.validated_data.items() if value is not None}

    @contextmanager
    def calling(self, given: dict[str, Any]) -> Iterator[Viewer]:
        """Write as the request's speaker, with its answer to any question that is open."""
        speaker_name, confirmed = given.get("speaker_name"), given.get("confirmed", False)
        with calls.calling(
            self.link, Source.API, speaker_name=speaker_name, confirmed=confirmed
        ) as viewer:
            translation.activate(viewer.language)
            yield viewer

    def page_of(self, rows: Any) -> Response:
        page = self.paginate_queryset(rows)
        return self.get_paginated_response(self.get_serializer(page, many=True).data)
