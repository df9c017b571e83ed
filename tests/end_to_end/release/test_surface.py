"""A program written against a release keeps working. Adding is free; see `surface`."""

import argparse
import json
import subprocess
import sys

import pytest
from django.urls import Resolver404, resolve

from tests.end_to_end.release import surface
from tests.end_to_end.release.releases import every_release, read_json
from tests.support import ROOT


def assert_kept(release, section, today):
    faults = surface.breaks(released(release, section), today)
    assert not faults, "\n".join(faults)


def released(release, section):
    return read_json(release / "surface" / f"{section}.json")


@every_release
def test_tools_prompts_and_resources(release):
    assert_kept(release, "mcp", surface.surface_of(ROOT, "mcp")["mcp"])


@every_release
def test_commands_and_flags(release):
    assert_kept(release, "commands", surface.command_entries())


@every_release
def test_routes(release, settings):
    settings.MCP_TOOLSETS = ["core", "care"]
    assert_kept(
        release, "routes", {path: {} for path in released(release, "routes") if is_served(path)}
    )


def is_served(path):
    try:
        # Django's admin ends with a route that matches everything, to say 404.
        return resolve(path).func.__name__ != "catch_all_view"
    except Resolver404:
        return False


@every_release
def test_api_operations(release):
    assert_kept(release, "api", surface.api_entries())


@every_release
def test_python_names(release):
    assert_kept(release, "python", surface.python_entries(released(release, "python")))


@every_release
def test_variables(release):
    assert_kept(release, "variables", surface.variable_entries(ROOT))


def test_each_released_variable_still_sets_its_setting(tmp_path):
    key = "a key that is long enough to be used in production"
    effects = {
        "APP_ENV=production": ("PRODUCTION", True),
        "CUSTODY_DATA_DIR=" + str(tmp_path): ("DATA_DIR", str(tmp_path)),
        "CUSTODY_HOST=0.0.0.0": ("LISTEN_HOST", "0.0.0.0"),
        "CUSTODY_PORT=8123": ("LISTEN_PORT", 8123),
        "DATABASE_THREADS=7": ("DATABASE_THREADS", 7),
        "DATABASE_URL=postgres:///released_name": ("DATABASES", "released_name"),
        "DEMO_AUTH_ENABLED=off": ("DEMO_AUTH_ENABLED", False),
        "EMAIL_FROM=house@example.org": ("DEFAULT_FROM_EMAIL", "house@example.org"),
        "EMAIL_URL=smtp+tls://me:word@mail.example.org": ("EMAIL_HOST", "mail.example.org"),
        "FUZZY_MATCH_THRESHOLD=81": ("FUZZY_MATCH_THRESHOLD", 81),
        "LOG_LEVEL=error": ("LOG_LEVEL", "ERROR"),
        "MCP_ALLOWED_HOSTS=a.example.org,b.example.org": ("MCP_ALLOWED_HOSTS", "b.example.org:*"),
        "MCP_ALLOWED_ORIGINS=https://example.net": ("MCP_ALLOWED_ORIGINS", "https://example.net"),
        "MCP_AUTH_CHALLENGE=yes": ("MCP_AUTH_CHALLENGE", True),
        "MCP_RATE_LIMIT=0": ("MCP_RATE_LIMIT", 0),
        "MCP_TOOLSETS=core,care": ("MCP_TOOLSETS", "care"),
        "PUBLIC_URL=https://custody.example.org": ("MCP_URL", "https://custody.example.org/mcp"),
        "SECRET_KEY=" + key: ("SECRET_KEY", key),
        "TRUSTED_PROXIES=10.1.0.0/16": ("TRUSTED_PROXIES", "10.1.0.0/16"),
        "VOICE_MAX_WORDS=40": ("VOICE_MAX_WORDS", 40),
    }
    (tmp_path / "env").write_text("\n".join(effects))
    script = (
        "import json, custody_site.settings as s;"
        "print(json.dumps({n: getattr(s, n) for n in dir(s) if n.isupper()}, default=str))"
    )
    environment = {"CUSTODY_ENV_FILE": str(tmp_path / "env")}
    values = json.loads(
        subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)
    )
    values["DATABASES"] = values["DATABASES"]["default"]["NAME"]
    for line, (setting, expected) in effects.items():
        value = values[setting]
        assert expected in value if isinstance(value, list) else value == expected, line


@pytest.mark.parametrize(
    ("today", "fault"),
    [
        (lambda viewer, name, extra=0, *, note="", more=0: 0, None),
        (lambda viewer, name="", note="": 0, None),
        (lambda name, viewer, *, note="": 0, "f no longer offers name at 2"),
        (lambda viewer, *, name, note="": 0, "f no longer offers name at 2"),
        (lambda viewer, name: 0, "f no longer offers note="),
        (lambda viewer, name, *, note: 0, "f now needs note"),
        (lambda viewer, name, *, note="", more: 0, "f now needs more"),
    ],
)
def test_a_signature_may_only_widen(today, fault):
    then = surface.python_entry(lambda viewer, name, *, note="": 0)
    faults = surface.breaks({"f": then}, {"f": surface.python_entry(today)})
    assert faults[:1] == ([fault] if fault else [])


def test_a_narrowed_tool_is_noticed():
    def tool(kinds, most, required):
        properties = {"kind": {"enum": kinds}, "name": {"type": "string", "maxLength": most}}
        return {"t": surface.tool_entry({"properties": properties, "required": required})}

    then = tool(["a", "b"], 100, ["kind"])
    assert surface.breaks(then, tool(["a", "b", "c"], 200, [])) == []
    assert surface.breaks(then, {}) == ["t is gone"]
    assert surface.breaks(then, tool(["a"], 99, ["kind", "name"])) == [
        "t no longer offers kind=b",
        "t now needs name",
        "t has lowered name maxLength from 100",
    ]


def test_a_flag_that_begins_to_need_a_value_is_noticed():
    def command(**options):
        parser = argparse.ArgumentParser()
        parser.add_argument("--json", **options)
        return {"c": surface.parser_entry(parser)}

    assert surface.breaks(command(action="store_true"), command()) == ["c no longer offers --json"]
