from typing import Any

from django.core.management import call_command

from custody_site.migrating import migration_lock
from custody_site.serving.command import ServingCommand


class Command(ServingCommand):
    help = "Serve a demo household on this machine, with no token needed."

    def environment(self, options: dict[str, Any]) -> dict[str, Any]:
        return {
            **super().environment(options),
            "CUSTODY_HOST": "127.0.0.1",
            "DEMO_AUTH_ENABLED": "true",
        }

    def prepare_database(self) -> None:
        # This module is loaded for its flags before Django is set up.
        from access.demo_logins import demo_operator, demo_password

        super().prepare_database()
        with migration_lock():
            operator = demo_operator()
            call_command("seed_demo", stdout=self.stdout)
        self.way_in = f"Operator, in the demo only: login {operator.username} / {demo_password()}"
