"""A plan in words: the step to give now, the reasons for its changes, and a line for each step."""

from dataclasses import dataclass, replace
from functools import partial

from access.viewer import Viewer
from items.lookup.containers import Layout
from items.models import Item, Photo
from items.rights import reader_of
from items.selectors.photos import photos_beside
from items.selectors.whereabouts import containers_at
from items.state import Place, State
from items.wording import answers
from items.wording.text import capitalised, paragraph, word_count
from items.wording.text import gettext as _
from items.wording.voice import Length, Listener, Voice, say
from items.wording.whereabouts import Container, Whereabouts, whereabouts_of
from items.wording.written import thing_of
from lostmode import wording as search_wording
from lostmode.services import Turn
from planning import wording
from planning.plans import Change, Planner, Status, Step
from planning.selectors import as_known
from planning.services.outings import Progress
from planning.timetable import Reason


@dataclass(frozen=True)
class Line:
    name: str
    #: Where to go for it; empty once it is dropped.
    place: str
    room: str
    status: str
    #: "added", "dropped" or empty.
    mark: str
    why: str

    @property
    def heading(self) -> str:
        if self.status == Status.DROPPED:
            return _("Left out")
        return capitalised(self.room) or _("Elsewhere")


@dataclass(frozen=True)
class Stage:
    """Where a plan stands after an answer, for a page or a script."""

    words: str
    turn: int
    has_forecast: bool | None
    lines: list[Line]
    #: What to fetch now. None once the plan is over.
    item: Item | None
    is_searching: bool
    photos: list[Photo]


def stage_of(viewer: Viewer, progress: Progress) -> Stage:
    """It saves the plan, as that notes which of its changes have been told."""
    planner, step = progress.planner, progress.planner.plan.current
    timeline = Timeline(planner, wording.voice_for(viewer).listener)
    item, search = planner.items[step.item_id] if step else None, progress.search
    if item and search and search.step:
        place, words = search.step.lead.place, timeline.search_step(item, search)
    elif step:
        place, words = timeline.whereabouts(step).place, timeline.step(step, *progress.openers)
    else:
        place, words = None, timeline.ending(*progress.openers)
    progress.save()
    return Stage(
        words,
        planner.plan.turn,
        planner.has_forecast,
        timeline.lines(),
        item,
        is_searching=bool(search and search.step),
        photos=photos_beside(viewer, item.pk, place) if item else [],
    )


