from datetime import timedelta

from items.models import Item
from items.services.details import list_place
from tests.lostmode.walking import places_offered, steps_from


def test_last_reported_then_home_then_listed_then_history_each_with_its_reason(alex, keys):
    list_place(alex.viewer(), item=Item.unscoped.get(pk=keys), location="in the car")
    steps, _ = steps_from(alex, alex.search("my keys"))
    assert [(step.data.step, step.data.location, step.data.why) for step in steps] == [
        (1, "on the piano", "Last reported there"),
        (2, "on the hook", "Usually kept there"),
        (3, "in the car", "On the household's list of places to check"),
        (4, "in the drawer", "Left there before"),
    ]


def test_a_step_holds_one_place(alex, keys):
    step = alex.search("my keys")
    assert step.next_action == "continue_lost_mode"
    assert "check on the piano" in step.speech
    assert not any(word in str(step.as_json()) for word in ("hook", "drawer"))


def test_frequent_places_and_finds_outrank_a_single_visit(alex, clock):
    visits = ["in the bag", "on the desk", "in the bag", "in the van", "in the bag", "on the bed"]
    alex.report("found", "my keys", "under the sofa")
    for place in visits:
        clock.shift(timedelta(hours=1))
        alex.put("my keys", place)
    steps, _ = steps_from(alex, alex.search("my keys"))
    assert [(step.data.location, step.data.why) for step in steps[1:]] == [
        ("in the bag", "Often left there"),
        ("under the sofa", "Found there before"),
        ("in the van", "Left there before"),
        ("on the desk", "Left there before"),
    ]


def test_a_recent_visit_outranks_two_old_ones(alex, clock):
    for place in ("in the attic", "in the attic"):
        alex.put("my keys", place)
        clock.shift(timedelta(days=100))
    alex.put("my keys", "on the desk")
    alex.put("my keys", "on the bed")
    assert places_offered(alex, "my keys") == ["on the bed", "on the desk", "in the attic"]


def test_two_wordings_of_a_place_are_offered_once(alex):
    alex.put("my keys", "in my work bag")
    alex.report("home_set", "my keys", "in the work bag")
    alex.put("my keys", "on the piano")
    assert places_offered(alex, "my keys") == ["on the piano", "in the work bag"]


def test_other_items_places_are_never_offered(alex, keys):
    alex.put("my wallet", "in the safe")
    assert places_offered(alex, "my wallet") == ["in the safe"]


def test_already_checked_skips_the_last_place_and_disputes_it(alex, sam, keys):
    assert alex.search("my keys", already_checked=True).data.location == "on the hook"
    assert sam.locate("Alex's keys").data.evidence == "disputed"
    assert places_offered(alex, "my keys") == ["on the hook", "in the drawer"]


def test_not_there_disputes_the_last_place_and_a_skip_does_not(alex, sam, keys):
    alex.search("my keys")
    alex.answer("skip")
    assert alex.locate("my keys").data.evidence == "reported"
    sam.search("Alex's keys")
    sam.answer("not_found")
    assert alex.locate("my keys").data.evidence == "disputed"


def test_a_place_that_somebody_else_has_checked_comes_last(alex, sam, keys):
    sam.search("Alex's keys", already_checked=True)
    assert places_offered(alex, "my keys") == ["on the hook", "in the drawer", "on the piano"]


def test_an_undone_place_never_returns_even_in_a_running_search(alex, keys):
    alex.put("my keys", "in the fridge")
    assert alex.search("my keys").data.location == "in the fridge"
    alex.report("undone", "my keys")
    steps, _ = steps_from(alex, alex.answer("repeat"))
    assert [step.data.location for step in steps] == [
        "on the piano",
        "on the hook",
        "in the drawer",
    ]


def test_a_loan_starts_with_the_holder_unless_they_are_searching(alex, sam):
    alex.put("the ladder", "in the shed")
    sam.report("checked_out", "the ladder")
    step = alex.search("the ladder")
    assert (step.data.holder, step.data.location) == ("Sam", None)
    assert "ask Sam" in step.speech
    assert alex.answer("not_found").data.location == "in the shed"
    assert sam.search("the ladder").data.location == "in the shed"
