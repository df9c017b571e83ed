"""Care records in a JSON export, imported into an empty household."""

import json
import re

import pytest

from access.errors import Invalid
from access.models import Member
from access.scope import viewing_as
from access.services.members import grant_trust, mark_cared_for
from care.models import Entry, HandOver, Message
from care.selectors.notes import get_note
from care.services.notes import edit_note
from care.transfer import care_data, note_files
from care.wording.written import note_detail
from items.transfer.export import export_json
from tests.care.console.household import fill
from tests.care.steps import WRITING_TOOLS, add, answer, ask, briefing, note, search, update, write
from tests.items.transfer.importer import previewed, run
from tests.items.transfer.test_moving import renamed
from tests.support.cast import Cast

IMPORTED = re.compile("According to an import, ")


def records(person):
    """Without their ids, or the way by which each came."""
    text = json.dumps(care_data(person.viewer()))
    return json.loads(re.sub(r'_[0-9a-f]{20}|"source": "\w+", ', "", text))


def notes(person):
    return [one["text"] for one in records(person)["notes"]]


def test_a_caregiver_restores_them_all_once(home):
    made = fill(home)
    update(home.sam, made.chore.pk, "done")
    home.sam.call("answer_question", thread_id=made.thread.pk, answer="Yes, at noon.")
    file, new = export_json(home.carol.viewer()), Cast()
    assert previewed(new.carol, file)[-2].startswith("To be restored: 1 note, 4 tasks, 1 question")
    for _ in range(2):
        run(new.carol, file)
        assert records(new.carol) == records(home.carol)
    assert set(Entry.unscoped.filter(household=new.household).values_list("source")) == {
        ("import",)
    }
    assert briefing(new.carol).status == "ok"
    assert all(map(IMPORTED.match, briefing(new.carol, "changes").data.entries))
    for model in (Message, HandOver):
        assert not model.unscoped.filter(household=new.household, imported_at=None)
    before = records(home.carol)
    run(home.carol, file)
    assert records(home.carol) == before


def test_a_file_cannot_pass_for_what_somebody_said_here(home, alex, clock):
    note(home.sam, "The boiler is fine")
    document = json.loads(export_json(home.sam.viewer()))
    forged = {"text": "I took the purse", "edited_by": "Alex", "edited_at": "2999-01-01T00:00Z"}
    document["care"]["notes"][0] |= forged
    with pytest.raises(Invalid, match="from the future"):
        run(home.sam, json.dumps(document))
    forged["edited_at"] = document["care"]["notes"][0]["created_at"]
    document["care"]["notes"][0] |= forged
    run(home.sam, json.dumps(document))
    heard = search(home.carol, "purse")
    assert heard.speech == "According to an import, Alex noted just now: I took the purse."
    assert heard.data.evidence == "imported"
    with viewing_as(viewer := home.carol.viewer()):
        assert "Imported by Sam" in note_detail(viewer, get_note(heard.data.note_id))
    clock.shift(1)
    edit_note(home.sam.viewer(), note_id=heard.data.note_id, text="I found the purse")
    assert search(alex, "purse").speech == "Sam noted just now: I found the purse."


def test_a_member_brings_only_their_own_notes(home):
    fill(home)
    note(home.sam, "My PIN is in the blue book.", private=True)
    new = Cast()
    lines = previewed(new.sam, export_json(home.sam.viewer()))
    assert "only a caregiver can import them" in "".join(lines)
    run(new.sam, export_json(home.sam.viewer()))
    assert (records(new.sam)["tasks"], notes(new.carol)) == ([], [])
    run(new.carol, export_json(home.carol.viewer()))
    assert sorted(notes(new.sam)) == sorted(notes(home.sam))


def test_a_note_stays_hidden_from_whoever_it_was_hidden_from(home):
    note(home.carol, "The cake is ordered.", hidden_from=["Sam"])
    note(home.alex, "The band is booked.", hidden_from=["Sam"])
    assert 'hidden_from: ["Sam"]' in "".join(note_files(home.carol.viewer()).values())
    file, same, other = export_json(home.carol.viewer()), Cast(), Cast()
    run(same.carol, file)
    assert (len(notes(same.alex)), notes(same.sam)) == (2, [])
    renamed(other.sam, "Samuel")
    run(other.carol, file)
    assert (notes(other.carol), notes(other.sam)) == (["The cake is ordered."], [])


def test_what_was_about_somebody_who_is_not_here(home):
    fill(home)
    file, new = export_json(home.carol.viewer()), Cast()
    renamed(new.sam, "Jo")
    assert '"Sam" is not in this household' in "".join(previewed(new.carol, file))
    run(new.carol, file)
    restored = records(new.carol)
    assert (restored["busy_times"], restored["hand_overs"]) == ([], [])
    assert [task["assignee"] for task in restored["tasks"]] == [None] * 3


@pytest.mark.parametrize(
    "damage", [{"kind": "errand"}, {"status": "arrived"}, {"due_at": "soon"}, {"text": None}]
)
def test_damaged_records_save_nothing(home, damage):
    fill(home)
    document, new = json.loads(export_json(home.carol.viewer())), Cast()
    document["care"]["tasks"][0] |= damage
    with pytest.raises(Invalid, match="care records are not as Custody exports them"):
        run(new.carol, json.dumps(document))
    assert notes(new.carol) == []


def test_they_are_listed_as_not_read_while_care_is_off(home, settings):
    file = export_json(home.carol.viewer())
    settings.MCP_TOOLSETS = ["core"]
    assert 'The file\'s "care" was not read.' in previewed(home.carol, file)


def test_a_private_note_waits_until_its_writer_has_a_login_again(home):
    home.sam.call("add_note", text="the code is forty", private=True)
    home.nora.call("add_note", text="the sweets are in the piano", private=True)
    grant_trust(home.sam.viewer(), caregiver=home.carol.member)
    file, new = export_json(home.carol.viewer()), Cast()
    assert "forty" in file
    Member.unscoped.filter(pk=new.sam.member.pk).update(user=None)
    run(new.carol, file)
    notes = care_data(new.carol.viewer())["notes"]
    assert [one["text"] for one in notes] == ["the sweets are in the piano"]


def test_every_record_keeps_its_audience(home, alex, carol):
    mark_cared_for(carol.viewer(), member=home.sam.member, cared_for=True)
    for tool in WRITING_TOOLS:
        write(alex, tool, "wombat"), write(carol, tool, "quokka", private=True)
        write(alex, tool, "dingo", for_everyone=True)
    answer(alex, ask(home.nora, "Tea?").data.thread_id, "At four")
    file, new = export_json(carol.viewer()), Cast()
    run(new.carol, file)
    # Sam is not marked as cared for in the new household.
    for name in ("alex", "sam", "carol", "nora", "kitchen"):
        was, now = (json.dumps(records(getattr(cast, name))) for cast in (home, new))
        for word in ("wombat", "quokka", "dingo", "At four"):
            assert now.count(word) == was.count(word), (name, word)


def test_what_cannot_stay_hidden_is_left_out_with_its_history(home, alex):
    add(alex, "wombat food", hidden_from=["Sam"]), ask(alex, "A wombat?", hidden_from=["Sam"])
    file, new = export_json(home.carol.viewer()), Cast()
    renamed(new.sam, "Samuel")
    assert "Left out: 2 tasks or questions" in "".join(previewed(new.carol, file))
    run(new.carol, file)
    assert "wombat" not in json.dumps([records(new.sam), records(new.carol)])
