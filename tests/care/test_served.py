"""Whole conversations between two members' MCP clients and one real server."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from skill.tools import enabled_tools
from tests.items.privacy.test_erasure import stored_bytes
from tests.support.client import McpClient, RawClient
from tests.support.installation import Installation
from tests.support.server import Server

SETTINGS = {"MCP_TOOLSETS": "core,care"}
TOMORROW = (datetime.now(UTC) + timedelta(days=1)).date().isoformat()

TOKENS = ("alex", "sam", "other", "unused", "dana", "jo", "margaret")
SET_UP = f"""
from datetime import datetime
from access.services.households import create_household
from access.tokens import issue_token
from access.viewer import viewer_for_member
from care.services import handovers, spending

for name in ("Kept", "Erased"):
    _, (sam, alex) = create_household(
        name=name, timezone="UTC", caregivers=["Sam"], members=["Alex"]
    )
    start, end = (datetime.fromisoformat(f"{TOMORROW}T{{hour}}:00Z") for hour in (14, 16))
    handovers.add_busy_time(viewer_for_member(sam), member=sam, starts_at=start, ends_at=end)
    spending.avoid(viewer_for_member(sam), name="peanuts", reason="Alex is allergic")
    print(issue_token(alex), issue_token(sam))

_, people = create_household(
    name="Shift", timezone="UTC", caregivers=["Dana"], members=["Jo", "Margaret"]
)
print(*map(issue_token, people))
"""
IN_THE_CONSOLE = """
from access.models import Household, Member
from access.services.households import erase_household
from access.viewer import viewer_for_member
from care.services import notes, questions
from custody_site.settings import DATA_DIR

