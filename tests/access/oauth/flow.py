"""An OAuth client and a person's browser, over Django's test client or httpx."""

import base64
import hashlib
from html.parser import HTMLParser
from urllib.parse import parse_qsl, urlencode, urlsplit

REDIRECT_URI = "https://client.example/callback"
VERIFIER = "a-verifier-that-is-long-enough-to-satisfy-pkce"
CHALLENGE = base64.urlsafe_b64encode(hashlib.sha256(VERIFIER.encode()).digest()).decode()[:-1]


class Inputs(HTMLParser):
    """The inputs of the consent form."""

    def __init__(self, response):
        super().__init__()
        self.all, self._inside = [], False
        self.feed(response.text)
        self.hidden = {i["name"]: i["value"] for i in self.all if i["type"] == "hidden"}
        self.checked = [i["value"] for i in self.all if "checked" in i]

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "form":
            self._inside = attributes.get("action") == "/oauth/authorize"
        elif tag == "input" and self._inside:
            self.all.append(attributes)

    def choices(self, name):
        return [i["value"] for i in self.all if i["name"] == name]


def answer_in(response):
    """What a redirect tells the client."""
    assert response.status_code == 302, response.text
    return dict(parse_qsl(urlsplit(response.headers["Location"]).query))


def error_in(response, status=400):
    assert (response.status_code, response.headers["Content-Type"]) == (status, "application/json")
    return response.json()["error"]


def tokens_in(response):
    assert response.status_code == 200, response.text
    return response.json()


def _given(parameters):
    return {name: value for name, value in parameters.items() if value is not None}


class App:
    """A registered client. Keywords change a request's parameters, and None leaves one out."""

    def __init__(self, http, client_id, client_secret):
        self.http = http
        self.credentials = {"client_id": client_id, "client_secret": client_secret}

    def address(self, **changes):
        parameters = {
            "client_id": self.credentials["client_id"],
            "redirect_uri": REDIRECT_URI,
            "response_type": "code",
            "scope": "mcp:tools mcp:resources",
            "state": "xyz",
            "code_challenge": CHALLENGE,
            "code_challenge_method": "S256",
        }
        return f"/oauth/authorize?{urlencode(_given(parameters | changes), doseq=True)}"

    def ask(self, **changes):
        return self.http.get(self.address(**changes))

    def answer(self, page, **answers):
        form = {**Inputs(page).hidden, "speaks_for": "me", "allow": "true", **answers}
        return self.http.post("/oauth/authorize", data=_given(form))

    def code(self, speaks_for="me", **changes):
        return answer_in(self.answer(self.ask(**changes), speaks_for=speaks_for))["code"]

    def exchange(self, code, **changes):
        usual = {"code": code, "code_verifier": VERIFIER, "redirect_uri": REDIRECT_URI}
        return self.post(grant_type="authorization_code", **usual | changes)

    def link(self, speaks_for="me", **changes):
        return tokens_in(self.exchange(self.code(speaks_for, **changes)))

    def refresh(self, tokens, **changes):
        usual = {"refresh_token": tokens["refresh_token"]}
        return self.post(grant_type="refresh_token", **usual | changes)

    def service(self, **changes):
        return self.post(grant_type="client_credentials", **changes)

    def revoke(self, token, **changes):
        return self.post("/oauth/revoke", token=token, **changes)

    def post(self, path="/oauth/token", *, headers=None, **form):
        return self.http.post(path, data=_given(self.credentials | form), headers=headers)
