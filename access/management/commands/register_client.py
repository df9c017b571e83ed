import json
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from access.errors import Refusal
from access.oauth.clients import Registration, alexa_redirect_uris, register_client


class Command(BaseCommand):
    help = "Register an OAuth client, and print its id and secret."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="what people see when they link it")
        parser.add_argument(
            "--redirect-uri",
            action="extend",
            nargs="+",
            default=[],
            metavar="URI",
            help="where people return after linking; a loopback address matches on any port",
        )
        parser.add_argument(
            "--alexa-vendor-id", metavar="ID", help="add Alexa's redirect address for each region"
        )
        parser.add_argument(
            "--public", action="store_true", help="for a client that cannot keep a secret"
        )
        parser.add_argument(
            "--service-only",
            action="store_true",
            help="for a client that gets service tokens and links nobody",
        )
        parser.add_argument("--json", action="store_true", help="print only JSON")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        try:
            uris = list(options["redirect_uri"])
            if options["alexa_vendor_id"] is not None:
                uris += alexa_redirect_uris(options["alexa_vendor_id"])
            if not uris and not options["service_only"]:
                raise CommandError("Give --redirect-uri, --alexa-vendor-id or --service-only.")
            made = register_client(
                name, uris, public=options["public"], service_only=options["service_only"]
            )
        except Refusal as refusal:
            raise CommandError(refusal) from None
        credentials = {"client_id": made.client.client_id, "client_secret": made.secret}
        self.stdout.write(json.dumps(credentials) if options["json"] else _describe(made))


def _describe(made: Registration) -> str:
    lines = [
        f"Registered {made.client.name}.",
        f"Server:        {settings.MCP_URL}",
        f"Client id:     {made.client.client_id}",
        f"Client secret: {made.secret or 'none, as it is a public client'}",
        *(f"Redirects to:  {uri}" for uri in made.client.redirect_uris.split()),
    ]
    if made.secret:
        lines.append("Copy the secret now. It cannot be shown again.")
    return "\n".join(lines)
