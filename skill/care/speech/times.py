"""When a task is due. Unlike a loan's, its hour matters on any day: a hand-over may move it."""

from care.schedule import has_hour
from items.moments import Moment
from skill.speech.times import clock_face
from skill.speech.voice import Voice


def due(voice: Voice, moment: Moment) -> str:
    """The words after "due": "at 6 this evening", "on Monday at 3 pm"."""
    day, local = voice.due(moment), moment.at.astimezone(voice.listener.zone)
    if voice.is_squeezed or not has_hour(moment, voice.listener.zone) or not day.startswith("on "):
        return day
    if (local.hour, local.minute) == (12, 0):
        return f"{day} at noon"
    return f"{day} at {clock_face(local)} {'am' if local.hour < 12 else 'pm'}"


def moved_to(voice: Voice, moment: Moment) -> str:
    return "to " + due(voice, moment).removeprefix("at ").removeprefix("on ")
