from typing import Any

from django.core.management.base import BaseCommand

from custody_site.ops.housekeeping import clear_expired


class Command(BaseCommand):
    help = "Clear expired tokens, sessions, questions and searches, as a server does hourly."

    def handle(self, *args: Any, **options: Any) -> None:
        counts = [f"{kind.replace('_', ' ')}: {n}" for kind, n in clear_expired().items() if n]
        self.stdout.write(f"Cleared {', '.join(counts)}." if counts else "Nothing has expired.")
