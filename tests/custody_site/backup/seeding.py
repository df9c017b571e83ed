"""Runs inside an installation, to make a household and link a client to it through OAuth."""

import json

from access.oauth.clients import register_client
from access.services.households import create_household
from access.tokens import issue_token
from tests.access.oauth.conftest import FormClient
from tests.access.oauth.flow import REDIRECT_URI, App


def seed():
    people = {"caregivers": ["Alex"], "members": ["Sam"]}
    _, (alex, sam) = create_household(name="Home", timezone="UTC", **people)
    browser = FormClient(headers={"Host": "localhost"})
    browser.force_login(alex.user)
    made = register_client("Alexa", [REDIRECT_URI])
    app = App(browser, made.client.client_id, made.secret)
    print(json.dumps({"client": app.credentials, "alex": app.link(), "sam": issue_token(sam)}))
