from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from access.errors import Refusal
from access.management.arguments import member_with_id
from access.services.invitations import invite_as_operator


class Command(BaseCommand):
    help = "Print a new invitation link for a member who has never signed in."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("member_id")

    def handle(self, *args: Any, member_id: str, **options: Any) -> None:
        try:
            self.stdout.write(invite_as_operator(member_with_id(member_id)))
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
