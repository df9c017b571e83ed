import random
import time

import psutil

from tests.support.reporting import Stream, stored_places

KILLS = 20
#: These rounds kill gunicorn too. In the others it forks new workers, which is far quicker.
WHOLE_SERVER_ROUNDS = (6, 19)


def kill_workers(server):
    workers = server.workers()
    for worker in workers:
        worker.kill()
    psutil.wait_procs(workers, timeout=30)


def test_no_confirmed_report_is_lost_and_no_retry_adds_one(server, client):
    moments = random.Random(0)
    cut_off = 0
    for round_number in range(KILLS):
        with Stream(client) as stream:
            stream.wait_for(4)
            time.sleep(moments.uniform(0, 0.03))
            if round_number in WHOLE_SERVER_ROUNDS:
                server.kill()
            else:
                kill_workers(server)
        if not server.process:
            server.start()

        # Before any retry, which would put back a report that had been lost.
        stored = stored_places(server.installation)
        assert {stored[sent["location"]] for sent, _ in stream.confirmed} == {1}

        for sent, reply in stream.confirmed[-4:]:
            assert client.call("record_item_event", **sent) == reply
        for sent in stream.cut_off:
            assert client.call("record_item_event", **sent)["status"] == "ok"
        landing_now = {sent["location"] for sent in stream.cut_off} - stored.keys()
        assert stored_places(server.installation) == {**stored, **dict.fromkeys(landing_now, 1)}
        cut_off += len(stream.cut_off)

    assert cut_off >= KILLS
    assert "match their history" in server.run("check_history").stdout
