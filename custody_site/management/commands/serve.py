from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from custody_site import addresses, env
from custody_site.server import ServingCommand, flag

_EXPOSURE = """\
Every device on this machine's networks can reach Custody, and needs a login or a pairing to use it.
Plain http is not encrypted: somebody on the same network could read passwords and answers on their
way. Use it only on a network that you trust, and do not forward this port on your router.
Phones can type and dictate, but the Speak button needs https."""
_NO_NETWORK = """\
Custody has no address on a home network, so no phone can reach it. Join one and start it again,
or give this machine's address there with --host."""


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
            "--lan",
            action="store_true",
            help="serve the home network too, over plain http, so that phones can reach it",
        )
        parser.add_argument(
            "--workers",
            type=flag(env.integer(1, 64)),
            default=1,
            help="how many processes answer requests (default: 1)",
        )

    def environment(self, options: dict[str, Any]) -> dict[str, Any]:
        flags = {"CUSTODY_HOST": options["host"], "CUSTODY_LAN": options["lan"]}
        return {**super().environment(options), **flags}

    def prepare_database(self) -> None:
        # This module is loaded for its flags before Django is set up.
        from access.demo import close_demo_logins

        super().prepare_database()
        if settings.PRODUCTION:
            close_demo_logins()

    def notices(self) -> Iterator[str]:
        from access.operator.rights import server_has_operator
        from access.services.households import awaits_set_up, set_up_url

        if settings.SERVES_LAN:
            yield _NO_NETWORK if settings.PUBLIC_URL_IS_LOOPBACK else _EXPOSURE
        if awaits_set_up():
            yield f"To set up your household, open this link. It works once:\n  {set_up_url()}"
        elif not server_has_operator():
            yield (
                "This server has no operator yet. With the same settings, run\n"
                "  custody createsuperuser\n"
                f"then sign in at {settings.PUBLIC_URL}/admin/."
            )
