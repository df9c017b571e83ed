from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from custody_site import addresses, env
from custody_site.server.command import ServingCommand, flag


class Command(ServingCommand):
    help = "Migrate the database, then serve Custody."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--host",
            type=flag(addresses.parse_listen_host),
            help="the address to listen on (default: CUSTODY_HOST, or 127.0.0.1)",
        )
        parser.add_argument(
            "--workers",
            type=flag(env.integer(1, 64)),
            default=1,
            help="how many processes answer requests (default: 1)",
        )

    def environment(self, options: dict[str, Any]) -> dict[str, Any]:
        return {**super().environment(options), "CUSTODY_HOST": options["host"]}

    def prepare_database(self) -> None:
        # This module is loaded for its flags before Django is set up.
        from access.demo import close_demo_logins
        from access.operator.rights import server_has_operator

        super().prepare_database()
        if settings.PRODUCTION:
            close_demo_logins()
        if not server_has_operator():
            self.way_in = (
                "This server has no operator yet. With the same settings, run\n"
                "  custody createsuperuser\n"
                f"then sign in at {settings.PUBLIC_URL}/admin/ to set up a household."
            )
