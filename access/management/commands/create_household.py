import json
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction

from access.errors import Refusal
from access.models import Member
from access.services.households import create_household
from access.services.invitations import invite_as_operator
from access.tokens import issue_token


class Command(BaseCommand):
    help = "Set up a household with its people."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the household's name")
        parser.add_argument("--timezone", required=True, metavar="ZONE", help="e.g. Europe/London")
        parser.add_argument(
            "--language",
            choices=dict(settings.LANGUAGES),
            default=settings.LANGUAGE_CODE,
            help="what the household speaks; each member can choose another",
        )
        for flag, who in (
            ("--caregiver", "a caregiver; at least one is needed"),
            ("--member", "a member with a login"),
            ("--managed", "a member with no login, whom the caregivers look after"),
            ("--speaker", "a shared speaker, which several people talk to"),
        ):
            parser.add_argument(flag, action="append", default=[], metavar="NAME", help=who)
        parser.add_argument(
            "--no-suggestions", action="store_true", help="never guess common places in a search"
        )
        parser.add_argument(
            "--learn-from-finds",
            action="store_true",
            help="in a search, also guess where the person's other lost things turned up",
        )
        parser.add_argument("--tokens", action="store_true", help="issue each a bearer token")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            result = _create(options)
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        if options["json"]:
            self.stdout.write(json.dumps(result))
            return
        self.stdout.write(f"Created household {result['household_id']}")
        for name, details in result["members"].items():
            self.stdout.write(name)
            for label, value in details.items():
                if value:
                    self.stdout.write(f"  {label}: {value}")


@transaction.atomic
def _create(options: dict[str, Any]) -> dict[str, Any]:
    household, members = create_household(
        name=options["name"],
        timezone=options["timezone"],
        language=options["language"],
        caregivers=options["caregiver"],
        members=options["member"],
        managed=options["managed"],
        speakers=options["speaker"],
        suggests_places=not options["no_suggestions"],
        learns_from_finds=options["learn_from_finds"],
    )
    listed: dict[str, dict[str, str | None]] = {}
    for member in members:
        listed[_unused_key(member.name, listed)] = _details(member, with_token=options["tokens"])
    return {"household_id": household.pk, "members": listed}


def _unused_key(name: str, taken: dict[str, Any]) -> str:
    keys = [name, *(f"{name} ({number})" for number in range(2, len(taken) + 2))]
    return next(key for key in keys if key not in taken)


def _details(member: Member, *, with_token: bool) -> dict[str, str | None]:
    details = {
        "member_id": member.pk,
        "username": member.user.username if member.user else None,
        "invite_url": invite_as_operator(member) if member.user else None,
    }
    if with_token:
        details["token"] = issue_token(member)
    return details
