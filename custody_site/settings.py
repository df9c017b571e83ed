"""Custody's settings. docs/running/settings.md lists those for an operator."""

import ipaddress
import warnings
from datetime import timedelta
from email.utils import parseaddr
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import django_stubs_ext
import environ
import platformdirs
from csp.constants import NONE, SELF
from django.conf import global_settings

from custody_site import addresses, datadir, env

# Where Custody runs: its mode, its folder and its address.

env.load_file()

APP_ENV = env.read("APP_ENV", env.one_of("development", "production"), "development")
PRODUCTION = APP_ENV == "production"

SERVES_LAN = env.read("CUSTODY_LAN", env.boolean, False)
_host = env.read("CUSTODY_HOST", addresses.parse_listen_host, "")
_at_home = addresses.home_network_address() if SERVES_LAN and _host in ("", "0.0.0.0") else None
LISTEN_HOST = _host or ("0.0.0.0" if _at_home else "127.0.0.1")
LISTEN_PORT = env.read("CUSTODY_PORT", env.integer(1, 65535), 8000)

PUBLIC_URL = env.read(
    "PUBLIC_URL", addresses.parse_origin, addresses.served_url(_at_home or LISTEN_HOST, LISTEN_PORT)
)
if "*" in PUBLIC_URL:
    raise env.BadSetting("PUBLIC_URL", "must have one port, not *")
PUBLIC_URL_IS_LOOPBACK = addresses.is_loopback(
    addresses.without_port(addresses.host_of(PUBLIC_URL))
)

_folder = env.read("CUSTODY_DATA_DIR", str, platformdirs.user_data_dir("custody", appauthor=False))
DATA_DIR = Path(_folder).expanduser().absolute()


# Django's own parts: apps, middleware, templates, static files and the REST API.

# Lets Django's classes take the type arguments that their stubs declare.
django_stubs_ext.monkeypatch()

# A debug page would show names and places, so no mode has one.
DEBUG = False

# django-mcp-server is left out: as an app it would load the MCP SDK for every command, and add a
# stdio command that asks for no token. skill.mcp imports its server when /mcp starts.
INSTALLED_APPS = [
    "custody_site",
    "skill",
    "care",
    "planning",
    "lostmode",
    "items",
    "access",
    "axes",
    "csp",
    "oauth2_provider",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "custody_site.middleware.report_untrusted_proxy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "custody_site.middleware.allow_linking_in_a_popup",
    "csp.middleware.CSPMiddleware",
    "custody_site.middleware.never_store_signed_in_pages",
    "custody_site.middleware.limit_concurrent_pages",
    "django.middleware.locale.LocaleMiddleware",
    "access.repeats.once_for_each_form",
    "custody_site.middleware.BusyAwareSessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "access.console.households.members_language",
    "access.console.households.console_scope",
]

ROOT_URLCONF = "custody_site.urls"
AUTH_USER_MODEL = "access.User"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Each household has its own time zone; storage and logs use UTC.
TIME_ZONE = "UTC"
USE_TZ = True

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español"), ("de", "Deutsch")]
ACTIVE_LANGUAGE_FUNCTION = "items.language.active_language"

# A wheel carries the checkout's top-level templates and locale folders inside this package.
_package = Path(__file__).resolve().parent
_root = _package if (_package / "templates").is_dir() else _package.parent

LOCALE_PATHS = [_root / "locale"]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_root / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

# Files are served from each app's static folder, so there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

REST_FRAMEWORK = {
    # A view that forgets to extend items.api.base.ScopedView lets nobody in.
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    # A refusal can quote its input, and half a surrogate pair cannot be written as UTF-8.
    "UNICODE_JSON": False,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Custody",
    "DESCRIPTION": "A household's things, and what people have reported about them.",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    # Choices stay inline, since several fields called "event_type" have different ones.
    "POSTPROCESSING_HOOKS": [],
}

# An import stays in memory, and travels from preview to confirmation in the form itself, so that
# no copy of it is kept. custody_site.asgi holds other requests to much less.
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = 49 * 1024 * 1024
# An import's preview has a field for each column of each tab, and two for each place.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000


# SQLite in the data folder, or PostgreSQL when DATABASE_URL names one.

