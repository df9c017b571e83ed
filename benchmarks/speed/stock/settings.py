"""Custody's database and models, with nothing else of Custody's in the way of a request."""

from custody_site.settings import *  # noqa: F403
from custody_site.settings import DATABASES, INSTALLED_APPS

INSTALLED_APPS = [
    *(app for app in INSTALLED_APPS if app not in ("skill", "django.contrib.admin")),
    "mcp_server",
    "rest_framework.authtoken",
    "benchmarks.speed.stock",
]
MIDDLEWARE = []
ROOT_URLCONF = "mcp_server.urls"
REST_FRAMEWORK = {}
DJANGO_MCP_AUTHENTICATION_CLASSES = ["benchmarks.speed.stock.tokens.BearerAuthentication"]

_database = DATABASES["default"]
# Under ASGI each request has a new thread, so Django can reuse a connection only through a pool.
_database["CONN_MAX_AGE"] = 0
if "pool" in _database["OPTIONS"]:
    _database["ENGINE"] = "django.db.backends.postgresql"
    _database["OPTIONS"]["pool"] = {"min_size": 4, "max_size": 32}
