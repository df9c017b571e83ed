"""The server under examination, and what a check can conclude about it.

Requests go to its origin alone, and follow no redirect.
"""

import json
import time
from dataclasses import dataclass
from enum import StrEnum
from typing import Any
from urllib.parse import urlsplit

import httpx

from custody_site import addresses


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    SKIPPED = "skip"
    FAILED = "FAIL"


@dataclass(frozen=True)
class Finding:
    rule: str
    verdict: Verdict
    lines: tuple[str, ...] = ()


class Conclusion(Exception):
    """Ends a check. Its arguments are the lines to show."""

    verdict: Verdict


class Noted(Conclusion):
    verdict = Verdict.NOTE


class Skipped(Conclusion):
    verdict = Verdict.SKIPPED


class Failed(Conclusion):
    verdict = Verdict.FAILED

    def __init__(self, problem: str, mend: str) -> None:
        super().__init__(problem, f"To mend: {mend}")
        self.problem = problem
        self.mend = mend


PASS_THROUGH = "Have the proxy pass every path, header and reply through unchanged."
READ_THE_LOG = "Check that Custody is running and that the proxy points at it; see its log."


def require(condition: object, problem: str, mend: str = PASS_THROUGH) -> None:
    if not condition:
        raise Failed(problem, mend)


def quoted(value: object) -> str:
    """A server's text, made short and safe for a terminal."""
    text = ascii(value)
    return text if len(text) <= 120 else f"{text[:120]}..."


TIMEOUT_SECONDS = 10
MAX_REPLY_BYTES = 2 * 1024 * 1024
#: The form of the id in Amazon's sample request, which is not a number.
REQUEST_ID = "doctor-0"

_SET_PUBLIC_URL = "Set PUBLIC_URL to this address, and have the proxy pass the Host header on."
_TRUST_THE_PROXY = (
    "Give doctor the final address. If this is it, put the proxy's address in TRUSTED_PROXIES "
    "and have the proxy send X-Forwarded-Proto."
)


def parse_target(text: str) -> str:
    """The origin in a server's address or its MCP URL. A bare host name means https."""
    address = text.strip().rstrip("/").removesuffix("/mcp")
    if "*" not in address:
        try:
            return addresses.parse_origin(address if "://" in address else f"https://{address}")
        except ValueError:
            pass
    raise ValueError("must look like https://custody.example.org, with /mcp or no path")


@dataclass(frozen=True)
class Credentials:
    client_id: str | None = None
    client_secret: str | None = None
    token: str | None = None


@dataclass(frozen=True)
class Reply:
    request: str
    response: httpx.Response
    #: The body if it is a JSON object, else empty.
    json: dict[str, Any]
    seconds: float

    @property
    def status(self) -> int:
        return self.response.status_code

    def expect(self, *statuses: int, mend: str = PASS_THROUGH) -> "Reply":
        if self.status in statuses:
            return self
        problem = f"{self.request} answered {self.status}, not {statuses[0]}."
        if self.response.has_redirect_location:
            location = quoted(self.response.headers["location"])
            raise Failed(f"{self.request} redirects to {location}.", _TRUST_THE_PROXY)
        if self.status >= 500:
            raise Failed(problem, READ_THE_LOG)
        is_wrong_host = self.status == 421 or (self.status == 400 and not self.json)
        raise Failed(problem, _SET_PUBLIC_URL if is_wrong_host else mend)


class Target:
    def __init__(self, origin: str, credentials: Credentials) -> None:
        self.origin = origin
        self.mcp_url = f"{origin}/mcp"
        self.credentials = credentials
        self.is_https = origin.startswith("https://")
        self.is_loopback = addresses.is_loopback(urlsplit(origin).hostname or "")
        # What earlier checks learned, for later ones.
        self.endpoints: dict[str, str] = {}
        self.service_token: str | None = None
        self._http = httpx.Client(
            verify=httpx.create_ssl_context(),
            timeout=TIMEOUT_SECONDS,
            # An outbound proxy cannot reach this machine's loopback.
            trust_env=not self.is_loopback,
        )

    def close(self) -> None:
        self._http.close()

    def allow_secrets(self) -> None:
        if not (self.is_https or self.is_loopback):
            raise Skipped("Credentials are not sent over plain http.")

    def send(self, method: str, path: str, **options: Any) -> Reply:
        started = time.monotonic()
        try:
            with self._http.stream(method, self.origin + path, **options) as response:
                body = _read(response, deadline=started + TIMEOUT_SECONDS)
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise _unreachable(self.origin + path, error) from None
        return Reply(f"{method} {path}", response, _as_object(body), time.monotonic() - started)

    def rpc(self, method: str, params: object, token: str | None, **headers: str) -> Reply:
        message = {"jsonrpc": "2.0", "id": REQUEST_ID, "method": method, "params": params}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        return self.send(
            "POST", "/mcp", json=message, headers={"Accept": "application/json", **headers}
        )


def _read(response: httpx.Response, *, deadline: float) -> bytes:
    body = b""
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_REPLY_BYTES or time.monotonic() > deadline:
            break
    return body


def _as_object(body: bytes) -> dict[str, Any]:
    try:
        value = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def _unreachable(url: str, error: Exception) -> Failed:
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        reason = str(error).partition("verify failed: ")[2].partition(" (_ssl")[0].rstrip(".")
        return Failed(
            f"The certificate of {url} is not trusted ({reason}).",
            "Serve one for this name from a public authority, with its full chain.",
        )
    if isinstance(error, httpx.TimeoutException):
        reason = f"no answer in {TIMEOUT_SECONDS} s"
    elif "[SSL" in str(error):
        reason = "it does not speak https"
    else:
        reason = quoted(str(error))
    return Failed(
        f"Cannot reach {url}: {reason}.",
        "Check the address, the firewall, and that the server is running.",
    )
