"""The household's questions, with a stand-in that answers as each test chooses."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from access.models import Member
from access.scope import viewing_as
from care.console.sections import waiting
from care.models import USUAL, Audience, ModelAnswer, Thread
from care.services import notes
from care.services.audiences import set_audience
from care.services.suggestions import settle, take_next_question
from care.transfer import care_data
from skill.household_resources import household_resources
from skill.language_model.answers import answer_due_questions
from tests.support.language_model import FAILURES, KEY, saying

QUESTION = "When does the nurse come?"
NOTE = "The nurse comes on Tuesdays at 4."
ANSWER = "The language model says"
#: Of its answer in speech, on the page and in an export.
LABELS = [ANSWER, "Chosen by", '"cited"']
NO_REPLIES = "There are no new replies."


def answering(text="on Tuesdays at 4", sources=(1,)):
    return saying(json.dumps({"answer": text, "sources": sources}))


@pytest.fixture(autouse=True)
def _care(clock, settings, model):
    settings.MCP_TOOLSETS = ["core", "care"]
    model.will(answering())


@pytest.fixture
def note(carol):
    return carol.call("add_note", text=NOTE, for_everyone=True).data.note_id


def ask(person, question=QUESTION, **arguments):
    thread_id = person.call("ask_household", question=question, **arguments).data.thread_id
    answer_due_questions()
    return thread_id


def shown_by(text):
    return [label for label in LABELS if label in text]


def replies(person):
    return person.call("get_briefing", topic="replies").speech


@pytest.fixture
def surfaces(client):
    """All that a member can get of a thread, as one text."""

    def read(person, thread_id):
        client.force_login(person.member.user)
        page = client.get(f"/console/care/questions/{thread_id}/").text
        heard = person.call("get_briefing", topic="replies").as_json()
        return json.dumps([page, heard, care_data(person.viewer())], ensure_ascii=False)

    return read


def test_it_answers_later_under_its_own_name_and_the_question_stays_open(alex, sam, model, note):
    left = alex.call("ask_household", question=QUESTION)
    assert NOTE in left.speech
    assert not model.seen
    answer_due_questions()
    assert "a reply from the language model" in alex.call("get_briefing").speech
    said = f"The language model says, from Carol's note: {NOTE} A person may still answer."
    assert replies(alex) == said
    assert "language model" not in alex.call("get_briefing").speech
    assert ANSWER in replies(alex)
    assert replies(sam) == NO_REPLIES

    sam.call("answer_question", answer="She has moved to Fridays.")
    assert "Fridays" in replies(alex)
    assert not ModelAnswer.unscoped.exists()


def test_the_briefing_resource_says_that_it_waits_and_whose_it_is(alex, note):
    reply = {"why": "reply", "thread_id": ask(alex), "from_language_model": True}
    with viewing_as(alex.viewer()) as viewer:
        assert reply in household_resources()["custody://briefing"].content(viewer)["open"]


def test_the_console_the_export_and_mail_say_whose_it_is(alex, note, client):
    thread_id = ask(alex)
    client.force_login(alex.member.user)
    page = client.get(f"/console/care/questions/{thread_id}/").text
    assert page.index(NOTE) < page.index("Chosen by the language model") < page.rindex(NOTE)
    exported = care_data(alex.viewer())
    assert [(a["text"], a["cited"]) for a in exported["language_model_answers"]] == [(NOTE, [note])]
    assert [message["text"] for message in exported["messages"]] == [QUESTION]
    with viewing_as(alex.viewer().in_mail()) as viewer:
        topic = waiting(viewer, timezone.now(), timezone.now())
    assert topic.lines == [f"The language model’s answer to: {QUESTION}"]


def test_it_is_sent_only_what_every_reader_may_see(alex, sam, outsider, model, note):
    alex.call("add_note", text="The nurse is a zebra.", private=True)
    alex.call("add_note", text="The nurse is a yak.", hidden_from=["Sam"])
    outsider.call("add_note", text="The nurse is a walrus.")
    alex.put("my nurse whistle", "in the vault", private=True)
    alex.put("the nurse bag", "in the hall")
    ask(alex)
    sent = model.everything_sent
    assert NOTE in sent
    assert "in the hall" in sent
    assert not [word for word in ("zebra", "yak", "walrus", "whistle", "vault") if word in sent]
    ask(alex, "Who is the nurse?", hidden_from=["Sam"])
    assert "yak" in model.everything_sent
    assert "zebra" not in model.everything_sent


def test_what_is_for_the_carers_is_not_used_for_somebody_cared_for(carol, nora, model):
    carol.call("add_note", text="The nurse thinks that she is failing.")
    ask(nora)
    assert not model.seen
    assert "found no answer" in replies(nora)


def test_a_follow_up_comes_with_the_turns_that_all_may_read(alex, sam, carol, model, note):
    thread_id = ask(alex)
    sam.call("answer_question", answer="Ask Pat.")
    carol.call("answer_question", thread_id=thread_id, answer="She is a yak.", hidden_from=["Sam"])
    ask(alex, "What time?", thread_id=thread_id)
    material = json.loads(model.seen[-1][2]["messages"][-1]["content"])
    turns = [turn.get("question") or turn["answer"] for turn in material["thread"]]
    assert turns == [QUESTION, "Ask Pat.", "What time?"]
    assert NOTE in str(material["sources"])
    assert "yak" not in model.everything_sent


@pytest.mark.parametrize(
    "response",
    [
        answering(sources=[]),
        answering(sources=[7]),
        answering(sources=[1, 0]),
        answering(None, None),
        answering("..."),
    ],
)
def test_an_answer_that_its_sources_do_not_bear_out_is_dropped(alex, model, note, response):
    model.will(response)
    ask(alex)
    assert (
        replies(alex) == f'The language model found no answer, so "{QUESTION}" waits for a person.'
    )
    assert replies(alex) == NO_REPLIES


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Nora takes 0.5 mg at 8.", "5 mg at 8."),
        ("Nora takes two tablets.", "Ten tablets on Fridays."),
        ("There is aspirin upstairs. Never give it to Nora.", "Give it to Nora."),
    ],
)
def test_the_words_are_the_sources_own(alex, carol, model, text, wrong):
    carol.call("add_note", text=text)
    model.will(answering(wrong))
    ask(alex, "What does she take?")
    assert f"from Carol's note: {text}" in replies(alex)


@pytest.mark.parametrize(
    "shape", ["```json\n%s\n```", '<think>Say {"answer": ...}</think>%s', "Here: %s Hope {so}!"]
)
def test_a_wordy_model_picks_a_sentence_of_a_long_note(alex, carol, model, shape):
    carol.call("add_note", text=f"The gate squeaks and the back door sticks in wet weather. {NOTE}")
    model.will(saying(shape % json.dumps({"answer": "Tuesdays " + "word " * 99, "sources": ["1"]})))
    ask(alex)
    assert f"from Carol's note: {NOTE}" in replies(alex)


def test_a_long_answer_keeps_its_label(alex, carol):
    carol.call("add_note", text="word " * 50)
    ask(alex)
    assert replies(alex).startswith("The language model says, from a note: word")


def test_things_are_told_of_in_the_askers_language(alex, sam, model):
    Member.unscoped.update(language="de")
    sam.put("die Leiter", "im Keller")
    sam.put("die Lampe", "in der Garage")
    model.will(answering("In the attic.", [1, 2]))
    ask(alex, "Hat jemand eine Leiter und eine Lampe?")
    said = replies(alex)
    assert "Leiter: Im Keller." in said
    assert "Lampe: In der Garage." in said


@pytest.mark.parametrize("change", ["hidden", "edited", "erased"])
def test_it_goes_with_a_note_that_it_read_even_uncited(alex, carol, note, surfaces, change):
    other = carol.call("add_note", text="The gate squeaks.").data.note_id
    thread_id = ask(alex)
    assert shown_by(surfaces(alex, thread_id)) == LABELS
    if change == "hidden":
        carol.call("add_note", text="The gate squeaks.", hidden_from=["Alex"])
    elif change == "edited":
        notes.edit_note(carol.viewer(), note_id=other, text="The gate is oiled.")
    else:
        notes.erase_note(carol.viewer(), note_id=other)
    assert not shown_by(surfaces(alex, thread_id))
    assert ModelAnswer.unscoped.exists() == (change == "hidden")


@pytest.mark.parametrize("change", ["hidden", "moved", "forgotten"])
def test_it_goes_with_a_thing_that_it_read(alex, sam, model, surfaces, change):
    sam.put("my torch", "in the loft")
    model.will(answering("Try the loft."))
    thread_id = ask(alex, "Has anybody got torches?")
    assert "from the record of Sam's torch: In the loft." in replies(alex)
    if change == "hidden":
        sam.set_access("my torch", "private")
    elif change == "moved":
        sam.put("my torch", "in the shed")
    else:
        sam.forget("my torch")
        assert not ModelAnswer.unscoped.exists()
    assert "loft" not in surfaces(alex, thread_id)


def test_a_wider_audience_does_not_get_it(alex, sam, surfaces):
    alex.call("add_note", text=NOTE, private=True)
    thread_id = ask(alex, private=True)
    set_audience(alex.viewer(), Thread.unscoped.get(), USUAL)
    assert QUESTION in surfaces(sam, thread_id)
    assert "Tuesdays" not in surfaces(sam, thread_id)
    assert ANSWER in surfaces(alex, thread_id)
    assert replies(alex.saying_they_are("Sam")) == NO_REPLIES


def test_a_narrower_audience_loses_it(alex, sam, note, surfaces):
    thread_id = ask(alex)
    assert shown_by(surfaces(sam, thread_id))
    set_audience(alex.viewer(), Thread.unscoped.get(), Audience(is_private=True))
    assert not shown_by(surfaces(sam, thread_id))


def test_a_note_erased_while_it_thinks_leaves_nothing(alex, carol, note, monkeypatch):
    def erasing_first(*arguments, **outcome):
        if outcome.get("text"):
            notes.erase_note(carol.viewer(), note_id=note)
        settle(*arguments, **outcome)

    monkeypatch.setattr("skill.language_model.answers.settle", erasing_first)
    ask(alex)
    assert (ModelAnswer.unscoped.get().text, ModelAnswer.unscoped.get().attempts) == ("", 2)


@pytest.mark.parametrize("failure", [*FAILURES, "prose", "nothing", "nested"])
def test_a_failure_is_told_and_the_question_still_waits(alex, model, note, settings, failure):
    wrong = {"prose": saying("Sure!"), "nothing": saying(""), "nested": saying('{"a":' * 9999)}
    model.will(wrong[failure]) if failure in wrong else model.fail(failure, settings)
    ask(alex)
    assert replies(alex) == f'The language model failed, so "{QUESTION}" waits for a person.'
    assert Thread.unscoped.get().is_waiting


def test_a_worker_that_stops_is_replaced_and_cannot_answer_late(alex, model, note, clock):
    alex.call("ask_household", question=QUESTION)
    stopped = take_next_question()
    answer_due_questions()
    assert not model.seen
    clock.shift(timedelta(seconds=91))
    answer_due_questions()
    settle(alex.viewer(), stopped, text="Never.")
    assert ANSWER in replies(alex)


def test_a_question_that_keeps_stopping_its_worker_is_given_up(alex, model, note, clock):
    alex.call("ask_household", question=QUESTION)
    for _ in range(3):
        assert take_next_question()
        clock.shift(timedelta(seconds=91))
    answer_due_questions()
    assert not model.seen
    assert "failed" in replies(alex)


def test_a_question_that_is_taken_back_or_was_left_with_no_model_is_not_sent(
    alex, model, note, settings
):
    alex.call("ask_household", question="Who is the nurse?")
    alex.report("undone")
    settings.MODEL_URL = ""
    assert NOTE in alex.call("ask_household", question=QUESTION).speech
    settings.MODEL_URL = model.url
    answer_due_questions()
    assert not model.seen


def test_the_briefing_says_who_answers_and_how_many_wait(alex, sam, settings):
    sam.call("ask_household", question=QUESTION)
    sam.call("ask_household", question="Who has a cake tin?", private=True)
    speech = alex.call("get_briefing", topic="questions").speech
    assert speech.startswith("One question is waiting. The language model suggests")
    settings.MODEL_URL = ""
    assert sam.call("get_briefing", topic="questions").speech == (
        "Two questions are waiting. People in the household answer questions."
    )


@pytest.mark.parametrize("path", ["/console/settings/", "/console/privacy/"])
def test_the_pages_say_what_is_sent_and_where(carol, client, model, settings, path):
    client.force_login(carol.member.user)
    page = client.get(path).text
    assert f"127.0.0.1:{model.server_port}" in page
    assert "Each question that is left" in page
    assert KEY not in page
    settings.MODEL_URL = ""
    assert "None is connected" in client.get(path).text
