"""`custody wyoming` as a process, heard through the library's client."""

import asyncio
import contextlib
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command
from wyoming.info import Describe, Info

from skill.wyoming.agent import UNLINKED
from tests.support.installation import Installation
from tests.support.ports import is_listening
from tests.support.server import wait_until
from tests.support.wyoming import WyomingProcess, ask, transcript


@pytest.fixture(scope="module")
def installation():
    with Installation() as installation:
        household = installation.create_household("--caregiver", "Alex", "--speaker", "Kitchen")
        installation.tokens = {name: one["token"] for name, one in household["members"].items()}
        yield installation


@pytest.fixture(scope="module")
def kitchen(installation):
    with WyomingProcess(installation, installation.tokens["Kitchen"], LOG_LEVEL="DEBUG") as agent:
        yield agent


def test_it_describes_one_agent_of_three_languages_and_no_satellite(kitchen):
    [reply] = asyncio.run(ask(kitchen.port, Describe()))
    info = Info.from_event(reply)
    [program] = info.handle
    assert (program.name, [model.languages for model in program.models]) == (
        "Custody",
        [["en", "es", "de"]],
    )
    assert info.satellite is None
    assert "on this machine can hear and change the household's shared" in kitchen.announcement


def test_the_microphone_stays_open_until_a_search_ends(kitchen):
    turns = [
        ("The remote is on the sofa.", False, "on the sofa"),
        ("I can't find the remote.", True, "sofa"),
        ("Not there.", True, "guess"),
        ("Found it in the fridge.", False, "in the fridge"),
        ("Where is it?", False, "in the fridge"),
    ]
    for text, stays_open, words in turns:
        reply = kitchen.say(text, "search")
        assert (reply.type, reply.data["continue_conversation"]) == ("handled", stays_open), text
        assert words in reply.data["text"]


def test_the_microphone_stays_open_for_a_question(kitchen):
    kitchen.say("The red mug is in the sink and the blue mug is on the tray", "mugs")
    assert kitchen.say("Where is the mug?", "mugs").data["continue_conversation"]
    reply = kitchen.say("The blue one", "mugs")
    assert "on the tray" in reply.data["text"]
    assert not reply.data["continue_conversation"]


@pytest.mark.parametrize("text", ["Turn on the kitchen lights.", "", "word " * 2000], ids=len)
def test_what_is_not_custodys_is_not_handled(kitchen, text):
    reply = kitchen.say(text, "other")
    assert reply.type == "not-handled"
    assert reply.data["text"]


def test_the_same_words_straight_away_are_a_retry(kitchen):
    kitchen.say("There are eight fuses in the shed", "fuses")
    replies = [kitchen.say("I used two fuses", "fuses").data["text"] for _ in range(2)]
    assert replies[0] == replies[1]
    assert "six" in kitchen.say("How many fuses are there?", "fuses").data["text"].lower()


def test_conversations_do_not_mix(kitchen):
    kitchen.say("The torch is in the shed", "hall")
    kitchen.say("The stapler is on the desk", "study")
    assert "in the shed" in kitchen.say("Where is it?", "hall").data["text"]
    assert "on the desk" in kitchen.say("Where is it?", "study").data["text"]
    kitchen.say("Undo that", "porch")
    assert "on the desk" in kitchen.say("Where is the stapler?", "porch").data["text"]


def test_a_conversation_with_no_id_lasts_as_long_as_its_connection(kitchen):
    told, asked = transcript("The kite is in the loft"), transcript("Where is it?")
    assert "in the loft" in asyncio.run(ask(kitchen.port, told, asked))[1].data["text"]
    assert "loft" not in asyncio.run(ask(kitchen.port, asked))[0].data["text"]