erase_household(Household.unscoped.get(name="Erased"))
print(b"wombat" in b"".join(path.read_bytes() for path in DATA_DIR.iterdir()))
sam = viewer_for_member(Member.unscoped.get(name="Sam"))
questions.answer(sam, thread_id="{thread_id}", text="On Sunday")
notes.erase_note(sam, note_id="{note_id}")
"""


def shell(installation, script):
    return installation.run("shell", "--no-imports", "--command", script).stdout.split()


@pytest.fixture(scope="module")
def server():
    with Installation(**SETTINGS) as installation:
        tokens = shell(installation, SET_UP)
        with Server(installation) as server:
            server.tokens = dict(zip(TOKENS, tokens, strict=True))
            yield server


def client(server, name):
    return McpClient(server.mcp_url, server.tokens[name])


def test_the_care_tools_are_listed_only_when_turned_on(server, settings):
    with client(server, "alex") as alex:
        listed = {tool.name: tool for tool in alex.list_tools()}
    settings.MCP_TOOLSETS = ["core"]
    core = enabled_tools()
    assert (len(core), len(listed)) == (6, 15)
    for name, tool in listed.items():
        fields = tool.outputSchema["properties"]["data"]["properties"].keys()
        assert bool(fields & {"task_id", "note_id", "entry_ids"}) == (name not in core)
        assert all("description" in field for field in tool.inputSchema["properties"].values())


def test_the_list_is_small(server):
    listed = httpx.post(
        server.mcp_url,
        json={"jsonrpc": "2.0", "id": 1, "method": "tools/list"},
        headers={
            "Authorization": f"Bearer {server.tokens['alex']}",
            "Accept": "application/json, text/event-stream",
        },
    )
    assert len(listed.json()["result"]["tools"]) == 15
    assert len(listed.content) < 36_000


def test_a_purchase_waits_for_a_witness_then_a_caregiver_then_the_post(server):
    with client(server, "alex") as alex, client(server, "sam") as sam:

        def update(person, change, **arguments):
            return person.call("update_task", task="kettle", change=change, **arguments)

        alex.call("add_task", text="the kettle is broken", kind="problem")
        request = {"what": "a new kettle", "price": 80, "problem": "kettle", "confirmed": True}
        assert alex.call("request_purchase", **request)["status"] == "forbidden"
        assert update(alex, "verified")["status"] == "forbidden"
        assert update(sam, "verified")["status"] == "ok"
        assert alex.call("request_purchase", **request)["status"] == "confirmation_required"
        assert alex.call("request_purchase", approved=True, **request)["status"] == "error"
        waiting = alex.call("request_purchase", **request)
        assert waiting["data"]["task_status"] == "awaiting_approval"
        assert update(alex, "approved", confirmed=True, speaker_name="Sam")["status"] == "forbidden"
        assert update(alex, "bought")["status"] == "forbidden"
        update(sam, "approved"), update(sam, "approved", confirmed=True)
        update(alex, "done"), update(alex, "bought")
        assert alex.call("get_briefing")["data"]["entries"] == ['"a new kettle", yet to arrive']
        update(alex, "arrived")
        assert alex.call("get_briefing")["data"]["count"] == 0

        assert alex.call("request_purchase", what="peanut butter", price=2)["status"] == "forbidden"
        assert "Alex is allergic" in sam.call("get_briefing", topic="changes")["speech"]


def test_a_shift_from_its_start_to_its_hand_over(server):
    def everything(person, **arguments):
        heard, offset = [], 0
        while offset is not None:
            reply = person.call("get_briefing", offset=offset, **arguments)
            heard.append(reply["speech"])
            offset = reply["data"].get("next_offset")
        return " ".join(heard)

    with client(server, "dana") as dana, client(server, "jo") as jo:
        dana.call("add_task", text="put the bins out", assignee="Jo", repeats="daily")
        dana.call("ask_household", question="Did she eat?")
        assert "Did she eat?" in everything(jo)
        jo.call("answer_question", answer="Only toast")
        for change in ("done", "reopened"):
            assert jo.call("update_task", task="the bins", change=change)["status"] == "ok"
        jo.call("record_item_event", item_name="Margaret's purse", event_type="marked_missing")
        jo.call("record_item_event", item_name="the saw", event_type="checked_out", holder_id="Pat")
        confused = "Margaret was confused and accused me of taking her purse"
        assert "May Margaret hear it?" in jo.call("add_note", text=confused)["speech"]
        jo.call("add_note", text=confused, hidden_from=["Margaret"])
        jo.call("add_task", text="ring the doctor", urgent=True)
        for confirmed in (False, True):
            jo.call("request_purchase", what="bread", price=2, confirmed=confirmed)
        for confirmed in (False, True):
            handed = jo.call("hand_over", to_member="Dana", confirmed=confirmed)
        assert handed["status"] == "ok"

        heard = everything(dana)
        order = ["ring the doctor", "bins", "reply from Jo", "purse, missing", "bread", confused]
        places = [heard.index(part) for part in [*order, "Pat borrowed the saw"]]
        assert places == sorted(places)
        assert "Margaret's purse went missing" in everything(dana, topic="changes")
    with client(server, "margaret") as margaret:
        assert margaret.call("search_notes", query="my purse")["status"] == "not_found"
        assert "confused" not in everything(margaret) + everything(margaret, topic="changes")
    assert server.installation.run("check_history", "-v2").stdout.count("is whole") >= 2


def hand_over_through_a_clash_and_a_race(server, alex, sam):
    alex.call("add_task", text="collect the parcel", due_at=f"{TOMORROW}T15:00")
    alex.call("add_task", text="feed the cat")
    plan = {"to_member": "Sam", "until": TOMORROW}
    plan["choice"] = alex.call("hand_over", **plan)["data"]["options"][0]
    assert alex.call("hand_over", **plan)["status"] == "confirmation_required"
    sam.call("update_task", task="the cat", change="done")
    stale = alex.call("hand_over", confirmed=True, **plan)
    assert stale["status"] == "confirmation_required"
    assert 'Sam finished "feed the cat"' in stale["speech"]
    [(before,)] = server.installation.query("SELECT count(*) FROM care_handover")
    with ThreadPoolExecutor(10) as threads:
        yes = {"confirmed": True, **plan}
        replies = threads.map(lambda n: alex.call("hand_over", operation_id=n, **yes), "abcdefghij")
        assert sorted(reply["status"] for reply in replies) == ["not_found"] * 9 + ["ok"]
    assert server.installation.query("SELECT count(*) FROM care_handover") == [(before + 1,)]


def test_what_is_open_outlives_a_restart_and_what_is_erased_leaves_no_trace(server):
    with RawClient(server.mcp_url, server.tokens["other"]) as other:
        other.call("add_note", text="The wombat is fed", operation_id="1")
        other.call("add_task", text="Wash the wombat")
        other.call("ask_household", question="Whose wombat is it?")
    with client(server, "alex") as alex, client(server, "sam") as sam:
        secret = alex.call("add_note", text="Quokka food is ordered", operation_id="1")["data"]
        alex.call("add_note", text="The boiler was serviced in March.")
        asked = alex.call("ask_household", question="Is food ordered?", operation_id="2")
        assert "Quokka" in asked["speech"]
        thread_id = asked["data"]["thread_id"]
        hand_over_through_a_clash_and_a_race(server, alex, sam)
        alex.call("record_item_event", item_name="my numbat", event_type="checked_out")
        assert "Alex's numbat" in sam.call("get_briefing")["speech"]
        for confirmed in (False, True):
            alex.call("forget_item", item_name="my numbat", confirmed=confirmed)
    assert b"wombat" in stored_bytes(server.installation)

    server.kill()
    script = IN_THE_CONSOLE.format(thread_id=thread_id, note_id=secret["note_id"])
    assert shell(server.installation, script) == ["False"]
    server.start()

    with client(server, "alex") as alex, client(server, "sam") as sam:
        changes = sam.call("get_briefing", topic="changes")
        assert "because you were busy" in changes["speech"]
        moved = server.installation.query(
            "SELECT public_id FROM care_entry WHERE kind = 'rescheduled'"
        )
        assert moved[0][0] in changes["data"]["entry_ids"]
        assert sam.call("get_briefing")["data"]["count"] == 1
        heard = [alex.call("get_briefing", topic="replies")["speech"] for _ in range(2)]
        assert ["On Sunday" in speech for speech in heard] == [True, True]
        assert heard[1].startswith("No new replies.")
        follow_up = alex.call("ask_household", question="At what time?", thread_id=thread_id)
        assert follow_up["data"]["thread_id"] == thread_id
        # Erasing the earlier note vacuumed the file, which must not renumber this one.
        assert "in March" in sam.call("search_notes", query="servicing boilers")["speech"]
    stored = stored_bytes(server.installation) + server.log.lower().encode()
    assert [word for word in (b"wombat", b"quokka", b"numbat") if word in stored] == []
    assert "boiler" not in server.log
