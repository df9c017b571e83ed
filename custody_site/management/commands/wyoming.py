import asyncio
import signal
import socket
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from custody_site import addresses
from custody_site.database import close_thread_connections, migrate_quietly
from custody_site.logs import capture_stray_output
from custody_site.ops.housekeeping import sweeping
from custody_site.server import flag, listen, reserve
from skill.management.token import require_link
from skill.wyoming.agent import Agent
from skill.wyoming.server import Server

DEFAULT_URI = "tcp://127.0.0.1:10500"


class Command(BaseCommand):
    help = "Be Home Assistant's conversation agent, as the link of CUSTODY_TOKEN."
    # A port in use is reported before the database is touched.
    migrates_first = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--uri",
            type=flag(_parse_uri),
            default=DEFAULT_URI,
            metavar="tcp://HOST:PORT",
            help="where to listen; a member's token needs loopback (default: %(default)s)",
        )

    def handle(self, *args: Any, uri: tuple[str, int], **options: Any) -> None:
        with reserve(*uri, flag="--uri") as reserved:
            migrate_quietly()
            is_shared = require_link().member.is_speaker
            if not (is_shared or addresses.is_loopback(reserved.getsockname()[0])):
                raise CommandError(
                    "Wyoming has no password, so beyond loopback CUSTODY_TOKEN must be a shared "
                    "speaker's. A member's would open their private items to the network."
                )
            close_thread_connections()
            listen(reserved, flag="--uri")
            capture_stray_output()
            with sweeping():
                asyncio.run(self._serve(reserved, _announcement(*uri, is_shared=is_shared)))

    async def _serve(self, reserved: socket.socket, announcement: str) -> None:
        loop, stopped = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            # The loop's own add_signal_handler is missing on Windows.
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
        async with Server(Agent(settings.CUSTODY_TOKEN)).serving(reserved):
            self.stdout.write(announcement)
            self.stdout.flush()
            await stopped.wait()


def _parse_uri(text: str) -> tuple[str, int]:
    try:
        url = urlsplit(text)
        if url.port and "@" not in text and text.rstrip("/") == f"tcp://{url.netloc}":
            return addresses.parse_listen_host(url.hostname or ""), url.port
    except ValueError:
        pass
    raise ValueError(f"must look like {DEFAULT_URI}, with a port from 1 to 65535")


def _announcement(host: str, port: int, *, is_shared: bool) -> str:
    who = "on this machine" if addresses.is_loopback(host) else "who can reach that port"
    what = "the household's shared items" if is_shared else "this member's items, even private ones"
    return (
        f"Custody is listening for Home Assistant on {host}, port {port} (Ctrl+C stops it)\n"
        f"Anyone {who} can hear and change {what}."
    )
