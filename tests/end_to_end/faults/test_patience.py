import psycopg
import pytest
from django.db import OperationalError, connection, transaction

from access.db.outages import may_have_committed, waiting_at_most
from access.models import Household
from tests.end_to_end.faults.steps import needs_postgres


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


@needs_postgres
def test_a_connection_that_was_just_ended_is_known_to_be_unusable(transactional_db):
    connection.ensure_connection()
    assert connection.is_usable()
    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as other:
        ended = connection.connection.info.backend_pid
        other.execute("SELECT pg_terminate_backend(%s, 30000)", [ended])
    assert not connection.is_usable()
    connection.close()
    assert not Household.unscoped.exists()


@needs_postgres
def test_a_connection_that_was_abandoned_in_a_read_is_known_to_be_unusable(transactional_db):
    with pytest.raises(OperationalError), waiting_at_most(0.1), connection.cursor() as cursor:
        cursor.execute("SELECT pg_sleep(2)")
    assert not connection.is_usable()
    connection.close()
    assert not Household.unscoped.exists()
