from care.models.handovers import BusyTime, HandOver
from care.models.history import Entry
from care.models.notes import Note
from care.models.questions import Message, Thread, UnheardAnswer
from care.models.spending import AvoidedThing, Ceiling
from care.models.tasks import Repeats, Task

__all__ = [
    "AvoidedThing",
    "BusyTime",
    "Ceiling",
    "Entry",
    "HandOver",
    "Message",
    "Note",
    "Repeats",
    "Task",
    "Thread",
    "UnheardAnswer",
]
