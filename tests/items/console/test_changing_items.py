from datetime import timedelta

import pytest

from access.services.members import grant_trust
from access.tokens import issue_token
from items.models import Event, Item
from items.transfer.export import export_json
from tests.items.console.visitor import item_called, url, words
from tests.items.transfer.importer import counts, run

CHANGED = "Something changed while this page was open"


@pytest.fixture
def ladder(alex, clock):
    alex.put("the ladder", "in the garage")
    return item_called("ladder")


@pytest.mark.parametrize(
    ("fields", "heading"),
    [
        ({"name": "the rake"}, "Rake"),
        ({"name": "my keys"}, "Your keys"),
        ({"name": "Sam’s keys"}, "Sam's keys"),
        ({"name": "diary", "private": "on"}, "Your diary"),
    ],
)
def test_adding(as_alex, fields, heading):
    assert f"Added. All items {heading} No report" in as_alex.send("item_add", **fields)


def test_a_refusal_is_the_forms_error(ladder, as_alex):
    assert "already an item with that name" in as_alex.send("item_add", name="ladders")
    assert "whole place" in as_alex.send("item_move", ladder, location="in the")
    assert "future" in as_alex.send("item_move", ladder, location="in the van", when="2027-01-01")
    assert "just one" in as_alex.send("item_lend", ladder)
    assert Event.unscoped.count() == 1


def test_voice_hears_what_the_console_recorded(ladder, alex, as_sam):
    as_sam.send("item_move", ladder, location="in my van")
    assert "in Sam's van" in alex.locate("the ladder").speech
    page = as_sam.send("item_lend", ladder, other="Pat", due="2026-03-13")
    assert "With Pat. Lent today at 3:00 pm, as recorded by you. Due back tomorrow." in page
    assert "The loan goes on" in as_sam.send("item_move", ladder, location="at the allotment")
    as_sam.send("item_home", ladder, location="shed")
    assert "Assumed to be in the shed" in as_sam.send("item_return", ladder)
    as_sam.send("item_missing", ladder)
    assert "missing" in alex.locate("the ladder").speech
    assert "You found the ladder on the roof" in as_sam.send(
        "item_move", ladder, location="on the roof"
    )


def test_undo(ladder, as_sam, as_alex, clock):
    as_sam.send("item_move", ladder, location="in the van")
    assert as_alex.get("item_undo", ladder).status_code == 403
    page = as_sam.confirm(as_sam.get("item_undo", ladder))
    assert "In place In the garage." in page
    assert "Taken back You reported the ladder in the van." in page
    assert "Undo" in as_sam.send("item_move", ladder, location="in the shed")
    clock.shift(timedelta(minutes=16))
    assert "Undo" not in as_sam.read("item", ladder)


def test_undoing_an_addition_removes_the_item(as_sam):
    as_sam.send("item_add", name="rake", location="in the shed")
    assert "and the item with it" in as_sam.confirm(as_sam.get("item_undo", item_called("rake")))
    assert not Item.unscoped.exists()


def test_names_notes_and_places_to_check(ladder, sam, as_alex):
    assert "The name was “ladder”" in as_alex.send("item_rename", ladder, name="step ladder")
    page = as_alex.send("item_notes", ladder, category="tools", notes="Wobbly.\r\nTake care.")
    assert "Wobbly. Take care." in page
    as_alex.send("item_aliases", ladder, add="steps")
    assert "in the garage" in sam.locate("steps").speech
    page = as_alex.send("item_aliases", ladder, add="climber", remove="steps")
    assert "Other namesclimber Change" in page
    as_alex.send("item_places", ladder, add="in my van")
    assert "in Alex's van" in sam.search("step ladder", already_checked=True).speech
    assert "Places to checkNone" in as_alex.send("item_places", ladder, remove="In your van")


@pytest.mark.parametrize("name", ["rename", "notes", "access", "forget", "merge"])
def test_only_a_manager_may(ladder, as_sam, name):
    assert as_sam.get(f"item_{name}", ladder).status_code == 403
    assert "ask a caregiver" in as_sam.send(f"item_{name}", ladder, name="x", notes="x")


