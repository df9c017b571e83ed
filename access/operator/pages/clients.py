"""OAuth clients: the assistants that people may link."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib.admin import display
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import reverse, reverse_lazy

from access.console.lists import ListAdmin
from access.console.people import wording
from access.console.views import FormPage, Page
from access.models import Application, Link
from access.oauth.clients import register_client
from access.operator.forms import CONFIDENTIAL, PUBLIC, SERVICE, RedirectsForm, RegisterForm
from access.services import clients


class ClientAdmin(ListAdmin):
    slug = "clients"
    title = "OAuth clients"
    empty_text = "No client is registered. People can link an assistant once you register it."
    change_list_template = "operator/clients.html"
    list_display = ["client", "kind", "registered"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Application]:
        return Application.objects.order_by("name", "pk")

    @display(description="Name")
    def client(self, client: Application) -> str:
        return wording.link_to(_url_of(client), client.name)

    def kind(self, client: Application) -> str:
        return _kind_of(client)

    def registered(self, client: Application) -> str:
        return wording.day(client.created)


class ClientPage(Page):
    template_name = "operator/client.html"

    def prepare(self) -> None:
        self.client = get_object_or_404(Application, pk=self.kwargs["pk"])

    def get_title(self) -> str:
        return str(self.client.name)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            client=self.client,
            kind=_kind_of(self.client),
            link_count=Link.unscoped.filter(Link.live(), application=self.client).count(),
            addresses=_addresses(),
        )


class RegisterPage(FormPage):
    title = "Register a client"
    form_class = RegisterForm
    initial = {"kind": CONFIDENTIAL}
    button = "Register"
    success_url = reverse_lazy("operator:clients")

    def act(self, form: RegisterForm) -> HttpResponse:
        kind = form.cleaned_data["kind"]
        made = register_client(
            form.cleaned_data["name"],
            form.redirect_uris,
            public=kind == PUBLIC,
            service_only=kind == SERVICE,
        )
        return _credentials(made.client, made.secret, self)


class ClientFormPage(FormPage):
    """A form about the client in the path. ``{}`` in the title stands for its name."""

    def prepare(self) -> None:
        self.client = get_object_or_404(Application, pk=self.kwargs["pk"])

    def get_title(self) -> str:
        return self.title.format(self.client.name)

    def get_success_url(self) -> str:
        return _url_of(self.client)


class RedirectsPage(ClientFormPage):
    title = "Redirect addresses of {}"
    form_class = RedirectsForm
    done = "The redirect addresses are saved."

    def get_initial(self) -> dict[str, Any]:
        return {"redirects": "\n".join(self.client.redirect_uris.split())}

    def act(self, form: RedirectsForm) -> None:
        clients.change_redirects(self.client, form.redirect_uris)


class SecretPage(ClientFormPage):
    title = "Make a new secret for {}?"
    intro = (
        "The old secret stops working at once. Devices stay linked, "
        "but cannot renew their tokens until the client has the new one."
    )
    button = "Make a new secret"
    is_dangerous = True

    def act(self, form: forms.Form) -> HttpResponse:
        return _credentials(self.client, clients.replace_secret(self.client), self)


class DeletePage(ClientFormPage):
    title = "Delete {}?"
    intro = (
        "Every device that was linked through it stops working at once, in every household. "
        "What they reported stays. This cannot be undone."
    )
    button = "Delete the client"
    is_dangerous = True
    done = "The client is deleted, and its devices are unlinked."

    def get_success_url(self) -> str:
        return reverse("operator:clients")

    def get_cancel_url(self) -> str:
        return _url_of(self.client)

    def act(self, form: forms.Form) -> None:
        clients.delete_client(self.client)


def _url_of(client: Application) -> str:
    return reverse("operator:client", args=[client.pk])


def _kind_of(client: Application) -> str:
    if clients.is_service_only(client):
        return "Service only"
    return "Confidential" if client.is_confidential else "Public"


def _addresses() -> dict[str, str]:
    return {
        "MCP endpoint": settings.MCP_URL,
        "Authorization": settings.PUBLIC_URL + reverse("oauth:authorize"),
        "Token": settings.PUBLIC_URL + reverse("oauth:token"),
    }


def _credentials(client: Application, secret: str | None, page: FormPage) -> HttpResponse:
    context = page.get_context_data(
        title=f"Give these to {client.name}",
        client_id=client.client_id,
        secret=secret,
        next_url=_url_of(client),
    )
    return TemplateResponse(page.request, "operator/credentials.html", context)
