"""Django's own parts: apps, middleware, templates, static files and the REST API."""

from pathlib import Path

import django_stubs_ext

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
_package = Path(__file__).resolve().parent.parent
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
