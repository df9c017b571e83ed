"""CUSTODY_TOKEN, for the commands that act as one link. A flag would show it to every process."""

from django.conf import settings
from django.core.management.base import CommandError

from access.models import Link
from access.tokens import authenticate
from skill.server.stdio import TOKEN_REFUSED, TOKEN_VARIABLE


def require_link() -> Link:
    token = settings.CUSTODY_TOKEN
    if not token:
        raise CommandError(f"Set {TOKEN_VARIABLE} to a token from `custody issue_token`.")
    bearer = authenticate(token) if token.isascii() else None
    if bearer is None:
        raise CommandError(TOKEN_REFUSED)
    if bearer.link is None:
        raise CommandError(f"{TOKEN_VARIABLE} must be a member's token that may call tools.")
    return bearer.link
