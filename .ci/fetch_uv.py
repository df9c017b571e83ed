"""Installs uv from PyPI into the given folder, with nothing but Python."""

import hashlib
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

PIP_INDEX = "https://pypi.org/simple/pip/"
PIP_WHEEL = "pip-25.2-py3-none-any.whl"
PIP_SHA256 = "6d67a2b4e7f14d8b31b8b52648866fa717f45a1eb70e83002f4331d07e953717"


def pip_command(folder: Path) -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # Debian and Ubuntu ship Python without pip, but pip can run from inside its own wheel.
    with urlopen(PIP_INDEX) as page:
        link = re.findall(rf'href="([^"#]*{PIP_WHEEL})', page.read().decode())[0]
    with urlopen(urljoin(PIP_INDEX, link)) as download:
        wheel = download.read()
    if hashlib.sha256(wheel).hexdigest() != PIP_SHA256:
        sys.exit(f"{PIP_WHEEL} did not download intact. Try again, or install uv yourself.")
    (folder / PIP_WHEEL).write_bytes(wheel)
    return [sys.executable, str(folder / PIP_WHEEL / "pip")]


def main(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    (folder / ".gitignore").write_text("*\n")
    install = ["install", "--quiet", "--disable-pip-version-check", "--upgrade", "--target"]
    sys.exit(subprocess.call([*pip_command(folder), *install, str(folder), "uv"]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
