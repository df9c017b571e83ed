"""The operator's site, and the ModelAdmin whose every write goes through a service.

The lists, search, filters and read-only change page are the stock ones. The stock save, delete and
history views are not served, so nothing skips a service's guards and no ``LogEntry`` keeps a name.
"""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from django import forms
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path, reverse
from django.views.decorators.http import require_safe

from access.console.households import memberships_of
from access.console.site import NavigationLink, PlainSite, View
from access.console.views import FormPage
from access.errors import Forbidden
from access.models import Application, Household, User
from access.operator.rights import is_operator
from access.outbox import failed_mail


class OperatorSite(PlainSite):
    navigation = [
        NavigationLink("Server", "index", icon="server"),
        NavigationLink("Households", "access_household_changelist", icon="home"),
        NavigationLink("Logins", "access_user_changelist", icon="person"),
        NavigationLink("OAuth clients", "access_application_changelist", icon="key"),
    ]

    def has_permission(self, request: HttpRequest) -> bool:
        return is_operator(request.user)

    def turn_away(self, request: HttpRequest) -> HttpResponse:
        context = {"title": "This is for the server’s operator"}
        return TemplateResponse(request, "admin/turned_away.html", context, status=403)

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        context = {
            **self.each_context(request),
            "title": "Your Custody server",
            "households": Household.unscoped.count(),
            "logins": User.objects.count(),
            "clients": Application.objects.count(),
            "failed_mail": failed_mail() if settings.SENDS_MAIL else [],
            "mcp_url": settings.MCP_URL,
            "is_member": bool(memberships_of(request)),
        }
        return TemplateResponse(request, "admin/index.html", context)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        return [path("login/", self._to_sign_in, name="login"), *super().get_urls()]

    def _to_sign_in(self, request: HttpRequest) -> HttpResponse:
        """Where Django's admin usually signs people in. Only the throttled page does that here."""
        return redirect_to_login(reverse("operator:index"))


operator_site = OperatorSite(name="operator")


Method = TypeVar("Method")

_LONGEST_SEARCH = 150


def action_page(route: str, label: str, **options: Any) -> Callable[[Method], Method]:
    """Like ``admin.action``, for a method ``(request, obj, form)`` with a page that asks first.

    The options are ``ActionPage``'s attributes. ``{}`` in a title stands for the object's name.
    """

    def mark(method: Any) -> Any:
        method.route, method.label, method.options = route, label, {"button": label, **options}
        method.do_not_call_in_templates = True
        return method

    return mark


class ActionPage(FormPage):
    """The page that asks before a method marked with ``action_page`` runs."""

    template_name = "admin/action.html"
    model_admin: Any = None
    action = ""
    #: Called with the object, and the posted data or None.
    make_form: Any = None

    def prepare(self) -> None:
        self.object = None
        if object_id := self.kwargs.get("object_id"):
            self.object = self.model_admin.get_object(self.request, object_id)
            if obstacle := self.model_admin.obstacle_to(self.action, self.request, self.object):
                raise Forbidden(obstacle)

    def get_title(self) -> str:
        return self.title.format(self.object and self.model_admin.name_of(self.object))

    def get_form(self, form_class: Any = None) -> Any:
        data = self.get_form_kwargs().get("data")
        return self.make_form(self.object, data=data) if self.make_form else forms.Form(data)

    def warnings(self) -> Any:
        return self.model_admin.warnings_about(self.action, self.object)

    def get_success_url(self) -> str:
        return str(self.success_url or self.get_cancel_url())

    def get_cancel_url(self) -> str:
        return str(self.model_admin.url_of(self.object))

    def act(self, form: Any) -> Any:
        return getattr(self.model_admin, self.action)(self.request, self.object, form)


class ChoiceFilter(admin.SimpleListFilter):
    conditions: ClassVar[dict[str, Q]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, value.capitalize()) for value in self.conditions]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(self.conditions.get(self.value() or "", Q()))


class ServiceAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    #: The list's path, and its heading.
    slug: str
    title: str
    #: The methods that are marked with ``action_page``. One named ``add`` is about no object.
    action_pages: tuple[str, ...] = ()

    list_per_page = 50
    preserve_filters = show_full_result_count = view_on_site = False
    show_facets = admin.ShowFacets.NEVER

    def get_urls(self) -> list[URLPattern]:
        views: dict[str, tuple[str, Any]] = {"changelist": ("", self.changelist_view)}
        for name in self.action_pages:
            method = getattr(self, name)
            page = ActionPage.as_view(
                site=self.admin_site, model_admin=self, action=name, **method.options
            )
            views[name] = (f"{'' if name == 'add' else '<object_id>/'}{method.route}/", page)
        views["change"] = ("<object_id>/", require_safe(self.change_view))
        return [self.route(route, view, name) for name, (route, view) in views.items()]

    def route(self, route: str, view: Any, name: str) -> URLPattern:
        guarded: View = self.admin_site.admin_view(view)
        return path(f"{self.slug}/{route}", guarded, name=self._url_name(name))

    def url_of(self, obj: Any, view: str = "change") -> str:
        name, args = (view, [obj.pk]) if obj else ("changelist", [])
        return reverse(f"{self.admin_site.name}:{self._url_name(name)}", args=args)

    def _url_name(self, view: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{view}"

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.admin_site.has_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return "add" in self.action_pages

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.get_fields(request, obj)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        if found := super().get_object(request, object_id):
            return found
        raise Http404

    def name_of(self, obj: Any) -> str:
        return str(obj.name)

    def offered_actions(self, request: HttpRequest, obj: Any) -> list[str]:
        """Those that the object's page links to."""
        return [name for name in self.action_pages if name != "add"]

    def obstacle_to(self, action: str, request: HttpRequest, obj: Any) -> str | None:
        return None

    def warnings_about(self, action: str, obj: Any) -> list[str]:
        return []

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        request.GET = self._known_parameters(request.GET)  # type: ignore[assignment]
        response: Any = super().changelist_view(request, {"title": self.title})
        if context := getattr(response, "context_data", None):
            context["page"] = context["cl"].paginator.get_page(context["cl"].page_num)
        return response  # type: ignore[no-any-return]

    def _known_parameters(self, given: QueryDict) -> QueryDict:
        """The stock list takes any lookup on its model, even ``password__startswith``."""
        filters: Any = self.list_filter
        known = QueryDict(mutable=True)
        for name in ("q", "o", "p", "page", *(one.parameter_name for one in filters)):
            if value := given.get(name, "").replace("\0", "")[:_LONGEST_SEARCH]:
                known["p" if name == "page" else name] = value
        return known

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        obj = context["original"]
        context["title"] = self.name_of(obj)
        context["back"] = {"url": self.url_of(None), "label": self.title}
        context["object_tools"] = [
            (self.url_of(obj, name), getattr(self, name).label)
            for name in self.offered_actions(request, obj)
        ]
        return super().render_change_form(request, context, *args, **kw)
