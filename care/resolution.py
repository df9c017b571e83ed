"""Decides which task some words mean, or asks. As with items, a write never lands on a guess."""

from collections.abc import Collection, Sequence

from access.errors import NotFound, Question
from access.viewer import Viewer
from care.models import Task
from care.selectors.tasks import open_tasks
from care.words import are_forms, key_words
from items.naming import contradicts, fold
from items.naming.phrase import Word, parse
from items.naming.spelling import closeness
from items.resolution import MAX_CHOICES


class WhichTask(Question):
    def __init__(self, tasks: Sequence[Task]) -> None:
        self.tasks = tasks[:MAX_CHOICES]
        keys = [fold(task.text) for task in tasks]
        # Words that two tasks share would only bring the same question back.
        options = (t.text if keys.count(fold(t.text)) == 1 else t.pk for t in self.tasks)
        super().__init__("Which one do you mean?", tuple(options))


def find_task(viewer: Viewer, said: str, *, kinds: Collection[str] = Task.Kind.values) -> Task:
    """A task by its id, or an open one by its words. Those of ``kinds`` are tried first."""
    if by_id := Task.objects.filter(pk=said.strip()).first():
        return by_id
    everything, words = list(open_tasks()), _words(said)
    likely = [task for task in everything if task.kind in kinds]
    for tasks in (likely, everything) if words else ():
        exact = [task for task in tasks if fold(task.text) == fold(said)]
        if found := _preferred(viewer, exact) or [t for t in tasks if _has_all(t, words)]:
            if len(found) > 1:
                raise WhichTask(found)
            return found[0]
    nearness = {t: _nearness(t, words) for t in likely if not contradicts(said, t.text)}
    near = [task for task in nearness if nearness[task] * 2 >= len(words) > 0]
    if near:
        raise WhichTask(sorted(near, key=nearness.__getitem__, reverse=True))
    raise no_such_task()


def no_such_task() -> NotFound:
    return NotFound("I don't have an open task like that. You can ask me what's open.")


def _preferred(viewer: Viewer, equals: list[Task]) -> list[Task]:
    """Of tasks with the same words: the speaker's own, then the household's, then the rest."""
    for assignee_id in (viewer.speaker_id, None):
        if theirs := [task for task in equals if task.assignee_id == assignee_id]:
            return theirs
    return equals


def _words(text: str) -> tuple[Word, ...]:
    return parse(" ".join(key_words(text))).words


def _has_all(task: Task, words: Sequence[Word]) -> bool:
    return {word.base for word in words} <= {word.base for word in _words(task.text)}


def _nearness(task: Task, words: Sequence[Word]) -> int:
    own = _words(task.text)
    return sum(any(closeness(w, o) or are_forms(w.base, o.base) for o in own) for w in words)
