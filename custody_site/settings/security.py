"""The secret key, and which hosts and proxies are believed."""

import ipaddress

from custody_site import addresses, datadir, env
from custody_site.settings.environment import DATA_DIR, PRODUCTION, PUBLIC_URL
from custody_site.settings.mcp import MCP_ALLOWED_HOSTS


def _generated_key() -> str:
    if PRODUCTION:
        raise env.BadSetting("SECRET_KEY", "is required when APP_ENV is production")
    try:
        return datadir.secret_key(DATA_DIR)
    except OSError as error:
        problem = f"({DATA_DIR}) cannot keep a secret key: {error.strerror}"
        raise env.BadSetting("CUSTODY_DATA_DIR", problem) from None


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise ValueError("must list IP addresses or networks, like 10.0.0.0/8") from None


SECRET_KEY = env.read("SECRET_KEY", str, "") or _generated_key()
if PRODUCTION and (len(SECRET_KEY) < 32 or len(set(SECRET_KEY)) < 5):
    raise env.BadSetting("SECRET_KEY", "must be 32 or more random characters in production")

TRUSTED_PROXIES = env.read("TRUSTED_PROXIES", env.list_of(_network), [])

ALLOWED_HOSTS = sorted({*addresses.LOOPBACK_HOSTS, *map(addresses.without_port, MCP_ALLOWED_HOSTS)})
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https://")
