"""The end of a backup file: what it holds, and a checksum of every byte before it.

    the database's own dump | manifest (JSON) | manifest's length | mark | SHA-256

It comes last because SQLite and pg_restore ignore what follows their data, so both can read a
backup as it is.
"""

import hashlib
import os
import struct
from pathlib import Path
from typing import BinaryIO

from django.core.management.base import CommandError
from pydantic import BaseModel, ValidationError

from custody_site.ops.backup.files import explained

_MARK = b"custody-backup-1"
_FOOTER = struct.Struct(f">I{len(_MARK)}s")
_DIGEST_BYTES = hashlib.sha256().digest_size
_CHUNK_BYTES = 1024 * 1024


class Manifest(BaseModel):
    #: "SQLite" or "PostgreSQL".
    database: str
    release: str
    made_at: str
    #: Each is an app and a migration's name.
    migrations: set[tuple[str, str]]
    key_fingerprint: str
    #: Only a key that Custody generated; one that the operator set stays with the operator.
    generated_key: str | None
    pg_dump_version: int | None = None


def seal(path: Path, manifest: Manifest) -> None:
    text = manifest.model_dump_json().encode()
    with path.open("ab+") as file:
        file.write(text + _FOOTER.pack(len(text), _MARK))
        file.write(_digest(file, file.tell()))


def verified_manifest(path: Path) -> Manifest:
    with explained("read", path), path.open("rb") as file:
        digest_at = file.seek(0, os.SEEK_END) - _DIGEST_BYTES
        footer_at = digest_at - _FOOTER.size
        length, mark = 0, b""
        if footer_at > 0:
            file.seek(footer_at)
            length, mark = _FOOTER.unpack(file.read(_FOOTER.size))
        if mark != _MARK:
            raise CommandError(f"{path} is damaged, cut short, or not a Custody backup.")
        if _digest(file, digest_at) != file.read():
            raise CommandError(f"{path} is damaged: its checksum does not match.")
        file.seek(footer_at - length)
        try:
            return Manifest.model_validate_json(file.read(length))
        except ValidationError:
            raise CommandError(f"{path} is from a newer release. Upgrade Custody first.") from None


def _digest(file: BinaryIO, length: int) -> bytes:
    digest = hashlib.sha256()
    file.seek(0)
    while chunk := file.read(min(_CHUNK_BYTES, length - file.tell())):
        digest.update(chunk)
    return digest.digest()
