"""What the server's operator does to a registered OAuth client."""

import secrets
from collections.abc import Iterable

from django.db import transaction

from access.errors import Invalid
from access.models import AccessToken, Application, Link
from access.oauth.clients import clean_redirect_uri
from access.services.links import end_links


def is_service_only(client: Application) -> bool:
    return bool(client.authorization_grant_type == Application.GRANT_CLIENT_CREDENTIALS)


def change_redirects(client: Application, redirect_uris: Iterable[str]) -> None:
    uris = list(dict.fromkeys(map(clean_redirect_uri, redirect_uris)))
    if is_service_only(client):
        raise Invalid("A service-only client has no redirect address.")
    if not uris:
        raise Invalid("A client needs at least one redirect address.")
    client.redirect_uris = " ".join(uris)
    client.save(update_fields=["redirect_uris", "updated"])


@transaction.atomic
def replace_secret(client: Application) -> str:
    """Links are kept. Service tokens end, since the old secret alone was enough to get one."""
    if not client.is_confidential:
        raise Invalid("A public client has no secret.")
    client.client_secret = secret = secrets.token_hex(32)
    client.save(update_fields=["client_secret", "updated"])
    AccessToken.objects.filter(application=client, link=None).delete()
    return secret


@transaction.atomic
def delete_client(client: Application) -> None:
    end_links(Link.unscoped.filter(application=client), by=None)
    client.delete()
