"""Decides which task, question or member some words mean, or asks. No write lands on a guess."""

from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta

from django.utils.translation import gettext as _

from access.errors import NotFound, Question
from access.kinship import is_first_person
from access.models import Member
from access.text import clean_text
from access.viewer import Viewer
from care.language.words import (
    are_forms,
    bases_of,
    indexed_words,
    key_words,
    means_everyone,
    stems_of,
    words_of,
)
from care.models import Audience, Entry, Reach, Task, Thread
from care.selectors.questions import no_such_thread, to_answer, waiting_threads
from care.selectors.tasks import history, lately_closed, open_tasks
from items.language import active_language
from items.language.names import Word, fold, parse
from items.language.nearness import contradicts
from items.language.spelling import closeness
from items.lookup.people import MAX_SPOKEN_OPTIONS, members_named, require_speaker
from items.lookup.resolution import MAX_CHOICES

_REOPENABLE_BY_WORDS = timedelta(days=35)


class WhichTask(Question):
    def __init__(self, tasks: Sequence[Task]) -> None:
        self.tasks = tasks[:MAX_CHOICES]
        keys = [fold(task.text) for task in tasks]
        # Words that two tasks share would only bring the same question back.
        options = (t.text if keys.count(fold(t.text)) == 1 else t.pk for t in self.tasks)
        super().__init__(_("Which one do you mean?"), tuple(options), wanted="task")


class WhichThread(Question):
    def __init__(self, threads: Sequence[Thread]) -> None:
        self.threads = threads
        super().__init__(
            _("Which question is that for?"),
            tuple(thread.pk for thread in threads),
            wanted="thread_id",
        )


class _Wording:
    """What somebody called a task."""

    def __init__(self, said: str) -> None:
        self.said, self.key, self.every_word = said, fold(said), set(words_of(said))
        meant = key_words(said)
        any_task = active_language().care.WORDS_FOR_A_TASK
        meant = [one for one in meant if one not in any_task] or meant
        self.words, self.bases = _parsed(meant), bases_of(meant)

    def best_among(self, tasks: Sequence[Task]) -> list[Task]:
        exact = [task for task in tasks if fold(task.text) == self.key]
        return exact or [task for task in tasks if self._is_part_of(task)]

    def near_among(self, tasks: Sequence[Task]) -> list[Task]:
        """Those with something like half of the words, the nearest first."""
        nearness = {
            t: self._nearness(t) for t in tasks if not contradicts(parse(self.said), parse(t.text))
        }
        near = [task for task in nearness if nearness[task] * 2 >= len(self.words)]
        return sorted(near, key=nearness.__getitem__, reverse=True)

    def _is_part_of(self, task: Task) -> bool:
        own = words_of(task.text)
        # Parsed, "2 pints" is one word, and "pints" alone should find it too.
        alone = bases_of(indexed_words(task.text))
        bases = alone | {word.base for word in _parsed(own)}
        # A task starts with its verb, which is said in any tense: "I watered the plants".
        endings = active_language().care.VERB_ENDINGS
        has_each = self.bases <= alone or all(
            word.base in bases or stems_of(word.base, endings).intersection(own[:1])
            for word in self.words
        )
        return has_each and not self._reverses(set(own))

    def _reverses(self, own: set[str]) -> bool:
        """True of "heating on" and "heating off"."""
        sides = ((pair & self.every_word, pair & own) for pair in active_language().care.OPPOSITES)
        return any(said and saved and not said & saved for said, saved in sides)

    def _nearness(self, task: Task) -> int:
        own = _parsed(key_words(task.text))
        return sum(
            any(closeness(word, other) or are_forms(word.base, other.base) for other in own)
            for word in self.words
        )


def find_task(viewer: Viewer, said: str, *, kinds: Collection[str] = Task.Kind.values) -> Task:
    """A task by its id or its words. Those of ``kinds`` are tried first."""
    if by_id := Task.objects.filter(pk=said.strip()).first():
        return by_id
    wording, everything = _Wording(said), list(open_tasks())
    if not wording.words:
        raise no_such_task()
    likely = [task for task in everything if task.kind in kinds]
    if found := wording.best_among(likely):
        return _one_or_ask(viewer, found)
    # Whoever says it a second time should hear that it is done, and not that it is unknown.
    if found := wording.best_among(lately_closed(kinds)):
        return found[0]
    if found := wording.best_among([task for task in everything if task.kind not in kinds]):
        return _one_or_ask(viewer, found)
    if near := wording.near_among(likely):
        raise WhichTask(_without_copies(near))
    raise no_such_task()


