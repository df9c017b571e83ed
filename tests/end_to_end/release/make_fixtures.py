"""Records what a release offers and what it stores, by running that release's own code.

python -m tests.end_to_end.release.make_fixtures COMMIT
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.end_to_end.release import surface
from tests.end_to_end.release.releases import FIXTURES

REPOSITORY = Path(__file__).parents[3]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit", help="the release's commit or tag, which names its folder")
    commit = parser.parse_args().commit
    folder = FIXTURES / commit
    if folder.exists():
        parser.error(f"{folder} exists, and a release's fixtures never change")
    with tempfile.TemporaryDirectory() as temporary:
        checkout, draft = Path(temporary, "checkout"), Path(temporary, "draft")
        _install(commit, checkout)
        draft.mkdir()
        _write_surface(checkout, draft)
        FIXTURES.mkdir(exist_ok=True)
        shutil.move(draft, folder)


def _install(commit, checkout):
    """With the libraries that the release had locked."""
    checkout.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=REPOSITORY)
    subprocess.run(["tar", "-x"], input=archive, cwd=checkout, check=True)
    path = f"{os.environ['PATH']}{os.pathsep}{REPOSITORY / '.tools' / 'bin'}"
    subprocess.run(["make", "install"], cwd=checkout, env={**os.environ, "PATH": path}, check=True)


def _write_surface(checkout, folder):
    python = checkout / ".venv" / "bin" / "python"
    sections = surface.surface_of(checkout, *surface.SECTIONS, python=python)
    (folder / "surface").mkdir()
    for name, entries in sections.items():
        _write_json(folder / "surface" / f"{name}.json", entries)


def _write_json(path, entries):
    """An entry to a line."""
    lines = (f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in entries.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
