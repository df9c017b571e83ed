import re
from pathlib import Path
from unittest import mock

import pytest
from django.core.exceptions import ImproperlyConfigured

from custody_site import env
from tests.support import ROOT

PRODUCTION = {
    "APP_ENV": "production",
    "SECRET_KEY": "k3-Vq8zR1mXw7bN5tYc2hLd9sPf4gJ6aUe0oIiKlMnBvCxZaSd",
    "PUBLIC_URL": "https://custody.example.org",
}


def test_defaults(load_settings):
    settings = load_settings()
    assert settings.APP_ENV == "development"
    assert settings.MCP_URL == "http://127.0.0.1:8000/mcp"
    assert (settings.MCP_TOOLSETS, settings.MCP_RATE_LIMIT) == (["core"], 600)
    assert (settings.FUZZY_MATCH_THRESHOLD, settings.VOICE_MAX_WORDS) == (90, 25)
    assert settings.TRUSTED_PROXIES == []
    assert not any([settings.DEBUG, settings.DEMO_AUTH_ENABLED, settings.MCP_AUTH_CHALLENGE])


@pytest.mark.parametrize(
    ("given", "missing"),
    [("MODEL_URL", "MODEL_NAME"), ("MODEL_NAME", "MODEL_URL"), ("MODEL_API_KEY", "MODEL_URL")],
)
def test_half_a_model_is_refused(load_settings, given, missing):
    with pytest.raises(ImproperlyConfigured, match=f"^{missing} must"):
        load_settings(**{given: "http://my_model:8080/v1"})


def test_a_service_address_may_end_with_a_slash(load_settings):
    settings = load_settings(SPEECH_TO_TEXT_URL="http://127.0.0.1:8001/v1/")
    assert settings.SPEECH_TO_TEXT_URL == "http://127.0.0.1:8001/v1"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("APP_ENV", "prod"),
        ("CUSTODY_DATA_DIR", "/dev/null/data"),
        ("CUSTODY_ENV_FILE", "absent.env"),
        ("CUSTODY_HOST", "localhost:80"),
        ("CUSTODY_PORT", "65536"),
        ("DATABASE_THREADS", "0"),
        ("DATABASE_URL", "hunter2"),
        ("DATABASE_URL", "mysql://sam:hunter2@localhost/custody"),
        ("DATABASE_URL", "postgres://sam:hunter2@localhost"),
        ("DATABASE_URL", "postgres://sam:hunter2@localhost:port/custody"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("DATABASE_URL", "sqlite:///absent/custody.sqlite3"),
        ("DEMO_AUTH_ENABLED", "ture"),
        ("FUZZY_MATCH_THRESHOLD", "0.9"),
        ("FUZZY_MATCH_THRESHOLD", "101"),
        ("LOG_LEVEL", "loud"),
        ("MCP_ALLOWED_HOSTS", "*"),
        ("MCP_ALLOWED_HOSTS", "https://example.org"),
        ("MCP_ALLOWED_ORIGINS", "example.org"),
        ("MCP_AUTH_CHALLENGE", "maybe"),
        ("MCP_RATE_LIMIT", "-1"),
        ("MCP_TOOLSETS", "core,kitchen"),
        ("MCP_TOOLSETS", ","),
        ("MODEL_API_KEY", "hunter2\N{SNOWMAN}"),
        ("MODEL_URL", "127.0.0.1:11434/v1"),
        ("MODEL_URL", "http://127.0.0.1:port/v1"),
        ("MODEL_URL", "https://sam:hunter2@example.org/v1"),
        ("MODEL_URL", "https://example.org/v1?key=hunter2"),
        ("PUBLIC_URL", "example.org"),
        ("PUBLIC_URL", "https://example.org/mcp"),
        ("PUBLIC_URL", "https://example.org:*"),
        ("PUBLIC_URL", "https://example.org:99999"),
        ("PUBLIC_URL", "https://sam:hunter2@example.org"),
        ("TRUSTED_PROXIES", "caddy"),
        ("VOICE_MAX_WORDS", "many"),
    ],
)
def test_a_bad_value_gets_one_line_with_its_name_and_no_secret(load_settings, name, value):
    with pytest.raises(ImproperlyConfigured, match=rf"^{name} [^\n]+\.\Z") as refusal:
        load_settings(**{name: value})
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("environment", "url"),
    [
        ({"PUBLIC_URL": " HTTPS://Example.org:443/ "}, "https://example.org"),
        ({"PUBLIC_URL": "https://example.org:8443"}, "https://example.org:8443"),
        ({"PUBLIC_URL": "", "CUSTODY_PORT": "9000"}, "http://127.0.0.1:9000"),
        ({"CUSTODY_HOST": "0.0.0.0"}, "http://127.0.0.1:8000"),
        ({"CUSTODY_HOST": "::"}, "http://[::1]:8000"),
    ],
)
def test_public_url(load_settings, environment, url):
    public_url = load_settings(**environment).PUBLIC_URL
    assert public_url == url


