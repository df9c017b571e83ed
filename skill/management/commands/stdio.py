import sys
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from skill.management.token import require_link
from skill.server.stdio import TOKEN_VARIABLE, serve


class Command(BaseCommand):
    help = f"Serve MCP on standard input and output, as the member of {TOKEN_VARIABLE}."
    takes_questions = True

    def handle(self, *args: Any, **options: Any) -> None:
        require_link()
        serve(settings.CUSTODY_TOKEN, sys.stdin.buffer, sys.stdout.buffer)
