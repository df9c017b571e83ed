"""Signing in: passwords, throttling, and the mail server."""

from datetime import timedelta
from email.utils import parseaddr
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from custody_site import env
from custody_site.settings.environment import PUBLIC_URL

LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "/"
PASSWORD_RESET_TIMEOUT = 60 * 60

_validators = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_validators}.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": f"{_validators}.CommonPasswordValidator"},
    {"NAME": f"{_validators}.NumericPasswordValidator"},
    {"NAME": f"{_validators}.UserAttributeSimilarityValidator"},
]

AUTHENTICATION_BACKENDS = ["access.accounts.throttling.ThrottledBackend"]
_lockouts = "access.accounts.lockouts"
AXES_HANDLER = f"{_lockouts}.DiscreetHandler"
AXES_USERNAME_CALLABLE = f"{_lockouts}.username_key"
AXES_CLIENT_IP_CALLABLE = f"{_lockouts}.client_address"
AXES_LOCKOUT_CALLABLE = f"{_lockouts}.locked_out"
# The pair, so that a stranger's guesses never lock a member out of their own home.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False

_MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}


class _MailServer(NamedTuple):
    scheme: str = ""
    host: str = ""
    port: int = 25
    user: str = ""
    password: str = ""


def _mail_server(text: str) -> _MailServer:
    try:
        url = urlsplit(text)
        if url.scheme in _MAIL_PORTS and url.hostname and url.path in ("", "/") and not url.query:
            login = unquote(url.username or ""), unquote(url.password or "")
            return _MailServer(
                url.scheme, url.hostname, url.port or _MAIL_PORTS[url.scheme], *login
            )
    except ValueError:
        pass  # Its message can quote the password.
    raise ValueError("must look like smtp+tls://USER:PASSWORD@HOST:PORT, or use smtp+ssl or smtp")


def _sender(text: str) -> str:
    if "@" not in parseaddr(text)[1].strip("@") or not text.isprintable():
        raise ValueError("must be an email address")
    return text


_mail = env.read("EMAIL_URL", _mail_server, _MailServer())
SENDS_MAIL = bool(_mail.host)
EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.scheme == "smtp+tls", _mail.scheme == "smtp+ssl"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.read(
    "EMAIL_FROM", _sender, f"Custody <custody@{urlsplit(PUBLIC_URL).hostname}>"
)
