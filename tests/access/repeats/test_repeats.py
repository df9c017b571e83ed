import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from urllib.parse import urlsplit

import httpx
import pytest
from django.urls import reverse

from access.models import Application, Link, Member, Submission
from access.oauth.clients import register_client
from access.services import invitations, members
from custody_site.ops.housekeeping import clear_expired
from items.models import Event
from tests.access.accounts.steps import is_signed_in, new_password, whole_database
from tests.access.console.browsing import PASSWORD, shown_once, with_password
from tests.access.oauth.conftest import FormClient
from tests.access.oauth.flow import REDIRECT_URI, App, Inputs, answer_in, tokens_in
from tests.access.oauth.live import linking_server
from tests.access.repeats.forms import before_the_answer, browser, form_on
from tests.items.console.visitor import item_called, url, words
from tests.support.factories import UserFactory

GRAN = {"name": "Gran", "kind": "member"}


@pytest.fixture
def client(carol):
    return browser(carol.member.user)


@pytest.fixture
def registering(db):
    """The operator's browser, and a function that sends the form whose answer is a secret."""
    client = browser(UserFactory(is_staff=True))
    form = form_on(client, reverse("operator:access_application_add"))
    fields = form.given | {"kind": "confidential"} | {"name": "Zither", "redirects": REDIRECT_URI}
    return client, lambda sender=client: sender.post(form.action, fields)


def grans():
    return Member.unscoped.filter(name="Gran").count()


def test_joining_twice_ends_signed_in(carol):
    nina = members.add_member(carol.viewer(), name="Nina", role="member", managed=False)
    address, client = urlsplit(invitations.invite(carol.viewer(), member=nina)).path, browser()
    fields = form_on(client, address).given | new_password()
    early = before_the_answer(client)
    client.post(address, fields)
    assert early.post(address, fields, follow=True).text.count("You have joined") == 1
    assert is_signed_in(early)


def test_signing_out_ends_what_a_resent_form_could_give(carol):
    login, client = with_password(carol.member.user), browser()
    fields = form_on(client, "/accounts/login/").given
    fields |= {"username": login.username, "password": PASSWORD}
    client.post("/accounts/login/", fields)
    client.post("/accounts/logout/", form_on(client, "/accounts/logout/").given)
    assert client.post("/accounts/login/", fields).status_code == 403
    assert not is_signed_in(client)


def test_a_secret_is_shown_again_only_for_a_moment_and_only_to_its_browser(clock, registering):
    _, send = registering
    secret = shown_once(send(), "client-secret")
    assert shown_once(send(), "client-secret") == secret
    assert send(browser()).status_code == 403
    assert secret not in whole_database()
    assert "Zither" not in str(list(Submission.objects.values()))
    clock.shift(timedelta(minutes=3))
    assert "Nothing was done a second time" in words(send())
    assert Application.objects.count() == 1


def test_a_code_that_was_collected_is_not_sent_again(client):
    made = register_client("Alexa", [REDIRECT_URI])
    app, links = App(client, made.client.client_id, made.secret), Link.unscoped.count()
    page = app.ask()
    code = answer_in(app.answer(page))["code"]
    assert answer_in(app.answer(page))["code"] == code
    app.http = FormClient()
    tokens_in(app.exchange(code))
    app.http = client
    assert "already sent" in words(app.answer(page))
    assert Link.unscoped.count() == links + 1


def test_back_after_deactivating_lands_on_the_result(client, sam, alex):
    address = url("person_deactivate", sam.member)
    result = client.post(address, form_on(client, address).given)["Location"]
    back = client.get(address, follow=True)
    assert back.redirect_chain == [(result, 302)]
    assert "You have already sent that form" in words(back)
    assert browser(alex.member.user).get(address).status_code == 403


def test_back_to_a_page_that_leads_to_itself_is_no_loop(client, alex):
    alex.put("my torch", "in the hall")
    address = url("scan", item_called("torch"))
    client.post(address, form_on(client, address).given | {"action": "here"})
    alex.forget("my torch")
    assert client.get(address).status_code == 404


def test_a_change_of_mind_on_one_page_is_no_repeat(client, alex):
    alex.put("the ladder", "in the hall")
    address = url("item_move", item_called("ladder"))
    given, places = form_on(client, address).given, ["in the shed", "in the loft", "in the shed"]
    for place in places:
        client.post(address, given | {"location": place})
    assert [event.location for event in Event.unscoped.order_by("pk")][1:] == places


def test_a_form_that_is_opened_again_works_again(client, nora):
    address = url("person_invite", nora.member)
    answers = [client.post(address, form_on(client, address).given) for _ in "12"]
    assert len({shown_once(answer, "invitation") for answer in answers}) == 2


def test_a_program_that_sends_its_cookie_as_the_token_can_repeat_itself(client, nora, clock):
    address = url("person_invite", nora.member)
    client.get(address)
    fields = {"csrfmiddlewaretoken": client.cookies["csrftoken"].value}
    first, tapped = (shown_once(client.post(address, fields), "invitation") for _ in "12")
    clock.shift(timedelta(seconds=11))
    assert first == tapped != shown_once(client.post(address, fields), "invitation")


def test_a_refused_form_leaves_nothing_behind(client):
    given = form_on(client, url("person_add")).given
    assert "There is a problem" in words(client.post(url("person_add"), given))
    assert browser().post(url("person_add"), given | GRAN).status_code == 403
    assert not Submission.objects.exists()


def test_a_form_whose_worker_died_is_not_done_again(client, clock):
    fields = form_on(client, url("person_add")).given | GRAN
    client.post(url("person_add"), fields)
    Submission.objects.update(sealed_answer="")
    clock.shift(timedelta(minutes=2))
    assert "Check whether it was saved" in words(client.post(url("person_add"), fields))
    assert grans() == 1
    clock.shift(Submission.LIFETIME)
    assert clear_expired()["sent_forms"] == 1


def test_taps_at_once_on_two_workers_get_one_answer(db):
    with linking_server() as server:
        app = server.apps["public"]
        fields = Inputs(app.ask()).hidden | {"speaks_for": "me", "allow": "true"}

        def tap(_):
            address, cookies = f"{server.url}/oauth/authorize", dict(app.http.cookies)
            answer = httpx.post(address, data=fields, cookies=cookies, trust_env=False, timeout=60)
            return answer_in(answer)["code"]

        with ThreadPoolExecutor(10) as pool:
            (code,) = set(pool.map(tap, range(10)))
        tokens_in(app.exchange(code))
        assert len(re.findall("/unlink/", app.http.get(url("devices")).text)) == 2
