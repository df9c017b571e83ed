"""The app behind a stand-in for the Supervisor. tests/home_assistant adds the real core."""

import asyncio
import tomllib

import httpx
import pytest
import yaml
from playwright.sync_api import expect

from custody_site.home_assistant import Ingress
from tests.support import ROOT
from tests.support.supervisor import PASSWORD, PREFIX, App
from tests.support.wyoming import ask, transcript


@pytest.fixture(scope="module")
def app():
    with App() as app:
        first_page = httpx.get(f"{app.supervisor_url}{PREFIX}/", timeout=120, trust_env=False)
        app.before_set_up = first_page.text, dict(app.discovered)
        app.set_up()
        yield app


def lists_tools(app, token):
    request = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    headers = {"Authorization": f"Bearer {token}"}
    return app.http.post("/mcp", json=request, headers=headers).is_success


def test_the_manifest_agrees_with_the_project():
    app = yaml.safe_load((ROOT / "config.yaml").read_text())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert app["version"] == project["version"]
    assert list(app["ports"]) == [f"{app['ingress_port']}/tcp"]
    documented = (ROOT / "docs/running/settings.md").read_text()
    assert [name for name in app["schema"] if f"`{name.upper()}`" not in documented] == ["speaker"]


def test_a_user_of_home_assistant_cannot_claim_the_server(app):
    page, discovered = app.before_set_up
    secret = app.output.rstrip("/\n").rpartition("/")[2]
    assert "not set up yet" in page
    assert secret not in page
    assert not discovered


def test_the_console_and_the_talk_page_work_in_the_frame(app, page):
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.goto(app.supervisor_url)
    frame = page.frame_locator("iframe")
    frame.get_by_role("link", name="Sign in").last.click()
    frame.get_by_label("Username").fill("sam")
    frame.get_by_label("Password", exact=True).fill(PASSWORD)
    frame.get_by_role("button", name="Sign in").click()
    expect(frame.get_by_role("button", name="Sign out")).to_be_attached()

    inside = page.frames[1]
    inside.goto(f"{app.supervisor_url}{PREFIX}/talk/")
    frame.get_by_label("Your words").fill("I put the zither in the loft")
    frame.get_by_role("button", name="Send", exact=True).click()
    expect(frame.locator("#answer")).to_contain_text("zither is in the loft")

    inside.goto(f"{app.supervisor_url}{PREFIX}/console/people/")
    frame.get_by_role("link", name="Home Assistant").click()
    frame.get_by_role("link", name="Set up a phone").click()
    frame.get_by_role("button", name="Show the code").click()
    expect(frame.get_by_text(f"localhost:{app.port}/pair").first).to_be_visible()

    assert all(address.startswith(app.supervisor_url + PREFIX) for address in addresses[1:])
    assert {cookie["path"] for cookie in page.context.cookies()} == {f"{PREFIX}/"}


def test_another_site_cannot_send_a_form_through_ingress(app):
    with httpx.Client(base_url=app.supervisor_url + PREFIX, timeout=120, trust_env=False) as client:
        client.get("/accounts/login/")
        token = client.cookies["ingress_csrftoken"]
        form = {"csrfmiddlewaretoken": token, "username": "sam", "password": PASSWORD}
        for origin, status in [("http://127.0.0.1:1", 403), (app.supervisor_url, 302)]:
            answer = client.post("/accounts/login/", data=form, headers={"Origin": origin})
            assert answer.status_code == status


def framed(address, *pieces):
    """What a client at that address gets, if it claims to be ingress."""

    async def page(scope, receive, send):
        headers = [(b"Content-Type", b"text/html"), (b"X-Frame-Options", b"DENY")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        for piece in pieces:
            await send({"type": "http.response.body", "body": piece, "more_body": True})
        await send({"type": "http.response.body"})

    transport = httpx.ASGITransport(Ingress(page, "127.0.0.1"), client=(address, 1))
    client = httpx.AsyncClient(transport=transport, headers={"X-Ingress-Path": PREFIX})
    answer = asyncio.run(client.get("http://localhost/"))
    return answer.headers["X-Frame-Options"], answer.text


def test_only_the_supervisors_address_is_believed():
    pieces = b"<p>href=&quot;/</p><a hr", b'ef="/talk/">end'
    assert framed("127.0.0.2", *pieces) == ("DENY", b"".join(pieces).decode())
    assert framed("127.0.0.1", *pieces) == (
        "SAMEORIGIN",
        f'<p>href=&quot;/</p><a href="{PREFIX}/talk/">end',
    )


def test_a_shared_speaker_is_announced_and_stays_unlinked(app):
    assert app.discovered["wyoming"] == {"uri": f"tcp://127.0.0.1:{app.agent_port}"}
    [reply] = asyncio.run(ask(app.agent_port, transcript("The mop is in the shed.")))
    assert "in the shed" in reply.data["text"]
    first = app.discovered.pop("mcp")
    assert first["url"] == app.mcp_url
    assert lists_tools(app, first["token"])
    assert first["token"] not in app.log + app.output

    app.choose(speaker="Kitchen")
    assert app.stop() == 0
    app.start()
    second = app.announced()["token"]
    assert (lists_tools(app, first["token"]), lists_tools(app, second)) == (False, True)

    unlink = "from access.models import Link; from access.services.links import end_links; "
    app.run("shell", "-c", unlink + "end_links(Link.unscoped.all(), by=None)")
    app.discovered.clear()
    app.restart()
    assert not lists_tools(app, app.announced()["token"])
    assert not app.log_lines(level="ERROR")
