from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from access.management.arguments import member_with_id
from access.tokens import DEFAULT_TOKEN_DAYS, issue_token

MAX_DAYS = 3650


class Command(BaseCommand):
    help = "Print a bearer token for a member or shared speaker, for a client without OAuth."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("member_id")
        parser.add_argument(
            "--days",
            type=int,
            default=DEFAULT_TOKEN_DAYS,
            help="how long it lasts (default: %(default)s)",
        )

    def handle(self, *args: Any, member_id: str, days: int, **options: Any) -> None:
        if not 1 <= days <= MAX_DAYS:
            raise CommandError(f"--days must be from 1 to {MAX_DAYS}.")
        self.stdout.write(issue_token(member_with_id(member_id), days=days))
