from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from access.demo import demo_password, open_demo_logins
from access.models import Household, Member
from access.services.households import erase_household
from items.demo import seed_demo


class Command(BaseCommand):
    help = "Make the demo household, unless it is there already, and print its logins."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--reset", action="store_true", help="erase it first")

    def handle(self, *args: Any, reset: bool, **options: Any) -> None:
        if settings.APP_ENV == "production":
            raise CommandError("The demo household is refused when APP_ENV is production.")
        household = Household.unscoped.filter(is_demo=True).first()
        if household and reset:
            erase_household(household)
        if household is None or reset:
            household = seed_demo()
        logins = open_demo_logins()
        self.stdout.write(f"Demo household: {household.name}")
        members = Member.unscoped.filter(household=household, is_active=True)
        for member in members.select_related("user").order_by("joined_at"):
            role = "managed member" if member.is_managed else member.get_role_display().lower()
            login = f"  login {member.user} / {demo_password()}" if member.user in logins else ""
            self.stdout.write(f"  {member.name:<8} {role:<15} {member.pk}{login}")
