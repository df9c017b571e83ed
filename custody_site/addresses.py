"""Host names and origins, as settings and commands need them."""

import ipaddress
import re
import socket
from contextlib import suppress
from urllib.parse import urlsplit

LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "[::1]")
_DEFAULT_PORTS = {"http": 80, "https": 443}
_AUTHORITY = re.compile(r"(?P<name>[a-z0-9][a-z0-9.-]*|\[[0-9a-f:.]+\])(:(?P<port>[0-9]+|\*))?")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def home_network_address(towards: str = "192.0.2.1") -> str | None:
    """This machine's address on its way out, if that is a private one."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting over UDP sends nothing. It only makes the system choose a route.
            probe.connect((towards, 9))
        except OSError:
            return None
        address: str = probe.getsockname()[0]
    return address if ipaddress.ip_address(address).is_private else None


def served_url(host: str, port: int) -> str:
    """Where this machine reaches a server that listens on `host`."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return parse_origin(f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}")


def parse_listen_host(text: str) -> str:
    try:
        return str(ipaddress.ip_address(text.strip("[]")))
    except ValueError:
        if re.fullmatch(r"[a-z0-9][a-z0-9.-]*", text.lower()):
            return text.lower()
        raise ValueError("must be an IP address or a host name, with no port") from None


def parse_host(text: str) -> str:
    """A Host header's value; the port may be `*`."""
    match = _AUTHORITY.fullmatch(text.lower())
    if not match or (match["port"] not in (None, "*") and not 0 < int(match["port"]) < 65536):
        raise ValueError("must name each host in full, like example.org or example.org:8443")
    return match[0]


def parse_origin(text: str) -> str:
    """An origin as a browser writes it: lower case, and no default port."""
    scheme, _, authority = text.lower().rstrip("/").partition("://")
    try:
        return f"{scheme}://{parse_host(authority).removesuffix(f':{_DEFAULT_PORTS[scheme]}')}"
    except (KeyError, ValueError):
        raise ValueError("must look like https://example.org, with no path") from None


def parse_url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in _DEFAULT_PORTS or not parts.hostname:
        raise ValueError("must be a whole address, like https://example.org/v1")
    return text.rstrip("/")


def parse_plain_url(text: str) -> str:
    """One with no room for a password or a key, so that it can be shown."""
    scheme, _, rest = text.partition("://")
    authority, _, path = rest.partition("/")
    # A container's name may have an underscore, which a public host's may not.
    with suppress(ValueError):
        parse_origin(f"{scheme}://{authority.replace('_', '-')}")
        if "*" not in authority and re.fullmatch(r"[^\s?#]*", path):
            return text.rstrip("/")
    raise ValueError("must look like http://127.0.0.1:11434/v1, with no login or query")


def host_of(origin: str) -> str:
    return urlsplit(origin).netloc


def without_port(host: str) -> str:
    return re.sub(r":([0-9]+|\*)$", "", host)


def with_any_port(address: str) -> list[str]:
    """The MCP SDK's `:*` matches any written port, but not the lack of one."""
    return [without_port(address), address] if address.endswith(":*") else [address]
