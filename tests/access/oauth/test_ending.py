import pytest

from access.models import Role
from access.services.links import end_links_of_login, unlink
from access.services.members import change_role, deactivate_member
from access.tokens import authenticate, issue_token
from tests.access.oauth.conftest import link_of
from tests.access.oauth.flow import error_in, tokens_in


def assert_ended(app, tokens):
    assert authenticate(tokens["access_token"]) is None
    assert error_in(app.refresh(tokens)) == "invalid_grant"


def set_active(user, is_active):
    user.is_active = is_active
    user.save()


def test_links_of_one_login_and_client_end_separately(any_app, alex):
    first, second = any_app.link(), any_app.link()
    unlink(alex.viewer(), link=link_of(first))
    assert_ended(any_app, first)
    assert link_of(tokens_in(any_app.refresh(second))) == link_of(second) is not None


@pytest.mark.parametrize("hint", [None, "access_token", "nonsense"])
def test_revoking_a_refresh_token_ends_its_link(any_app, hint):
    tokens, other = any_app.link(), any_app.link()
    link = link_of(tokens)
    assert any_app.revoke(tokens["refresh_token"], token_type_hint=hint).status_code == 200
    assert_ended(any_app, tokens)
    link.refresh_from_db()
    assert link.revoked_at
    assert link_of(other)


def test_revoking_an_access_token_keeps_the_link(any_app):
    tokens = any_app.link()
    assert any_app.revoke(tokens["access_token"]).status_code == 200
    assert not link_of(tokens)
    assert link_of(tokens_in(any_app.refresh(tokens)))


def test_a_client_revokes_only_its_own_tokens(app, public_app):
    tokens = app.link()
    for token in (tokens["access_token"], tokens["refresh_token"], "unknown"):
        assert public_app.revoke(token).status_code == 200
        assert error_in(app.revoke(token, client_secret=None), 401) == "invalid_client"
    assert error_in(app.revoke(None)) == "invalid_request"
    assert link_of(tokens)


@pytest.mark.parametrize("speaks_for", ["me", "shared"])
def test_deactivating_a_member_ends_their_links(any_app, alex, carol, speaks_for):
    tokens, code = any_app.link(speaks_for), any_app.code(speaks_for)
    deactivate_member(carol.viewer(), member=alex.member)
    assert_ended(any_app, tokens)
    assert error_in(any_app.exchange(code)) == "invalid_grant"


@pytest.mark.parametrize("speaks_for", ["me", "shared"])
def test_an_inactive_login_has_no_links(any_app, alex, speaks_for):
    tokens, code = any_app.link(speaks_for), any_app.code(speaks_for)
    set_active(alex.member.user, False)
    assert_ended(any_app, tokens)
    assert error_in(any_app.exchange(code)) == "invalid_grant"


def test_reactivating_a_login_revives_nothing(app, alex, sam):
    own, shared = app.link(), app.link("shared")
    issued, housemates = issue_token(alex.member), issue_token(sam.member)
    set_active(alex.member.user, False)
    end_links_of_login(alex.member.user)
    set_active(alex.member.user, True)
    assert_ended(app, own)
    assert_ended(app, shared)
    assert not authenticate(issued)
    assert authenticate(housemates)


def test_a_former_caregiver_keeps_no_link_for_a_managed_member(app, alex, carol, nora):
    change_role(carol.viewer(), member=alex.member, role=Role.CAREGIVER)
    tokens = app.link(nora.member.pk)
    change_role(carol.viewer(), member=alex.member, role=Role.MEMBER)
    assert_ended(app, tokens)
