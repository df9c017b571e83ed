"""Plays dialogues through the real tools, and judges how each ends. See benchmarks/README.md.

uv run python -m benchmarks.dialogues [--misses] FILE...
"""

import argparse
import os
import tempfile
from pathlib import Path

import django


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="files with one dialogue a line")
    parser.add_argument("--misses", action="store_true", help="also print what went wrong")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="custody_site.settings",
            CUSTODY_DATA_DIR=folder,
            MCP_TOOLSETS="core,care",
            LOG_LEVEL="ERROR",
        )
        django.setup()
        _measure(options.files, shows_misses=options.misses)


def _measure(files: list[Path], *, shows_misses: bool) -> None:
    from benchmarks.dialogues.household import Household
    from benchmarks.dialogues.verdicts import dialogues_in, language_of, play
    from skill.evals.scratch import scratch_database

    with scratch_database():
        households = {code: Household(code) for code in set(map(language_of, files))}
        for path in files:
            household = households[language_of(path)]
            verdicts = [play(line, household) for line in dialogues_in(path)]
            right = sum(verdict.is_right for verdict in verdicts)
            false = sum(bool(verdict.unasked) for verdict in verdicts)
            print(
                f"{path.name}: {right} of {len(verdicts)} end right ({right / len(verdicts):.1%}); "
                f"{false} saved something other than the label"
            )
            for verdict in verdicts if shows_misses else ():
                if not verdict.is_right:
                    print(verdict)


if __name__ == "__main__":
    main()
