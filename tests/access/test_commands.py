import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from access.demo import demo_password
from access.models import AccessToken, Household, Member, User
from access.tokens import authenticate
from items.models import Event, Item

pytestmark = pytest.mark.django_db


def run(*arguments):
    output = StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


def create(*flags, timezone="Europe/London"):
    return json.loads(run("create_household", "Home", "--timezone", timezone, "--json", *flags))


def test_create_household_lists_everyone_with_a_working_token():
    created = create(
        "--caregiver=Carol", "--member=Sam", "--managed=Nora", "--speaker=Kitchen", "--tokens"
    )

    people = created["members"]
    assert [people[name]["username"] for name in people] == ["carol", "sam", None, None]
    for details in people.values():
        link = authenticate(details["token"]).link
        assert link.member_id == details["member_id"]
        assert link.household_id == created["household_id"]


def test_namesakes_each_get_an_entry_and_a_login():
    people = create("--caregiver=Sam", "--member=Sam")["members"]

    assert list(people) == ["Sam", "Sam (2)"]
    assert User.objects.count() == 2
    assert "token" not in people["Sam"]


@pytest.mark.parametrize(("flags", "suggests"), [((), True), (("--no-suggestions",), False)])
def test_suggestions_are_on_unless_declined(flags, suggests):
    create("--caregiver=Carol", *flags)

    assert Household.unscoped.get().suggests_places is suggests


@pytest.mark.parametrize(
    ("flags", "timezone", "cause"),
    [
        (["--member=Sam"], "UTC", "caregiver"),
        (["--caregiver=Carol"], "Mars/Olympus", "time zone"),
        (["--caregiver=Carol"], "../../etc/passwd", "time zone"),
        (["--caregiver=Carol", "--member= "], "UTC", "name"),
    ],
)
def test_a_mistake_names_its_cause_and_creates_nothing(flags, timezone, cause):
    with pytest.raises(CommandError, match=cause):
        create(*flags, timezone=timezone)

    assert not Household.unscoped.exists()
    assert not User.objects.exists()


def test_an_issued_token_is_stored_only_as_a_checksum_and_expires(clock, sam):
    token = run("issue_token", sam.member.pk, "--days=2").strip()

    assert token not in str(list(AccessToken.objects.values()))
    assert authenticate(token).link.member == sam.member
    clock.shift(timedelta(days=2, seconds=1))
    assert authenticate(token) is None


def test_an_issued_token_outlives_a_change_of_address(settings, sam):
    token = run("issue_token", sam.member.pk).strip()
    settings.MCP_URL = "https://elsewhere.example/mcp"

    assert authenticate(token).link.member == sam.member


def test_issue_token_refuses_strangers_leavers_and_bad_lifetimes(sam):
    with pytest.raises(CommandError, match="No member"):
        run("issue_token", "member_unknown")
    with pytest.raises(CommandError, match="--days"):
        run("issue_token", sam.member.pk, "--days=0")
    Member.unscoped.filter(pk=sam.member.pk).update(is_active=False)
    with pytest.raises(CommandError, match="deactivated"):
        run("issue_token", sam.member.pk)


def test_the_demo_is_seeded_once_with_weeks_of_history():
    printed = run("seed_demo")
    items = set(Item.unscoped.all())

    assert run("seed_demo") == printed
    assert set(Item.unscoped.all()) == items
    assert demo_password() in printed
    assert User.objects.get(username="alex").check_password(demo_password())
    times = sorted(Event.unscoped.values_list("occurred_at", flat=True))
    assert times[-1] - times[0] > timedelta(weeks=4)
    assert "match their history" in run("check_history")


def test_resetting_the_demo_leaves_other_households_alone(alex):
    alex.put("my keys", "on the hook")
    run("seed_demo")
    first = Household.unscoped.get(is_demo=True)

    run("seed_demo", "--reset")

    assert Household.unscoped.get(is_demo=True) != first
    assert alex.locate("my keys").data.location == "on the hook"


def test_production_has_no_demo(settings):
    settings.APP_ENV = "production"
    with pytest.raises(CommandError, match="production"):
        run("seed_demo")
