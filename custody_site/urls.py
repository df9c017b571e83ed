"""Django's routes. /mcp never gets here: see asgi.py."""

from django.urls import include, path

from access.console.urls import site_urls as console_urls
from custody_site.health import health

urlpatterns = [
    path("health", health, name="health"),
    path("accounts/", include("access.accounts.urls")),
    path("", include("custody_site.alexa.urls")),
    path("", include("access.oauth.urls")),
    path("console/", console_urls),
    path("api/v1/", include("items.api.urls")),
]
