from typing import Any

from custody_site.ops.backup.services import BackupCommand, back_up


class Command(BackupCommand):
    help = "Write a consistent copy of the database to a new file, even while serving."

    def handle(self, *args: Any, **options: Any) -> None:
        manifest = back_up(options["file"])
        self.stdout.write(f"Backed up the {manifest.database} database to {options['file']}.")
