"""A household's export, imported into an empty household."""

import json
from contextlib import suppress
from datetime import timedelta

import pytest
from django.db import transaction
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from access.models import Member
from access.services.members import add_nickname, grant_trust
from items.models import Event, Item
from items.transfer.export import EXPORTERS, export_json
from items.transfer.problems import MAX_BYTES, BadRows
from tests.items.transfer.importer import as_csv, counts, exported, previewed, run
from tests.items.transfer.test_bad_files import seeded
from tests.support.cast import Cast

pytestmark = pytest.mark.usefixtures("clock")
each_format = pytest.mark.parametrize("export", EXPORTERS.values(), ids=list(EXPORTERS))
# Each example makes whole households, so shrinking one would take minutes.
unshrunk = settings(seeded, phases=[Phase.generate])


def history(person):
    events = json.loads(export_json(person.viewer()))["history"]
    return [{key: value for key, value in event.items() if key != "item"} for event in events]


def renamed(person, name):
    person.member.name = name
    person.member.save()


def test_the_history_comes_too_as_imported_and_without_what_was_taken_back(home, clock):
    for person, place in ((home.alex, "in the shed"), (home.sam, "in my van")):
        person.put("the drill", place)
        clock.shift(timedelta(days=1))
    home.sam.put("the drill", "on the moon")
    home.sam.report("undone", "the drill")
    file, new = export_json(home.carol.viewer()), Cast()
    assert "moon" not in file
    assert "To be restored: 2 past reports." in previewed(new.carol, file)
    run(new.carol, file)
    assert history(new.alex) == history(home.alex)
    assert [(one["by"], one["location"]) for one in history(new.alex)] == [
        ("Alex", "in the shed"),
        ("Sam", "in Sam's van"),
    ]
    events = Event.unscoped.filter(household_id=new.household.pk)
    credits = set(events.values_list("reporter", "source", "evidence"))
    assert credits == {(new.carol.member.pk, "import", "imported")}
    run(new.carol, file)
    assert events.count() == 2


def test_a_hidden_past_stays_hidden_even_from_a_namesake_of_its_owner(home):
    home.sam.put("my ring", "in the safe", private=True)
    home.sam.put("my ring", "on the dresser")
    home.sam.set_access("my ring", "shared")
    file, same, other = export_json(home.sam.viewer()), Cast(), Cast()
    run(same.sam, file)
    assert history(same.sam) == history(home.sam)
    assert "safe" not in export_json(same.carol.viewer())
    renamed(other.sam, "Sam Jones")
    run(other.carol, file)
    assert exported(other.sam, "location") == {"ring": "on the dresser"}
    assert "safe" not in export_json(other.sam.viewer())


@each_format
def test_a_caregiver_brings_the_private_things_of_those_they_look_after(home, export):
    home.nora.put("my pills", "in the safe", private=True)
    home.sam.put("my will", "in the bureau")
    home.sam.set_access("my will", "restricted", "Carol")
    file, new = export(home.carol.viewer()), Cast()
    assert counts(Cast().alex, file) == "0 new, 0 updated, 0 unchanged, 2 skipped"
    run(new.carol, file)
    assert (exported(new.carol), exported(new.alex)) == (exported(home.carol), [])


@each_format
def test_secrets_wait_until_their_owner_has_a_login_again(home, export):
    home.sam.put("my will", "in the bureau", private=True)
    home.sam.put("my ring", "in the safe", private=True)
    home.sam.put("my ring", "on the dresser")
    home.sam.set_access("my ring", "shared")
    grant_trust(home.sam.viewer(), caregiver=home.carol.member)
    new = Cast()
    Member.unscoped.filter(pk=new.sam.member.pk).update(user=None)
    plan = run(new.carol, export(home.carol.viewer()))
    assert exported(new.carol, "owner", "location") == {"ring": ("Sam", "on the dresser")}
    assert "safe" not in export_json(new.carol.viewer())
    assert "Give them a login" in plan.skipped[0].text


@each_format
def test_a_doubtful_place_stays_doubtful(alex, export):
    alex.put("the drill", "in the shed")
    alex.call("start_lost_mode", item_name="the drill", already_checked=True)
    alex.report("home_set", "the saw", location="on the hook")
    alex.report("checked_out", "the saw", holder_id="Pat")
    alex.report("checked_in", "the saw")
    new = Cast()
    run(new.alex, export(alex.viewer()))
    assert exported(new.alex, "location", "place_evidence") == {
        "drill": ("in the shed", "disputed"),
        "saw": ("on the hook", "assumed"),
    }


