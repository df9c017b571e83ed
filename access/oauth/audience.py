"""Every code and token is for this server's /mcp alone (RFC 8707)."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from django.conf import settings
from oauthlib.common import Request
from oauthlib.oauth2.rfc6749.errors import CustomOAuth2Error

_DEFAULT_PORTS = {"http": 80, "https": 443}


def require_this_server(resources: Iterable[str], request: Request) -> None:
    if not all(map(_is_this_server, resources)):
        raise CustomOAuth2Error(
            "invalid_target", f"The only resource here is {settings.MCP_URL}.", request=request
        )


def _is_this_server(resource: str) -> bool:
    try:
        return _essentials(resource) == _essentials(settings.MCP_URL)
    except ValueError:
        return False


def _essentials(address: str) -> tuple[object, ...]:
    """An address, less what clients vary: the host's case, a default port, a final slash."""
    url = urlsplit(address)
    port = _DEFAULT_PORTS.get(url.scheme) if url.port is None else url.port
    path = url.path.removesuffix("/")
    return url.scheme, url.username, url.hostname, port, path, url.query, url.fragment
