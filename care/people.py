from access.errors import Question
from access.models import Member
from access.viewer import Viewer, is_first_person
from items.people import MAX_SPOKEN_OPTIONS, require_speaker


def member_called(viewer: Viewer, said: str) -> Member:
    """The active member who is to take a task."""
    member = require_speaker(viewer) if is_first_person(said) else viewer.roster.one_called(said)
    if member is None or not member.is_active:
        names = tuple(person.name for person in viewer.roster.active_people)
        raise Question(
            "I don't know that name in this household. Who do you mean?",
            names if len(names) <= MAX_SPOKEN_OPTIONS else (),
        )
    return member