@each_format
def test_people_who_are_not_in_the_new_household(home, export):
    home.sam.put("my wallet", "in my coat")
    home.nora.put("my pills", "in the safe", private=True)
    home.alex.report("checked_out", "the saw", holder_id="Sam")
    new = Cast()
    renamed(new.sam, "Jo")
    renamed(new.nora, "Nora Bell")
    plan = run(new.carol, export(home.carol.viewer()))
    assert exported(new.carol, "owner", "location", "holder") == {
        "Sam's wallet": (None, "in Sam's coat", None),
        "saw": (None, None, "Sam"),
    }
    assert 'secrets of "Nora", who is not in this household' in plan.skipped[0].text


def test_nicknames_come_too_each_for_whoever_used_it(home):
    add_nickname(home.carol.viewer(), member=home.nora.member, name="Mum")
    add_nickname(home.carol.viewer(), member=home.sam.member, name="Sammy")
    new = Cast()
    run(new.carol, export_json(home.carol.viewer()))
    carols, alexs = new.carol.viewer().roster, new.alex.viewer().roster
    assert (carols.called("Mum"), alexs.called("Mum")) == ([new.nora.member], [])
    assert alexs.called("Sammy") == [new.sam.member]


@each_format
def test_the_oddest_things_that_can_be_stored_come_back(alex, export):
    alex.put("the clock", "in the loft", occurred_at="1971-01-01T00:00+23:59")
    alex.report("checked_out", "the saw", holder_id="Pat", due_at="2076-12-31T23:59-23:59")
    # As merging two items leaves them.
    Item.unscoped.update(notes="\n".join(["x" * 2000] * 2))
    new = Cast()
    run(new.alex, export(alex.viewer()))
    assert len(exported(new.alex)) == 2
    assert exported(new.alex) == exported(alex)


def test_an_export_may_be_larger_than_any_other_file(alex):
    items = [{"name": "saw", "custody_id": "item_1", "later": "x" * MAX_BYTES}]
    assert counts(alex, json.dumps({"format": "custody", "items": items})).startswith("1 new")


THINGS = st.sampled_from(["the drill", "my keys", "the tins"])
PLACES = st.sampled_from(["in the shed", "in my coat", "on the =shelf"])
REPORTS = st.one_of(
    st.fixed_dictionaries(
        {"event_type": st.sampled_from(["placed", "found", "home_set"]), "location": PLACES},
        optional={"quantity": st.just(3), "occurred_at": st.just("2026-03-01")},
    ),
    st.fixed_dictionaries(
        {"event_type": st.just("checked_out")},
        optional={
            "holder_id": st.sampled_from(["Sam", "Alex", "my sister"]),
            "lender": st.just("Pat"),
            "due_at": st.just("2026-04-01"),
        },
    ),
    st.sampled_from(["checked_in", "marked_missing", "gone", "used", "undone"]).map(
        lambda kind: {"event_type": kind}
    ),
    st.just({"event_type": "alias_added", "alias": "the whatsit"}),
)


@settings(unshrunk, max_examples=25)
@given(reports=st.lists(st.tuples(st.booleans(), THINGS, REPORTS), min_size=3, max_size=8))
def test_whatever_was_reported_exports_the_same_after_a_move(home, clock, reports):
    with transaction.atomic():
        home.alex.put("my keys", "in the safe", private=True)
        for is_sam, thing, report in reports:
            clock.shift(timedelta(minutes=2))
            (home.sam if is_sam else home.alex).call("record_item_event", item_name=thing, **report)
        for export in EXPORTERS.values():
            file, new = export(home.alex.viewer()), Cast()
            run(new.alex, file)
            assert exported(new.alex) == exported(home.alex)
            assert counts(new.alex, file).startswith("0 new, 0 updated")
        transaction.set_rollback(True)


CELLS = {
    "Item": ["Torch", "torch", "KITCHEN", "Sam's torch", "Torch (2)", "Tools"],
    "Where": ["", "shed", "loft", "lost", "lent to Bob", "ditto"],
    "Qty": ["", "0", "1", "4", "2.5"],
    "Borrowed from": ["", "", "Pat", "Sam"],
    "Status": ["", "", "sold"],
    "Also called": ["", "", "lamp", "torch"],
    "Archived": ["", "", "", "yes"],
}
SHEETS = st.lists(st.tuples(*map(st.sampled_from, CELLS.values())), max_size=5)


@settings(unshrunk, max_examples=40)
@given(sheets=st.lists(SHEETS, min_size=1, max_size=2))
def test_any_sheet_changes_nothing_the_second_time(alex, sheets):
    with transaction.atomic():
        for file in (as_csv([CELLS, *rows]) for rows in sheets):
            with suppress(BadRows):
                run(alex, file)
                before = export_json(alex.viewer())
                assert previewed_or_refused(alex, file).startswith("0 new, 0 updated")
                run(alex, file)
                assert export_json(alex.viewer()) == before
        transaction.set_rollback(True)


def previewed_or_refused(person, file):
    try:
        return counts(person, file, dry_run=True)
    except BadRows as refusal:
        return str(refusal.problems)
