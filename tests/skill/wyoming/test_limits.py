"""The server's limits and faults, over TCP but in this process, so that they can be made small."""

import asyncio
import contextlib
import json
import socket

import pytest
from django.db import OperationalError
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.info import Describe
from wyoming.ping import Ping

from access.models import Link
from access.tokens import Bearer
from skill.understanding import State, Turn
from skill.wyoming import agent, conversations, server
from skill.wyoming.messages import MAX_PART_BYTES
from tests.support.wyoming import ask, transcript


def serve(scenario):
    """Runs `scenario(port)`, and then checks that the server still answers somebody else."""

    async def run():
        listener = socket.create_server(("127.0.0.1", 0))
        port = listener.getsockname()[1]
        async with asyncio.timeout(60), server.Server(agent.Agent("token")).serving(listener):
            result = await scenario(port)
            assert (await ask(port, Describe()))[0].type == "info"
            return result

    return asyncio.run(run())


@contextlib.asynccontextmanager
async def connection(port):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with contextlib.closing(writer):
        yield reader, writer


def line(**header):
    return json.dumps(header).encode() + b"\n"


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (b"POST / HTTP/1.1\r\n\r\n" + line(type="describe"), "malformed"),
        (b"\xff\xfe\xfd\n", "malformed"),
        (b"[]\n", "malformed"),
        (b"[" * 60_000 + b"\n", "malformed"),
        (line(data={}), "malformed"),
        (line(type="ping", data=[1]), "malformed"),
        (line(type="transcript", data_length="many"), "malformed"),
        (line(type="transcript", data_length=1.5) + b"{}", "malformed"),
        (line(type="transcript", data_length=2) + b"{]", "malformed"),
        (line(type="transcript"), "bad_transcript"),
        (line(type="transcript", data={"text": 5}), "bad_transcript"),
        (line(type="transcript", data={"text": "hi", "context": "x"}), "bad_transcript"),
        (
            line(type="transcript", data={"text": "hi", "context": {"conversation_id": "x" * 999}}),
            "bad_transcript",
        ),
        (b"x" * (MAX_PART_BYTES + 1), "oversized"),
        (line(type="transcript", data_length=MAX_PART_BYTES + 1), "oversized"),
        (line(type="audio-chunk", payload_length=10**12), "oversized"),
    ],
    ids=lambda value: repr(value[:45]),
)
def test_a_bad_message_is_named_and_ends_only_its_connection(sent, code):
    async def scenario(port):
        async with connection(port) as (reader, writer), connection(port) as bystander:
            writer.write(sent)
            reply = await async_read_event(reader)
            assert (reply.type, reply.data["code"]) == ("error", code)
            assert await reader.read() == b""
            await async_write_event(Describe().event(), bystander[1])
            assert (await async_read_event(bystander[0])).type == "info"

    serve(scenario)


def test_an_unknown_event_is_dropped():
    async def scenario(port):
        async with connection(port) as (reader, writer):
            await async_write_event(Event("audio-chunk", {"rate": 1}, b"sound"), writer)
            await async_write_event(Ping("there?").event(), writer)
            return await async_read_event(reader)

    assert serve(scenario) == Event("pong", {"text": "there?"})


@pytest.mark.parametrize("sent", [b"", b'{"type"', line(type="transcript", data_length=9)])
def test_a_client_that_stalls_is_let_go(monkeypatch, sent):
    async def scenario(port):
        with monkeypatch.context() as patch:
            patch.setattr(server, "PATIENCE_SECONDS", 0.01)
            async with connection(port) as (reader, writer):
                writer.write(sent)
                with contextlib.suppress(ConnectionResetError):
                    assert await reader.read() == b""

    serve(scenario)


def test_the_longest_silent_client_makes_room(monkeypatch):
    monkeypatch.setattr(server, "MAX_CONNECTIONS", 2)

    async def is_answered(reader, writer):
        with contextlib.suppress(ConnectionError):
            await async_write_event(Describe().event(), writer)
            return bool(await async_read_event(reader))
        return False

    async def scenario(port):
        async with connection(port) as first, connection(port) as second:
            assert [await is_answered(*one) for one in (second, first)] == [True, True]
            await asyncio.sleep(0)
            assert (await ask(port, Describe()))[0].type == "info"
            assert [await is_answered(*one) for one in (second, first)] == [False, True]

    serve(scenario)


class TestConversations:
    """The parser and the database are stood in for by a turn that lists all that it has heard."""

    @pytest.fixture(autouse=True)
    def _echo(self, monkeypatch):
        def take_turn(utterance, state, link, turn_id, language):
            if utterance == "fault":
                raise RuntimeError
            return Turn(state.speech + utterance, [], State(speech=state.speech + utterance))

        monkeypatch.setattr(agent, "take_turn", take_turn)
        monkeypatch.setattr(agent, "authenticate", lambda token: Bearer(Link(), "link"))
        # The lanes' threads check any connection that an earlier test left them.
        monkeypatch.setattr(agent.threads, "readers", agent.threads.Lane("reader"))
        monkeypatch.setattr(agent.threads, "writers", agent.threads.Lane("writer"))

    async def say(self, port, text, conversation_id="one"):
        return (await ask(port, transcript(text, conversation_id)))[0].data["text"]

    def test_a_silent_one_expires(self, monkeypatch):
        async def scenario(port):
            await self.say(port, "a")
            monkeypatch.setattr(conversations, "LIFETIME_SECONDS", 0)
            return [await self.say(port, "b"), await self.say(port, "c")]

        assert serve(scenario) == ["ab", "c"]

    def test_the_longest_silent_one_makes_room(self, monkeypatch):
        monkeypatch.setattr(conversations, "MAX_CONVERSATIONS", 2)

        async def scenario(port):
            return [await self.say(port, name, name) for name in "abacab"]

        assert serve(scenario) == ["a", "b", "aa", "c", "aaa", "b"]

    def test_turns_sent_at_once_follow_one_another(self):
        async def scenario(port):
            return await asyncio.gather(*(self.say(port, "a") for _ in range(5)))

        assert sorted(map(len, serve(scenario))) == [1, 2, 3, 4, 5]

    def test_a_fault_is_spoken_and_drops_any_open_question(self):
        async def scenario(port):
            return [await self.say(port, text) for text in ("a", "fault", "b")]

        assert serve(scenario) == ["a", agent.FAULT, "b"]

    def test_an_outage_is_spoken_and_the_conversation_goes_on(self, monkeypatch):
        def away(token):
            raise OperationalError

        async def scenario(port):
            await self.say(port, "a")
            with monkeypatch.context() as patch:
                patch.setattr(agent, "authenticate", away)
                during = await self.say(port, "b")
            return [during, await self.say(port, "c")]

        assert serve(scenario) == [agent.UNREACHABLE, "ac"]

    def test_the_rate_limit_is_spoken(self, settings):
        settings.MCP_RATE_LIMIT = 1

        async def scenario(port):
            return [await self.say(port, text) for text in "ab"]

        first, second = serve(scenario)
        assert first == "a"
        assert "over the limit" in second
