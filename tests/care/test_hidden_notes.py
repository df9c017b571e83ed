import pytest

from access.services.members import grant_trust
from care.models import Note
from tests.care.steps import note, search

CONFUSED = "Nora was confused today and accused me of taking her purse"


def test_the_same_note_again_hides_it(home, alex, carol):
    first = alex.call("add_note", text=CONFUSED, for_everyone=True, operation_id="1")
    assert first.speech.endswith("Everyone can hear it.")
    again = alex.call("add_note", text=f"{CONFUSED.lower()}.", hidden_from=["Nora"])
    assert again.speech.endswith("It's hidden from Nora and shared speakers.")
    assert (again.data.note_id, again.data.hidden_from) == (first.data.note_id, ["Nora"])
    assert search(carol, "purse").speech == f"Alex noted in confidence just now: {CONFUSED}."
    for person in (home.nora, home.kitchen.saying_they_are("Carol"), carol.saying_they_are("Nora")):
        assert search(person, "my purse").status == "not_found"


def test_saying_it_again_never_shows_it_to_those_it_was_hidden_from(alex, home):
    note(alex, CONFUSED, hidden_from=["Nora"])
    assert alex.call("add_note", text=CONFUSED).data.hidden_from == ["Nora"]
    assert {*alex.call("add_note", text=CONFUSED, hidden_from=["Sam"]).data.hidden_from} == {
        "Sam",
        "Nora",
    }
    assert Note.unscoped.count() == 1


def test_trust_does_not_get_round_it(alex, carol):
    grant_trust(alex.viewer(), caregiver=carol.member)
    assert "May Carol hear it?" in alex.call("add_note", text="Carol's cake", private=True).speech
    note(alex, "Carol's cake", private=True, hidden_from=["Carol"])
    assert search(carol, "cake").status == "not_found"


def test_a_shared_speaker_hides_a_note_without_saying_it_again(kitchen, home):
    note(kitchen, CONFUSED)
    reply = kitchen.call("add_note", text=CONFUSED, hidden_from=["Nora"])
    assert "purse" not in str(reply.as_json())
    assert [search(who).status for who in (home.nora, kitchen, home.sam)] == [
        *["not_found"] * 2,
        "ok",
    ]


@pytest.mark.parametrize(("name", "status"), [("Jo", "clarification_required"), ("me", "error")])
def test_a_name_that_cannot_be_used_saves_nothing(alex, name, status):
    assert alex.call("add_note", text=CONFUSED, hidden_from=["Nora", name]).status == status
    assert not Note.unscoped.exists()
