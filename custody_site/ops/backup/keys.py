"""The secret key, without which a restored database would not recognise a retry or a sign-in."""

from pathlib import Path

from django.conf import settings

from access.ids import keyed_hash
from custody_site.ops.backup.files import drafting
from custody_site.ops.backup.seal import Manifest


def fingerprint() -> str:
    return keyed_hash("backup")


def generated_key() -> str | None:
    """The key in use, if it is the data folder's."""
    path = _key_file()
    is_in_use = path.exists() and path.read_text(encoding="utf-8").strip() == settings.SECRET_KEY
    return settings.SECRET_KEY if is_in_use else None


def adopt_key(manifest: Manifest) -> bool:
    """Whether Custody will now run with the key that it had when the backup was made."""
    if manifest.key_fingerprint == fingerprint():
        return True
    if not (manifest.generated_key and generated_key()):
        return False
    with drafting(_key_file(), replace=True) as draft:
        draft.write_text(manifest.generated_key, encoding="utf-8")
    return True


def _key_file() -> Path:
    return Path(settings.DATA_DIR, "secret_key")
