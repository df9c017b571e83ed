from datetime import timedelta

import pytest

from access.services.members import grant_trust, withdraw_trust
from tests.lostmode.walking import places_offered, steps_from

pytestmark = pytest.mark.usefixtures("keys")


def test_anothers_search_is_as_absent_as_a_made_up_one(alex, sam, carol, kitchen, outsider):
    step = alex.search("my keys")
    for other in (sam, carol, kitchen, outsider, alex.saying_they_are("Sam")):
        absent = other.answer("cancel", search_session_id="search_0123456789abcdef")
        assert (absent.status, absent.item_id, absent.as_json()["data"]) == ("not_found", None, {})
        assert other.answer("cancel", search_session_id=step.data.search_session_id) == absent
        assert other.answer("cancel") == absent
    assert alex.answer("repeat") == step


def test_a_member_can_take_their_search_to_another_device(alex):
    search_id = alex.search("my keys").data.search_session_id
    phone = alex.on_another_device()
    assert phone.answer("repeat").status == "not_found"
    assert phone.answer("not_found", search_session_id=search_id).data.step == 2
    assert phone.answer("not_found").data.step == 3
    assert alex.search("my keys").data.step == 3


def test_two_people_at_one_speaker_each_answer_their_own_search(kitchen, sam, keys):
    wallet = sam.put("my wallet", "in the safe").item_id
    as_alex, as_sam = kitchen.saying_they_are("Alex"), kitchen.saying_they_are("Sam")
    as_alex.search("my keys")
    assert as_sam.answer("found").status == "not_found"
    as_sam.search("my wallet")
    assert as_alex.answer("not_found").item_id == keys
    assert as_sam.answer("found").item_id == wallet


@pytest.mark.parametrize("device", ["kitchen", "alex"])
def test_a_name_given_at_the_start_lasts_for_the_search(home, sam, device):
    device = getattr(home, device)
    sam.put("the ladder", "in my van")
    sam.report("checked_out", "the ladder")
    first = device.saying_they_are("Sam").search("the ladder")
    assert first.data.location == "in your van"
    assert device.answer("repeat") == first
    found = device.confirming("continue_lost_mode", result="found", found_location="in my shed")
    assert found.data.reported_by == "Sam"


def test_a_guests_search_never_gains_the_rights_of_the_devices_owner(alex, clock):
    alex.set_access("my keys", "private")
    alex.put("my keys", "in the safe")
    alex.put("my keys", "on the piano")
    alex.set_access("my keys", "shared")
    steps, _ = steps_from(alex, alex.saying_they_are("Sam").search("Alex's keys"))
    assert "in the safe" not in [step.data.location for step in steps]
    clock.shift(timedelta(seconds=5))
    assert "in the safe" in places_offered(alex, "my keys")


@pytest.mark.parametrize("result", ["not_found", "skip", "repeat", "found", "cancel"])
def test_hiding_an_item_ends_others_searches_as_forgetting_does(alex, sam, result):
    search_id = sam.search("Alex's keys").data.search_session_id
    alex.set_access("my keys", "private")
    hidden = sam.answer(result, search_session_id=search_id)
    alex.forget("my keys")
    assert hidden.status == "not_found"
    assert hidden == sam.answer(result, search_session_id=search_id)


def test_a_step_from_hidden_history_goes_when_trust_does(alex, carol):
    grant_trust(alex.viewer(), caregiver=carol.member)
    alex.set_access("my keys", "private")
    alex.report("home_set", "my keys", "in the safe")
    alex.set_access("my keys", "shared")
    assert carol.search("Alex's keys", already_checked=True).data.location == "in the safe"
    withdraw_trust(alex.viewer(), caregiver=carol.member)
    assert carol.answer("found").status == "clarification_required"
    assert carol.answer("repeat").data.location == "on the hook"
