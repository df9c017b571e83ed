from skill.tools import enabled_tools
from tests.planning.steps import SATURDAY, book, choose, ready


def listed(person, kit="the clinic"):
    return person.call("update_kit", kit=kit)


def test_the_toolset_adds_three_tools(settings):
    with_planning = set(enabled_tools())
    settings.MCP_TOOLSETS = ["core"]
    assert len(enabled_tools()) == 6
    assert with_planning - set(enabled_tools()) == {"reserve_item", "update_kit", "get_ready"}


def test_a_kit_answers_to_its_own_words_in_another_language(home, alex, sander):
    carmen = home.add("Carmen", language="es")
    carmen.call("update_kit", kit="el jardín", add=["la lijadora"])
    for said in ("jardín", "the garden"):
        assert listed(alex, said).data.entries == ["the sander"]


def test_a_change_is_whole_or_not_at_all_and_can_be_undone(alex, clinic):
    before = listed(alex).data.entries
    unknown = alex.call("update_kit", kit="clinic", add=["the kayak"], remove=["the hat"])
    assert unknown.status == "not_found"
    assert listed(alex).data.entries == before
    changed = alex.call(
        "update_kit", kit="my clinic kit", add=["hat"], remove=["torch"], when="cold"
    )
    assert changed.data.entries == ["the folder", "your glasses", "the hat, only in the cold"]
    alex.report("undone", "the clinic kit")
    assert listed(alex).data.entries == before


def test_a_question_can_be_answered_with_its_option(alex):
    alex.put("the red towel", "in the bathroom")
    alex.put("the blue towel", "in the bathroom", new_item=True)
    asked = alex.call("update_kit", kit="swimming", add=["the towel"])
    assert asked.data.wanted == "add"
    assert alex.call("update_kit", kit="swimming", add=asked.data.options[0]).data.count == 1


def test_a_hidden_part_is_absent_and_so_is_a_kit_of_them(alex, sam, clinic):
    def seen():
        calls = [listed(sam), listed(sam, "proposal"), sam.locate("the clinic kit")]
        calls += [ready(sam), ready(sam, "cancel"), book(sam, "the clinic kit")]
        return [reply.as_json() for reply in calls]

    before = seen()
    alex.put("my ring", "in the safe", private=True)
    for kit in ("the clinic", "proposal"):
        alex.call("update_kit", kit=kit, add=["my ring"])
    assert seen() == before
    alex.set_access("my ring", "shared")
    assert "Alex's ring" in listed(sam).data.entries
    assert listed(sam, "proposal").status == "not_found"


def test_a_kit_is_booked_lent_and_returned_as_one_and_a_missing_part_is_named(alex, sam, clinic):
    alex.report("marked_missing", "the torch")
    booked = book(sam, "the clinic kit", "2026-03-12", due_at=SATURDAY)
    assert book(alex, "the hat").status == "forbidden"
    lent = sam.report("checked_out", "the clinic kit")
    assert alex.locate("the hat").data.due_at[:10] == SATURDAY
    assert alex.locate(holder_id="Sam").data.count == 3
    sam.report("marked_missing", "the hat")
    back = sam.report("checked_in", "the clinic kit")
    assert all("The torch is missing." in reply.speech for reply in (booked, lent, back))
    assert "The hat is missing." in back.speech
    assert alex.locate("the folder").data.state == "in_place"
    sam.report("undone")
    assert alex.locate("the folder").data.holder == "Sam"


def test_a_part_can_be_some_of_a_count(alex):
    alex.put("the chairs", "in the barn", quantity=40)
    alex.call("update_kit", kit="party", add=["six chairs"])
    alex.report("checked_out", "the party kit", holder_id="Pat")
    assert alex.locate("the chairs").data.available == 34
    alex.report("checked_in", "the party kit")
    assert alex.locate("the chairs").data.available == 40


def test_a_thing_is_never_taken_for_its_kit(alex):
    alex.put("the Nikon camera", "in the study")
    alex.put("the tripod", "in the study")
    alex.call("update_kit", kit="the camera kit", add=["the Nikon camera", "the tripod"])
    alex.report("checked_out", "the camera", holder_id="Pat")
    assert alex.locate("the tripod").data.state == "in_place"


def test_returning_a_kit_ends_nobody_elses_loan(alex, clinic):
    alex.report("checked_out", "the torch", holder_id="Pat")
    assert alex.report("checked_in", "the clinic").data.wanted == "holder_id"
    assert "Pat has the torch" in alex.report("checked_out", "the clinic", holder_id="Jo").speech
    assert "Pat has the torch" in alex.report("checked_in", "the clinic").speech
    assert [alex.locate(name).data.holder for name in ("torch", "hat")] == ["Pat", None]


def test_lending_a_booked_kit_asks_once(alex, sam, clinic):
    book(sam, "the clinic")
    lend = {"event_type": "checked_out", "item_name": "the clinic kit", "holder_id": "Pat"}
    assert alex.confirming("record_item_event", **lend).data.count == 4


def test_a_kit_keeps_a_hidden_borrowers_name(alex, sam, carol, clinic):
    choose(carol, hides_borrowers=True)
    alex.report("checked_out", "the clinic kit", holder_id="Priya")
    replies = [
        sam.locate("the clinic kit"),
        sam.locate("the clinic kit", topic="available"),
        sam.report("checked_out", "the clinic kit", due_at=SATURDAY),
        sam.report("checked_out", "the clinic kit"),
        book(sam, "the clinic kit"),
    ]
    assert "with someone" in replies[0].speech
    assert "Priya" not in str(replies)
    assert "Priya" in carol.locate("the clinic kit").speech
    carol.report("checked_out", "the hat", holder_id="Jo")
    assert sam.report("checked_in", "the clinic kit").data.count == 3
    assert carol.locate("the hat").data.holder == "Jo"
