"""Signed-in console visitors for a real server, made without a browser or a password."""

import httpx

from tests.support.client import HTTP_OPTIONS

_CSRF = "a" * 32
_SIGN_IN = """
from django.test import Client
from access.models import Member
client = Client()
client.force_login(Member.unscoped.get(pk={!r}).user)
print(client.session.session_key)
"""


def signed_in(server, member_id):
    """An HTTP client with the member's session, which can also post forms."""
    script = _SIGN_IN.format(member_id)
    session = server.run("shell", "--no-imports", "--command", script).stdout.strip()
    return httpx.Client(
        base_url=server.url,
        cookies={"sessionid": session, "csrftoken": _CSRF},
        headers={"X-CSRFToken": _CSRF},
        **HTTP_OPTIONS,
    )
