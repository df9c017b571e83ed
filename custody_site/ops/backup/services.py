"""Backing up, restoring and moving, and the base of their three commands.

Each holds the migration lock, so that no starting server changes the tables meanwhile.
"""

import os
from argparse import ArgumentTypeError
from importlib.metadata import version
from pathlib import Path

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from custody_site.database import apply_migrations, migration_lock
from custody_site.ops.backup import postgresql, sqlite
from custody_site.ops.backup.files import (
    Manifest,
    adopt_key,
    drafting,
    generated_key,
    key_fingerprint,
    seal,
    verified_manifest,
)
from custody_site.ops.backup.sqlite import copy_rows

_FILLED_BY_MIGRATING = {"django_migrations", "django_content_type", "auth_permission"}


def back_up(path: Path) -> Manifest:
    with migration_lock(), drafting(path) as draft:
        manifest = Manifest(
            database=connection.display_name,
            release=version("custody"),
            made_at=timezone.now().isoformat(timespec="seconds"),
            migrations=set(MigrationRecorder(connection).applied_migrations()),
            key_fingerprint=key_fingerprint(),
            generated_key=generated_key(),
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
    require_known_release(manifest)
    with migration_lock():
        require_empty_database()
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
    require_known_release(manifest)
    require_current_tables(manifest)
    with migration_lock():
        require_empty_database()
        apply_migrations()
        copy_rows(path)
    return manifest


def require_empty_database() -> None:
    """One that was only migrated, as by a server's first start, counts as empty."""
    own_tables = set(connection.introspection.django_table_names())
    tables = set(connection.introspection.table_names()) - _FILLED_BY_MIGRATING
    # SQLite keeps a full-text index in further tables, named after it, which are never empty.
    indexes = _virtual_tables()
    tables = {t for t in tables if t in own_tables or t.rpartition("_")[0] not in indexes}
    if tables - own_tables - indexes or any(map(_has_rows, tables)):
        raise CommandError(
            "This database is not empty, so nothing was changed. "
            "Point CUSTODY_DATA_DIR or DATABASE_URL at a new one."
        )


def require_known_release(manifest: Manifest) -> None:
    """Judged by its tables, since a newer release can back up an older one's database."""
    loader = MigrationLoader(None)
    known = set(loader.disk_migrations)
    known.update(*(migration.replaces for migration in loader.disk_migrations.values()))
    unknown_apps = {app for app, _ in manifest.migrations - known}
    if unknown_apps & loader.migrated_apps:
        raise CommandError(
            f"This backup is from a newer release ({manifest.release}). Upgrade Custody first."
        )
    if unknown_apps:
        raise CommandError(
            f"This backup has tables for {', '.join(sorted(unknown_apps))}, which is not installed "
            f"here. Use the release ({manifest.release}) and the settings that made it."
        )


def require_current_tables(manifest: Manifest) -> None:
    if not manifest.migrations.issuperset(MigrationLoader(None).graph.leaf_nodes()):
        raise CommandError(
            "This backup is from an older release. On SQLite, run `custody migrate`, "
            "then make a new backup."
        )


def _virtual_tables() -> set[str]:
    if connection.vendor != "sqlite":
        return set()
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage = 0")
        return {name for (name,) in cursor.fetchall()}


def _has_rows(table: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(table)} LIMIT 1")
        return cursor.fetchone() is not None


class BackupCommand(BaseCommand):
    # A backup made before an upgrade must hold the old tables, and a refusal must change nothing.
    migrates_first = False
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=_file, metavar="FILE", help="the backup file")

    def finish_loading(self, manifest: Manifest) -> None:
        self.stdout.write(f"The database now holds the backup made at {manifest.made_at}.")
        if not adopt_key(manifest):
            self.stdout.write(
                "SECRET_KEY is not the one that the backup was made with. Links still work, but "
                "people must sign in again, and a retry of an earlier call would count as new."
            )


def _file(text: str) -> Path:
    # Otherwise `backup - > FILE` would succeed, and leave only its message in FILE.
    if text == "-":
        raise ArgumentTypeError("name a file; standard input and output cannot be used")
    if text.endswith(("/", os.sep)):
        raise ArgumentTypeError(f"{text} is a folder, so add a name for the file")
    return Path(text).expanduser()