def test_changing_access_names_who_will_find_it_and_the_loan(ladder, home, as_alex, as_sam):
    grant_trust(home.alex.viewer(), caregiver=home.carol.member)
    home.alex.report("checked_out", "the ladder", holder_id="Pat")
    question = as_alex.send(
        "item_access", ladder, visibility="restricted", chosen=home.sam.member.pk
    )
    assert "Only you, Carol and Sam will be able to find it" in question
    assert "The ladder is on loan to Pat" in question
    assert not item_called("ladder").is_hidden
    page = as_alex.get(
        "item_access_confirm", ladder, visibility="restricted", chosen=home.sam.member.pk
    )
    assert "Only you, Carol and Sam" in as_alex.confirm(page)
    assert home.kitchen.locate("ladder").status == "not_found"
    assert "Carol" not in as_sam.read("item", ladder)


def test_a_confirmation_fails_if_its_audience_changed(ladder, home, as_alex):
    page = as_alex.get("item_access_confirm", ladder, visibility="private")
    grant_trust(home.alex.viewer(), caregiver=home.carol.member)
    assert CHANGED in as_alex.confirm(page)
    assert not item_called("ladder").is_hidden


def test_forgetting_is_refused_if_the_item_changed(ladder, sam, as_carol):
    assert CHANGED in as_carol.send("item_forget", ladder)
    page = as_carol.get("item_forget", ladder)
    sam.put("the ladder", "in the shed")
    assert CHANGED in as_carol.confirm(page)
    assert "has been forgotten" in as_carol.confirm(as_carol.get("item_forget", ladder))
    assert not Item.unscoped.exists()


def test_a_merge_is_offered_only_to_someone_who_sees_both(alex, sam, as_alex, as_sam, clock):
    alex.put("my keys", "in the safe", private=True)
    clock.shift(timedelta(minutes=1))
    sam.put("Alex's keys", "on the piano")
    hidden, shared = Item.unscoped.order_by("visibility")
    assert "more than once" not in as_sam.read("index")
    assert "Compare and merge" not in as_sam.read("item", shared)
    assert "Your keys are recorded more than once" in as_alex.read("index")
    assert "Compare and merge" in as_alex.read("item", shared)
    page = as_alex.confirm(as_alex.get("item_merge_confirm", hidden, shared))
    assert "In place On the piano." in page
    assert Item.unscoped.get().is_hidden


def test_scanning_a_label(ladder, alex, sam, as_sam):
    alex.put("the ladder", "in my van")
    offered = as_sam.get("scan", ladder).context["form"]["location"].value()
    assert offered == "in Alex's van"
    assert "Enter a place" in as_sam.send("scan", ladder, action="here")
    assert "from the label" in as_sam.send("scan", ladder, action="here", location=offered)
    assert "With you." in as_sam.send("scan", ladder, action="take", location=offered)
    assert "The loan has ended" in as_sam.send("scan", ladder, action="return", location="shed")
    assert {event.evidence for event in Event.unscoped.filter(reporter=sam.member)} == {"scanned"}


def test_a_label_follows_its_item_through_merges(ladder, alex, as_alex, as_sam):
    alex.put("the steps", "in the shed", new_item=True)
    alex.put("the stool", "in the hall")
    steps, stool = item_called("steps"), item_called("stool")
    earlier_export = export_json(alex.viewer())
    as_alex.confirm(as_alex.get("item_merge_confirm", steps, ladder))
    as_alex.confirm(as_alex.get("item_merge_confirm", stool, steps))
    assert as_sam.get("scan", ladder).context["item"] == stool
    assert counts(alex, earlier_export).startswith("0 new, 0 updated")
    as_alex.confirm(as_alex.get("item_access_confirm", stool, visibility="private"))
    hidden = as_sam.get("scan", ladder)
    assert (hidden.status_code, hidden.redirect_chain) == (404, [])


def test_a_merged_items_page_leads_to_the_kept_one(ladder, alex, as_alex, as_sam):
    alex.put("the stool", "in the hall")
    stool = item_called("stool")
    as_alex.confirm(as_alex.get("item_merge_confirm", stool, ladder))
    assert as_sam.get("item", ladder).redirect_chain == [(url("item", stool), 302)]
    as_alex.confirm(as_alex.get("item_access_confirm", stool, visibility="private"))
    hidden = as_sam.get("item", ladder)
    assert (hidden.status_code, hidden.redirect_chain) == (404, [])


