import pytest
from django.db import OperationalError, connection, transaction

from access.outages import may_have_committed, waiting_at_most
from tests.faults.steps import needs_postgres


@needs_postgres
def test_a_statement_is_abandoned_when_patience_runs_out(transactional_db):
    with (
        pytest.raises(OperationalError, match="does not answer") as fault,
        waiting_at_most(0.1),
        transaction.atomic(),
        connection.cursor() as cursor,
    ):
        cursor.execute("SELECT pg_sleep(2)")
    assert not may_have_committed(fault.value)
    assert connection.is_usable()
