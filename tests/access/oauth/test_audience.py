import pytest

from access.models import AccessToken
from tests.access.oauth.conftest import link_of
from tests.access.oauth.flow import answer_in, error_in, tokens_in

MCP_URL = "https://custody.example/mcp"


@pytest.fixture(autouse=True)
def _public_address(settings):
    settings.MCP_URL = MCP_URL


@pytest.mark.parametrize(
    "resource",
    [None, MCP_URL, f"{MCP_URL}/", "HTTPS://Custody.Example:443/mcp", [MCP_URL, MCP_URL]],
)
def test_every_token_is_bound_to_this_server(app, resource):
    tokens = tokens_in(app.exchange(app.code(resource=MCP_URL), resource=resource))
    assert link_of(tokens_in(app.refresh(tokens, resource=resource)))
    assert link_of(app.link(resource=resource))
    assert tokens_in(app.service(resource=resource))
    assert [token.resource for token in AccessToken.objects.all()] == [[MCP_URL]] * 4


@pytest.mark.parametrize(
    "resource",
    [
        "https://other.example/mcp",
        "https://custody.example",
        "http://custody.example/mcp",
        "https://custody.example:8443/mcp",
        "https://custody.example:port/mcp",
        "https://user@custody.example/mcp",
        "https://[",
        "mcp",
        *(MCP_URL + end for end in ("/more", "x", "?a", "#a")),
        ["https://other.example/mcp", MCP_URL],
    ],
)
def test_a_foreign_resource_is_refused_and_spoils_nothing(app, resource):
    assert answer_in(app.ask(resource=resource))["error"] == "invalid_target"
    assert error_in(app.service(resource=resource)) == "invalid_target"
    code = app.code()
    assert error_in(app.exchange(code, resource=resource)) == "invalid_target"
    tokens = tokens_in(app.exchange(code))
    assert error_in(app.refresh(tokens, resource=resource)) == "invalid_target"
    assert tokens_in(app.refresh(tokens))


def test_a_link_waits_while_the_server_has_another_address(any_app, settings):
    tokens = any_app.link()
    settings.MCP_URL = "https://moved.example/mcp"
    assert not link_of(tokens)
    assert error_in(any_app.refresh(tokens)) == "invalid_target"
    settings.MCP_URL = MCP_URL
    assert link_of(tokens_in(any_app.refresh(tokens)))
