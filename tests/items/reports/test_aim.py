"""A write lands on the thing that was meant, and other people's things stay theirs."""

from datetime import timedelta

import pytest

from access.errors import Forbidden, Invalid
from items.models import Item
from items.services.merging import merge
from items.services.names import teach_nickname
from tests.items.console.visitor import Visitor, item_called, words
from tests.items.reports.stored import alias_names, item_names

WHICH = "clarification_required"


@pytest.mark.parametrize(
    ("secret", "said"),
    [
        ("necklace", "jewellery"),
        ("antidepressants", "pills"),
        ("pills", "sertraline"),
        ("inhaler", "medicine"),
        ("will", "papers"),
    ],
)
def test_a_report_that_may_mean_a_private_thing_asks(alex, secret, said):
    alex.put(f"my {secret}", "in the safe", private=True)
    assert alex.report("moved", f"my {said}", "in the van").data.options == [f"my {secret}"]
    assert item_names() == [secret]


@pytest.mark.parametrize("name", ["necklace", "jewellery"])
def test_the_console_adds_no_shared_twin_unasked(alex, name):
    alex.put("my necklace", "in the safe", private=True)
    page = Visitor(alex).send("item_add", name=name, owner="household", location="in the van")
    assert "“necklace” is hidden" in page
    assert item_names() == ["necklace"]


@pytest.mark.parametrize("private", [True, False])
def test_the_ladder_may_be_ones_own_or_the_households(alex, sam, private):
    sam.put("the ladder", "in the garage")
    alex.put("my ladder", "in the loft", private=private, new_item=True)
    options = alex.report("checked_out", "the ladder", holder_id="Pat").data.options
    owners = [alex.report("checked_out", one, holder_id="Pat").data.owner for one in options]
    assert owners == ["Alex", None]


def test_two_records_of_one_thing_are_offered_once_with_a_merge(alex, carol, nora):
    nora.put("my purse", "in the drawer", private=True)
    alex.report("found", "Nora's purse", "on the sofa")
    question = carol.locate("Mum's purse")
    assert question.data.options == ["Nora's purse"]
    assert "merge" in question.speech


def test_a_present_is_found_by_its_recipient_once_it_is_shared(alex, sam):
    alex.put("Sam's birthday present", "in the loft")
    assert sam.locate("my birthday present").status == "not_found"
    alex.set_access("Sam's birthday present", "shared")
    assert sam.locate("my birthday present").data.location == "in the loft"
    assert sam.put("my birthday present", "on my desk").item_id == Item.unscoped.get().pk


@pytest.fixture
def drills(alex):
    for number in (1, 2, 3):
        alex.put(f"drill {number}", "in the shed", new_item=True)
    for number, holder in ((1, "Omar"), (2, "Sam")):
        assert alex.report("checked_out", "a drill", holder_id=holder).status == WHICH
        alex.report("checked_out", f"drill {number}", holder_id=holder)


def test_choosing_one_of_several_teaches_no_name(drills):
    assert alias_names() == []


def test_a_return_is_of_the_borrowers_own_loan(alex, sam, drills):
    assert alex.report("checked_in", "the drill").status == WHICH
    assert sam.report("checked_in", "the drill").data.item_name == "drill 2"
    assert alex.locate("drill 1").data.holder == "Omar"
    assert alex.report("checked_in", "the drill", holder_id="Omar").data.item_name == "drill 1"


@pytest.mark.parametrize("name", ["Sam's passport", "Nora's inhaler", "Mum's inhaler"])
def test_the_first_reporter_can_only_undo(alex, nora, name):
    alex.put(name, "in the drawer")
    teach_nickname(alex.viewer(), person="Nora", name="Mum")
    assert alex.call("forget_item", item_name=name).status == "forbidden"
    assert alex.call("set_item_access", item_name=name, visibility="private").status == "forbidden"
    assert alex.put(name, "in the loft", hidden_from=["Carol"]).status == "forbidden"
    assert alex.report("undone", name).status == "ok"


def test_a_managed_members_thing_is_no_secret_from_caregivers(alex, sam, carol):
    assert (
        "can't keep that from Carol" in alex.put("Nora's ring", "in the loft", private=True).speech
    )
    alex.put("Nora's ring", "in the loft", private=True, confirmed=True)
    assert alex.set_access("Nora's ring", "private").data.viewers == ["Alex", "Carol"]
    assert [one.locate("Nora's ring").status for one in (carol, sam)] == ["ok", "not_found"]


