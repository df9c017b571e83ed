"""What a hand-over carries, what changed, and hearing all of a long list."""

from datetime import timedelta

from access.services.members import grant_trust
from tests.care.steps import add, briefing, busy, note, update


def pages(person, tool, **arguments):
    """The speech of each page, following next_offset to the end."""
    heard, offset = [], 0
    while offset is not None:
        reply = person.call(tool, offset=offset, **arguments)
        heard.append(reply.speech)
        offset = reply.data.next_offset
    return heard


def assert_each_once(heard, things):
    assert {thing: " ".join(heard).count(thing) for thing in things} == dict.fromkeys(things, 1)


def test_every_line_of_a_long_list_is_heard_exactly_once(alex, sam):
    jobs = [f"job {number}x{' and more' * (number % 4)}" for number in range(10, 65)]
    for number, job in enumerate(jobs):
        kind = "problem" if number % 5 == 0 else "chore"
        add(alex, job, kind=kind, due_at=f"2026-03-{10 + number % 7}" if number % 3 else None)
        note(sam, f"Visit {job[4:7]}")
    marks = [job[4:7] for job in jobs]
    assert_each_once(pages(alex, "get_briefing"), marks)
    assert_each_once(pages(alex, "search_notes"), marks)
    assert_each_once(pages(alex, "search_notes", query="visit"), marks)
    assert_each_once(
        pages(alex, "get_briefing", topic="changes"),
        [f"{word} {mark}" for mark in marks for word in ("job", "Visit")],
    )
    assert len(briefing(alex).data.entries) == 50
    for tool in ("get_briefing", "search_notes"):
        assert alex.call(tool, offset=500).speech == "That's all."
        assert alex.call(tool, offset=-1).status == "error"


def test_changes_tell_of_losses_finds_loans_and_the_searches_that_one_may_see(home, carol, clock):
    nora, sam = home.nora, home.sam
    for person, thing in ((nora, "my purse"), (nora, "my glasses"), (sam, "my hat")):
        person.put(thing, "in the hall")
    nora.report("marked_missing", "my purse")
    clock.shift(timedelta(hours=1))
    nora.report("found", "my purse", "in the bed")
    for person, thing in ((nora, "my glasses"), (sam, "my hat")):
        step = person.search(thing)
        while step.data.step:
            step = person.answer("not_found")
    sam.report("checked_out", "the drill", holder_id="Pat")
    add(sam, "cook")
    clock.shift(timedelta(days=1))
    heard = " ".join(pages(carol, "get_briefing", topic="changes"))
    for told in (
        "Nora's purse went missing yesterday afternoon, and turned up again.",
        "Nora found",
        "Nora looked for",
        "Pat borrowed the drill",
        'Sam added "cook".',
    ):
        assert told in heard
    assert "Sam looked" not in heard
    assert "Nora looked" not in str(briefing(sam, "changes").data.entries)
    grant_trust(sam.viewer(), caregiver=carol.member)
    assert "Sam looked" in str(briefing(carol, "changes").data.entries)


def test_the_receiver_hears_the_whole_shift_with_the_urgent_first(alex, sam, carol, clock):
    note(alex, "Long ago")
    clock.shift(timedelta(days=2))
    add(alex, "cook", due_at="2026-03-14T09:00")
    add(alex, "ring the doctor", urgent=True, due_at="2026-03-20")
    note(alex, "Nora ate no lunch. She slept till four."), note(sam, "Sam knows this")
    note(alex, "Not for Sam", hidden_from=["Sam"])
    alex.report("marked_missing", "Nora's purse")
    alex.report("checked_out", "the drill", holder_id="Pat")
    assert briefing(carol).data.entries[0].startswith('Urgent, "ring the doctor", for Alex')
    assert "with one note and news of two things" in alex.call("hand_over", to_member="Sam").speech
    alex.call("hand_over", to_member="Sam", confirmed=True)
    clock.shift(timedelta(days=1))
    entries = briefing(sam).data.entries
    assert entries == [
        'Urgent, "ring the doctor", due on Friday',
        '"cook", was due at 9 yesterday morning',
        "Nora's purse, missing",
        "Alex noted yesterday afternoon: Nora ate no lunch. She slept till four.",
        "Alex said that Pat borrowed the drill yesterday afternoon.",
    ]
    assert_each_once(pages(sam, "get_briefing"), ["doctor", "cook", "purse", "till four", "drill"])
    assert briefing(sam).data.entries == entries[:3]


def test_a_long_note_of_the_shift_is_heard_to_its_end(alex, sam):
    words = [f"w{number}x" for number in range(10, 70)]
    alex.report("checked_out", "the car keys")
    note(alex, " ".join(words))
    alex.confirming("hand_over", to_member="Sam")
    assert_each_once(pages(sam, "get_briefing"), words)


def test_a_shift_with_no_tasks_is_handed_over_once(alex, sam):
    note(alex, "Nora ate no lunch")
    done = alex.confirming("hand_over", to_member="Sam")
    assert done.speech.startswith("Done. Sam now has the shift, with one note.")
    assert alex.call("hand_over", to_member="Sam").status == "not_found"
    assert briefing(sam).speech == "Nothing is open. Alex noted just now: Nora ate no lunch."
    assert "Alex handed over to you." in briefing(sam, "changes").speech


def test_every_move_can_be_heard_before_and_after(alex, sam):
    for hour in range(16, 21):
        busy(sam, f"2026-03-12T{hour}:00", f"2026-03-12T{hour}:30")
        add(alex, f"do the job of hour {hour}", due_at=f"2026-03-12T{hour}:10")
    add(alex, "dust"), add(alex, "a later job", due_at="2026-03-12T22:00")
    times = [f"to {hour}:30" for hour in range(4, 9)]
    assert_each_once(pages(alex, "hand_over", to_member="Sam", choice="move"), times)
    assert len(alex.call("hand_over", to_member="Sam", confirmed=True).data.moves) == 5
    for topic in ("open", "changes"):
        assert_each_once(pages(sam, "get_briefing", topic=topic), times)
        assert len(briefing(sam, topic).data.moves) == 5
    update(sam, "hour 16", "rescheduled", due_at="2026-03-13")
    assert len(briefing(sam).data.moves) == 4
