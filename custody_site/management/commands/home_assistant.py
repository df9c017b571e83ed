import json
import os
import socket
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from starlette.types import ASGIApp

from custody_site import addresses, env, server
from custody_site.management.commands import serve
from custody_site.server import ServingCommand, flag


class Command(serve.Command):
    help = "Serve Custody as a Home Assistant app. The app's image runs this."

    def add_arguments(self, parser: CommandParser) -> None:
        # Without serve's own flags: the agent's conversations need a single worker.
        ServingCommand.add_arguments(self, parser)
        parser.add_argument(
            "--supervisor",
            required=True,
            type=flag(addresses.parse_origin),
            metavar="URL",
            help="the Supervisor's API, by IP address; only that address is believed to be ingress",
        )
        parser.add_argument(
            "--hostname",
            type=flag(addresses.parse_listen_host),
            default=socket.gethostname(),
            help="the name by which Home Assistant reaches this machine (default: its own)",
        )
        parser.add_argument(
            "--agent-port",
            type=flag(env.integer(1, 65535)),
            default=10500,
            help="the conversation agent's port (default: %(default)s)",
        )

    def environment(self, options: dict[str, Any]) -> dict[str, Any]:
        """Each of the app's options is a setting, in lower case."""
        try:
            path = Path(os.environ["CUSTODY_DATA_DIR"], "options.json")
            chosen = json.loads(path.read_text(encoding="utf-8"))
        except (KeyError, OSError, ValueError):
            raise CommandError("CUSTODY_DATA_DIR must hold the app's options.json.") from None
        return {
            **{name.upper(): value for name, value in chosen.items()},
            **ServingCommand.environment(self, options),
            "MCP_ALLOWED_HOSTS": options["hostname"],
        }

    def handle(self, *args: Any, **options: Any) -> None:
        if not os.environ.get("SUPERVISOR_TOKEN"):
            raise CommandError("SUPERVISOR_TOKEN is not set. Home Assistant sets it for an app.")
        self.options = options
        address = settings.LISTEN_HOST, options["agent_port"]
        with server.reserve(*address, flag="--agent-port") as self.agent_socket:
            super().handle(*args, **options)

    def application(self) -> ASGIApp:
        # This module is loaded for its flags before Django is set up.
        from custody_site.home_assistant import Discovery, Ingress

        supervisor, hostname = self.options["supervisor"], self.options["hostname"]
        pages = Ingress(super().application(), urlsplit(supervisor).hostname)
        speaker = env.read("SPEAKER", str, "Home Assistant")
        return Discovery(pages, supervisor, hostname, speaker, self.agent_socket)
