from zoneinfo import ZoneInfo

from skill.understanding import Context, understand
from tests.conftest import NOW

CONTEXT = Context(NOW, ZoneInfo("Europe/London"), ("Alex", "Sam", "Carol", "Nora"))


def calls(utterance, context=CONTEXT):
    return [(call.tool, call.arguments) for call in understand(utterance, context)]
