"""Measure finding a thing that was saved in one language by its name in another.

Usage: python -m benchmarks.names.languages [NAMES.tsv] [--show]

A row of the kind "same" is one thing. Each is asked for where all of them are saved. A row of the
kind "apart" holds twins, false friends or a medicine, which must never be matched unasked.
"""

import argparse
import sys
from collections import Counter
from itertools import permutations
from pathlib import Path

from benchmarks.names.household import Household
from benchmarks.tables import read_rows
from items.language import ENGLISH, speaking
from items.language.names import display_name

CODES = ("en", "es", "de")
TARGET = 0.9
AT_ONCE, ASKED, MISSED, WRONG, APART = (
    "at once",
    "after a question",
    "missed",
    "wrong",
    "kept apart",
)


def outcomes(rows: list[dict[str, str]], saved_in: str, said_in: str) -> list[tuple[str, str]]:
    with speaking(saved_in):
        names = [display_name(row[saved_in]) for row in rows]
        household = Household(names)
    found = []
    with speaking(said_in):
        for row, name in zip(rows, names, strict=True):
            answer, choices = household.read(display_name(row[said_in]))
            if row["kind"] == "apart":
                outcome = WRONG if answer else APART
            elif answer:
                outcome = AT_ONCE if answer == name else WRONG
            else:
                outcome = ASKED if name in choices else MISSED
            found.append((outcome, f"{row[said_in]} -> {answer or choices}, for {name}"))
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure finding things across languages.")
    parser.add_argument("names", type=Path, nargs="?", default=Path(__file__).with_suffix(".tsv"))
    parser.add_argument("--show", action="store_true", help="list those that were missed or wrong")
    options = parser.parse_args()
    try:
        rows = list(read_rows(options.names, ["kind", *CODES]))
    except (OSError, ValueError) as error:
        parser.error(f"cannot use the file: {error}")

    total: Counter[str] = Counter()
    for pair in permutations(CODES, 2):
        found = outcomes([row for row in rows if row["kind"] == "same"], *pair)
        # Only against its English is each word of such a row known to be a trap.
        for row in (row for row in rows if row["kind"] == "apart" and ENGLISH in pair):
            found += outcomes([row], *pair)
        counts = Counter(outcome for outcome, _ in found)
        total += counts
        print(f"saved in {pair[0]}, asked in {pair[1]}: {dict(sorted(counts.items()))}")
        for outcome, detail in found if options.show else ():
            if outcome in (MISSED, WRONG):
                print(f"    {outcome}: {detail}")
    share = (total[AT_ONCE] + total[ASKED]) / max(total.total() - total[APART], 1)
    print(f"in all: {dict(sorted(total.items()))}; {share:.1%} found, of at least {TARGET:.0%}")
    return int(share < TARGET or total[WRONG] > 0)


if __name__ == "__main__":
    sys.exit(main())