class Timeline:
    def __init__(self, planner: Planner, listener: Listener) -> None:
        self.planner, self.plan, self.listener = planner, planner.plan, listener
        self.voice = Voice(listener, Length.BRIEF)

    def lines(self) -> list[Line]:
        lines = []
        newest = {change.item_id: change for change in self.plan.changes}
        for step in self.plan.steps:
            item, change = self.planner.items[step.item_id], newest.get(step.item_id)
            is_dropped = step.status == Status.DROPPED
            way = self.planner.outlook.way_to(item, self.planner.holding(step))
            place = "" if is_dropped else self.whereabouts(step).clause(self.voice)
            outermost = Place(way[0].said, way[0].said_by) if way and not is_dropped else None
            room = self.voice.place(outermost) if outermost else ""
            why = self.reason(change) if change else ""
            name = capitalised(self._name(step))
            mark = "dropped" if is_dropped else "added" if step.is_added else ""
            lines.append(Line(name, place, room, step.status.value, mark, why))
        return lines

    def _name(self, step: Step) -> str:
        if step.item_id == step.part_id:
            return wording.share(self.voice, self.planner.part_of(step))
        return self.voice.name(thing_of(self.planner.items[step.item_id]))

    def reason(self, change: Change, voice: Voice | None = None) -> str:
        item = self.planner.items[change.item_id]
        loan = change.loan and as_known(self.planner.outlook.viewer, item, change.loan)
        return paragraph([wording.why(voice or self.voice, thing_of(item), change.reason, loan)])

    def whereabouts(self, step: Step) -> Whereabouts:
        return self._whereabouts(self.planner.items[step.item_id], self.planner.holding(step))

    def _whereabouts(self, item: Item, state: State) -> Whereabouts:
        outlook = self.planner.outlook
        return whereabouts_of(state, reader_of(outlook.viewer, item), outlook.now)

    def step(self, step: Step, *openers: str) -> str:
        """The step, after as much news of the plan as there is room for."""
        item, now = self.planner.items[step.item_id], self.whereabouts(step)
        chain = [
            Container(thing_of(one), self._whereabouts(one, one.state.holdings[0]))
            for one in self.planner.outlook.containers(item, self.planner.holding(step))
        ]
        heading = self._heading(step)

        def directions(voice: Voice) -> list[str]:
            voice = replace(voice, has_named=True)
            answer = answers.with_containers(voice, now.answer(voice, thing_of(item)), chain)
            return [voice.if_room(heading, *answer), *answer]

        family = {one.item_id for one in self.plan.steps if one.part_id == step.part_id}
        news = sorted(
            self._untold(),
            key=lambda one: (one.reason != Reason.AS_TOLD, one.item_id not in family),
        )
        short = directions(Voice(self.listener, Length.SHORT))
        openers = openers[: wording.as_many_as_fit(self.listener, openers, *short)]
        told = [*openers, *self._tell(news, *openers, *short)]
        return say(self.listener, lambda voice: [*told, *directions(voice)])

    def search_step(self, item: Item, turn: Turn) -> str:
        assert turn.step
        lead = turn.step.lead
        phrase = partial(
            search_wording.step,
            thing=thing_of(item),
            lead=lead,
            loan=turn.loan,
            is_first=turn.step.number == 1,
            is_resumed=False,
            is_second_offer=turn.is_second_offer,
            containers=containers_at(Layout(self.planner.outlook.viewer), item, lead.place),
        )
        # Hints tell a listener what to say next, which a page or a script does not need.
        return say(replace(self.listener, is_brief=True), phrase)

    def _heading(self, step: Step) -> str:
        name = self._name(step)
        if step.item_id != step.part_id:
            usual = self.voice.name(thing_of(self.planner.items[step.part_id]))
            return _("Instead of %(usual)s, %(object)s.", object=name, usual=usual)
        if self.plan.with_status(Status.PACKED, Status.SKIPPED):
            return _("Next, %(thing)s.", thing=name)
        return _("First, %(thing)s.", thing=name)

    def ending(self, *openers: str, question: str = "") -> str:
        if self.plan.is_stopped:
            return _("Okay, we've stopped getting ready.")
        lacking = [self._name(step) for step in self.plan.lacking]

        def summary(voice: Voice) -> list[str]:
            if not lacking:
                return [*openers, _("That's everything. You're ready."), question]
            things = wording.listed(voice, lacking)
            return [*openers, _("That's all, without %(things)s.", things=things), question]

        end = say(self.listener, summary)
        return paragraph([*self._tell(self._untold(), end), end])

    def explanation(self) -> str:
        """Reads the record, and goes on from where the last "why?" had to stop."""
        plan = self.plan
        if not plan.changes:
            return _("Nothing has changed in this plan. It's the kit's things, room by room.")
        rest = [self.reason(change) for change in plan.changes[plan.explained :] or plan.changes]
        if word_count(*rest) <= self.listener.max_words:
            plan.explained = 0
            return paragraph(rest)
        more = _('Ask "why?" for more.')
        count = wording.as_many_as_fit(self.listener, rest, more)
        first = plan.changes[-len(rest)]
        plan.explained = len(plan.changes) - len(rest) + max(count, 1)
        if count:
            return paragraph([*rest[:count], more])
        return say(self.listener, lambda voice: [self.reason(first, voice), more])

    def _untold(self) -> list[Change]:
        """A stand-in is told of by its own step."""
        changes = self.plan.changes
        return [one for one in changes if not one.is_told and one.reason != Reason.STANDS_IN]

    def _tell(self, changes: list[Change], *others: str) -> list[str]:
        """As many as fit beside the others. The rest wait for the next reply."""
        sentences = [self.reason(change) for change in changes]
        count = wording.as_many_as_fit(self.listener, sentences, *others)
        for change in changes[:count]:
            change.is_told = True
        return sentences[:count]
