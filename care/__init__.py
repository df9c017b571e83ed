"""The open loops of shared care: notes, tasks, hand-overs, questions and purchases."""

from django.conf import settings


def is_on() -> bool:
    return "care" in settings.MCP_TOOLSETS
