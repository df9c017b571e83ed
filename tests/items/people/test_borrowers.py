import pytest


@pytest.fixture(autouse=True)
def _loans(alex):
    alex.report("checked_out", "the drill", holder_id="Anna Adams")
    alex.report("checked_out", "the saw", holder_id="Anna Baker")


@pytest.mark.parametrize(
    ("said", "options"),
    [
        ("Ana Adams", ["Anna Adams"]),
        ("Anna", ["Anna Adams", "Anna Baker"]),
        ("Carole", ["Carol"]),
    ],
)
def test_a_doubtful_name_gets_a_question(alex, said, options):
    assert alex.locate(holder_id=said).data.options == options
    assert alex.report("checked_out", "the tent", holder_id=said).data.options == options
    assert alex.report("checked_in", "everything", holder_id=said).data.options == options
    assert alex.locate("the tent").status == "not_found"


@pytest.mark.parametrize("said", ["anna adams", "Baker", "Pat", "Sid", "Anna Cooper"])
def test_a_clear_name_gets_none(alex, said):
    assert alex.report("checked_out", "the tent", holder_id=said).status == "ok"


def test_it_may_be_someone_else(alex):
    lend = {"holder_id": "Ana Adams"}
    question = alex.report("checked_out", "the tent", **lend)
    assert question.speech == "Do you mean Anna Adams, or someone else?"
    assert alex.report("checked_out", "the tent", confirmed=True, **lend).data.holder == "Ana Adams"
    assert alex.locate(**lend).data.items == ["tent"]


def test_the_borrower_of_a_hidden_thing_is_unknown_to_others(alex, sam):
    alex.report("checked_out", "my ring", holder_id="Joanna Smith", private=True)
    assert sam.locate(holder_id="Joana Smith").data.options is None
