from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from skill.reference import generated_pages


class Command(BaseCommand):
    help = "Rewrite the pages that are generated from the tools' schemas. Run it in a checkout."

    def handle(self, *args: Any, **options: Any) -> None:
        if not Path("docs").is_dir():
            raise CommandError("Run this from the top of a checkout.")
        if settings.DEMO_AUTH_ENABLED:
            raise CommandError("Turn DEMO_AUTH_ENABLED off first: it adds parameters to the tools.")
        for path, text in generated_pages().items():
            path.write_text(text, encoding="utf-8")
            self.stdout.write(f"Wrote {path}")
