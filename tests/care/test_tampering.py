import io
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command

from care import chain
from care.models import ChainHead, Entry, Note, NoteSalt
from care.services.notes import edit_note, erase_note
from tests.care.steps import add, note, update


def check(**options):
    printed = io.StringIO()
    call_command("check_history", stdout=printed, **options)
    return printed.getvalue()


def fault():
    with pytest.raises(CommandError) as failure:
        check()
    return str(failure.value)


@pytest.fixture
def ids(alex, sam, outsider):
    add(alex, "cook"), add(outsider, "theirs"), add(sam, "shop")
    update(alex, "cook", "done"), update(sam, "shop", "cancelled")
    ours = Entry.unscoped.filter(household=alex.member.household_id).order_by("id")
    return [entry.public_id for entry in ours]


def test_any_altered_field_is_named_at_its_first_entry(ids, sam):
    changes = {
        "what": "cooked twice",
        "why": "because",
        "kind": "cancelled",
        "actor_id": sam.member.pk,
        "assignee_id": None,
        "source": "console",
        "at": datetime(2026, 1, 1, tzinfo=UTC),
        "due_at": datetime(2026, 1, 1, tzinfo=UTC),
        "task_id": None,
    }
    third = Entry.unscoped.filter(public_id=ids[2])
    Entry.unscoped.filter(public_id=ids[3]).update(why="a later change")
    for field, value in changes.items():
        before = third.values(field).get()
        third.update(**{field: value})
        assert f"{ids[2]} was altered" in fault(), field
        third.update(**before)
    assert f"{ids[3]} was altered" in fault()


@pytest.mark.parametrize("at", [0, 1, 3])
def test_a_removed_entry_is_named_even_if_it_was_the_last(ids, alex, at):
    Entry.unscoped.filter(public_id=ids[at]).delete()
    assert f"{ids[at]} was removed" in fault()
    add(alex, "life goes on")
    assert f"{ids[at]} was removed" in fault()


def test_a_removed_run_and_a_removed_end_are_told(ids):
    ChainHead.unscoped.filter(last_id=ids[3]).delete()
    assert "where it ends" in fault()
    Entry.unscoped.filter(public_id__in=ids[1:3]).delete()
    assert f"2 entries were removed, after {ids[0]} and up to {ids[2]}" in fault()


@pytest.mark.parametrize("at", [1, 3])
def test_an_entry_that_was_hashed_again_still_shows(ids, at):
    entry = Entry.unscoped.get(public_id=ids[at])
    entry.what = "something else"
    Entry.unscoped.filter(pk=entry.pk).update(what=entry.what, hash=chain.hash_of(entry))
    assert f"{ids[at]} was altered" in fault()


def test_a_note_that_was_changed_behind_the_scenes_is_named(alex):
    note_id = note(alex, "Nora fell")
    Note.unscoped.update(text="Nora was fine")
    assert note_id in fault()
    Note.unscoped.all().delete()
    assert "sealed, was removed" in fault()


def test_erasing_leaves_the_chain_whole_and_nothing_to_test_a_guess_on(ids, alex):
    alex.put("the ladder", "in the shed")
    first, second = (note(alex, "Nora fell", operation_id=n) for n in "12")
    seals = [entry.what for entry in Entry.unscoped.exclude(note_id="")]
    salts = set(NoteSalt.unscoped.values_list("salt", flat=True))
    assert len(set(seals)) == len(salts) == 2
    edit_note(alex.viewer(), note_id=first, text="Nora slipped")
    erase_note(alex.viewer(), note_id=second), alex.forget("the ladder")
    assert not NoteSalt.unscoped.filter(salt__in=salts)
    assert "Nora" not in str(list(Entry.unscoped.values()))
    head = ChainHead.unscoped.get(household=alex.member.household_id)
    assert f"is whole: entry 8 has the hash {head.last_hash}" in check(verbosity=2)


def test_the_hash_of_an_entry_never_changes():
    entry = SimpleNamespace(**{name: name for name in chain._HASHED})
    entry.at = datetime(2026, 3, 12, 15, 0, 0, 123456, tzinfo=UTC)
    assert (
        chain.hash_of(entry) == "f58e4aba5b9e4309dca126e00e7706f00dddac43983196f5548fc0ca29cd5e06"
    )
