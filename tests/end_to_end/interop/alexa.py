"""The requests that Amazon's documentation shows Alexa+ making. No real traffic was captured."""

import base64
import hashlib
import secrets
from urllib.parse import urlencode

HANDSHAKE = {
    "protocolVersion": "2025-03-26",
    "capabilities": {"roots": {"listChanged": True}},
    "clientInfo": {"name": "Alexa+ MCP Client", "version": "1.0.0"},
}


class Alexa:
    """It is told the MCP URL and its credentials, and discovers the rest."""

    def __init__(self, site, redirect_uri):
        self.http = site.http
        self.mcp_url = site.mcp_url
        self.redirect_uri = redirect_uri
        self.client_id, self.secret = site.register_client("Alexa", redirect_uri)
        self.state = secrets.token_urlsafe(600)
        self._verifier = secrets.token_urlsafe(48)

    def discover(self):
        self.resource = self._get("/.well-known/oauth-protected-resource")
        issuer = self.resource["authorization_servers"][0]
        self.server = self._get(f"{issuer}/.well-known/oauth-authorization-server")

    def service_token(self):
        return self._token("client_credentials", scope="mcp:service", resource=self.mcp_url)

    def authorization_url(self):
        digest = hashlib.sha256(self._verifier.encode()).digest()
        query = {
            "client_id": self.client_id,
            "redirect_uri": self.redirect_uri,
            "response_type": "code",
            "scope": " ".join(["openid", *self.resource["scopes_supported"]]),
            "state": self.state,
            "code_challenge": base64.urlsafe_b64encode(digest).rstrip(b"="),
            "code_challenge_method": "S256",
            "resource": self.mcp_url,
        }
        return f"{self.server['authorization_endpoint']}?{urlencode(query)}"

    def exchange(self, code):
        return self._token(
            "authorization_code",
            code=code,
            redirect_uri=self.redirect_uri,
            client_id=self.client_id,
            code_verifier=self._verifier,
            resource=self.mcp_url,
        )

    def refresh(self, refresh_token):
        return self._token("refresh_token", refresh_token=refresh_token)

    def request(self, token, method, params, *, id="4e3bdaee-1"):
        headers = {"Accept": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        message = {"jsonrpc": "2.0", "id": id, "method": method, "params": params}
        return self.http.post(self.mcp_url, json=message, headers=headers)

    def call(self, token, tool, **arguments):
        return self.request(token, "tools/call", {"name": tool, "arguments": arguments})

    def _get(self, url):
        return self.http.get(url).raise_for_status().json()

    def _token(self, grant_type, **form):
        form["grant_type"] = grant_type
        credentials = (self.client_id, self.secret)
        return self.http.post(self.server["token_endpoint"], data=form, auth=credentials)
