"""The built wheel, away from the checkout, runs the demo."""

import os
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from tests.custody_site.calls import call_tool, status_of
from tests.support import ROOT
from tests.support.installation import Installation
from tests.support.server import Server

CONSOLE_SCRIPT = """
from importlib.metadata import distribution
distribution("custody").entry_points["custody"].load()()
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as archive:
        archive.extractall(folder / "unpacked")
    return folder / "unpacked"


@pytest.fixture(scope="module")
def demo(wheel):
    # With -S the libraries are found but their .pth files are not read, which hides the checkout.
    with (
        Installation(
            migrated=False,
            program=[sys.executable, "-S", "-c", CONSOLE_SCRIPT],
            PYTHONPATH=os.pathsep.join([str(wheel), sysconfig.get_path("purelib")]),
        ) as installation,
        Server(installation, command="demo") as server,
    ):
        yield server


def test_it_holds_every_template_and_language(wheel):
    def files(folder, pattern="*.*"):
        return {path.relative_to(folder) for path in folder.rglob(pattern)}

    assert files(wheel / "custody_site/templates") == files(ROOT / "templates")
    assert files(wheel / "custody_site/locale") == files(ROOT / "locale")
    for package in ("care", "items", "skill"):
        for pattern in ("*.yaml", "*.txt"):
            assert files(wheel / package, pattern) == files(ROOT / package, pattern)


def test_the_demo_answers_with_no_token(demo):
    assert demo.mcp_url in demo.output
    assert status_of(call_tool(demo, "locate_item", item_name="zeppelin")) == "not_found"


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded"])
def test_the_demo_refuses_a_proxied_call(demo, header):
    response = call_tool(demo, "locate_item", headers={header: "127.0.0.1"}, item_name="keys")
    assert response.status_code == 401


def test_the_demo_serves_templates_and_static_files(demo):
    stylesheet = "/static/custody/page.css"
    assert stylesheet in demo.http.get("/nowhere").text
    assert demo.http.get(stylesheet).headers["Content-Type"].startswith("text/css")


def test_the_demo_keeps_its_reports_across_a_restart(demo):
    call_tool(demo, "record_item_event", item_name="kazoo", event_type="placed", location="attic")
    demo.restart()
    assert status_of(call_tool(demo, "locate_item", item_name="kazoo")) == "ok"


@pytest.mark.parametrize(
    "name", ["custody/SKILL.md", "custody/references/tool-contracts.md", "card/card.html"]
)
def test_it_holds_the_skill_and_the_card(wheel, name):
    assert (wheel / "skill" / name).is_file()
