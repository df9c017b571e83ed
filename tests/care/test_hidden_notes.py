import pytest

from access.services.trust import grant_trust
from care.models import Note
from tests.care.steps import note, search

CONFUSED = "Nora was confused today and accused me of taking her purse"
KEPT_FROM = {
    "The cake is in the shed, keep it secret from Sam": {"Sam"},
    "The cake is in the shed. Don’t tell Sam.": {"Sam"},
    "do not tell sam or Nora about the cake": {"Sam", "Nora"},
    "The cake is in the shed but Sam mustn't know": {"Sam"},
    "Carol baked a cake and Sam is not to find out": {"Sam"},
    "We have a cake, please don't mention it to Carol": {"Carol"},
    "Cake on Friday, don't let Sam find out": {"Sam"},
    "Cake on Friday. I don't want Nora to know": {"Nora"},
    "Hide this from Nora: the cake is shop-bought": {"Nora"},
    "Nora dropped the cake, don't tell her": {"Nora"},
    "Cake on Friday, it's a surprise for Sam": {"Sam"},
    "It's a secret, so not a word to Sam about the cake": {"Sam"},
    "Don't tell Sam that Carol baked a cake": {"Sam"},
    "Cake on Friday, Sam is not supposed to know": {"Sam"},
    "Cake on Friday. Sam can't find out": {"Sam"},
    "The cake burnt, don't worry Nora with this": {"Nora"},
    "Please don't read this to Nora: the cake burnt": {"Nora"},
    "For Carol's eyes only: the cake burnt": {"Sam", "Nora"},
    "The cake burnt. Keep this between me and Carol": {"Sam", "Nora"},
    "The cake burnt, and nobody but Sam and Carol should know": {"Nora"},
    **dict.fromkeys(
        [
            "The cake is in the shed, this is private",
            "The cake is in the shed, make this private",
            "The cake should be kept secret",
            "This is just for me: the cake burnt",
            "The cake burnt, only tell Grandpa",
            "The cake is in the shed, don't tell anyone",
            "Confidential: the cake is in the shed",
            "The cake is in the shed, just between us",
            "The cake is in the shed, keep it to yourself",
            "The cake is in the shed, don't tell Grandpa",
            "The cake is in the shed, don't tell Sam or Grandpa",
            "Carol's cake was dry, don't say anything",
        ],
        frozenset({"Sam", "Nora", "Carol"}),
    ),
    **dict.fromkeys(
        [
            "The private nurse likes cake",
            "The secret of the cake is salt",
            "Sam doesn't know where the cake tin is",
            "Tell Sam that the cake is ready",
            "Keep the cake away from the cat",
            "Nora can't see the cake without her glasses",
            "The cake was a surprise success",
            "The bakers never tell us when the cake is ready",
            "The cake tins don't show any rust",
            "I don't know where the cake tin is",
            "Sam and Nora don't know the way to the cake shop",
            "We can't know until Monday whether the cake comes",
            "The cake timer is faint and Nora can't hear it",
            "Don't tell the baker to bring the cake before nine",
            "One slice of cake at noon. Do not repeat.",
        ],
        frozenset(),
    ),
}


def test_words_that_ask_for_secrecy_get_it(home, alex):
    others = {"Sam": home.sam, "Nora": home.nora, "Carol": home.carol}
    for text, kept_from in KEPT_FROM.items():
        note(alex, text)
        unheard = {name for name, who in others.items() if search(who, "cake").status != "ok"}
        assert unheard == kept_from, text
        assert (search(home.kitchen, "cake").status != "ok") == bool(kept_from), text
        Note.unscoped.all().delete()


def test_the_read_back_warns_and_the_same_note_again_hides_it(home, alex, carol):
    first = alex.call("add_note", text=CONFUSED, operation_id="1")
    assert "Nora can hear it." in first.speech
    again = alex.call("add_note", text=f"{CONFUSED.lower()}.", hidden_from=["Nora"])
    assert again.speech.endswith("It's hidden from Nora and shared speakers.")
    assert (again.data.note_id, again.data.hidden_from) == (first.data.note_id, ["Nora"])
    assert search(carol, "purse").speech == f"Alex noted in confidence just now: {CONFUSED}."
    for person in (home.nora, home.kitchen.saying_they_are("Carol"), carol.saying_they_are("Nora")):
        assert search(person, "my purse").status == "not_found"


@pytest.mark.parametrize("again", ["{}, but don't tell Nora", "Hide this from Nora: {}"])
def test_the_same_note_again_with_the_request_in_its_words_hides_it(home, alex, again):
    note(alex, CONFUSED), note(alex, "The bins go out on Monday")
    note(alex, again.format(CONFUSED)), note(alex, "Don't tell Nora")
    assert search(home.nora, "my purse").status == "not_found"
    assert search(home.nora, "bins").status == "ok"


def test_not_knowing_is_an_answer(alex, sam):
    alex.call("ask_household", question="Who is driving? I don't know whom to ask.")
    assert sam.call("answer_question", answer="I don't know").status == "ok"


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
    assert "Carol can hear it." in alex.call("add_note", text="Carol's cake", private=True).speech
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


def test_what_everybody_hears_cannot_hold_a_secret(alex):
    arguments = {"add_task": "text", "ask_household": "question", "request_purchase": "what"}
    for tool, argument in arguments.items():
        reply = alex.call(tool, **{argument: "a cake, but don't tell Sam"})
        assert (reply.status, "Everyone here" in reply.speech) == ("clarification_required", True)
