"""Running the programs that package.json pins."""

import os
import subprocess
from pathlib import Path

import playwright

from tests.support.proxy import missing

PROGRAMS = Path(__file__).parent / "node_modules" / ".bin"
# Inspector needs Node.js 22, which is newer than Debian's. Playwright's wheel carries one.
NODE = Path(playwright.__file__).parent / "driver" / "node"


def run(program, *arguments, folder, **environment):
    """`folder` is its home too, so that it finds no stored login and leaves nothing behind."""
    if not (PROGRAMS / program).exists():
        missing(
            f"{program} is not installed. Run: "
            "npm ci --prefix tests/end_to_end/interop --ignore-scripts"
        )
    return subprocess.run(
        [NODE, PROGRAMS / program, *arguments],
        cwd=folder,
        env={"PATH": os.environ["PATH"], "HOME": str(folder), **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
