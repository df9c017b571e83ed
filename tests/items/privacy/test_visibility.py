import pytest

from access.models import AuditEntry
from access.scope import viewing_as
from access.services.members import deactivate_member, withdraw_trust
from items.models import Event, Item
from tests.lostmode.walking import places_offered


@pytest.mark.parametrize(
    ("access", "finders"),
    [
        (["shared"], "owner trusted sam nora carol kitchen kitchen-as-alex guest"),
        (["restricted", "Sam"], "owner trusted sam"),
        (["private"], "owner trusted"),
    ],
)
def test_who_can_find_an_item(home, alex, trusted, outsider, diary, access, finders):
    people = {
        "owner": alex,
        "trusted": trusted,
        "sam": home.sam,
        "nora": home.nora,
        "carol": home.carol,
        "kitchen": home.kitchen,
        "kitchen-as-alex": home.kitchen.saying_they_are("Alex"),
        "guest": alex.saying_they_are("Sam"),
        "outsider": outsider,
    }
    alex.set_access("my diary", *access)
    by_name = [who for who in people if people[who].locate("Alex's diary").item_id == diary]
    by_place = [who for who in people if people[who].locate(location="the desk").data.count]
    assert by_name == by_place == finders.split()


def test_withdrawing_trust_hides_at_once(alex, trusted, diary):
    alex.set_access("my diary", "private")
    withdraw_trust(alex.viewer(), caregiver=trusted.member)
    assert trusted.locate("Alex's diary").status == "not_found"


def test_a_managed_member_trusts_the_caregivers(nora, carol, sam):
    nora.put("my purse", "under the pillow", private=True)
    assert carol.locate("Nora's purse").status == "ok"
    assert sam.locate("Nora's purse").status == "not_found"


def test_a_new_list_replaces_the_old(alex, sam, carol, diary):
    alex.set_access("my diary", "restricted", "Sam")
    alex.set_access("my diary", "restricted", carol.member.pk)
    assert sam.locate("Alex's diary").status == "not_found"
    assert carol.locate("Alex's diary").status == "ok"


def test_an_unknown_foreign_or_missing_name_gets_a_question(alex, outsider, diary):
    replies = [
        alex.call("set_item_access", item_name="my diary", visibility="restricted", **chosen)
        for chosen in (
            {"allowed_user_ids": ["Zed"]},
            {"allowed_user_ids": [outsider.member.pk]},
            {},
        )
    ]
    assert {reply.status for reply in replies} == {"clarification_required"}
    assert replies[0] == replies[1]


def may_manage(person, item_name):
    statuses = {
        person.call("forget_item", item_name=item_name).status,
        person.call("set_item_access", item_name=item_name, visibility="private").status,
    }
    assert statuses in ({"confirmation_required"}, {"forbidden"})
    return statuses == {"confirmation_required"}


def test_a_personal_item_is_managed_by_its_owner_and_those_they_trust(home, alex, trusted, diary):
    claimed = [home.kitchen.saying_they_are("Alex"), alex.saying_they_are("Sam")]
    people = [alex, trusted, home.sam, home.carol, home.kitchen, *claimed]
    assert [person for person in people if may_manage(person, "Alex's diary")] == [alex, trusted]
    alex.set_access("my diary", "restricted", "Sam")
    assert not may_manage(home.sam, "Alex's diary")


def test_a_household_item_is_its_first_reporters_until_another_reports(alex, sam, carol):
    alex.put("the ladder", "in the shed")
    assert [may_manage(p, "the ladder") for p in (alex, sam, carol)] == [True, False, True]
    sam.put("the ladder", "in the garage")
    assert [may_manage(p, "the ladder") for p in (alex, sam, carol)] == [False, False, True]


def test_caregivers_take_over_only_the_shared_items_of_someone_who_left(alex, carol, diary):
    alex.put("my ring", "in the safe", private=True)
    deactivate_member(carol.viewer(), member=alex.member)
    assert may_manage(carol, "Alex's diary")
    assert carol.locate("Alex's ring").status == "not_found"


def test_hiding_a_household_item_makes_it_ones_own(alex, carol):
    alex.put("the ladder", "in the shed")
    assert carol.set_access("the ladder", "private").data.owner == "Carol"
    assert alex.locate("the ladder").status == "not_found"


def test_making_an_unknown_thing_private_creates_it_only_if_it_is_mine(alex):
    made = alex.set_access("my ring", "private").data
    assert (made.visibility, made.state, made.location) == ("private", "unknown", None)
    for name, visibility in [
        ("Sam's hat", "private"),
        ("the hat", "private"),
        ("my hat", "shared"),
    ]:
        assert (
            alex.call("set_item_access", item_name=name, visibility=visibility).status
            == "not_found"
        )


def test_sharing_reveals_the_current_place_alone(alex, sam, trusted):
    alex.put("my ring", "in the safe", private=True)
    alex.report("home_set", "my ring", "in the vault")
    alex.report("alias_added", "my ring", alias="surprise")
    alex.put("my ring", "on the desk")
    alex.set_access("my ring", "shared")

    seen = sam.locate("Alex's ring").data
    assert (seen.location, seen.home_location) == ("on the desk", None)
    assert sam.locate("Alex's surprise").status == "not_found"
    with viewing_as(sam.viewer()):
        assert not Event.objects.exists()
    assert not {"in the safe", "in the vault"} & set(places_offered(sam, "Alex's ring"))
    assert {"in the safe", "in the vault"} <= set(places_offered(trusted, "Alex's ring"))


def test_a_hidden_home_is_assumed_only_for_those_who_may_know_it(alex, sam):
    alex.report("home_set", "my ring", "in the vault", private=True)
    alex.set_access("my ring", "shared")
    sam.report("checked_out", "Alex's ring")
    assert "vault" not in str(sam.report("checked_in", "Alex's ring"))
    assert "vault" not in str(sam.locate("Alex's ring"))
    assert sam.locate(location="the vault").data.count == 0
    assert alex.locate("my ring").data.location == "in the vault"


def test_a_chosen_member_keeps_only_their_own_hidden_reports(alex, sam):
    alex.put("my ring", "in the safe", private=True)
    alex.set_access("my ring", "restricted", "Sam")
    sam.put("Alex's ring", "in the van")
    alex.put("my ring", "on the desk")
    places = places_offered(sam, "Alex's ring")
    assert places[:2] == ["on the desk", "in the van"]
    assert "in the safe" not in places


def test_hiding_and_forgetting_leave_the_same_nameless_line(alex, sam, diary):
    alex.put("my wallet", "on the piano")
    alex.set_access("my diary", "private")
    alex.forget("my wallet")
    alex.set_access("my diary", "restricted", "Carol")
    alex.forget("my diary")
    with viewing_as(sam.viewer()):
        hidden, forgotten = ({**line, "id": ""} for line in AuditEntry.objects.values())
    assert hidden == forgotten
    assert hidden["actor_id"] == alex.member.pk
    assert not Item.unscoped.exists()
