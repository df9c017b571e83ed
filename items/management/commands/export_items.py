import io
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from access.management.arguments import member_with_id
from access.viewer import viewer_for_member
from items.transfer.export import EXPORTERS


class Command(BaseCommand):
    help = "Write the items that a member may see to standard output, as CSV or JSON."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--member", required=True, metavar="ID", help="whose view to export")
        parser.add_argument("--format", choices=list(EXPORTERS), default="csv")

    def handle(self, *args: Any, **options: Any) -> None:
        viewer = viewer_for_member(member_with_id(options["member"]))
        if isinstance(sys.stdout, io.TextIOWrapper):
            # Windows would use its code page for a redirected file, and double the line ends.
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        self.stdout.write(EXPORTERS[options["format"]](viewer), ending="")
