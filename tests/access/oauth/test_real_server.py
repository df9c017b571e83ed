import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import pytest
from mcp import ClientSession
from mcp.client.auth import OAuthClientProvider
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.auth import OAuthClientInformationFull, OAuthClientMetadata

from tests.access.oauth.flow import answer_in, error_in, tokens_in
from tests.support.client import RawClient

both_kinds = pytest.mark.parametrize("kind", ["confidential", "public"])


def status_of_a_call(server, tokens):
    with RawClient(server.mcp_url, tokens["access_token"]) as raw:
        return raw.call_tool("locate_item", item_name="keys").status_code


def at_once(*calls):
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


class OfficialClient:
    """The SDK's OAuth client, with its storage and a person at the browser."""

    def __init__(self, server, app, method):
        self.server, self.app, self.tokens, self.consents = server, app, None, []
        metadata = {
            "redirect_uris": ["http://127.0.0.1:6276/callback"],
            "token_endpoint_auth_method": method,
        }
        self.information = OAuthClientInformationFull(**app.credentials, **metadata)
        self.auth = OAuthClientProvider(
            server.mcp_url, OAuthClientMetadata(**metadata), self, self.consent, self.callback
        )

    async def get_client_info(self):
        return self.information

    async def get_tokens(self):
        return self.tokens

    async def set_tokens(self, tokens):
        self.tokens = tokens

    async def consent(self, address):
        self.consents.append(answer_in(self.app.answer(self.app.http.get(address))))

    async def callback(self):
        return self.consents[-1]["code"], self.consents[-1]["state"]

    async def call(self, name, **arguments):
        async with (
            httpx.AsyncClient(auth=self.auth, timeout=30, trust_env=False) as http,
            streamable_http_client(self.server.mcp_url, http_client=http) as (read, write, _),
            ClientSession(read, write) as session,
        ):
            await session.initialize()
            return (await session.call_tool(name, arguments)).structuredContent


@pytest.mark.parametrize(
    ("kind", "method", "item"),
    [
        ("confidential", "client_secret_basic", "passport"),
        ("confidential", "client_secret_post", "umbrella"),
        ("public", "none", "stapler"),
    ],
)
def test_the_official_client_links_and_refreshes(server, kind, method, item):
    client = OfficialClient(server, server.apps[kind], method)

    async def converse():
        report = {"item_name": item, "event_type": "placed", "location": "in the desk"}
        assert (await client.call("record_item_event", **report))["status"] == "ok"
        first = client.tokens.access_token
        client.auth.context.token_expiry_time = 1
        assert "desk" in (await client.call("locate_item", item_name=item))["speech"]
        assert client.tokens.access_token != first

    asyncio.run(converse())
    assert len(client.consents) == 1


def test_a_service_token_lists_tools_but_calls_none(server):
    tokens = tokens_in(server.apps["confidential"].service(resource=server.mcp_url))
    with RawClient(server.mcp_url, tokens["access_token"]) as raw:
        assert len(raw.request("tools/list").json()["result"]["tools"]) == 6
    assert status_of_a_call(server, tokens) == 401


def test_a_token_in_the_address_is_not_accepted(server):
    token = server.apps["public"].link()["access_token"]
    with RawClient(f"{server.mcp_url}?access_token={token}") as raw:
        assert raw.request("tools/list").status_code == 401


@both_kinds
def test_raced_refreshes_all_succeed(server, kind):
    app = server.apps[kind]
    tokens = app.link()
    for _ in range(3):
        answers = [tokens_in(r) for r in at_once(*[partial(app.refresh, tokens)] * 6)]
        assert len({answer["refresh_token"] for answer in answers}) == 1
        assert {status_of_a_call(server, each) for each in [tokens, *answers]} == {200}
        tokens = answers[0]


@both_kinds
def test_a_raced_code_is_exchanged_once(server, kind):
    app = server.apps[kind]
    responses = at_once(*[partial(app.exchange, app.code())] * 6)
    assert sorted(response.status_code for response in responses) == [200, *[400] * 5]


@both_kinds
def test_no_token_survives_a_race_with_the_unlinking(server, kind):
    app = server.apps[kind]
    tokens = app.link()
    revoked, *refreshes = at_once(
        partial(app.revoke, tokens["refresh_token"]), *[partial(app.refresh, tokens)] * 5
    )
    assert revoked.status_code == 200
    assert {response.status_code for response in refreshes} <= {200, 400}
    for each in [tokens, *(response.json() for response in refreshes if response.is_success)]:
        assert status_of_a_call(server, each) == 401
        assert error_in(app.refresh(each)) == "invalid_grant"


def test_the_log_holds_no_credential(server):
    app = server.apps["confidential"]
    code = app.code()
    tokens = tokens_in(app.exchange(code))
    app.exchange(code)
    assert "code_replayed" in server.log
    secrets = [code, tokens["access_token"], tokens["refresh_token"]]
    assert [s for s in [*secrets, app.credentials["client_secret"]] if s in server.log] == []
