from typing import Any

from custody_site.ops.backup.services import BackupCommand, restore


class Command(BackupCommand):
    help = "Load a backup into a new, empty database of the same kind."

    def handle(self, *args: Any, **options: Any) -> None:
        self.finish_loading(restore(options["file"]))
