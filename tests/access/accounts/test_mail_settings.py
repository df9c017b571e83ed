import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from custody_site import settings


@pytest.fixture
def load(monkeypatch):
    def load(name, value):
        monkeypatch.setenv(name, value)
        return runpy.run_path(settings.__file__)

    return load


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("smtp://mail.example", (25, "", "", False, False)),
        (
            "smtp+tls://me%40example.org:p%2Fw@mail.example",
            (587, "me@example.org", "p/w", True, False),
        ),
        ("SMTP+SSL://me:pw@mail.example:2465/", (2465, "me", "pw", False, True)),
    ],
)
def test_email_url(load, url, expected):
    values = load("EMAIL_URL", url)
    names = ("PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS", "USE_SSL")
    assert (values["SENDS_MAIL"], values["EMAIL_HOST"]) == (True, "mail.example")
    assert tuple(values[f"EMAIL_{name}"] for name in names) == expected


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("EMAIL_URL", "mail.example"),
        ("EMAIL_URL", "smtp://me:hunter2"),
        ("EMAIL_URL", "smtp://me:hunter2/x@mail.example"),
        ("EMAIL_URL", "smtp://me:hunter2@mail.example?tls=true"),
        ("EMAIL_FROM", "Custody"),
        ("EMAIL_FROM", "a@example.org\nBcc: b@example.org"),
    ],
)
def test_a_bad_value_is_named_and_not_repeated(load, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must") as refusal:
        load(name, value)
    assert "hunter2" not in str(refusal.value)
