import re

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType

from access.models import AccessToken, AuditEntry, Household, User
from access.oauth.clients import register_client
from access.services.members import grant_trust
from access.tokens import issue_token
from tests.access.console.browsing import queries_for, signed_in, with_password
from tests.access.operator.pages import every_path
from tests.support.cast import Cast
from tests.support.factories import MemberFactory, UserFactory


def links_on(response):
    return set(re.findall(r'href="(.*?)"', response.text))


def test_only_an_operator_gets_in(client, carol, sam, registered):
    carols = signed_in(carol)
    for path in every_path(sam.member, registered.client):
        assert client.get(path).url == client.post(path).url == f"/accounts/login/?next={path}"
        assert carols.get(path).status_code == carols.post(path).status_code == 403
    assert not AuditEntry.unscoped.exists()


def test_the_admins_usual_login_page_signs_nobody_in(client, operator):
    response = client.post("/admin/login/", {"username": "olive", "password": "anything"})
    assert response.url == "/accounts/login/?next=/admin/"
    assert "sessionid" not in client.cookies


@pytest.mark.parametrize(
    "path", ["auth/group/", "access/user/", "access/accesstoken/", "items/item/", "axes/"]
)
def test_no_stock_or_library_admin_is_served(site, path):
    assert site.get(f"/admin/{path}").status_code == 404


def test_no_page_shows_a_secret_or_varies_with_what_is_recorded(site, alex, carol, registered):
    token = issue_token(alex.member)
    secrets = [token, AccessToken.objects.get().token_checksum, registered.secret]
    secrets += [with_password(alex.member.user).password, registered.client.client_secret]

    def every_page():
        pages = (site.get(path).text for path in every_path(alex.member, registered.client))
        return re.sub(r'value="\w{64}"', "", "".join(pages))

    before = every_page()
    alex.put("the ladder", "in the shed")
    alex.put("my diary", "under the bed", private=True)
    grant_trust(alex.viewer(), caregiver=carol.member)

    assert every_page() == before
    assert not [secret for secret in secrets if secret[-12:] in before]
    assert not LogEntry.objects.exists()


def test_a_list_takes_a_search_and_no_other_lookup(site, alex):
    assert alex.member.user.username in site.get("/admin/logins/?password__startswith=zz").text
    found = site.get("/admin/logins/?q=OLI").text
    assert "olive" in found
    assert alex.member.user.username not in found


def test_a_list_offers_to_add_only_what_can_be_added(site):
    assert ">Set up a household</a>" in site.get("/admin/households/").text
    assert ">Register a client</a>" in site.get("/admin/clients/").text
    assert "/new/" not in site.get("/admin/logins/").text


def test_a_list_is_filtered_sorted_and_paged(site):
    User.objects.bulk_create(User(username=f"u{n:02}", is_active=n != 7) for n in range(60))

    def listed(query):
        page = site.get(f"/admin/logins/?{query}", follow=True)
        return [login.username for login in page.context["cl"].result_list]

    assert listed("status=deactivated") == ["u07"]
    assert listed("status=operator&q=u0") == []
    assert listed("o=-1")[0] == "u59"
    assert listed("page=2") == listed("p=2") == [f"u{n}" for n in range(49, 60)]
    for nonsense in ("page=9", "page=x", "status=x", "q=%00", "_popup=1&_to_field=x"):
        assert listed(nonsense) == listed("")


def test_the_stock_save_and_delete_are_out_of_reach(site, operator, alex):
    User.objects.update(is_superuser=True)
    home = f"/admin/households/{alex.member.household_id}/"
    assert site.post(home, {"name": "Other", "_saveasnew": "1"}).status_code == 405
    assert {site.get(f"{home}{view}/").status_code for view in ("delete", "history")} == {404}
    ticked = {"_selected_action": alex.member.user_id, "index": 0, "post": "yes"}
    site.post("/admin/logins/", {"action": "delete_selected", **ticked})
    assert (Household.unscoped.get().name, alex.member.user) == (
        "Maple Street",
        User.objects.get(pk=alex.member.user_id),
    )


@pytest.mark.parametrize("path", ["logins/99999999999999999999/", "clients/0/", "households/x/"])
def test_an_unknown_id_is_not_found(site, path):
    assert site.get(f"/admin/{path}").status_code == 404


@pytest.mark.parametrize(
    ("path", "queries"),
    [("households/", 5), ("logins/", 5), ("clients/", 4), ("households/{}/", 5)],
)
def test_queries_do_not_grow_with_the_rows(site, home, path, queries):
    ContentType.objects.get_for_model(Household)
    for _ in range(2):
        Cast()
        home.add("Zoe")
        register_client("Assistant", [], service_only=True)
        assert queries_for(site, f"/admin/{path.format(home.household.pk)}") == queries


def test_the_front_page_leads_each_visitor_to_their_place(client, site, operator, alex):
    assert {"/accounts/login/", "/simulator/"} <= links_on(client.get("/"))
    assert signed_in(alex).get("/").url == "/console/"
    assert site.get("/").url == "/admin/"
    assert "not in a household" in signed_in(UserFactory()).get("/").text
    MemberFactory(user=operator)
    assert {"/console/", "/admin/"} <= links_on(site.get("/"))


def test_the_front_page_explains_a_first_start_and_offers_no_form(client, operator):
    assert "createsuperuser" not in client.get("/").text
    User.objects.update(is_active=False)
    first = client.get("/").text
    assert "custody createsuperuser" in first
    assert "<form" not in first
