import io
import json

import pytest
from django.core.management import CommandError, call_command

from access.models import Application
from tests.access.oauth.flow import REDIRECT_URI, App, tokens_in

pytestmark = pytest.mark.django_db


def register_client(*arguments):
    output = io.StringIO()
    call_command("register_client", *arguments, stdout=output)
    return output.getvalue()


def test_the_printed_credentials_work(http):
    printed = register_client("Claude", "--redirect-uri", REDIRECT_URI, "--json")
    app = App(http, **json.loads(printed))
    assert tokens_in(app.service())
    assert app.link()


def test_a_public_client_has_no_secret(http):
    printed = register_client("Code", "--redirect-uri", REDIRECT_URI, "--public", "--json")
    assert json.loads(printed)["client_secret"] is None
    assert App(http, **json.loads(printed)).link()


def test_addresses_may_be_listed_or_repeated():
    a, b, c = (f"https://{name}.example/back" for name in "abc")
    register_client("Claude", "--redirect-uri", a, b, "--redirect-uri", c, a)
    assert Application.objects.get().redirect_uris.split() == [a, b, c]


def test_a_vendor_id_registers_every_alexa_region():
    printed = register_client("Alexa", "--alexa-vendor-id", "M2ABC")
    hosts = ["alexa.amazon.com", "pitangui.amazon.com", "layla.amazon.com", "alexa.amazon.co.jp"]
    client = Application.objects.get()
    assert client.redirect_uris.split() == [f"https://{h}/api/skill/link/M2ABC" for h in hosts]
    assert client.client_id in printed
    assert "cannot be shown again" in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["App"], "Give --redirect-uri"),
        ([" ", "--redirect-uri", REDIRECT_URI], "needs a name"),
        (["a" * 101, "--redirect-uri", REDIRECT_URI], "too long"),
        (["App", "--alexa-vendor-id", "M2/../x"], "letters and digits"),
        (["App", "--service-only", "--public"], "cannot be public"),
        (["App", "--redirect-uri", "http://client.example/back"], "must use https"),
        (["App", "--redirect-uri", "javascript:alert(1)"], "whole address"),
        (["App", "--redirect-uri", "client.example/back"], "whole address"),
        (["App", "--redirect-uri", f"{REDIRECT_URI} http://b.example"], "whole address"),
        (["App", "--redirect-uri", "https://client.example:port/"], "bad host or port"),
        (["App", "--redirect-uri", "https://*.example/back"], "wildcard"),
        (["App", "--redirect-uri", f"{REDIRECT_URI}#part"], "fragment"),
        (["App", "--redirect-uri", f"{REDIRECT_URI}\0"], "control character"),
    ],
)
def test_a_mistake_is_named_and_registers_nothing(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        register_client(*arguments)
    assert not Application.objects.exists()
