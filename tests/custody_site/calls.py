"""The least that these tests need to call a tool on a running server."""


def call_tool(server, tool, *, token=None, headers=None, **arguments):
    request = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": tool, "arguments": arguments},
    }
    authorization = {"Authorization": f"Bearer {token}"} if token else {}
    return server.http.post("/mcp", json=request, headers=authorization | (headers or {}))


def status_of(response):
    return response.json()["result"]["structuredContent"]["status"]


def new_token(server):
    return server.installation.create_household("--caregiver", "Sam")["members"]["Sam"]["token"]
