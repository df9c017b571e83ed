"""Files that appear whole or not at all, and that only their owner can read."""

import contextlib
import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management.base import CommandError


@contextmanager
def explained(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or "it is not an ordinary file"
        raise CommandError(f"Cannot {verb} {path}: {reason}.") from None


@contextmanager
def drafting(path: Path, *, replace: bool = False) -> Iterator[Path]:
    """An empty file to fill, which becomes `path` if the block succeeds."""
    with explained("write", path):
        if not replace:
            _require_unused(path)
        # A folder, since SQLite puts journals beside the file.
        with tempfile.TemporaryDirectory(prefix=".custody-draft-", dir=path.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            if replace:
                draft.replace(path)
            else:
                _name(draft, path)
        _sync_folder(path.parent)


def _require_unused(path: Path) -> None:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "it is a folder, so add a name for the file")
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, "it already exists, so choose another name")


def _name(draft: Path, path: Path) -> None:
    try:
        # Unlike a rename, this fails if the name has been taken meanwhile.
        path.hardlink_to(draft)
    except OSError:
        # Memory sticks and some network drives have no hard links.
        _require_unused(path)
        draft.rename(path)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