def find_to_reopen(viewer: Viewer, said: str) -> Task:
    """The last such task to close, unless it has been reopened already."""
    wording = _Wording(said)
    closed = lately_closed(Task.Kind.values, within=_REOPENABLE_BY_WORDS) if wording.words else []
    found = wording.best_among(closed)
    if not found:
        return find_task(viewer, said)
    latest = list({fold(task.text): task for task in reversed(found)}.values())[::-1]
    if len(latest) > 1:
        raise WhichTask(latest)
    # Saying it twice must not go back two turns.
    again = open_tasks().filter(text=latest[0].text)
    since = history(since=latest[0].closed_at).filter(kind=Entry.Kind.REOPENED)
    return again.filter(pk__in=since.values("task")).first() or latest[0]


def find_thread(viewer: Viewer, said: str | None) -> Thread:
    """A question by its id, its asker or its words; with none of them, the only one waiting."""
    if said and (by_id := Thread.objects.filter(pk=said.strip()).first()):
        return by_id
    waiting = list(waiting_threads())
    found = _threads_meant(viewer, said, waiting) if said else to_answer(viewer, waiting)
    if not found:
        raise no_such_thread()
    if len(found) > 1:
        raise WhichThread(found)
    return found[0]


def _threads_meant(viewer: Viewer, said: str, waiting: list[Thread]) -> list[Thread]:
    """A name stands for its own person's question, and not for one that mentions them."""

    def having(words: set[str]) -> list[Thread]:
        return [t for t in waiting if words and words <= bases_of(words_of(t.question))]

    askers = members_named(viewer.roster, said)
    names = [name for one in askers for name in (one.name, *(n.name for n in one.nicknames))]
    words = bases_of(key_words(said)) - bases_of(active_language().care.WORDS_FOR_A_QUESTION)
    topic = words - bases_of(word for name in names for word in words_of(name))
    theirs = [thread for thread in waiting if thread.asker in askers]
    if not askers:
        return having(words)
    if found := [thread for thread in theirs if not topic or thread in having(topic)]:
        return found
    if topic and not theirs:
        return having(words)
    # The name and the words point to different questions, or theirs no longer waits.
    if doubtful := list(dict.fromkeys([*theirs, *having(topic or words)])):
        raise WhichThread(doubtful)
    return []


def no_such_task() -> NotFound:
    return NotFound(_("I don't have an open task like that. You can ask me what's open."))


def _one_or_ask(viewer: Viewer, found: list[Task]) -> Task:
    if len({fold(task.text) for task in found}) == 1:
        found = _preferred(viewer, found)
    if len(found := _without_copies(found)) > 1:
        raise WhichTask(found)
    return found[0]


def _preferred(viewer: Viewer, equals: list[Task]) -> list[Task]:
    """Of tasks with the same words: the speaker's own, then the household's, then the rest."""
    for assignee_id in (viewer.speaker_id, None):
        if theirs := [task for task in equals if task.assignee_id == assignee_id]:
            return theirs
    return equals


def _without_copies(tasks: list[Task]) -> list[Task]:
    """The first of any that no question could tell apart."""
    firsts: dict[object, Task] = {}
    for task in tasks:
        facts = (task.kind, task.status, task.owner_id, task.due_at, task.recurrence, task.price)
        firsts.setdefault((fold(task.text), facts), task)
    return list(firsts.values())


def _parsed(words: Sequence[str]) -> tuple[Word, ...]:
    return parse(" ".join(words)).words


def assignee_called(viewer: Viewer, said: str) -> Member | None:
    """None for the whole household."""
    return None if means_everyone(said) else member_called(viewer, said, wanted="assignee")


def member_called(viewer: Viewer, said: str, *, wanted: str) -> Member:
    """An active member, or a question."""
    member = (
        require_speaker(viewer)
        if is_first_person(said)
        else viewer.roster.one_called(said, wanted=wanted)
    )
    if member is None or not member.is_active:
        names = tuple(person.name for person in viewer.roster.active_people)
        raise Question(
            _("I don't know that name in this household. Who do you mean?"),
            names if len(names) <= MAX_SPOKEN_OPTIONS else (),
            wanted=wanted,
        )
    return member


def audience_asked(
    viewer: Viewer, *, private: bool, hidden_from: Iterable[str], for_everyone: bool
) -> Audience:
    names = (clean_text(name, what="name") for name in hidden_from if name.strip())
    ids = frozenset(member_called(viewer, name, wanted="hidden_from").pk for name in names)
    return Audience(Reach.EVERYONE if for_everyone else Reach.UNSAID, private, ids)