def test_nor_merged_into_one(carol, nora):
    nora.put("my ring", "on the shelf")
    carol.put("my diary", "in the safe", private=True)
    with pytest.raises(Invalid, match="managed member"):
        merge(
            carol.viewer(), keep=item_called("diary"), other=item_called("ring"), owner=carol.member
        )


def test_a_caregiver_hides_it_for_its_owner(alex, carol, nora):
    assert carol.put("Nora's ring", "in the safe", hidden_from=["Alex"]).data.owner == "Nora"
    assert [one.locate("Nora's ring").status for one in (alex, nora)] == ["not_found", "ok"]


def test_a_caregiver_takes_back_any_report_on_a_managed_members_thing(alex, carol, nora, clock):
    nora.put("my ring", "on the shelf")
    nora.report("checked_out", "my ring", holder_id="Sam")
    nora.report("marked_missing", "my ring")
    clock.shift(timedelta(days=3))
    assert alex.report("undone", "Nora's ring").status == "forbidden"
    assert carol.report("undone", "Nora's ring").data.state == "checked_out"
    assert "the loan of Nora's ring to Sam?" in carol.report("undone", "Nora's ring").speech
    assert carol.report("undone", "Nora's ring", confirmed=True).data.location == "on the shelf"


@pytest.fixture
def remotes(alex, sam):
    sam.put("the tv remote", "on the sofa")
    alex.put("my clicker", "on the table", new_item=True)
    return item_called("tv remote"), item_called("clicker")


def ask_to_merge(person, remotes):
    visitor = Visitor(person)
    shown = visitor.get("item_merge_confirm", *remotes).context["shown"]
    assert "Asked" in visitor.send("item_merge_confirm", *remotes, shown=shown, owner="household")


@pytest.mark.parametrize("first", [0, 1])
def test_one_asks_to_merge_and_the_other_accepts(alex, carol, nora, remotes, first):
    asker, other = (alex, carol) if first else (carol, alex)
    with pytest.raises(Forbidden):
        merge(asker.viewer(), keep=remotes[0], other=remotes[1], owner=None)
    ask_to_merge(asker, remotes)
    assert Item.unscoped.count() == 2
    assert "asks to merge" not in Visitor(asker).read("index")
    visitor = Visitor(other)
    assert f"{asker.member.name} asks to merge" in visitor.read("index")
    page = visitor.get("item_merge_confirm", *remotes)
    assert "It will belong to the household" in words(page)
    visitor.confirm(page)
    assert (item_names(), nora.locate("the clicker").data.owner) == (["tv remote"], None)


def test_a_request_to_merge_can_be_declined(alex, carol, remotes):
    ask_to_merge(carol, remotes)
    Visitor(alex).send("item_merge_confirm", *remotes, decline="")
    assert "asks to merge" not in Visitor(alex).read("index")
    assert Item.unscoped.count() == 2


def test_a_return_asks_before_it_ends_another_loan(alex, sam):
    alex.report("checked_out", "the router", holder_id="Omar")
    assert alex.report("checked_in", "the router", holder_id="Hana").confirmation_required
    alex.report("checked_out", "the strimmer", lender="Dave")
    alex.report("checked_out", "the strimmer", holder_id="Sam")
    assert sam.report("checked_in", "the strimmer").confirmation_required
    assert sam.report("checked_in", "the strimmer", confirmed=True).data.state == "gone"


def test_of_two_namesakes_only_the_lent_one_comes_back(alex, sam):
    sam.report("checked_out", "the ladder", holder_id="Pat")
    alex.put("my ladder", "in the loft", private=True, new_item=True)
    assert "the household's ladder" in alex.put("the ladder", "in the van").speech
    assert alex.report("checked_in", "the ladder").data.visibility == "shared"


def test_a_place_beside_a_name_says_which(alex, sam):
    alex.put("the drill", "in the shed")
    sam.put("my drill", "in the van", new_item=True)
    owners = [alex.locate("the drill", location=place).data.owner for place in ("van", "loft")]
    assert owners == ["Sam", None]