# With a database close by, more threads only fight over the interpreter's lock.
DATABASE_THREADS = env.read("DATABASE_THREADS", env.integer(1, 64), 2)
#: How many pages a worker makes at once. The rest queue, so that the pool never runs dry.
PAGES_AT_ONCE = 4
#: How long a write waits for another to finish.
DATABASE_WAIT_SECONDS = 10
#: Past this size, access.db.checkpoints copies the write-ahead log into the database.
SQLITE_LOG_BYTES = 4 * 2**20


def _sqlite(path: Path) -> dict[str, Any]:
    # SQLite gives its journal files the mode of this one.
    datadir.create_private_file(path)
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(path),
        # Opening the file costs more than a query, so the threads behind /mcp keep it open.
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction fails at once, without waiting, if another has written.
            "transaction_mode": "IMMEDIATE",
            "timeout": DATABASE_WAIT_SECONDS,
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON; "
                "PRAGMA temp_store=MEMORY; "
                f"PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={SQLITE_LOG_BYTES}"
            ),
        },
    }


def _postgresql(config: dict[str, Any]) -> dict[str, Any]:
    return {
        **config,
        "ENGINE": "custody_site.postgresql",
        "CONN_MAX_AGE": 0,
        # That engine checks each connection as it leaves the pool.
        "CONN_HEALTH_CHECKS": False,
        "OPTIONS": {
            # Short waits, so that a caller hears within 3 s that the server is away.
            "connect_timeout": 2,
            "tcp_user_timeout": 2500,
            # Planning a query costs more than running it, so the server keeps the frequent plans.
            "server_side_binding": True,
            "prepare_threshold": 5,
            **config.get("OPTIONS", {}),
            "pool": {
                "min_size": 1,
                # For the threads that read, those that write, pages, and /health.
                "max_size": 2 * DATABASE_THREADS + PAGES_AT_ONCE + 1,
                "timeout": 2,
                "reconnect_timeout": 1,
            },
        },
    }


def _parse_url(url: str) -> dict[str, Any]:
    try:
        with warnings.catch_warnings(action="ignore"):
            config = environ.Env.db_url_config(url)
    except ValueError:
        config = {}
    engine, name = config.get("ENGINE"), config.get("NAME")
    if engine == "django.db.backends.postgresql" and name:
        return _postgresql(config)
    if engine == "django.db.backends.sqlite3" and name and name != ":memory:":
        with env.blaming_for_files("DATABASE_URL"):
            return _sqlite(Path(name).absolute())
    raise ValueError("must look like postgres://USER:PASSWORD@HOST:PORT/NAME or sqlite:///FILE")


def _default() -> dict[str, Any]:
    with env.blaming_for_files("CUSTODY_DATA_DIR"):
        datadir.prepare(DATA_DIR)
        return _sqlite(DATA_DIR / "custody.sqlite3")


_given: dict[str, Any] = env.read("DATABASE_URL", _parse_url, {})
DATABASES = {"default": _given or _default()}


# Signing in: passwords, throttling, the mail server, and account linking by OAuth.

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
_lockouts = "access.accounts.throttling"
AXES_HANDLER = f"{_lockouts}.HashesOnlyHandler"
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

OAUTH2_PROVIDER_APPLICATION_MODEL = "access.Application"
OAUTH2_PROVIDER_ACCESS_TOKEN_MODEL = "access.AccessToken"
OAUTH2_PROVIDER_REFRESH_TOKEN_MODEL = "access.RefreshToken"
OAUTH2_PROVIDER_GRANT_MODEL = "access.Grant"
OAUTH2_PROVIDER_ID_TOKEN_MODEL = "access.IDToken"

