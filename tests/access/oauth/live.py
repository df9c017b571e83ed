"""A real server with logins and clients, for tests and the token benchmark."""

import contextlib
import json
import re

import httpx

from tests.access.oauth.flow import REDIRECT_URI, App
from tests.support.server import Server

PASSWORD = "a long test password"
LOOPBACK_URI = "http://127.0.0.1/callback"


def seed():
    """Runs inside the server's installation, and prints each client's credentials."""
    from django.contrib.auth.hashers import make_password

    from access.models import User
    from access.oauth.clients import register_client
    from tests.support.cast import Cast
    from tests.support.factories import UserFactory

    alex, carol = UserFactory(username="alex"), UserFactory(username="carol")
    UserFactory(username="nobody")
    maple_street, elm_road = Cast(), Cast(name="Elm Road")
    maple_street.add("Al", user=alex)
    maple_street.add("Caz", user=carol)
    elm_road.add("Caz", user=carol, caregiver=True)
    User.objects.update(password=make_password(PASSWORD, hasher="client_secret"))

    clients = {}
    for kind in ("confidential", "public"):
        made = register_client("Alexa", [REDIRECT_URI, LOOPBACK_URI], public=kind == "public")
        clients[kind] = {"client_id": made.client.client_id, "client_secret": made.secret}
    print(json.dumps(clients))


@contextlib.contextmanager
def linking_server(**settings):
    """Its `apps` are a confidential and a public client, at which "alex" is signed in."""
    limits = httpx.Limits(max_keepalive_connections=0)
    with (
        Server(workers=2, **settings) as server,
        httpx.Client(base_url=server.url, limits=limits, timeout=30, trust_env=False) as http,
    ):
        printed = server.run("shell", "-v0", "-c", f"from {__name__} import seed; seed()").stdout
        server.apps = {kind: App(http, **given) for kind, given in json.loads(printed).items()}
        login = http.get("/accounts/login/").text
        csrf = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', login)[1]
        form = {"username": "alex", "password": PASSWORD, "csrfmiddlewaretoken": csrf}
        assert http.post("/accounts/login/", data=form).status_code == 302
        yield server
