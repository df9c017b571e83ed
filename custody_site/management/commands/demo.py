from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.management import CommandParser, call_command

from custody_site.database import migration_lock
from custody_site.server import ServingCommand


class Command(ServingCommand):
    help = "Serve a demo household on this machine, with no token needed."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--care", action="store_true", help="add the care toolset, with notes and tasks to try"
        )

    def environment(self, options: dict[str, Any]) -> dict[str, Any]:
        return {
            **super().environment(options),
            "CUSTODY_HOST": "127.0.0.1",
            "DEMO_AUTH_ENABLED": "true",
            "MCP_TOOLSETS": "core,care" if options["care"] else None,
        }

    def prepare_database(self) -> None:
        # This module is loaded for its flags before Django is set up.
        from access.demo import demo_operator
        from care.demo import seed_care

        super().prepare_database()
        with migration_lock():
            self.operator = demo_operator()
            call_command("seed_demo", stdout=self.stdout)
            if "care" in settings.MCP_TOOLSETS and not seed_care():
                self.stdout.write(
                    "The demo's people have changed, so no notes or tasks were added. "
                    "`custody seed_demo --reset` starts it again."
                )

    def notices(self) -> Iterator[str]:
        from access.demo import demo_password

        yield f"Operator, in the demo only: login {self.operator.username} / {demo_password()}"