# Lifetimes and rules are in access/oauth/; docs/reference/linking.md explains them.
OAUTH2_PROVIDER = {
    "OAUTH2_VALIDATOR_CLASS": "access.oauth.server.Validator",
    "CLIENT_SECRET_HASHER": "client_secret",
    "ACCESS_TOKEN_EXPIRE_SECONDS": 3600,
    "AUTHORIZATION_CODE_EXPIRE_SECONDS": 300,
    "REFRESH_TOKEN_REUSE_PROTECTION": True,
    # Plain http is for loopback addresses alone, which Application allows by itself.
    "ALLOWED_REDIRECT_URI_SCHEMES": ["https"],
    "ALLOW_LOCALHOST_LOOPBACK": True,
    "COMPLIANT_BCP_RFC9700_ACCESS_TOKEN_TRANSPORT": True,
    "COMPLIANT_BCP_RFC9700_AUTHZ_RESPONSE_ISS": True,
    "COMPLIANT_BCP_RFC9700_IMPLICIT_GRANT": True,
    "COMPLIANT_BCP_RFC9700_PASSWORD_GRANT": True,
    "COMPLIANT_BCP_RFC9700_PKCE_METHOD": True,
    "COMPLIANT_BCP_RFC9700_TOKEN_STORAGE": True,
}

# Passwords keep the first, slow hasher.
PASSWORD_HASHERS = [*global_settings.PASSWORD_HASHERS, "access.oauth.clients.ClientSecretHasher"]


# The /mcp endpoint: its tools, who may reach it, and how it hears and speaks.

MCP_URL = f"{PUBLIC_URL}/mcp"

DJANGO_MCP_GLOBAL_SERVER_CONFIG = {"name": "mcp-server-custody", "stateless": True}
DJANGO_MCP_GET_SERVER_INSTRUCTIONS_TOOL = False

MCP_TOOLSETS = env.read(
    "MCP_TOOLSETS", env.list_of(env.one_of("core", "care", "planning")), ["core"]
)
if "core" not in MCP_TOOLSETS:
    raise env.BadSetting("MCP_TOOLSETS", "must include core")

#: Asked only for a household that has given its town, with the planning toolset on.
FORECAST_URL = env.read(
    "FORECAST_URL", addresses.parse_url, "https://api.open-meteo.com/v1/forecast"
)
GEOCODING_URL = env.read(
    "GEOCODING_URL", addresses.parse_url, "https://geocoding-api.open-meteo.com/v1/search"
)

MCP_RATE_LIMIT = env.read("MCP_RATE_LIMIT", env.integer(0, 1_000_000_000), 600)
MCP_AUTH_CHALLENGE = env.read("MCP_AUTH_CHALLENGE", env.boolean, False)

#: Whom `custody stdio` and `custody wyoming` act as.
CUSTODY_TOKEN = env.read("CUSTODY_TOKEN", str, "")


def _allowlist(*entries: str) -> list[str]:
    return list(dict.fromkeys(form for entry in entries for form in addresses.with_any_port(entry)))


def _any_port_unless_given(host: str) -> str:
    return f"{host}:*" if host == addresses.without_port(host) else host


_hosts = env.read(
    "MCP_ALLOWED_HOSTS", env.list_of(addresses.parse_host), list(addresses.LOOPBACK_HOSTS)
)
MCP_ALLOWED_HOSTS = _allowlist(
    *map(_any_port_unless_given, [*_hosts, addresses.host_of(PUBLIC_URL)])
)

_LOOPBACK_ORIGINS = [
    f"{scheme}://{host}:*" for scheme in ("http", "https") for host in addresses.LOOPBACK_HOSTS
]
# These assistants may name their own site, though they call from their makers' servers.
_ASSISTANT_ORIGINS = ["https://claude.ai", "https://claude.com", "https://chatgpt.com"]

_origins = env.read(
    "MCP_ALLOWED_ORIGINS",
    env.list_of(addresses.parse_origin),
    [*_LOOPBACK_ORIGINS, *_ASSISTANT_ORIGINS],
)
MCP_ALLOWED_ORIGINS = _allowlist(*_origins, PUBLIC_URL)

FUZZY_MATCH_THRESHOLD = env.read("FUZZY_MATCH_THRESHOLD", env.integer(0, 100), 90)
VOICE_MAX_WORDS = env.read("VOICE_MAX_WORDS", env.integer(1, 200), 25)

SPEECH_TO_TEXT_URL = env.read("SPEECH_TO_TEXT_URL", addresses.parse_url, "")
SPEECH_TO_TEXT_MODEL = env.read("SPEECH_TO_TEXT_MODEL", str, "Systran/faster-whisper-small")

