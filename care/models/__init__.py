from care.models.base import USUAL, Addressed, Audience, Reach
from care.models.history import ChainHead, Entry
from care.models.notes import Note, NoteSalt
from care.models.questions import Message, ModelAnswer, Thread, UnheardAnswer
from care.models.tasks import AvoidedThing, BusyTime, Ceiling, HandOver, Repeats, Task

__all__ = [
    "USUAL",
    "Addressed",
    "Audience",
    "AvoidedThing",
    "BusyTime",
    "Ceiling",
    "ChainHead",
    "Entry",
    "HandOver",
    "Message",
    "ModelAnswer",
    "Note",
    "NoteSalt",
    "Reach",
    "Repeats",
    "Task",
    "Thread",
    "UnheardAnswer",
]