def test_allowlists_default_to_loopback_and_the_public_url(load_settings):
    settings = load_settings(PUBLIC_URL="https://example.org")
    assert {"localhost", "localhost:*", "[::1]:*", "example.org"} < {*settings.MCP_ALLOWED_HOSTS}
    assert {"http://localhost:*", "https://example.org"} < {*settings.MCP_ALLOWED_ORIGINS}
    assert "https://example.org:*" not in settings.MCP_ALLOWED_ORIGINS
    assert settings.ALLOWED_HOSTS == ["127.0.0.1", "[::1]", "example.org", "localhost"]


def test_given_allowlists_replace_loopback_but_keep_the_public_url(load_settings):
    settings = load_settings(
        PUBLIC_URL="https://example.org:8443",
        MCP_ALLOWED_HOSTS="Pi.example, nas.example:81",
        MCP_ALLOWED_ORIGINS="https://app.example/",
    )
    assert settings.MCP_ALLOWED_HOSTS == [
        "pi.example",
        "pi.example:*",
        "nas.example:81",
        "example.org:8443",
    ]
    assert settings.MCP_ALLOWED_ORIGINS == ["https://app.example", "https://example.org:8443"]


def test_production_on_postgresql_needs_no_folder(load_settings):
    settings = load_settings(**PRODUCTION, DATABASE_URL="postgres://localhost/custody")
    assert settings.SESSION_COOKIE_SECURE
    assert not settings.DATA_DIR.exists()


@pytest.mark.parametrize(
    "unsafe",
    [
        {"SECRET_KEY": ""},
        {"SECRET_KEY": "changeme"},
        {"PUBLIC_URL": "http://custody.example.org"},
        {"DEMO_AUTH_ENABLED": "true"},
        {"SECRET_KEY": "", "PUBLIC_URL": "", "DEMO_AUTH_ENABLED": "1"},
    ],
)
def test_production_names_every_unsafe_setting(load_settings, unsafe):
    with pytest.raises(ImproperlyConfigured) as refusal:
        load_settings(**PRODUCTION | unsafe)
    assert set(re.findall(r"[A-Z]+_[A-Z_]+", str(refusal.value))) == {"APP_ENV", *unsafe}


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.0.2.1", "localhost.example"])
def test_demo_auth_is_refused_off_loopback(load_settings, host):
    with pytest.raises(ImproperlyConfigured, match=r"DEMO_AUTH_ENABLED .* loopback"):
        load_settings(DEMO_AUTH_ENABLED="true", CUSTODY_HOST=host)


def test_postgresql_has_more_connections_than_threads(load_settings):
    url = "postgresql://sam:p%40ss@localhost:5433/custody?sslmode=require"
    database = load_settings(DATABASE_URL=url, DATABASE_THREADS="16").DATABASES["default"]
    assert (database["PASSWORD"], database["OPTIONS"]["sslmode"]) == ("p@ss", "require")
    assert database["OPTIONS"]["pool"]["max_size"] > 16


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_env_file_as_people_save_it(load_settings, encoding):
    text = "# loud\r\nLOG_LEVEL=debug \r\n\r\nexport SECRET_KEY='a$b#c'\r\nMCP_RATE_LIMIT=\"5\"\r\n"
    Path(".env").write_bytes(text.encode(encoding))
    settings = load_settings()
    assert (settings.LOG_LEVEL, settings.SECRET_KEY) == ("DEBUG", "a$b#c")
    assert settings.MCP_RATE_LIMIT == 5


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_an_env_file_in_another_encoding_is_refused(load_settings, encoding):
    Path(".env").write_text("SECRET_KEY=Zoë", encoding=encoding)
    with pytest.raises(ImproperlyConfigured, match="must be saved as UTF-8"):
        load_settings()


def test_the_environment_wins_over_the_file(load_settings):
    Path(".env").write_text("MCP_RATE_LIMIT=5\n")
    assert load_settings(MCP_RATE_LIMIT="0").MCP_RATE_LIMIT == 0


@pytest.mark.parametrize(
    "line", ["MCP_RATE_LIMIT = 5", "MCP_RATE_LIMIT=5 # a minute", 'export MCP_RATE_LIMIT="5"  # !']
)
def test_a_line_may_have_spaces_and_a_comment(load_settings, line):
    Path(".env").write_text(f"{line}\n")
    assert load_settings().MCP_RATE_LIMIT == 5


@pytest.mark.parametrize("line", ["APP_ENV production", "APP_ENV", 'SECRET_KEY="hunter2'])
def test_a_broken_line_is_not_skipped(load_settings, line):
    Path(".env").write_text(f"LOG_LEVEL=INFO\n\n{line}\n")
    with pytest.raises(ImproperlyConfigured, match=r"^\.env must have NAME=value on line 3\.$"):
        load_settings()


def test_the_example_and_the_docs_list_every_setting(load_settings):
    with mock.patch.object(env, "read", wraps=env.read) as read:
        load_settings()
    names = {call.args[0] for call in read.call_args_list}
    assert set(re.findall(r"(?m)^#(\w+)=", (ROOT / ".env.example").read_text())) == names
    assert set(re.findall(r"`(\w+)`", (ROOT / "docs/running/settings.md").read_text())) >= names


def test_the_example_shows_the_defaults(load_settings):
    def values():
        return {name: value for name, value in vars(load_settings()).items() if name.isupper()}

    defaults = values()
    Path(".env").write_text(re.sub(r"(?m)^#(?=\w+=)", "", (ROOT / ".env.example").read_text()))
    assert values() == defaults