MODEL_URL = env.read("MODEL_URL", addresses.parse_plain_url, "")
MODEL_NAME = env.read("MODEL_NAME", str, "")
MODEL_API_KEY = env.read("MODEL_API_KEY", env.bearer_token, "")
if MODEL_URL and not MODEL_NAME:
    raise env.BadSetting("MODEL_NAME", "must name the model to ask for at MODEL_URL")
if (MODEL_NAME or MODEL_API_KEY) and not MODEL_URL:
    raise env.BadSetting("MODEL_URL", "must be set if MODEL_NAME or MODEL_API_KEY is")
#: How long the model has for a sentence. The talk page waits 20 seconds for the whole step.
MODEL_SENTENCE_SECONDS = 15
#: How long it has for a question that was left for the household.
MODEL_QUESTION_SECONDS = 60


# The secret key, what production refuses, whom the server believes, and what browsers are told.


def _generated_key() -> str:
    with env.blaming_for_files("CUSTODY_DATA_DIR"):
        return datadir.secret_key(DATA_DIR)


def _refuse_unsafe_production(key: str, demo_auth: bool) -> None:
    needs = {
        "a SECRET_KEY of 32 or more random characters": len(key) >= 32 and len(set(key)) >= 5,
        "an https PUBLIC_URL": PUBLIC_URL.startswith("https://"),
        "DEMO_AUTH_ENABLED off (so no demo)": not demo_auth,
    }
    if unmet := [need for need, met in needs.items() if not met]:
        raise env.BadSetting("APP_ENV", f"is production, which needs {' and '.join(unmet)}")


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise ValueError("must list IP addresses or networks, like 10.0.0.0/8") from None


DEMO_AUTH_ENABLED = env.read("DEMO_AUTH_ENABLED", env.boolean, False)
if DEMO_AUTH_ENABLED and not addresses.is_loopback(LISTEN_HOST):
    raise env.BadSetting("DEMO_AUTH_ENABLED", "is refused unless the server listens on loopback")

_given_key = env.read("SECRET_KEY", str, "")
if PRODUCTION:
    _refuse_unsafe_production(_given_key, DEMO_AUTH_ENABLED)
SECRET_KEY = _given_key or _generated_key()

TRUSTED_PROXIES: list[str] = env.read("TRUSTED_PROXIES", env.list_of(_network), [])

ALLOWED_HOSTS = sorted({*addresses.LOOPBACK_HOSTS, *map(addresses.without_port, MCP_ALLOWED_HOSTS)})
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https://")

SECURE_SSL_REDIRECT = PRODUCTION
SECURE_SSL_HOST = addresses.host_of(PUBLIC_URL)
# A container's health check speaks plain HTTP to the port itself.
SECURE_REDIRECT_EXEMPT = [r"^health$"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if PRODUCTION else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = PRODUCTION

# A path can hold an invitation's secret. With no-referrer, a browser would post "Origin: null",
# which fails the CSRF check.
SECURE_REFERRER_POLICY = "strict-origin"

# A view widens this for its own response with django-csp's decorators.
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "script-src": [SELF],
        "style-src": [SELF],
        "frame-src": [SELF],
        "form-action": [SELF],
        "base-uri": [NONE],
        "object-src": [NONE],
        "frame-ancestors": [NONE],
    }
}


# Every logger writes through one handler, whose formatter decides what may be said.

LOG_LEVEL = env.read(
    "LOG_LEVEL", env.one_of("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"), "INFO"
)

# A library's message is withheld, so its chatter would be lines with nothing in them.
_library_level = "WARNING" if LOG_LEVEL in ("DEBUG", "INFO") else LOG_LEVEL

_loggers_with_own_handlers = [
    "django",
    "django.server",
    "uvicorn",
    "uvicorn.error",
    "uvicorn.access",
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "custody_site.logs.JsonFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": _library_level},
    "loggers": {
        **{
            name: {"handlers": [], "level": "NOTSET", "propagate": True}
            for name in _loggers_with_own_handlers
        },
        # Its warnings only repeat the status that the request's own line gives.
        "django.request": {"level": "CRITICAL" if LOG_LEVEL == "CRITICAL" else "ERROR"},
        # Custody logs failed sign-ins itself.
        "axes": {"level": "CRITICAL"},
        "custody": {"level": LOG_LEVEL},
    },
}
