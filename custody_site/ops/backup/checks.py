"""What must hold before a backup is let into a database."""

from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from custody_site.ops.backup.seal import Manifest

_FILLED_BY_MIGRATING = {"django_migrations", "django_content_type", "auth_permission"}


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
