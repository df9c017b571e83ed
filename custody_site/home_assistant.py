"""Custody as a Home Assistant app. The repository's config.yaml describes it to the Supervisor."""

import asyncio
import json
import logging
import os
import re
import socket
from dataclasses import dataclass
from datetime import timedelta
from http.cookies import SimpleCookie
from urllib.parse import urlsplit

import httpx
from django.conf import settings
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import cookie_parser
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from access.models import AuditEntry, Link, Member, Role
from access.services.audit import audit_about
from access.services.links import end_links, link_as_operator
from access.services.members import enrol
from access.tokens import authenticate, token_on
from access.writing import household_lock
from custody_site import datadir
from skill.server import threads
from skill.wyoming.agent import Agent
from skill.wyoming.server import Server

# Links a shared speaker, runs the conversation agent as it, and tells the Supervisor of both.

logger = logging.getLogger("custody.home_assistant")

_RETRY_SECONDS = 3
_UNTIL_UNLINKED = timedelta(days=36_500)


@dataclass
class Discovery:
    """Wraps the application, and works for as long as that runs."""

    app: ASGIApp
    supervisor_url: str
    #: The name by which Home Assistant reaches this container.
    hostname: str
    speaker_name: str
    agent_socket: socket.socket

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            await self.app(scope, receive, send)
            return
        working = asyncio.create_task(self._work())

        async def receive_and_finish() -> Message:
            message = await receive()
            if message["type"] == "lifespan.shutdown":
                working.cancel()
                await asyncio.wait([working])
            return message

        await self.app(scope, receive_and_finish, send)

    async def _work(self) -> None:
        try:
            while not (token := await threads.writers.run(_speaker_token, self.speaker_name)):
                await asyncio.sleep(_RETRY_SECONDS)
            async with Server(Agent(token)).serving(self.agent_socket):
                agent_port = self.agent_socket.getsockname()[1]
                await self._announce("wyoming", uri=f"tcp://{self.hostname}:{agent_port}")
                mcp_url = f"http://{self.hostname}:{settings.LISTEN_PORT}/mcp"
                await self._announce("mcp", url=mcp_url, token=token)
                await asyncio.Event().wait()
        except Exception:
            logger.exception("speaker_not_linked")

    async def _announce(self, service: str, **config: str) -> None:
        headers = {"Authorization": f"Bearer {os.environ['SUPERVISOR_TOKEN']}"}
        async with httpx.AsyncClient(headers=headers, trust_env=False) as supervisor:
            while True:
                try:
                    message = {"service": service, "config": config}
                    answer = await supervisor.post(f"{self.supervisor_url}/discovery", json=message)
                    answer.raise_for_status()
                    return
                except httpx.HTTPError:
                    logger.warning("discovery_failed", extra={"reason": service})
                    await asyncio.sleep(_RETRY_SECONDS)


def _speaker_token(name: str) -> str | None:
    """None until there is a household.

    A new name makes a new link. A restart does not, so that unlinking it in the console lasts.
    """
    path = settings.DATA_DIR / "home_assistant.json"
    kept = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    if kept.get("speaker") == name:
        return str(kept["token"])
    founder = Member.unscoped.filter(household__is_demo=False).order_by("joined_at").first()
    if founder is None:
        return None
    with household_lock(founder.household_id):
        if kept and (earlier := authenticate(kept["token"])):
            end_links(Link.unscoped.filter(pk=earlier.id), by=None)
        speaker = Member.unscoped.filter(
            household=founder.household, role=Role.SPEAKER, name__iexact=name, is_active=True
        ).first()
        if speaker is None:
            speaker = enrol(founder.household, name, Role.SPEAKER, with_login=False)
            audit_about(speaker, AuditEntry.Kind.MEMBER_ADDED, actor=None)
        link = link_as_operator(speaker, label="Home Assistant")
        token = token_on(link, lifetime=_UNTIL_UNLINKED)
    datadir.write_whole(path, json.dumps({"speaker": name, "token": token}))
    return token


