"""Each holds the migration lock, so that no starting server changes the tables meanwhile."""

from importlib.metadata import version
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from custody_site.ops.backup import checks, keys, postgresql, sqlite
from custody_site.ops.backup.files import drafting
from custody_site.ops.backup.seal import Manifest, seal, verified_manifest
from custody_site.ops.backup.transfer import copy_rows
from custody_site.ops.upgrade import apply_migrations, migration_lock


def back_up(path: Path) -> Manifest:
    with migration_lock(), drafting(path) as draft:
        manifest = Manifest(
            database=connection.display_name,
            release=version("custody"),
            made_at=timezone.now().isoformat(timespec="seconds"),
            migrations=set(MigrationRecorder(connection).applied_migrations()),
            key_fingerprint=keys.fingerprint(),
            generated_key=keys.generated_key(),
        )
        if not manifest.migrations:
            raise CommandError(
                "This database has never been used. Check CUSTODY_DATA_DIR and DATABASE_URL."
            )
        if connection.vendor == "sqlite":
            sqlite.dump(draft)
        else:
            manifest.pg_dump_version = postgresql.dump(draft)
        seal(draft, manifest)
    return manifest


def restore(path: Path) -> Manifest:
    manifest = verified_manifest(path)
    if manifest.database != connection.display_name:
        is_a_move = connection.vendor == "postgresql"
        raise CommandError(
            f"This is a backup of {manifest.database}, but the database is "
            f"{connection.display_name}. "
            + ("Use `custody move_to_postgresql`." if is_a_move else "Set DATABASE_URL.")
        )
    checks.require_known_release(manifest)
    with migration_lock():
        checks.require_empty_database()
        if manifest.pg_dump_version:
            postgresql.load(path, dumped_by=manifest.pg_dump_version)
        else:
            sqlite.load(path)
        apply_migrations()
    return manifest


def move_to_postgresql(path: Path) -> Manifest:
    if connection.vendor != "postgresql":
        raise CommandError("Set DATABASE_URL to the new PostgreSQL database first.")
    manifest = verified_manifest(path)
    if manifest.database == connection.display_name:
        raise CommandError("This is already a backup of PostgreSQL. Use `custody restore`.")
    checks.require_known_release(manifest)
    checks.require_current_tables(manifest)
    with migration_lock():
        checks.require_empty_database()
        apply_migrations()
        copy_rows(path)
    return manifest
