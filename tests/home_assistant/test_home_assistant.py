"""A real Home Assistant core against a real Custody with default settings."""

import json
import re
from urllib.parse import urlsplit

import httpx
import pytest

from custody_site.ops.doctor.checks import CORE_TOOLS
from tests.access.oauth.flow import Inputs
from tests.home_assistant.frontend import running_home_assistant
from tests.support.server import Server
from tests.support.wyoming import WyomingProcess

PASSWORD = "a long test password"


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        household = server.installation.create_household(
            "--caregiver", "Alex", "--speaker", "Kitchen"
        )
        server.members = household["members"]
        yield server


@pytest.fixture(scope="module")
def home_assistant(tmp_path_factory):
    with running_home_assistant(tmp_path_factory.mktemp("home-assistant")) as frontend:
        yield frontend


def send_form(browser, address, **fields):
    page = browser.get(address)
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
    csrf = hidden["csrfmiddlewaretoken"]
    return browser.post(str(page.url), data={"csrfmiddlewaretoken": csrf, **fields})


def consent(server, address):
    """Alex takes up an invitation, and later signs in where Home Assistant sends the browser."""
    options = {"base_url": server.url, "follow_redirects": True, "timeout": 120, "trust_env": False}
    with httpx.Client(**options) as browser:
        invitation = urlsplit(server.members["Alex"]["invite_url"]).path
        passwords = {"new_password1": PASSWORD, "new_password2": PASSWORD}
        send_form(browser, invitation, username="alex", **passwords)
        browser.cookies.clear()
        page = send_form(browser, address, username="alex", password=PASSWORD)
        form = {**Inputs(page).hidden, "speaks_for": "me", "allow": "true"}
        return browser.post("/oauth/authorize", data=form).raise_for_status()


def test_it_links_over_oauth_and_calls_tools(server, home_assistant):
    callback = f"{home_assistant.url}/auth/external/callback"
    printed = server.run("register_client", "Home Assistant", "--redirect-uri", callback, "--json")
    home_assistant.command(
        "application_credentials/create", domain="mcp", **json.loads(printed.stdout)
    )

    step = home_assistant.add_integration("mcp", url=server.mcp_url)
    step = home_assistant.answer(step, next_step_id="pick_implementation")
    assert step["url"].startswith(f"{server.url}/oauth/authorize?")
    assert str(consent(server, step["url"]).url).startswith(callback)
    assert home_assistant.resume(step)["result"]["state"] == "loaded"

    tools = {name.rpartition("__")[2]: name for name in home_assistant.get("/api/test/tools")}
    assert set(tools) == set(CORE_TOOLS)

    def call(tool, **arguments):
        result = home_assistant.post("/api/test/tools", tool_name=tools[tool], tool_args=arguments)
        return result["structuredContent"]

    saved = call("record_item_event", event_type="placed", item_name="my keys", location="the hook")
    assert saved["status"] == "ok"
    home_assistant.post("/api/test/expire-token")
    assert "the hook" in call("locate_item", item_name="my keys")["speech"]
    # One from the code and one from the refresh.
    issued = "SELECT count(*) FROM access_accesstoken WHERE application_id IS NOT NULL"
    assert server.installation.query(issued) == [(2,)]


def test_it_holds_a_search_through_the_wyoming_agent(server, home_assistant):
    with WyomingProcess(server.installation, server.members["Kitchen"]["token"]) as agent:
        step = home_assistant.add_integration("wyoming", host="127.0.0.1", port=agent.port)
        assert (step["title"], step["result"]["state"]) == ("Custody", "loaded")
        conversation = {}

        def say(text):
            """The kind of answer, its words, and whether the microphone stays open."""
            result = home_assistant.post(
                "/api/conversation/process",
                text=text,
                language="en",
                agent_id="conversation.custody",
                **conversation,
            )
            conversation["conversation_id"] = result["conversation_id"]
            kind, speech = result["response"]["response_type"], result["response"]["speech"]
            print(f"> {text}\n{speech['plain']['speech']}")
            return kind, speech["plain"]["speech"], result["continue_conversation"]

        for text, words, stays_open in [
            ("The remote is on the shelf.", "on the shelf", False),
            ("I moved it to the sofa.", "sofa", False),
            ("I can't find the remote.", "sofa", True),
            ("It's not there.", "shelf", True),
            ("No.", "guess", True),
            ("Found it in the fridge.", "in the fridge", False),
            ("Where is it?", "in the fridge", False),
        ]:
            kind, speech, is_open = say(text)
            assert (kind, is_open) == ("action_done", stays_open), text
            assert words in speech

        kind, _, is_open = say("Turn on the kitchen lights.")
        assert (kind, is_open) == ("error", False)
