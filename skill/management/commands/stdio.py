import os
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from access.tokens import authenticate
from skill.server.stdio import TOKEN_REFUSED, TOKEN_VARIABLE, serve


class Command(BaseCommand):
    help = f"Serve MCP on standard input and output, as the member of {TOKEN_VARIABLE}."

    def handle(self, *args: Any, **options: Any) -> None:
        token = os.environ.get(TOKEN_VARIABLE, "").strip()
        if not token:
            raise CommandError(f"Set {TOKEN_VARIABLE} to a token from `custody issue_token`.")
        bearer = authenticate(token) if token.isascii() else None
        if bearer is None:
            raise CommandError(TOKEN_REFUSED)
        if bearer.link is None:
            raise CommandError(f"{TOKEN_VARIABLE} must be a member's token that may call tools.")
        serve(token, sys.stdin.buffer, sys.stdout.buffer)
