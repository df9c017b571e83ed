import pytest
from django.test import Client

from access.models import Household, Invitation, Member, User
from items.models import Item
from tests.access.console.browsing import audited, shown_once, with_password

NEW = "/admin/households/new/"
ANSWERS = {"name": "Oak Lane", "timezone": "America/Chicago", "caregiver": "Rae", "login": "new"}


@pytest.mark.parametrize("suggests", [True, False])
def test_one_form_sets_up_a_household_and_gives_its_invitation(site, suggests):
    response = site.post(NEW, {**ANSWERS, "suggests_places": "on" if suggests else ""})

    rae = Member.unscoped.get(name="Rae", role="caregiver")
    assert (rae.household.timezone, rae.household.suggests_places) == ("America/Chicago", suggests)
    assert "Join Oak Lane" in Client().get(shown_once(response, "invitation")).text
    assert audited() == [("member_added", None, "Rae"), ("member_invited", None, "Rae")]


def test_the_caregiver_may_have_a_login_already(site, operator, alex):
    login = with_password(alex.member.user)
    site.post(NEW, {**ANSWERS, "login": "mine"})
    site.post(NEW, {**ANSWERS, "login": "existing", "username": login.username.upper()})

    assert {rae.user for rae in Member.unscoped.filter(name="Rae")} == {operator, login}
    assert not Invitation.unscoped.exists()
    assert "Oak Lane" in site.get("/console/").text


@pytest.mark.parametrize(
    ("answers", "error"),
    [
        ({"timezone": ""}, "Choose a time zone."),
        ({"caregiver": "..."}, "at least one letter"),
        ({"login": "existing", "username": "nobody"}, "a login on this server"),
        ({"login": "existing"}, "a login on this server"),
        ({"login": "existing", "username": "gone"}, "deactivated"),
        ({"username": "olive"}, "or leave this empty"),
    ],
)
def test_a_bad_answer_sets_up_nothing(site, answers, error):
    User.objects.create_user("gone", is_active=False)
    assert error in site.post(NEW, {**ANSWERS, **answers}).text
    assert (Household.unscoped.count(), User.objects.count()) == (0, 2)


def test_only_an_unused_login_gets_a_fresh_invitation(site, home, alex, sam, nora, outsider):
    def invite(person):
        return site.post(f"/admin/households/{home.household.pk}/invite/{person.member.pk}/")

    with_password(alex.member.user)
    assert [invite(one).status_code for one in (alex, nora, outsider)] == [403, 404, 404]
    assert "Join Maple Street" in Client().get(shown_once(invite(sam), "invitation")).text


def test_erasing_needs_the_name_and_spares_the_rest(site, operator, home, alex, outsider):
    home.add("Olive", user=operator)
    alex.put("the ladder", "in the shed")
    outsider.put("the rake", "in the barn")
    path = f"/admin/households/{home.household.pk}/erase/"
    assert "Nothing was erased" in site.post(path, {"name": "Elm Road"}).text
    assert Item.unscoped.count() == 2

    assert "has been erased" in site.post(path, {"name": "maple street"}, follow=True).text

    assert Item.unscoped.get().name == "rake"
    assert not User.objects.filter(pk=alex.member.user_id).exists()
