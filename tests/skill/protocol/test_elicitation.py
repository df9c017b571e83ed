"""Each request is a new connection, so either worker may take an answer."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from access.errors import Confirm
from access.viewer import Source
from items.services.calls import Consent, calling
from tests.support.cast import Cast

YES = {"action": "accept", "content": {"confirmed": True}}
NOT_OPEN = "That question is no longer open, so this answer changed nothing."
NO_YES = "I didn't get a yes, so nothing was saved."
_numbers = count(100)


class Asked:
    def __init__(self, client, tool, **arguments):
        self.client, self.call = client, {"name": tool, "arguments": arguments}
        self.take(client.result("tools/call", **self.call))

    def take(self, result):
        assert result["resultType"] == "input_required", result
        ((self.key, request),) = result["inputRequests"].items()
        self.message, self.state = request["params"]["message"], result["requestState"]

    def answer(self, response=YES, *, client=None, **changes):
        params = {**self.call, "requestState": self.state, "inputResponses": {self.key: response}}
        return (client or self.client).result("tools/call", **{**params, **changes})


def speech(result):
    return result["structuredContent"]["speech"]


def put(client, name, place="on the shelf", **more):
    reply = client.call(
        "record_item_event", item_name=name, event_type="placed", location=place, **more
    )
    assert reply["status"] == "ok", reply


def exists(client, name):
    return client.call("locate_item", item_name=name)["status"] == "ok"


@pytest.fixture
def sam(connect):
    return connect("Sam", elicitation={"form": {}})


@pytest.fixture
def crate(sam):
    put(sam, name := f"my crate {next(_numbers)}", new_item=True)
    return name


def test_a_yes_goes_ahead_once_even_when_several_arrive_together(sam, crate):
    asked = Asked(sam, "forget_item", item_name=crate)
    assert crate.replace("my", "your") in asked.message
    assert exists(sam, crate)
    with ThreadPoolExecutor(6) as pool:
        said = list(pool.map(lambda _: speech(asked.answer()), range(6)))
    assert said.count(NOT_OPEN) == 5
    assert not exists(sam, crate)


def test_a_no_closes_every_form_of_that_question(sam, crate):
    first, second = (Asked(sam, "forget_item", item_name=crate) for _ in range(2))
    assert speech(second.answer({"action": "decline"})) == NO_YES
    assert speech(first.answer()) == NOT_OPEN
    assert exists(sam, crate)


@pytest.mark.parametrize(
    "response",
    [
        {"action": "decline", "content": {"confirmed": True}},
        {"action": "cancel"},
        {"action": "accept"},
        {"action": "accept", "content": {"confirmed": False}},
        {"action": "accept", "content": {"confirmed": "true"}},
        {"action": "accept", "content": {"confirmed": 1}},
        "accept",
        None,
    ],
)
def test_anything_else_saves_nothing_and_spends_the_question(sam, crate, response):
    asked = Asked(sam, "forget_item", item_name=crate, confirmed=True)
    assert speech(asked.answer(response)) == NO_YES
    assert speech(asked.answer()) == NOT_OPEN
    assert exists(sam, crate)


def test_the_assistants_own_yes_does_not_get_round_the_person(sam, older, crate):
    Asked(sam, "forget_item", item_name=crate)
    Asked(sam, "forget_item", item_name=crate, confirmed=True)
    # Neither does a yes on one protocol answer a question that was asked on the other.
    assert older.call("forget_item", item_name=crate, confirmed=True)["confirmation_required"]
    Asked(sam, "forget_item", item_name=crate, confirmed=True)
    assert exists(sam, crate)


def test_the_state_is_for_one_link_tool_and_arguments(connect, sam, crate):
    asked = Asked(sam, "forget_item", item_name=crate)
    for changes in [
        {"client": connect("Alex", elicitation={})},
        {"name": "start_lost_mode"},
        {"arguments": {"item_name": crate, "speaker_name": "Sam"}},
        {"requestState": asked.state.partition(":")[0]},
        {"requestState": f"{asked.state}x"},
        {"requestState": {"a": 1}},
        {"requestState": ""},
        {"requestState": None},
    ]:
        assert speech(asked.answer(**changes)) == NOT_OPEN
    assert exists(sam, crate)
    assert asked.answer()["structuredContent"]["status"] == "completed"


def test_the_state_expires(server, sam, crate):
    asked = Asked(sam, "forget_item", item_name=crate)
    server.installation.query("UPDATE items_openquestion SET created_at = '2020-01-01 00:00:00'")
    assert speech(asked.answer()) == NOT_OPEN
    assert exists(sam, crate)


def test_a_yes_is_void_once_the_facts_have_changed(sam, crate):
    asked = Asked(sam, "forget_item", item_name=crate)
    lent = {"item_name": crate, "event_type": "checked_out", "holder_id": "Pat"}
    assert sam.call("record_item_event", **lent)["status"] == "ok"
    asked.take(asked.answer())
    assert "Pat" in asked.message
    assert exists(sam, crate)
    assert asked.answer()["structuredContent"]["status"] == "completed"


def test_two_forms_can_be_open_at_once(sam, crate):
    put(sam, "my banjo")
    forms = [Asked(sam, "forget_item", item_name=name) for name in (crate, "my banjo")]
    assert [form.answer()["structuredContent"]["status"] for form in forms] == ["completed"] * 2


def test_a_changed_hand_over_is_explained_and_needs_its_own_yes(connect):
    carol = connect("Carol", elicitation={})
    carol.call("add_task", text="water the ferns", assignee="Carol")
    asked = Asked(carol, "hand_over", to_member="Alex")
    assert "Water the ferns, goes to Alex" in asked.message
    carol.call("add_task", text="post the parcel", assignee="Carol")
    asked.take(asked.answer())
    assert asked.message.count('You added "post the parcel"') == 1
    assert "Post the parcel, goes to Alex" in asked.message
    assert asked.answer()["structuredContent"]["data"]["count"] == 2


@pytest.mark.parametrize("capabilities", [{}, {"elicitation": {"url": {}}}])
def test_a_client_with_no_forms_keeps_the_two_calls(connect, crate, capabilities):
    sam = connect("Sam", **capabilities)
    assert sam.call("forget_item", item_name=crate)["confirmation_required"]
    answer = {"name": "forget_item", "arguments": {"item_name": crate}, "requestState": "x"}
    assert sam.request("tools/call", answer).json()["error"]["code"] == -32021
    assert sam.call("forget_item", item_name=crate, confirmed=True)["status"] == "completed"


def test_a_choice_is_still_the_assistants_to_ask(sam):
    put(sam, "my tuba")
    borrowed = {"item_name": "my tuba", "event_type": "checked_out", "lender": "Pat"}
    question = sam.call("record_item_event", **borrowed)
    assert question["data"]["if_no"] == {"confirmed": True}
    assert sam.call("record_item_event", **borrowed, confirmed=True)["status"] == "ok"


@pytest.mark.django_db
def test_a_call_that_asks_twice_needs_both_yeses():
    link = Cast().alex.link

    def attempt(consent):
        with calling(link, Source.VOICE, confirmed=True, consent=consent) as viewer:
            return viewer.agrees(Confirm("First?")) and viewer.agrees(Confirm("Second?"))

    consent = Consent()
    for question in ("First", "Second"):
        with pytest.raises(Confirm, match=question):
            attempt(consent)
        consent = Consent(answered=consent.wanted, is_given=True)
    assert attempt(consent)