@pytest.mark.parametrize("is_gone", [False, True])
def test_adding_a_name_that_is_taken_links_to_its_item(ladder, alex, as_sam, is_gone):
    if is_gone:
        alex.report("gone", "the ladder")
    page = as_sam.client.post(url("item_add"), {"name": "Ladder", "location": "in the shed"})
    assert f'<a href="{url("item", ladder)}">the ladder</a>' in page.text
    assert ("marked as gone" in words(page)) == is_gone
    assert Item.unscoped.count() == 1


def test_the_link_to_a_taken_name_is_text_and_never_to_a_hidden_item(alex, as_alex, as_sam):
    fields = {"name": "<b>torch", "owner": alex.member.pk}
    as_alex.send("item_add", **fields, private="on")
    hidden = Item.unscoped.get()
    again = as_alex.client.post(url("item_add"), {**fields, "private": "on"})
    assert "your &lt;b&gt;torch</a>" in again.text
    assert hidden.pk not in as_sam.client.post(url("item_add"), fields, follow=True).text


def test_a_gone_item_is_offered_neither_to_merge_nor_to_take(ladder, alex, as_alex):
    alex.put("the stool", "in the hall")
    stool = item_called("stool")
    assert "ladder" in as_alex.read("item_merge", stool)
    assert "I’m taking it" in as_alex.read("scan", ladder)
    alex.report("gone", "the ladder")
    assert "ladder" not in as_alex.read("item_merge", stool)
    assert "I’m taking it" not in as_alex.read("scan", ladder)


def test_the_history_says_that_an_undo_reversed_a_change_of_access(alex, as_alex):
    alex.put("my diary", "in the desk", private=True)
    alex.set_access("my diary", "restricted", "Sam")
    alex.report("undone", "my diary")
    for page in (as_alex.read("item", item_called("diary")), as_alex.read("history")):
        assert "You took back a change to who can find your diary." in page
        assert "took back a report" not in page


def test_among_many_items_the_one_to_merge_is_searched_for(ladder, alex, as_alex):
    run(alex, "\n".join(["Item", "step ladder", *(f"box {n}" for n in range(1, 61))]))

    def offered(**query):
        choices = as_alex.get("item_merge", ladder, **query).context["form"].fields["other"].choices
        return [name for pk, name in choices if pk]

    assert offered() == offered(q="\x00") == ["step ladder"]
    assert len(offered(q="box")) == 50
    chosen = {"other": item_called("box 60").pk}
    asked = as_alex.client.post(url("item_merge", ladder, q="box 60"), chosen, follow=True)
    assert "Merge these two items?" in words(asked)


def test_sharing_does_not_reveal_notes_written_while_hidden(alex, sam, as_alex, as_sam):
    alex.put("my safe", "in the study", private=True)
    safe = item_called("safe")
    as_alex.send("item_notes", safe, notes="code 4711x")
    as_alex.confirm(as_alex.get("item_access_confirm", safe, visibility="shared"))
    as_alex.send("item_notes", safe, notes="code 4711x", category="tools")
    bearer = {"Authorization": f"Bearer {issue_token(sam.member)}"}

    def sam_reads():
        item = item_called("safe")
        answer = as_sam.client.get(f"/api/v1/items/{item.pk}/", headers=bearer).json()
        texts = (as_sam.read("item", item), export_json(sam.viewer()), answer["notes"])
        return ["4711x" in text for text in texts]

    assert sam_reads() == [False] * 3
    export = export_json(alex.viewer())
    as_alex.confirm(as_alex.get("item_forget", safe))
    run(alex, export)
    assert sam_reads() == [False] * 3
    alex.put("my strongbox", "in the study", new_item=True)
    box = item_called("strongbox")
    as_alex.confirm(as_alex.get("item_merge_confirm", box, item_called("safe")))
    assert "4711x" in as_alex.read("item", box)
    assert "4711x" not in as_sam.read("item", box)
    as_alex.send("item_rename", box, name="safe")
    assert "If you change them" in as_alex.read("item_notes", box)
    as_alex.send("item_notes", box, notes="The code is 4711x")
    assert sam_reads() == [True] * 3


def test_the_timeline_says_who_imported(alex, as_alex, as_sam):
    run(alex, "Item,Place\nrake,shed")
    rake = item_called("rake")
    assert "Alex's import reported the rake in the shed" in as_sam.read("item", rake)
    page = as_alex.read("item", rake)
    assert "Your import reported" in page
    assert "From an imported file, with no date." in page
