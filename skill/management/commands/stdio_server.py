from skill.management.commands import stdio


class Command(stdio.Command):
    """Takes the place of django-mcp-server's command of this name, which asks for no token."""

    help = "Another name for stdio."
