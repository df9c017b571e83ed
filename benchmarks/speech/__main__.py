"""Gives Custody what Whisper heard, and counts the things found again. See benchmarks/README.md.

uv run python -m benchmarks.speech [--part PART] [--misses] [FILE]
"""

import argparse
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

import django

from benchmarks.speech.script import PARTS, TRANSCRIPTS, Line, every_line, read_transcripts, trials


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=TRANSCRIPTS, help="the transcripts")
    parser.add_argument("--part", choices=PARTS, help="score only this half")
    parser.add_argument("--misses", action="store_true", help="also print what went wrong")
    options = parser.parse_args()
    try:
        transcripts = read_transcripts(options.file)
    except (OSError, ValueError) as error:
        parser.error(f"{options.file} is not a file of transcripts: {error}")
    if unheard := [line for line in every_line() if line not in transcripts]:
        parser.error(f"{options.file} lacks {len(unheard)} lines; run benchmarks.speech.record")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="custody_site.settings",
            CUSTODY_DATA_DIR=folder,
            MCP_TOOLSETS="core",
            LOG_LEVEL="ERROR",
        )
        django.setup()
        _measure([options.part] if options.part else PARTS, transcripts, options.misses)


def _measure(parts: Sequence[str], transcripts: dict[Line, str], shows_misses: bool) -> None:
    from benchmarks.speech.verdicts import play, summary
    from skill.evals.scratch import scratch_database

    with scratch_database():
        for part in parts:
            verdicts = play([trial for trial in trials() if trial.part == part], transcripts)
            print(f"{part}\n{summary(verdicts)}")
            for verdict in verdicts if shows_misses else ():
                if not verdict.is_found or verdict.is_invented:
                    print(verdict)


if __name__ == "__main__":
    main()
