import pytest
from django.test import Client

from access.console.links import TOKEN_LIFETIME
from access.models import AccessToken, Link
from access.tokens import authenticate
from items.models import Item


@pytest.fixture
def post(client, alex):
    client.force_login(alex.member.user)

    def post(view, **fields):
        body = {"member": alex.member.pk, **fields}
        return client.post(f"/simulator/{view}/", body, content_type="application/json")

    return post


def test_a_step_names_the_call_but_does_not_make_it(post):
    step = post("step", utterance="I put my wallet on the piano").json()
    assert step["call"]["tool"] == "record_item_event"
    assert not Item.unscoped.exists()
    reply = {"status": "ok", "speech": "Saved."}
    assert post("step", state=step["state"], reply=reply).json()["speech"] == "Saved."


@pytest.mark.parametrize(
    "fields",
    [{"utterance": 7}, {"utterance": "\ud800"}, {"state": {"items": 1}}, {"reply": {}}],
    ids=ascii,
)
def test_a_malformed_step_is_refused(post, fields):
    response = post("step", **fields)
    assert response.status_code == 400
    assert "Reload" in response.json()["error"]


@pytest.mark.parametrize("view", ["step", "token"])
def test_nobody_can_act_as_somebody_else(post, client, view, sam, nora, kitchen, outsider):
    for other in (sam, nora, kitchen, outsider):
        assert post(view, member=other.member.pk).status_code == 403
    client.logout()
    assert post(view).status_code == 403
    assert not AccessToken.objects.exists()


def test_a_token_needs_the_pages_csrf_token(alex):
    client = Client(enforce_csrf_checks=True)
    client.force_login(alex.member.user)
    body = {"member": alex.member.pk}
    assert client.post("/simulator/token/", body, "application/json").status_code == 403


def test_tokens_are_short_lived_and_share_one_link(clock, post, alex):
    first = post("token").json()["token"]
    link = authenticate(first).link
    assert (link.member, link.label) == (alex.member, "Simulator")
    clock.shift(TOKEN_LIFETIME)
    assert authenticate(first) is None
    assert authenticate(post("token").json()["token"]).link == link
    assert AccessToken.objects.count() == 1


def test_looking_at_the_page_links_nothing(client, alex):
    client.force_login(alex.member.user)
    response = client.get("/simulator/")
    assert "You are talking as Alex" in response.text
    assert "unsafe" not in response.headers["Content-Security-Policy"]
    assert not Link.unscoped.filter(label="Simulator").exists()


def test_a_deactivated_member_is_shut_out(post, client, alex):
    alex.member.is_active = False
    alex.member.save()
    assert client.get("/simulator/").status_code == post("token").status_code == 403
