import pytest

THINGS = [f"{c} {t}" for c in ("red", "blue", "green") for t in ("kite", "vase", "lamp", "rug")]


def lend(person, name, holder, **arguments):
    assert person.report("checked_out", name, holder_id=holder, **arguments).status == "ok"


@pytest.mark.parametrize(
    "question", [{"location": "the shed"}, {"holder_id": "Sam"}, {"topic": "on_loan"}]
)
def test_what_else_hears_each_thing_once(home, question):
    for name in THINGS:
        lend(home.alex, f"the {name}", "Sam", location="in the shed", new_item=True)
    heard, offset = "", 0
    while offset is not None:
        reply = home.alex.locate(offset=offset, **question)
        assert len(reply.data.entries) == len(THINGS) - offset
        heard, offset = heard + reply.speech, reply.data.next_offset
    assert [heard.count(name) for name in THINGS] == [1] * len(THINGS)


def test_loans_losses_and_changes(home):
    lend(home.alex, "the drill", "Pat", due_at="2026-03-11", occurred_at="2026-03-10")
    lend(home.sam, "the ladder", "Alex")
    home.sam.report("marked_missing", "my hat")
    late = "One thing is overdue: the drill, with Pat, was due yesterday."
    assert home.sam.locate(topic="overdue").speech == late
    assert home.alex.locate(topic="on_loan", owner_id="me").data.items == ["drill"]
    assert home.alex.locate(topic="missing").speech == "One thing is missing: Sam's hat."
    assert home.alex.locate(topic="changes", since="2026-03-12").data.entries == [
        "Sam's hat, reported missing",
        "the ladder, lent to you",
    ]


def test_available_means_that_kind_and_not_away(home):
    for name in ("cordless drill", "hammer drill", "drill 2", "drill bits"):
        home.alex.put(name, "in the shed", new_item=True)
    lend(home.alex, "hammer drill", "Pat")
    assert home.sam.locate("drills", topic="available").data.items == ["cordless drill", "drill 2"]


def test_the_past_leaves_out_what_was_taken_back(home):
    for day, place in enumerate(["in the hall", "in the car", "in the hall", "in the shed"], 5):
        home.alex.put("my keys", place, occurred_at=f"2026-03-0{day}")
    home.alex.put("my keys", "in the bin")
    home.alex.report("undone", "my keys")
    assert home.alex.locate("my keys", topic="before").data.location == "in the hall"
    assert home.alex.locate("my keys", topic="usual").data.location == "in the hall"
    then = home.alex.locate("my keys", at="2026-03-06")
    assert then.speech == "As of Friday, your keys were reported in the car."


def test_a_container_adds_its_own_report(home):
    home.alex.put("my passport", "in my rucksack")
    home.alex.put("my rucksack", "in the car")
    reply = home.alex.locate("my passport")
    assert reply.speech.endswith("Your rucksack was last reported in the car.")
    assert (reply.data.container, reply.data.container_location) == ("rucksack", "in the car")
    assert home.alex.locate(location="the car").data.items == ["rucksack", "passport"]
    lend(home.alex, "my rucksack", "Sam")
    assert "on loan to Sam" in home.alex.locate("my passport").speech


def test_a_loop_of_containers_ends(home):
    home.alex.put("the tin", "in the crate")
    home.alex.put("the crate", "in the tin")
    assert home.alex.locate("the tin").data.container == "crate"
    assert home.alex.locate(location="the tin").data.count == 2


def test_a_box_that_is_only_part_of_a_place(home):
    home.alex.put("the tinsel", "in box 12 in the attic")
    assert home.sam.locate("box 12").speech == "Box 12 was last reported in the attic just now."


def test_hidden_things_change_no_answer(home):
    home.sam.put("the torch", "in the satchel")
    home.sam.put("the mat", "in the car")
    questions = [
        *({"topic": topic} for topic in ("on_loan", "overdue", "missing", "changes")),
        *({"item_name": "satchel", "topic": t} for t in ("home", "usual", "before", "available")),
        {"item_name": "satchel", "at": "2026-03-11"},
        {"item_name": "torch"},
        {"location": "the car"},
    ]
    without = [home.sam.locate(**question) for question in questions]
    for name in ("my satchel", "my flute", "my ring"):
        home.alex.put(name, "in the car", private=True, occurred_at="2026-03-01")
    lend(home.alex, "my flute", "Pat", due_at="2026-03-11", occurred_at="2026-03-10")
    home.alex.report("marked_missing", "my ring")
    assert [home.sam.locate(**question) for question in questions] == without


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"topic": "before"}, "which thing"),
        ({"topic": "missing", "offset": -1}, "before its beginning"),
        ({"topic": "changes", "since": "lately"}, "that time"),
        ({"item_name": "keys", "at": "2026-02-30"}, "that time"),
    ],
)
def test_bad_questions_are_refused(home, question, cause):
    reply = home.alex.locate(**question)
    assert reply.status == "error"
    assert cause in reply.speech


def test_a_long_choice_counts_all_and_begins_with_those_that_fit(home):
    for number in range(1, 6):
        home.alex.put(f"drill {number}", "in the shed", new_item=True)
    lend(home.alex, "drill 2", "Pat", occurred_at="2026-03-12")
    reply = home.alex.report("checked_in", "the drill")
    assert reply.speech.startswith("There are five. Do you mean the drill 2,")
    assert len(reply.data.entries) == 5
