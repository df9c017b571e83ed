"""Uses everything in protocol 2026-07-28 with SDK 2's client. It runs in SDK 2's environment.

Its argument is JSON: how to reach the server as Alex, and /mcp with Sam's token.
"""

import json
import os
import sys

import anyio
import httpx2
from mcp import Client, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client

URIS = [f"custody://{name}" for name in ("loans", "changes", "briefing", "hand-over")]


class Person:
    def __init__(self):
        self.agrees, self.asked = True, []

    async def __call__(self, context, form):
        self.asked.append(form.message)
        if not self.agrees:
            return types.ElicitResult(action="decline")
        ticked = dict.fromkeys(form.requested_schema["required"], True)
        return types.ElicitResult(action="accept", content=ticked)


def over_http(url, token):
    http = httpx2.AsyncClient(
        headers={"Authorization": f"Bearer {token}"}, trust_env=False, verify=False, timeout=30
    )
    return streamable_http_client(url, http_client=http)


async def call(client, tool, **arguments):
    return (await client.call_tool(tool, arguments)).structured_content


async def report(client, name, event_type="placed", **arguments):
    reply = await call(
        client, "record_item_event", item_name=name, event_type=event_type, **arguments
    )
    assert reply["status"] == "ok", reply


async def read(client, uri):
    return json.loads((await client.read_resource(uri)).contents[0].text)


async def the_person_is_asked(alex, person):
    await report(alex, "my kite", location="in the loft")
    await report(alex, "my tent", location="in the loft")
    await call(alex, "add_task", text="water the ferns", assignee="Alex")
    move = {"item_name": "everything", "from_location": "the loft", "location": "in the van"}
    for tool, arguments, subject in [
        ("record_item_event", {**move, "event_type": "moved"}, "van"),
        ("set_item_access", {"item_name": "my kite", "visibility": "private"}, "kite"),
        ("forget_item", {"item_name": "my tent"}, "tent"),
        ("hand_over", {"to_member": "Sam"}, "ferns"),
        ("request_purchase", {"what": "a kettle"}, "kettle"),
    ]:
        before = [await read(alex, uri) for uri in URIS]
        person.agrees, person.asked = False, []
        refused = await call(alex, tool, **arguments, confirmed=True)
        assert "nothing was saved" in refused["speech"], refused
        assert [await read(alex, uri) for uri in URIS] == before
        person.agrees = True
        done = await call(alex, tool, **arguments)
        assert done["status"] in ("ok", "completed"), done
        assert [subject in message for message in person.asked] == [True, True], person.asked
    assert (await call(alex, "locate_item", item_name="my tent"))["status"] == "not_found"
    assert (await read(alex, "custody://hand-over"))["hand_overs"][0]["to"] == "Sam"


async def changes_are_told(alex, sam):
    assert set(URIS) <= {str(one.uri) for one in (await alex.list_resources()).resources}
    await report(sam, "the drill", location="in the shed")
    async with alex.listen(resource_subscriptions=["custody://loans", "custody://x"]) as changes:
        assert changes.honored.resource_subscriptions == ["custody://loans"]
        assert (await read(alex, "custody://loans"))["count"] == 0
        await report(sam, "the drill", "checked_out", holder_id="Pat")
        assert (await anext(changes)).uri == "custody://loans"
        assert (await read(alex, "custody://loans"))["loans"][0]["holder"] == "Pat"


async def prompts_are_offered(alex):
    assert [one.name for one in (await alex.list_prompts()).prompts] == ["hand_over", "search"]
    for name, argument in [("hand_over", "to_member"), ("search", "item_name")]:
        assert "Zoë" in (await alex.get_prompt(name, {argument: "Zoë"})).messages[0].content.text


async def unlinking_ends_the_stream(alex, unlink):
    async with alex.listen(resource_subscriptions=URIS) as changes:
        await anyio.run_process(unlink)
        assert [change async for change in changes] == []


async def main(url, tokens, stdio, unlink):
    person, server = Person(), over_http(url, tokens["Alex"])
    if stdio:
        environment = {**os.environ, "CUSTODY_TOKEN": tokens["Alex"]}
        server = StdioServerParameters(command=stdio[0], args=stdio[1:], env=environment)
    async with (
        Client(server, elicitation_callback=person) as alex,
        Client(over_http(url, tokens["Sam"])) as sam,
    ):
        assert alex.protocol_version == sam.protocol_version == "2026-07-28"
        assert alex.server_capabilities.resources.subscribe
        await the_person_is_asked(alex, person)
        await changes_are_told(alex, sam)
        await prompts_are_offered(alex)
        await unlinking_ends_the_stream(alex, unlink)


if __name__ == "__main__":
    anyio.run(lambda: main(**json.loads(sys.argv[1])))
