"""The admin site, less the stock pages that would leak, and what apps can add to it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

from django.contrib.admin import AdminSite
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import ResolverMatch, URLPattern, URLResolver, include, path, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_protect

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


@dataclass(frozen=True)
class _Entry:
    order: int
    label: str
    page: str
    shown: Callable[[Any], bool]
    icon: str


@dataclass(frozen=True)
class _Link:
    url: str
    label: str
    icon: str
    #: Its ``aria-current``: "page", or "true" on a page beneath it.
    current: str


class _OptionalPattern(URLPattern):
    """Matches nothing while its page is off, so that not even a redirect tells of the page."""

    def __init__(self, page: URLPattern, exists: Callable[[], bool]) -> None:
        super().__init__(page.pattern, page.callback, name=page.name)
        self.exists = exists

    def resolve(self, path: str) -> ResolverMatch | None:
        return super().resolve(path) if self.exists() else None


class PlainSite(AdminSite):
    """Serves only what was added to it: no model index, stock forms, deletion or log."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._pages: list[URLPattern] = []
        self._navigation: list[_Entry] = []

    def add_page(
        self, route: str, view: View, *, name: str, exists: Callable[[], bool] | None = None
    ) -> None:
        """``exists`` is for a page that a setting can turn off."""
        page = path(route, self.admin_view(view), name=name)
        self._pages.append(_OptionalPattern(page, exists) if exists else page)

    def add_navigation(
        self,
        label: str,
        page: str,
        *,
        order: int,
        shown: Callable[[Any], bool] = lambda _: True,
        icon: str = "",
    ) -> None:
        """``shown`` is given the visitor: in the console, the viewer.

        A link goes in the menu. With an ``icon`` from icons.svg it is a tab, of which five fit.
        """
        self._navigation.append(_Entry(order, label, page, shown, icon))
        self._navigation.sort(key=lambda entry: entry.order)

    def visitor(self, request: HttpRequest) -> Any:
        return request.user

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
                context = {**self.each_context(request), "title": "You can’t do that here"}
                context["refusal"] = str(refusal)
                return TemplateResponse(request, "console/refused.html", context, status=403)

        return csrf_protect(never_cache(guarded))

    def turn_away(self, request: HttpRequest) -> HttpResponse:
        """The answer to somebody who is signed in, but may not use this site."""
        raise Http404

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        visitor = self.visitor(request)
        shown = (entry for entry in self._navigation if entry.shown(visitor))
        entries = {reverse(f"{self.name}:{entry.page}"): entry for entry in shown}
        # Every page is beneath the home page.
        above = (url for url, entry in entries.items() if entry.page != "index")
        nearest = max(filter(request.path.startswith, above), key=len, default="")
        current = {nearest: "true", request.path: "page"}
        links = [_Link(url, e.label, e.icon, current.get(url, "")) for url, e in entries.items()]
        return {
            "tabs": [link for link in links if link.icon],
            "menu": [link for link in links if not link.icon],
        }


class ConsoleSite(PlainSite):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._sections: dict[str, list[tuple[int, Callable[..., Section | None]]]]
        self._sections = defaultdict(list)

    def add_section(self, page: str, build: Callable[..., Section | None], *, order: int) -> None:
        self._sections[page].append((order, build))
        self._sections[page].sort(key=lambda entry: entry[0])

    def sections(self, page: str, *arguments: Any) -> list[Section]:
        built = (build(*arguments) for _, build in self._sections[page])
        return [section for section in built if section]

    def visitor(self, request: HttpRequest) -> Any:
        return current_viewer()

    def has_permission(self, request: HttpRequest) -> bool:
        return bool(memberships_of(request))

    def turn_away(self, request: HttpRequest) -> HttpResponse:
        return redirect("home")

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return {
            **super().each_context(request),
            "viewer": current_viewer(),
            "has_other_households": len(memberships_of(request)) > 1,
        }


console = ConsoleSite(name="console")
