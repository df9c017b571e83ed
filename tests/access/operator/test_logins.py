import pytest
from django.test import Client

from access.errors import Forbidden
from access.models import User
from access.services import logins
from access.tokens import authenticate, issue_token
from tests.access.console.browsing import PASSWORD, signed_in, with_password
from tests.support.factories import UserFactory


def page_of(login, action=""):
    return f"/admin/logins/{login.pk}/{action}"


def sign_in(login, password=PASSWORD):
    answers = {"username": login.username, "password": password}
    return Client().post("/accounts/login/", answers).status_code


def twice(password):
    return {"new_password1": password, "new_password2": password}


@pytest.fixture
def login(alex):
    return with_password(alex.member.user)


def test_a_new_password_ends_sessions_and_its_owner_is_told(site, login):
    session = signed_in(login)
    assert "too short" in site.post(page_of(login, "password/"), twice("short")).text
    assert session.get("/console/").status_code == 200

    site.post(page_of(login, "password/"), twice("seven green kettles"))

    assert session.get("/console/").status_code == 302
    assert (sign_in(login), sign_in(login, "seven green kettles")) == (200, 302)
    login.refresh_from_db()
    assert "operator set a new password for you" in signed_in(login).get("/console/privacy/").text


def test_reactivating_a_login_revives_none_of_its_links(site, alex, login):
    token = issue_token(alex.member)
    assert authenticate(token)
    site.post(page_of(login, "deactivate/"))
    assert sign_in(login) == 200

    site.post(page_of(login, "reactivate/"))
    assert sign_in(login) == 302
    assert authenticate(token) is None


def test_deactivating_an_only_caregiver_carries_a_warning(site, home, carol):
    path = page_of(carol.member.user, "deactivate/")
    assert "Maple Street will have no caregiver" in site.get(path).text
    home.add("Dana", caregiver=True)
    assert "will have no caregiver" not in site.get(path).text


def test_an_operator_is_made_and_removed(site, login, sam):
    theirs = signed_in(login)
    site.post(page_of(login, "make-operator/"))
    assert theirs.get("/admin/").status_code == 200
    site.post(page_of(login, "remove-operator/"))
    assert theirs.get("/admin/").status_code == 403
    assert "has a password" in site.post(page_of(sam.member.user, "make-operator/")).text


def test_the_server_cannot_lose_its_last_operator(site, operator):
    for action in ("deactivate/", "remove-operator/"):
        assert site.post(page_of(operator, action)).status_code == 403
    other = UserFactory(is_staff=True)
    logins.remove_operator(other, by=operator)
    with pytest.raises(Forbidden):
        logins.remove_operator(operator, by=other)
    assert User.objects.get(is_staff=True, is_active=True) == operator


def test_a_lock_out_is_shown_and_cleared_for_one_login(site, login, sam):
    other = with_password(sam.member.user)
    assert "Clear the lock-out" not in site.get(page_of(login)).text
    for _ in range(5):
        sign_in(login, "wrong")
        sign_in(other, "wrong")
    assert sign_in(login) == 429
    assert "Clear the lock-out" in site.get(page_of(login)).text

    site.post(page_of(login, "unlock/"))

    assert (sign_in(login), sign_in(other)) == (302, 429)


def test_the_lists_actions_reach_only_the_ticked_logins(site, operator, login, sam):
    def run(action):
        site.post("/admin/logins/", {"action": action, "_selected_action": login.pk, "index": 0})

    for _ in range(5):
        sign_in(login, "wrong")
    for one in (login, sam.member.user):
        logins.deactivate(one, by=operator)
    run("reactivate_selected")
    assert User.objects.get(is_active=False) == sam.member.user
    assert sign_in(login) == 429
    run("unlock_selected")
    assert sign_in(login) == 302
