"""Runs a `manage.py` at a chosen time, so that a fixture's searches and tokens never expire."""

import runpy
import sys
from datetime import datetime

import time_machine


def custody_at(moment, checkout, *, python=sys.executable, ticking=False):
    """An Installation's `program`."""
    pace = "ticking" if ticking else "stopped"
    return [python, __file__, moment, pace, checkout / "manage.py"]


if __name__ == "__main__":
    _, moment, pace, *sys.argv = sys.argv
    time_machine.travel(datetime.fromisoformat(moment), tick=pace == "ticking").start()
    runpy.run_path(sys.argv[0], run_name="__main__")