# Serves the pages inside Home Assistant's frame, under its address and a path prefix.
#
# Django sees an ordinary request to PUBLIC_URL, and the prefix is added to its answer. Django's own
# script prefix would also reach invitations and printed labels, which must work outside the frame.
# Home Assistant's user is not believed: people sign in, so its administrator cannot act as them.

_PREFIX = re.compile(r"/api/hassio_ingress/[A-Za-z0-9_-]+")
# People's own text cannot match, because a page escapes its quotation marks.
_ADDRESS_ATTRIBUTE = re.compile(rb'\s(?:href|src|action|data-[a-z]+-url)="(?=/(?!/))')
# Cookies ignore ports, so without this the frame's would clash with those of Custody's own port.
_COOKIE_MARK = "ingress_"


class Ingress:
    def __init__(self, app: ASGIApp, supervisor_address: str) -> None:
        self.app = app
        self.supervisor_address = supervisor_address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["client"][0] == self.supervisor_address:
            headers = Headers(scope=scope)
            if _PREFIX.fullmatch(headers.get("x-ingress-path", "")):
                scope, send = _as_direct(scope), _FramedResponse(headers, send).send
        await self.app(scope, receive, send)


def _as_direct(scope: Scope) -> Scope:
    scope, public = dict(scope), urlsplit(settings.PUBLIC_URL)
    headers = MutableHeaders(scope=scope)
    # Any other origin is left for the usual checks to refuse.
    if headers.get("origin", "").partition("://")[2] == headers.get("x-forwarded-host"):
        headers["origin"] = settings.PUBLIC_URL
    headers["host"] = public.netloc
    headers["cookie"] = "; ".join(
        f"{name.removeprefix(_COOKIE_MARK)}={value}"
        for name, value in cookie_parser(headers.get("cookie", "")).items()
        if name.startswith(_COOKIE_MARK)
    )
    # Home Assistant adds its visitor's address, and the Supervisor then adds Home Assistant's.
    hops = headers.get("x-forwarded-for", "").replace(",", " ").split()
    client = (hops[-2], 0) if len(hops) > 1 else scope["client"]
    del headers["x-forwarded-for"], headers["x-forwarded-proto"]
    return {**scope, "scheme": public.scheme, "client": client}


class _FramedResponse:
    def __init__(self, request: Headers, send: Send) -> None:
        self._send = send
        self._prefix = request["x-ingress-path"]
        self._is_secure = request.get("x-forwarded-proto") == "https"
        self._is_page = False
        self._unfinished = b""

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            # Django keeps the capitals in its headers' names.
            raw = [(name.lower(), value) for name, value in message["headers"]]
            self._adapt(MutableHeaders(raw=raw))
            message = {**message, "headers": raw}
        elif self._is_page:
            page = self._unfinished + message.get("body", b"")
            # A tag that is split between two pieces waits for its end.
            end = page.rfind(b">") + 1 if message.get("more_body") else len(page)
            self._unfinished = page[end:]
            prefixed = _ADDRESS_ATTRIBUTE.sub(rb"\g<0>" + self._prefix.encode(), page[:end])
            message = {**message, "body": prefixed}
        await self._send(message)

    def _adapt(self, headers: MutableHeaders) -> None:
        if headers.get("content-type", "").startswith("text/html"):
            self._is_page = True
            del headers["content-length"]
        if headers.get("location", "").startswith("/"):
            headers["location"] = self._prefix + headers["location"]
        headers["x-frame-options"] = "SAMEORIGIN"
        if policy := headers.get("content-security-policy"):
            framed = policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
            headers["content-security-policy"] = framed
        cookies = SimpleCookie("; ".join(headers.getlist("set-cookie")))
        del headers["set-cookie"]
        for cookie in cookies.values():
            # Its path keeps it from Home Assistant's other apps.
            cookie["path"], cookie["secure"] = f"{self._prefix}/", self._is_secure
            headers.append("set-cookie", _COOKIE_MARK + cookie.OutputString())
