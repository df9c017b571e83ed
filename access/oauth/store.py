"""Codes and tokens in the database, which holds only their checksums."""

from datetime import datetime, timedelta
from typing import TypeVar

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from oauth2_provider.settings import oauth2_settings

from access.models import AccessToken, Application, Grant, Link, RefreshToken
from access.services.links import end_links
from access.tokens import checksum

Credential = TypeVar("Credential", Grant, RefreshToken)


def save_code(code: str, link: Link, *, scope: str, redirect_uri: str, challenge: str) -> None:
    assert link.application_id
    assert link.made_by_id
    Grant.objects.create(
        code=checksum(code),
        link=link,
        application_id=link.application_id,
        user_id=link.made_by_id,
        scope=scope,
        resource=[settings.MCP_URL],
        redirect_uri=redirect_uri,
        code_challenge=challenge,
        code_challenge_method=Grant.CODE_CHALLENGE_S256,
        expires=_from_now(oauth2_settings.AUTHORIZATION_CODE_EXPIRE_SECONDS),
    )


def save_access_token(
    token: str, client: Application, link: Link | None, *, scope: str
) -> AccessToken:
    return AccessToken.objects.create(
        token_checksum=checksum(token),
        application=client,
        link=link,
        user_id=link.made_by_id if link else None,
        scope=scope,
        resource=[settings.MCP_URL],
        expires=_from_now(oauth2_settings.ACCESS_TOKEN_EXPIRE_SECONDS),
    )


def save_refresh_token(token: str, newest: AccessToken) -> None:
    """Store a refresh token, or move it on to its newest access token, which records its scope."""
    RefreshToken.objects.update_or_create(
        token_checksum=checksum(token),
        defaults={
            "access_token": newest,
            "application_id": newest.application_id,
            "link_id": newest.link_id,
            "user_id": newest.user_id,
            "resource": newest.resource,
        },
    )


def is_code_waiting(code: str) -> bool:
    grant = Grant.objects.filter(code=checksum(code), expires__gt=timezone.now()).first()
    return grant is not None and not grant.is_spent()


def lock_code(code: str, client: Application) -> Grant | None:
    return _with_link_locked(Grant.objects.filter(code=checksum(code), application=client))


def lock_refresh_token(token: str, client: Application) -> RefreshToken | None:
    return _with_link_locked(
        RefreshToken.objects.filter(token_checksum=checksum(token), application=client)
    )


def revoke(token: str, client: Application) -> None:
    """A refresh token takes its link with it; an access token goes alone."""
    if refresh_token := lock_refresh_token(token, client):
        end_link_of(refresh_token)
    access_token = AccessToken.objects.filter(token_checksum=checksum(token), application=client)
    access_token.update(expires=timezone.now())


def end_link_of(credential: Grant | RefreshToken) -> None:
    end_links(Link.unscoped.filter(pk=credential.link_id), by=None)


def _with_link_locked(candidates: QuerySet[Credential]) -> Credential | None:
    """The row, if its link is live. Exchanges, refreshes and the end of one link take turns."""
    link = Link.unscoped.filter(pk__in=candidates.values("link"))
    list(link.select_for_update(no_key=True).values_list("pk"))
    return candidates.filter(Link.live("link__")).select_related("link").first()


def _from_now(seconds: int) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)
