import pytest
from django.core import checks

SITE = "https://custody.example"


@pytest.fixture(autouse=True)
def _public_address(settings):
    settings.PUBLIC_URL, settings.MCP_URL = SITE, f"{SITE}/mcp"


@pytest.mark.parametrize("suffix", ["", "/mcp"])
def test_the_authorization_server_document(client, suffix):
    methods = ["client_secret_basic", "client_secret_post", "none"]
    assert client.get(f"/.well-known/oauth-authorization-server{suffix}").json() == {
        "issuer": SITE,
        "authorization_endpoint": f"{SITE}/oauth/authorize",
        "token_endpoint": f"{SITE}/oauth/token",
        "revocation_endpoint": f"{SITE}/oauth/revoke",
        "scopes_supported": ["mcp:tools", "mcp:resources", "mcp:service"],
        "response_types_supported": ["code"],
        "response_modes_supported": ["query"],
        "grant_types_supported": ["authorization_code", "client_credentials", "refresh_token"],
        "code_challenge_methods_supported": ["S256"],
        "token_endpoint_auth_methods_supported": methods,
        "revocation_endpoint_auth_methods_supported": methods,
        "authorization_response_iss_parameter_supported": True,
    }


@pytest.mark.parametrize("suffix", ["", "/mcp"])
def test_the_protected_resource_document(client, suffix):
    assert client.get(f"/.well-known/oauth-protected-resource{suffix}").json() == {
        "resource": f"{SITE}/mcp",
        "resource_name": "Custody",
        "authorization_servers": [SITE],
        "scopes_supported": ["mcp:tools", "mcp:resources"],
        "bearer_methods_supported": ["header"],
    }


@pytest.mark.parametrize("path", ["/.well-known/oauth-authorization-server", "/oauth/token"])
def test_a_client_in_a_browser_passes_the_preflight(client, path):
    response = client.options(path)
    assert (response.status_code, response["Access-Control-Allow-Origin"]) == (204, "*")


@pytest.mark.parametrize("prefix", ["/", "/o/", "/oauth/"])
@pytest.mark.parametrize(
    "page", ["register/", "applications/register/", "device-authorization/", "introspect/"]
)
def test_the_toolkits_other_pages_are_absent(http, prefix, page):
    assert http.get(prefix + page).status_code == 404


def test_the_toolkits_deployment_checks_pass():
    found = checks.run_checks(tags=["security"], include_deployment_checks=True)
    assert [message for message in found if message.id.startswith("oauth2_provider")] == []
