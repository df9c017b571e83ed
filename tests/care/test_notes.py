import io
import zipfile
from datetime import timedelta

import pytest

from access.errors import Forbidden, NotFound
from access.services.members import grant_trust
from care.models import Audience, Note
from care.services.notes import edit_note, erase_note
from care.transfer import notes_archive
from tests.care.steps import note, search

BOILER = "The boiler was serviced in March."
FOUND_BY = {
    "servicing boilers": BOILER,
    "When did we last service the boiler?": BOILER,
    "cafe": "Zoë likes the café on Mill Lane.",
    "ZOE'S CAFÉS": "Zoë likes the café on Mill Lane.",
    "who did we buy a battery from": "We bought batteries from Pat.",
    "Shah": "The deeds are at Dr. Shah's office.",
    "where is the will": "The will is kept at St. Anne's, No. 4.",
    "is the water off": "The water is off until noon.",
    "where is the will kept": "The will is kept at St. Anne's, No. 4.",
    "wifi": "The Wi-Fi code is tulip.",
    "e-mail": "Pat has no email.",
    "blood-pressure": "The blood pressure cuff is new.",
    "Straße 12": "Jo lives at Strasse 12.",
}


def test_a_note_is_found_by_other_forms_of_its_words(alex, sam, clock):
    note(alex, f"Pat came round. {BOILER} It cost a lot.")
    for text in [
        *list(dict.fromkeys(FOUND_BY.values()))[1:],
        "Water the fern.",
        "Bulbs are kept here.",
    ]:
        note(alex, text)
    clock.shift(timedelta(days=1))
    for query, sentence in FOUND_BY.items():
        assert search(sam, query).speech == f"Alex noted yesterday afternoon: {sentence}", query
    assert search(sam, "giraffe").status == "not_found"


def test_more_words_beat_rarer_words_which_beat_newer_notes(alex):
    for text in ("stopcock under stairs", "house key with Pat", "house insured", "key cut"):
        note(alex, text)
    assert search(alex, "spare house key").data.text == "house key with Pat"
    partial = search(alex, "house stopcock")
    assert partial.speech == "Only a partial match. You noted just now: stopcock under stairs."
    assert partial.data.why == "Only a partial match"
    assert search(alex, "house").data.text == "house insured"


def test_with_no_query_the_latest_notes_are_read(alex):
    assert search(alex).status == "not_found"
    for number in range(4):
        note(alex, f"Visit {number}")
    latest = search(alex).data
    assert ([line[-1] for line in latest.entries], latest.next_offset) == (list("3210"), 3)


def test_no_query_is_taken_for_syntax(alex):
    note(alex, BOILER)
    for query in ('"boiler', "boiler*", "NOT boiler", "words:boiler", "!boiler & (", "^boiler\\"):
        assert search(alex, query).data.text == BOILER, query
    for query in ("*", "'", "%s", "NEAR(", "AND OR", "_", "🙂", "漢字", "\ufdfa" * 500, "x" * 500):
        assert search(alex, query).status == "not_found", query


def test_a_private_note_is_for_its_writer_and_those_they_trust(home, alex, sam, carol, outsider):
    note(alex, "The safe code is 4417", private=True)
    claimants = [home.kitchen.saying_they_are("Alex"), alex.saying_they_are("Sam")]
    for person in (sam, carol, outsider, *claimants):
        assert search(person, "safe").status == search(person).status == "not_found"
    grant_trust(alex.viewer(), caregiver=carol.member)
    assert search(carol, "safe").data.visibility == search(alex).data.visibility == "private"
    for person in claimants:
        assert person.call("add_note", text="A secret", private=True).status == "error"
    assert Note.unscoped.count() == 1


def test_editing_changes_what_is_found_and_whose_word_it_is(alex, sam, carol):
    note_id = note(alex, BOILER, operation_id="1")
    with pytest.raises(Forbidden):
        edit_note(sam.viewer(), note_id=note_id, text="Mine now")
    with pytest.raises(Forbidden):
        edit_note(carol.viewer(), note_id=note_id, text=BOILER, audience=Audience(is_private=True))
    edit_note(carol.viewer(), note_id=note_id, text="Ask first.\r\nThe oven is new")
    assert search(sam, "boiler").status == "not_found"
    assert search(sam, "ovens").speech == "Carol noted just now: The oven is new."
    retry = alex.call("add_note", text=BOILER, operation_id="1")
    assert retry.speech == "That was already handled."


def test_a_hidden_note_cannot_be_erased_or_told_from_an_absent_one(alex, carol):
    note_id = note(alex, BOILER, private=True)
    with pytest.raises(NotFound):
        erase_note(carol.viewer(), note_id=note_id)
    erase_note(alex.viewer(), note_id=note_id)
    assert search(alex, "boiler").status == "not_found"


def test_notes_export_as_markdown_files(alex, sam):
    note_id = note(alex, BOILER)
    note(alex, "A secret", private=True)
    archive = zipfile.ZipFile(io.BytesIO(notes_archive(sam.viewer())))
    assert archive.namelist() == [f"2026-03-12-{note_id}.md"]
    content = archive.read(archive.namelist()[0]).decode()
    assert content.startswith("---\n")
    assert 'author: "Alex"\n' in content
    assert content.endswith(f"---\n\n{BOILER}\n")
