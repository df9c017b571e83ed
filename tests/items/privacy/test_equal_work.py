"""A hidden name costs the same statements as an absent one, so that time tells nothing."""

import pytest
from django.db import connection, transaction

CALLS = {
    "locate": lambda who, name: who.locate(name),
    "report": lambda who, name: who.put(name, "on the table"),
    "return": lambda who, name: who.report("checked_in", name),
    "undo": lambda who, name: who.report("undone", name),
    "search": lambda who, name: who.search(name),
    "forget": lambda who, name: who.call("forget_item", item_name=name),
    "hide": lambda who, name: who.call("set_item_access", item_name=name, visibility="private"),
}


def statements(call, who):
    seen = []

    def note(execute, sql, *rest):
        if "SAVEPOINT" not in sql:
            seen.append(sql)
        return execute(sql, *rest)

    for name in ("Alex's diary", "the red diary", "Alex's journal"):
        with transaction.atomic(), connection.execute_wrapper(note):
            call(who, name)
            transaction.set_rollback(True)
    return seen


@pytest.mark.parametrize("call", CALLS)
def test_a_hidden_name_runs_the_same_sql_as_an_absent_one(alex, sam, call):
    sam.put("the ladder", "in the shed")
    absent = statements(CALLS[call], sam)
    alex.put("my diary", "under the bed", private=True)
    alex.report("alias_added", "my diary", alias="journal")
    assert statements(CALLS[call], sam) == absent
