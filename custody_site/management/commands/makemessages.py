from django.core.management.base import CommandParser
from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's command, with the options that keep a catalogue's differences small."""

    help = "Gather the messages to translate into the catalogues in locale/."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(
            ignore_patterns=["benchmarks", "data", "tests"],
            add_location="file",
            no_obsolete=True,
            no_wrap=True,
        )
