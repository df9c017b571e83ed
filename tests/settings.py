"""The real settings, on a throwaway data folder and with nothing of the developer's own."""

import atexit
import os
import re
import shutil
import tempfile
from pathlib import Path

_example = (Path(__file__).parent.parent / ".env.example").read_text()
for _name in set(re.findall(r"^#? ?([A-Z_]+)=", _example, re.MULTILINE)) - {"DATABASE_URL"}:
    os.environ.pop(_name, None)

# Each xdist worker imports this module, and so has a folder and a SQLite file of its own.
_folder = tempfile.mkdtemp(prefix="custody-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ.update(CUSTODY_DATA_DIR=_folder, CUSTODY_ENV_FILE=os.devnull)

from custody_site.settings import *

_database = DATABASES["default"]
if "sqlite" in _database["ENGINE"]:
    # A file, not memory, so that the threads behind /mcp share it.
    _database["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
    _database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

# Otherwise each test client begins by listing every static file.
WHITENOISE_AUTOREFRESH = True

PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    *globals().get("PASSWORD_HASHERS", []),
]
