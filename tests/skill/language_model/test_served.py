"""Real processes, with the stand-in named in their settings."""

import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections
from django.test import Client

from skill.language_model.sentences import MAX_AT_ONCE
from tests.support import ROOT
from tests.support.client import RawClient
from tests.support.installation import Installation
from tests.support.language_model import KEY, calling, saying
from tests.support.server import Server, wait_until
from tests.support.wyoming import WyomingProcess

SENTENCE = "the shed swallowed my drill"
PLACING = {"event_type": "placed", "item_name": "my drill", "location": "in the shed"}


def holding(model, response):
    """The model answers only once the returned event is set."""
    released = threading.Event()
    model.answer = lambda request: released.wait(60) and response
    return released


def test_with_no_model_none_of_its_code_is_loaded():
    program = (
        "import sys, custody_site.asgi, django.urls; custody_site.asgi.create_application();"
        "django.urls.reverse('talk'); import skill.wyoming.agent, skill.management.commands.say;"
        "assert not [name for name in sys.modules if name.startswith('skill.language_model')]"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


@pytest.mark.database
def test_one_of_two_workers_answers_and_the_key_is_never_shown(model):
    released = holding(model, saying(json.dumps({"answer": "On Tuesdays.", "sources": [1]})))
    with Server(
        workers=2, MCP_TOOLSETS="core,care", LOG_LEVEL="DEBUG", **model.environment
    ) as server:
        household = server.installation.create_household("--caregiver", "Sam")
        with RawClient(server.mcp_url, household["members"]["Sam"]["token"]) as sam:
            sam.call("add_note", text="The bins go out on Tuesdays.")
            sam.call("ask_household", question="When is rubbish day?")
            wait_until(lambda: model.seen)
            assert sam.call("record_item_event", **PLACING)["status"] == "ok"
            released.set()
            wait_until(
                lambda: "out on Tuesdays." in sam.call("get_briefing", topic="replies")["speech"]
            )
        assert len(model.seen) == 1

        model.will((401, {"error": f"{KEY} is wrong"}))
        report = server.run("doctor", server.url, check=False).stdout
        assert "FAIL  The language model answers" in report
        assert KEY not in report + server.log


@pytest.mark.database
def test_a_slow_model_holds_up_no_other_speaker(model):
    released = holding(model, calling(("record_item_event", PLACING)))
    with Installation(DATABASE_THREADS="1", **model.environment) as installation:
        token = installation.create_household("--caregiver", "Sam")["members"]["Sam"]["token"]
        with WyomingProcess(installation, token) as agent, ThreadPoolExecutor(MAX_AT_ONCE) as rooms:
            asked = [rooms.submit(agent.say, SENTENCE, f"room {n}") for n in range(MAX_AT_ONCE)]
            wait_until(lambda: len(model.seen) == MAX_AT_ONCE)
            assert "is busy" in agent.say(SENTENCE, "hall").data["text"]
            assert "on the hook" in agent.say("my hat is on the hook", "hall").data["text"]
            released.set()
            assert all(one.result().data["text"].startswith("Shall I save") for one in asked)
            assert "in the shed" in agent.say("yes", "room 0").data["text"]


def test_a_page_that_waits_for_the_model_gives_up_its_turn(transactional_db, alex, model, settings):

    def talk():
        asked = {"member": alex.member.pk, "utterance": SENTENCE}
        try:
            return client.post("/talk/step/", asked, "application/json").json()
        finally:
            connections.close_all()

    settings.PAGES_AT_ONCE, settings.MODEL_SENTENCE_SECONDS = 1, 5
    client, released = Client(), holding(model, calling(("record_item_event", PLACING)))
    client.force_login(alex.member.user)
    client.post("/talk/token/", {"member": alex.member.pk}, "application/json")
    with ThreadPoolExecutor() as page:
        step = page.submit(talk)
        wait_until(lambda: model.seen)
        assert client.get("/console/").status_code == 200
        released.set()
        assert step.result()["speech"].startswith("Shall I save")