def test_it_outlives_its_database_connections(kitchen, installation):
    if not installation.postgres_url:
        pytest.skip("SQLite has no server to drop a connection.")
    kitchen.say("The drill is in the garage", "outage")
    installation.query(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    assert "in the garage" in kitchen.say("Where is it?", "outage").data["text"]


def test_the_log_holds_no_sentence_and_no_token(kitchen, installation):
    kitchen.say("The zither is in the gazebo", "gazebo")
    with socket.create_connection(("127.0.0.1", kitchen.port)) as broken:
        broken.sendall(b"zither\n")
        assert broken.recv(1)
    assert kitchen.logged(event="tool_call", tool="record_item_event")
    assert kitchen.logged(event="message_refused", reason="malformed")
    for secret in ("zither", "gazebo", installation.tokens["Kitchen"]):
        assert secret not in kitchen.log


def test_unlinking_silences_it_at_once(installation):
    member = installation.create_household("--caregiver", "Sam")["members"]["Sam"]
    with WyomingProcess(installation, member["token"]) as agent:
        assert "even private ones" in agent.announcement
        assert "in the safe" in agent.say("My passport is in the safe", "one").data["text"]
        installation.query(
            "UPDATE access_link SET revoked_at = created_at"
            f" WHERE member_id = '{member['member_id']}'"
        )
        for text in ("Say that again", "Where is my passport?"):
            reply = agent.say(text, "one")
            assert (reply.type, reply.data["text"]) == ("not-handled", UNLINKED)
        agent.process.send_signal(signal.SIGINT)
        assert agent.process.wait(30) == 0


def test_stopping_finishes_the_turn_under_way_and_waits_for_no_idle_client(installation):
    with (
        WyomingProcess(installation, installation.tokens["Alex"]) as agent,
        socket.create_connection(("127.0.0.1", agent.port)),
        ThreadPoolExecutor() as threads,
    ):
        agent.say("Where is my hat?", "last")
        with holding_up_writes(installation):
            # The answer to its first half shows that the turn has begun.
            sentence = "Where is my scarf? I put my hat on the hook."
            reply = threads.submit(agent.say, sentence, "last")
            wait_until(lambda: len(agent.logged(tool="locate_item")) == 2)
            agent.process.terminate()
            wait_until(lambda: not is_listening(agent.port))
        assert "on the hook" in reply.result().data["text"]
        assert agent.process.wait(30) == 0
        assert not agent.logged(level="ERROR")


@contextlib.contextmanager
def holding_up_writes(installation):
    with installation.connect() as database:
        database.execute("BEGIN")
        database.execute("UPDATE access_household SET name = name")
        yield
        database.execute("ROLLBACK")


@pytest.mark.parametrize(("token", "words"), [("", "Set CUSTODY_TOKEN"), ("stale", "is unknown")])
def test_it_does_not_start_without_a_live_token(installation, token, words):
    agent = WyomingProcess(installation, token)
    with agent.process:
        assert agent.process.wait(60) == 1
    assert words in agent.log
    assert agent.log.count("\n") == 1


def test_beyond_loopback_only_a_shared_speakers_token_serves(installation):
    refused = WyomingProcess(installation, installation.tokens["Alex"], host="0.0.0.0")
    with refused.process:
        assert refused.process.wait(60) == 1
    assert "must be a shared speaker's" in refused.log
    with WyomingProcess(installation, installation.tokens["Kitchen"], host="0.0.0.0") as agent:
        assert agent.say("Where is my harp?", "far").type == "handled"


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CommandError, match=f"Port {port} is in use; .* with --uri"):
            call_command("wyoming", f"--uri=tcp://127.0.0.1:{port}")


@pytest.mark.parametrize(
    "uri",
    [
        "127.0.0.1:10500",
        "http://127.0.0.1:10500",
        "stdio://",
        "tcp://127.0.0.1",
        "tcp://:10500",
        "tcp://127.0.0.1:0",
        "tcp://127.0.0.1:70000",
        "tcp://127.0.0.1:10500/path",
        "tcp://[::1:10500",
    ],
)
def test_a_bad_uri_is_explained(uri):
    with pytest.raises(CommandError, match=r"--uri: must look like tcp://127\.0\.0\.1:10500"):
        call_command("wyoming", f"--uri={uri}")
