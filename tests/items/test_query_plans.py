"""SQLite keeps no statistics here, so it plans a small household's queries as a large one's."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.items.console.visitor import Visitor

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="reads SQLite's plans")

_WHOLE_HOUSEHOLD = re.compile(r"items_(item|event) USING INDEX (\w+) \(household_id=\?\)")


def plan_of(action):
    with CaptureQueriesContext(connection) as queries:
        action()
    reads = [query["sql"] for query in queries if query["sql"].startswith("SELECT")]
    with connection.cursor() as cursor:
        steps = [cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall() for sql in reads]
    return "\n".join(step[-1] for plan in steps for step in plan)


def indexes_walked(action):
    """Those by which an action could read every item or event that the household has."""
    return {index for _, index in _WHOLE_HOUSEHOLD.findall(plan_of(action))}


@pytest.fixture(autouse=True)
def things(alex, sam):
    alex.put("the ladder", "in the garage")
    alex.report("checked_out", "the drill", holder_id="Pat")
    alex.report("checked_out", "the saw", holder_id="Sam")


@pytest.mark.parametrize(
    ("page", "query", "walked"),
    [
        # The whole history does walk an index, but stops at the end of the page.
        ("history", {}, {"events_by_time"}),
        ("history", {"kind": "loans"}, set()),
        ("history", {"item": "ladder"}, set()),
        ("items", {"q": "ladder"}, set()),
        ("items", {"q": "garage"}, set()),
    ],
)
def test_a_page_does_not_read_the_whole_household(alex, page, query, walked):
    assert indexes_walked(lambda: Visitor(alex).read(page, **query)) == walked


@pytest.mark.parametrize(
    "asked",
    [
        {"location": "the garage"},
        {"holder_id": "Pat"},
        {"holder_id": "Sam"},
        *({"topic": topic} for topic in ("on_loan", "overdue", "expiring")),
    ],
)
def test_a_question_does_not_read_the_whole_household(alex, asked):
    assert indexes_walked(lambda: alex.locate(**asked)) == set()


def test_a_name_of_another_language_is_found_by_its_index(alex):
    assert plan_of(lambda: alex.locate("gafas")).count("AND written_key=?") == 2
