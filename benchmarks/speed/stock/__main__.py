"""Serves the stock view under the gunicorn and uvicorn set-up of `custody serve`."""

import argparse
import os
from typing import cast

from django.core.asgi import get_asgi_application
from django.core.management import call_command
from starlette.applications import Starlette
from starlette.types import ASGIApp, Receive, Scope, Send

from custody_site import server


def issue_tokens() -> None:
    from rest_framework.authtoken.models import Token

    from access.models import Member

    call_command("migrate", "authtoken", verbosity=0, skip_checks=True)
    for member in Member.unscoped.exclude(user=None):
        Token.objects.create(user=member.user, key=member.household_id)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["serve"])
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--workers", type=int, required=True)
    options = parser.parse_args()

    os.environ["DJANGO_SETTINGS_MODULE"] = "benchmarks.speed.stock.settings"
    django, lifespan = cast(ASGIApp, get_asgi_application()), Starlette()
    issue_tokens()

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        # Those workers insist on the lifespan protocol, which Django does not speak.
        await (django if scope["type"] == "http" else lifespan)(scope, receive, send)

    with server.reserve("127.0.0.1", options.port) as socket:
        server.listen(socket)
        server.run(application, socket, workers=options.workers)


if __name__ == "__main__":
    main()
