"""The admin site, less the stock pages that would reveal hidden items."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.admin import AdminSite
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import ResolverMatch, URLPattern, URLResolver, include, path, reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_protect
from django_stubs_ext import StrOrPromise

from access.console.households import memberships_of
from access.errors import Forbidden, NotFound
from access.viewer import current_viewer

View = Callable[..., HttpResponseBase]


@dataclass(frozen=True)
class Section:
    """A part of somebody else's page. Its template gets this context as ``section``."""

    template: str
    context: dict[str, Any] = field(default_factory=dict)
    #: On the home page, whether it holds something to act on.
    needs_attention: bool = False
    #: On the home page, a heading for the whole page while nothing needs attention.
    headline: str = ""


@dataclass(frozen=True)
class NavigationLink:
    label: StrOrPromise
    #: The name of its URL within the site.
    page: str
    #: A link with an icon from icons.svg is a tab, of which five fit. The others go in the menu.
    icon: str = ""
    is_shown: Callable[[], bool] = lambda: True


class _OptionalPattern(URLPattern):
    """Matches nothing while its page is off, so that not even a redirect tells of the page."""

    def __init__(self, page: URLPattern, exists: Callable[[], bool]) -> None:
        super().__init__(page.pattern, page.callback, name=page.name)
        self.exists = exists

    def resolve(self, path: str) -> ResolverMatch | None:
        return super().resolve(path) if self.exists() else None


class PlainSite(AdminSite):
    """Serves only what was added to it: no model index, stock forms, deletion or log."""

    navigation: list[NavigationLink]

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._pages: list[URLPattern] = []

    def add_page(
        self, route: str, view: View, *, name: str, exists: Callable[[], bool] | None = None
    ) -> None:
        """``exists`` is for a page that a setting can turn off."""
        page = path(route, self.admin_view(view), name=name)
        self._pages.append(_OptionalPattern(page, exists) if exists else page)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        lists = [path("", include(model_admin.urls)) for model_admin in self._registry.values()]
        return [*self._pages, *lists]

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        @wraps(view)
        def guarded(request: HttpRequest, **arguments: Any) -> Any:
            # The site's own sign-in page is the throttled one, so there is no second.
            if not request.user.is_authenticated:
                return redirect_to_login(request.get_full_path())
            if not self.has_permission(request):
                return self.turn_away(request)
            # PostgreSQL cannot compare text that holds a NUL.
            if "\0" in request.path:
                raise Http404
            try:
                return view(request, **arguments)
            except NotFound:
                raise Http404 from None
            except Forbidden as refusal:
                context = {**self.each_context(request), "title": _("You can’t do that here")}
                context["refusal"] = str(refusal)
                return TemplateResponse(request, "console/refused.html", context, status=403)

        return csrf_protect(never_cache(guarded))

    def turn_away(self, request: HttpRequest) -> HttpResponse:
        """The answer to somebody who is signed in, but may not use this site."""
        raise Http404

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        shown = (link for link in self.navigation if link.is_shown())
        links = {reverse(f"{self.name}:{link.page}"): link for link in shown}
        # A link's aria-current is "page" on its own page, and "true" on a page beneath it. Every
        # page is beneath the home page, so that one does not count.
        parents = (url for url, link in links.items() if link.page != "index")
        nearest = max(filter(request.path.startswith, parents), key=len, default="")
        current = {nearest: "true", request.path: "page"}
        rows = [
            {"url": url, "label": link.label, "icon": link.icon, "current": current.get(url)}
            for url, link in links.items()
        ]
        return {
            "tabs": [row for row in rows if row["icon"]],
            "menu": [row for row in rows if not row["icon"]],
        }


class ConsoleSite(PlainSite):
    navigation = [
        NavigationLink(_("Home"), "index", icon="home"),
        NavigationLink(_("Items"), "items", icon="items"),
        NavigationLink(_("Places"), "places", icon="places"),
        NavigationLink(_("Loans"), "loans", icon="loans"),
        NavigationLink(
            _("Care"), "tasks", icon="care", is_shown=lambda: "care" in settings.MCP_TOOLSETS
        ),
        NavigationLink(_("Kits"), "kits", is_shown=lambda: "planning" in settings.MCP_TOOLSETS),
        NavigationLink(
            _("Calendar"), "bookings", is_shown=lambda: "planning" in settings.MCP_TOOLSETS
        ),
        NavigationLink(_("History"), "history"),
        NavigationLink(_("People"), "people"),
        NavigationLink(_("Devices"), "devices"),
        NavigationLink(_("Your privacy"), "privacy"),
        NavigationLink(_("Email and calendar"), "updates"),
        NavigationLink(_("Settings"), "settings", is_shown=lambda: current_viewer().is_caregiver),
    ]

    def has_permission(self, request: HttpRequest) -> bool:
        return bool(memberships_of(request))

    def turn_away(self, request: HttpRequest) -> HttpResponse:
        return redirect("home")

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return {
            **super().each_context(request),
            "viewer": current_viewer(),
            "language_model": settings.MODEL_URL
            and {
                "name": settings.MODEL_NAME,
                "host": urlsplit(settings.MODEL_URL).netloc,
                "answers_questions": "care" in settings.MCP_TOOLSETS,
            },
            "has_other_households": len(memberships_of(request)) > 1,
        }


console = ConsoleSite(name="console")
