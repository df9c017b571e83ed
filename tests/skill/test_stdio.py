import asyncio
import json
import os

import pytest
from mcp import ClientSession, McpError, StdioServerParameters
from mcp.client.stdio import stdio_client

from skill.tools import CORE_TOOLS
from tests.support.installation import Installation

REPORT = {"item_name": "my crème pan", "event_type": "placed", "location": "on the piano"}


@pytest.fixture(scope="module")
def installation():
    with Installation() as installation:
        yield installation


@pytest.fixture(scope="module")
def members(installation):
    return installation.create_household("--caregiver", "Alex", "--member", "Sam")["members"]


def test_the_official_client_acts_as_the_member_until_the_link_is_revoked(installation, members):
    environment = {**os.environ, **installation.settings, "CUSTODY_TOKEN": members["Sam"]["token"]}
    for name in ("DJANGO_SETTINGS_MODULE", "CUSTODY_ENV_FILE"):
        environment.pop(name, None)
    program = StdioServerParameters(
        command=installation.program[0],
        args=[*installation.program[1:], "stdio"],
        env={name: str(value) for name, value in environment.items()},
        cwd=installation.folder,
    )
    revoke = (
        "from access.services.links import end_links;"
        "end_links(Link.unscoped.filter(member__name='Sam'), by=None)"
    )

    async def converse(log):
        async with stdio_client(program, log) as streams, ClientSession(*streams) as session:
            await session.initialize()
            listed = (await session.list_tools()).tools
            assert [tool.name for tool in listed] == [tool.name for tool in CORE_TOOLS]
            saved = (await session.call_tool("record_item_event", REPORT)).structuredContent
            assert saved["speech"] == "Got it. Your crème pan is on the piano."
            assert saved["data"]["owner"] == "Sam"

            installation.run("shell", "-c", revoke)
            with pytest.raises(McpError, match="CUSTODY_TOKEN is unknown, expired or revoked"):
                await session.call_tool("locate_item", {"item_name": "my crème pan"})

    log_file = installation.folder / "stdio.log"
    with log_file.open("w") as log:
        asyncio.run(converse(log))
    assert "tool_call" in log_file.read_text()
    assert "piano" not in log_file.read_text()


def test_bad_lines_get_errors_and_every_request_is_answered_before_the_end(installation, members):
    call = {"name": "record_item_event", "arguments": REPORT}
    lines = [
        "not json",
        "",
        "x" * 200_000,
        json.dumps({"jsonrpc": "2.0", "method": "notifications/initialized"}),
        json.dumps({"jsonrpc": "2.0", "id": 7, "method": "tools/call", "params": call}),
    ]
    token = members["Alex"]["token"]
    output = installation.run("stdio", input="\r\n".join(lines), CUSTODY_TOKEN=token).stdout
    unreadable, too_long, saved = map(json.loads, output.splitlines())
    assert unreadable["error"]["code"] == -32700
    assert "64 KiB" in too_long["error"]["message"]
    assert (saved["id"], saved["result"]["structuredContent"]["status"]) == (7, "ok")


@pytest.mark.parametrize("token", ["wrong", ""])
def test_there_is_no_way_in_without_a_token_even_in_the_demo(installation, token):
    ping = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"})
    result = installation.run(
        "stdio", input=ping, check=False, CUSTODY_TOKEN=token, DEMO_AUTH_ENABLED="true"
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert "CUSTODY_TOKEN" in result.stderr
    assert len(result.stderr.splitlines()) == 1
