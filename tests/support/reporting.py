"""Reports sent to a real server, and what its database kept of them."""

import itertools
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.support.server import wait_until

_numbers = itertools.count(1)


def report(item_name, location, **arguments):
    return {"item_name": item_name, "event_type": "placed", "location": location, **arguments}


def put(client, item_name, location, **arguments):
    return client.call("record_item_event", **report(item_name, location, **arguments))


def where(client, item_name):
    return client.call("locate_item", item_name=item_name)["data"].get("location")


def stored_places(installation):
    """How many events name each place."""
    return Counter(place for (place,) in installation.query("SELECT location FROM items_event"))


class Stream:
    """Four callers who keep reporting, each time with a new place and operation id.

    A caller stops when a call is cut off, or when the `with` block ends.
    """

    def __init__(self, client, pause=0):
        self.client = client
        self.pause = pause
        self.confirmed = []
        self.cut_off = []
        self._stopping = threading.Event()
        self._pool = ThreadPoolExecutor(4)

    def __enter__(self):
        self._callers = [self._pool.submit(self._keep_reporting) for _ in range(4)]
        return self

    def __exit__(self, *exception):
        self._stopping.set()
        self._pool.shutdown()
        for caller in self._callers:
            caller.result()

    def wait_for(self, count):
        wanted = len(self.confirmed) + count
        wait_until(lambda: len(self.confirmed) >= wanted or all(c.done() for c in self._callers))

    def _keep_reporting(self):
        while not self._stopping.wait(self.pause):
            number = next(_numbers)
            # One in three is a first report, which also makes the item.
            sent = report(f"the crate {number // 3}", f"in bay {number}", operation_id=f"{number}")
            try:
                reply = self.client.call("record_item_event", **sent)
            except httpx.TransportError:
                self.cut_off.append(sent)
                return
            assert reply["status"] == "ok", reply
            self.confirmed.append((sent, reply))
