"""A link's last use is written on the way to an answer, and must not hold that answer up."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.utils import timezone

from access.models import Link
from access.tokens import authenticate, token_on
from tests.end_to_end.faults.steps import new_tokens, wait_for_blocked_writers, writers_held_back
from tests.support.client import RawClient
from tests.support.reporting import put


def test_it_is_written_at_most_hourly(alex, time_machine):
    def last_use_after(minutes):
        time_machine.move_to(start + timedelta(minutes=minutes), tick=False)
        authenticate(token)
        return (Link.unscoped.get(pk=alex.link.pk).last_used_at - start) / timedelta(minutes=1)

    start, token = timezone.now(), token_on(alex.link, lifetime=timedelta(days=1))
    assert [last_use_after(minutes) for minutes in (0, 59, 61, 62)] == [0, 0, 61, 61]


def test_a_question_is_answered_while_another_writer_holds_the_lock(server, client):
    newcomer = RawClient(server.mcp_url, new_tokens(server.installation)["Sam"])
    put(client, "the colander", "on the rack")
    with newcomer, ThreadPoolExecutor() as pool, writers_held_back(server.installation):
        report = pool.submit(put, client, "the colander", "in the sink")
        wait_for_blocked_writers(server.installation, 1)
        assert newcomer.call("locate_item", item_name="the colander")["status"] == "not_found"
        # Had the question waited out the lock, this would have given up before it.
        assert not report.done()
    assert report.result()["status"] == "ok"
