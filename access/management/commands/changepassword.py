from getpass import getuser
from typing import Any

from django.contrib.auth.management.commands import changepassword

from access.models import User
from access.services.logins import clear_lock_out


class Command(changepassword.Command):
    help = "Set a login's password, and end its lock-out."

    def handle(self, *args: Any, **options: Any) -> str | None:
        message = super().handle(*args, **options)
        clear_lock_out(User.objects.get_by_natural_key(options["username"] or getuser()))
        return message
