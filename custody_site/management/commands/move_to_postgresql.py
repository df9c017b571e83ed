from typing import Any

from custody_site.ops.backup.services import BackupCommand, move_to_postgresql


class Command(BackupCommand):
    help = "Load a backup of SQLite into a new, empty PostgreSQL database."

    def handle(self, *args: Any, **options: Any) -> None:
        self.finish_loading(move_to_postgresql(options["file"]))
