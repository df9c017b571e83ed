import psycopg
from django.db import connection

from access.models import Household
from tests.end_to_end.faults.steps import needs_postgres


@needs_postgres
def test_a_connection_that_was_just_ended_is_known_to_be_unusable(transactional_db):
    connection.close()  # An earlier test may have left this one in doubt.
    connection.ensure_connection()
    assert connection.is_usable()
    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as other:
        ended = connection.connection.info.backend_pid
        other.execute("SELECT pg_terminate_backend(%s, 30000)", [ended])
    assert not connection.is_usable()
    connection.close()
    assert not Household.unscoped.exists()
