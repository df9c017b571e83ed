"""Ways for a synchronous test to call a real server's /mcp.

with McpClient(server.mcp_url, token) as client:  # The official client.
    reply = client.call("locate_item", item_name="my keys")

with RawClient(server.mcp_url, token) as raw:  # JSON-RPC, or any bytes, through httpx.
    response = raw.request("tools/list", headers={"Accept": None})

with ModernClient(server.mcp_url, token) as modern:  # The same, in protocol 2026-07-28.
    result = modern.result("resources/read", uri="custody://loans")
"""

import contextlib
import json
import time

import httpx
from anyio.from_thread import start_blocking_portal
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client

TIMEOUT_SECONDS = 30
# Loading the certificate store is most of the cost of a client, and tests use plain HTTP.
HTTP_OPTIONS = {"trust_env": False, "verify": False, "timeout": TIMEOUT_SECONDS}


def _authorization(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class McpClient:
    """The official MCP client, which also checks each reply against the tool's output schema."""

    def __init__(self, url, token=None):
        self.url = url
        self.token = token

    def __enter__(self):
        with contextlib.ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            self._session = stack.enter_context(
                self._portal.wrap_async_context_manager(self._connected())
            )
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *exception):
        # The client's task groups would wrap a test's own failure in exception groups.
        self._cleanup.close()

    def list_tools(self):
        return self._portal.call(self._session.list_tools).tools

    def call_tool(self, name, /, **arguments):
        """The whole `CallToolResult`."""
        return self._portal.call(self._session.call_tool, name, arguments)

    def call(self, name, /, **arguments):
        """The reply, as a dictionary."""
        return _reply_in(self.call_tool(name, **arguments).model_dump())

    @contextlib.asynccontextmanager
    async def _connected(self):
        headers = _authorization(self.token)
        async with (
            httpx.AsyncClient(headers=headers, **HTTP_OPTIONS) as http,
            streamable_http_client(self.url, http_client=http) as (read, write, _),
            ClientSession(read, write) as session,
        ):
            self.handshake = await session.initialize()
            yield session


class RawClient:
    """Sends what it is given. It keeps no connection, so it outlives a restart."""

    def __init__(self, url, token=None):
        self.url = url
        self._headers = {
            "Accept": "application/json, text/event-stream",
            "Content-Type": "application/json",
            "Connection": "close",
            **_authorization(token),
        }
        self._http = httpx.Client(**HTTP_OPTIONS)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        self._http.close()

    def send(self, body=b"", *, method="POST", headers=None):
        """A dictionary or a list goes as JSON. A header given as None is left out."""
        content = json.dumps(body) if isinstance(body, dict | list) else body
        wanted = {**self._headers, **(headers or {})}
        sent = {name: value for name, value in wanted.items() if value is not None}
        return self._http.send(httpx.Request(method, self.url, content=content, headers=sent))

    def request(self, method, params=None, *, id=1, headers=None):
        message = {"jsonrpc": "2.0", "id": id, "method": method}
        return self.send(
            message if params is None else {**message, "params": params}, headers=headers
        )

    def call_tool(self, name, /, *, headers=None, **arguments):
        """The HTTP response."""
        return self.request("tools/call", {"name": name, "arguments": arguments}, headers=headers)

    def call(self, name, /, **arguments):
        """The reply, as a dictionary."""
        response = self.call_tool(name, **arguments)
        assert response.status_code == 200, response.text
        return _reply_in(response.json()["result"])


class ModernClient(RawClient):
    def __init__(self, url, token=None, capabilities=None):
        super().__init__(url, token)
        self.capabilities = capabilities or {}

    def request(self, method, params=None, *, id=1, headers=None, version="2026-07-28"):
        message, routing = self._envelope(method, params or {}, version)
        return self.send({**message, "id": id}, headers={**routing, **(headers or {})})

    def result(self, method, **params):
        response = self.request(method, params)
        assert "result" in response.json(), response.text
        return response.json()["result"]

    @contextlib.contextmanager
    def listen(self, *uris):
        """The messages that follow the acknowledgement. A refusal raises `HTTPStatusError`."""
        params = {"notifications": {"resourceSubscriptions": uris}}
        message, routing = self._envelope("subscriptions/listen", params, "2026-07-28")
        request = httpx.Request(
            "POST", self.url, json={**message, "id": "s"}, headers={**self._headers, **routing}
        )
        request.extensions["timeout"] = httpx.Timeout(TIMEOUT_SECONDS).as_dict()
        with contextlib.closing(self._http.send(request, stream=True)) as response:
            if response.is_error:
                response.read()
                response.raise_for_status()
            messages = _messages_in(response)
            assert next(messages)["method"] == "notifications/subscriptions/acknowledged"
            yield messages

    def _envelope(self, method, params, version):
        meta = {
            "io.modelcontextprotocol/protocolVersion": version,
            "io.modelcontextprotocol/clientCapabilities": self.capabilities,
            **params.get("_meta", {}),
        }
        routing = {"MCP-Protocol-Version": version, "Mcp-Method": method}
        if name := params.get("name") or params.get("uri"):
            routing["Mcp-Name"] = str(name)
        return {"jsonrpc": "2.0", "method": method, "params": {**params, "_meta": meta}}, routing


def _messages_in(stream):
    """Pings would otherwise keep a test waiting for ever for a message that never comes."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    for line in stream.iter_lines():
        assert time.monotonic() < deadline, "No message came"
        if line.startswith("data:"):
            yield json.loads(line.removeprefix("data:"))
            deadline = time.monotonic() + TIMEOUT_SECONDS


def _reply_in(result):
    reply = result["structuredContent"]
    assert [json.loads(block["text"]) for block in result["content"]] == [reply]
    assert result["isError"] == (reply["status"] == "error")
    return reply
