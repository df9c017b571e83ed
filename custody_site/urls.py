"""Django's routes. /mcp never gets here: see asgi.py."""

from django.urls import include, path
from django.views.generic import TemplateView

from access.accounts import phones, views
from access.console.site import console
from access.operator.admin import site_urls as operator_urls
from custody_site.views import health, home

urlpatterns = [
    path("health", health, name="health"),
    path("accounts/", include("access.accounts.urls")),
    path("setup/<secret>/", views.set_up, name="set_up"),
    path("pair/", phones.by_code, name="pair_by_code"),
    path("pair/<secret>/", phones.confirm, name="pair"),
    path("privacy", TemplateView.as_view(template_name="legal/privacy.html"), name="privacy"),
    path("terms", TemplateView.as_view(template_name="legal/terms.html"), name="terms"),
    path("", include("access.oauth.urls")),
    path("", include("access.updates.urls")),
    path("console/", console.urls),
    path("api/v1/", include("items.api.urls")),
    path("api/v1/", include("planning.api")),
    path("admin/", operator_urls),
    path("", home, name="home"),
    path("", include("skill.simulator.urls")),
]
