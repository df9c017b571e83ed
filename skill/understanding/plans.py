"""Decides, from what was meant and what went before, which calls to make or what to say."""

from skill.understanding import hints, places
from skill.understanding.meaning import (
    IT,
    REPORTS,
    SIGHTINGS,
    VISIBILITIES,
    Act,
    Context,
    Meaning,
)
from skill.understanding.nouns import could_hold, is_known_thing
from skill.understanding.persons import ME, read_person
from skill.understanding.questions import as_new, with_option
from skill.understanding.state import Question, Search, State, ToolCall
from skill.understanding.words import keys, plain, split

_SEARCH_RESULTS = {
    Act.NEXT: "not_found",
    Act.NOT_THERE: "not_found",
    Act.NO: "not_found",
    Act.SKIP: "skip",
    Act.STOP_SEARCH: "cancel",
    Act.CANCEL: "cancel",
    Act.REPEAT: "repeat",
    Act.YES: "found",
}
_SMALL_TALK = {
    Act.HELP: hints.HELP,
    Act.THANKS: hints.WELCOME,
    Act.FILLER: hints.LISTENING,
}
_REPLIES = (Act.YES, Act.NO, Act.UNSURE, Act.CANCEL)


class Plan:
    """One turn's calls and words, built up a meaning at a time."""

    def __init__(self, state: State, context: Context) -> None:
        self.before, self.context = state, context
        self.speaker, self.items = state.speaker, state.items
        self.calls: list[ToolCall] = []
        self.said: list[str] = []
        #: What this turn asks by itself, with no call.
        self.question: Question | None = None
        #: The turn leaves the conversation as it was, with any question still open.
        self.is_aside = False

    def add(self, meaning: Meaning) -> None:
        act, question = meaning.act, self.before.question
        if act == Act.INTRODUCE:
            self._introduce(meaning.people[0])
        elif act == Act.REPEAT and (question or not self._is_on_a_step()):
            self._aside(self.before.speech or hints.NOTHING_TO_REPEAT)
        elif act == Act.WHY:
            why = self.before.search and self.before.search.why
            self.said.append(f"{why}." if why else hints.NOTHING_TO_EXPLAIN)
        elif act in _SMALL_TALK:
            self.said.append(_SMALL_TALK[act])
        elif question and (act in _REPLIES or self._echoes(meaning, question)):
            self._reply_to(question, act if act in _REPLIES else Act.YES)
        elif result := self._search_result(meaning):
            self._continue_search(result, meaning.place if result == "found" else None)
        elif act in _REPLIES:
            self.said.append(self._reply_to_nothing(act))
        elif act == Act.UNDO:
            self._undo(meaning)
        elif act == Act.CORRECT or (meaning.is_correction and self._corrects(meaning)):
            self._correct(meaning.place or "")
        else:
            self._request(meaning)

    def _introduce(self, name: str) -> None:
        if self.speaker not in (None, name):
            # Somebody else's "my keys" is not what this person's "them" means.
            self.before, self.items = State(), []
        self.speaker = name

    def _aside(self, speech: str) -> None:
        self.said.append(speech)
        self.is_aside = True

    def _is_on_a_step(self) -> bool:
        """Whether the last thing said was a place to check, so that a bare "no" answers it."""
        latest, searching = self.before.latest, ("start_lost_mode", "continue_lost_mode")
        return bool(self.before.search and latest and latest.tool in searching)

    def _echoes(self, meaning: Meaning, question: Question) -> bool:
        """ "Make it private", said in answer to that very question, is a yes."""
        asked = question.call.text("visibility") or Act.FORGET
        is_same = meaning.act == asked and meaning.refers_back and not meaning.people
        return question.wanted == "confirmed" and is_same

    def _reply_to(self, question: Question, act: Act) -> None:
        call = None
        if act == Act.YES and question.wanted == "confirmed":
            call = question.call.given(confirmed=True)
        elif act == Act.YES and question.wanted == "consent":
            call = question.call
        elif act == Act.YES and len(question.options) == 1:
            call = with_option(question, question.options[0])
        elif act == Act.YES:
            return self._aside(hints.OKAY if question.is_optional else self.before.speech)
        elif act == Act.NO:
            call = as_new(question)
        if call:
            return self.answer(call)
        return self.said.append(hints.LEFT_ALONE)

    def answer(self, call: ToolCall) -> None:
        """Repeats the call that asked, then goes on with those that its question held up."""
        if self.before.question and self.before.question.wanted == "speaker_name":
            self.speaker = call.text("speaker_name")
        self.calls += [call, *self.before.calls]

    def _reply_to_nothing(self, act: Act) -> str:
        if act in (Act.UNSURE, Act.YES) and self._is_on_a_step():
            return hints.TAKE_YOUR_TIME
        if act == Act.YES:
            return hints.NOTHING_TO_CONFIRM
        was_a_report = self.before.latest in self.before.reports
        return hints.HOW_TO_CORRECT if was_a_report and act in (Act.NO, Act.CANCEL) else hints.OKAY

    def _search_result(self, meaning: Meaning) -> str | None:
        act, search = meaning.act, self.before.search
        if act in (Act.NEXT, Act.SKIP, Act.STOP_SEARCH):
            return _SEARCH_RESULTS[act]
        if act == Act.CANCEL and search:
            return "cancel"
        if act == Act.YES and meaning.is_mere_assent:
            return None
        if act in (Act.YES, Act.NO, Act.REPEAT):
            return _SEARCH_RESULTS[act] if self._is_on_a_step() else None
        names = self._names(meaning)
        is_sought = bool(search and names and _is_same(names, search.item))
        # With nothing named yet, a search that was begun elsewhere on this link may be meant.
        if not (is_sought or (not names and act in (Act.FOUND, Act.NOT_THERE))):
            return None
        if act == Act.NOT_THERE:
            return "not_found"
        is_mine_again = act == Act.CHECKED_OUT and meaning.people == (ME,) and not meaning.due_at
        is_plain = not (meaning.occurred_at or meaning.private)
        return "found" if (act in (Act.FOUND, Act.PLACED) and is_plain) or is_mine_again else None

    def _continue_search(self, result: str, place: str | None) -> None:
        search = self.before.search or Search()
        self.calls.append(
            ToolCall.of(
                "continue_lost_mode",
                result=result,
                search_session_id=search.id,
                step=search.step,
                found_location=place,
            )
        )

    def _undo(self, meaning: Meaning) -> None:
        reported = [report.text("item_name") for report in reversed(self.before.reports)]
        names = reported if meaning.refers_back else list(meaning.items)
        if self.before.question and not self.before.question.is_optional and meaning.refers_back:
            return self.said.append(hints.LEFT_ALONE)
        if not names:
            return self.said.append(hints.NOTHING_TO_UNDO)
        return self.calls.extend(map(_undoing, names))

    def _corrects(self, meaning: Meaning) -> bool:
        latest = self.before.latest
        if latest is None or latest not in self.before.reports or not meaning.place:
            return False
        is_same = _is_same(self._names(meaning), latest.text("item_name"))
        says_more = meaning.private or meaning.occurred_at
        return is_same and not says_more and latest.text("event_type") in SIGHTINGS

    def _correct(self, said: str) -> None:
        latest = self.before.latest
        if latest is None or latest.text("event_type") == "undone":
            return self.said.append(hints.NOTHING_TO_CORRECT)
        change = _change(latest, said, self.context)
        if change is None:
            return self.said.append(hints.NOTHING_TO_CORRECT)
        if latest in self.before.reports:
            self.calls.append(_undoing(latest.text("item_name")))
        return self.calls.append(latest.given(confirmed=False, **change))

    def _names(self, meaning: Meaning) -> list[str]:
        if not meaning.refers_back:
            return list(meaning.items)
        return self.items[-1:] if meaning.items in ((), (IT,)) else self.items

    def _request(self, meaning: Meaning) -> None:
        if meaning.act == Act.CONTENTS:
            return self.calls.append(ToolCall.of("locate_item", location=meaning.place))
        if meaning.act == Act.HOLDINGS:
            return self.calls.append(ToolCall.of("locate_item", holder_id=meaning.people[0]))
        names = self._names(meaning)
        if not names:
            self.question = Question(call=_call(meaning, None), wanted="item_name")
            return self.said.append(hints.WHICH_THING)
        earlier = [name for name in self.items if name not in names] if self.calls else []
        self.items = [*earlier, *names]
        # A search is for one thing at a time.
        is_search = meaning.act in (Act.SEARCH, Act.NOT_THERE)
        return self.calls.extend(_call(meaning, name) for name in names[: 1 if is_search else None])


def _call(meaning: Meaning, name: str | None) -> ToolCall:
    act = meaning.act
    if act in REPORTS:
        is_loan = act in (Act.CHECKED_OUT, Act.TOOK)
        holder = next((person for person in meaning.people if person != ME), None)
        return ToolCall.of(
            "record_item_event",
            item_name=name,
            event_type=str(Act.CHECKED_OUT if is_loan else act),
            location=None if plain(split(meaning.place or "")) == "to me" else meaning.place,
            holder_id=holder if is_loan else None,
            occurred_at=meaning.occurred_at,
            due_at=meaning.due_at if is_loan else None,
            alias=meaning.alias,
            private=meaning.private,
        )
    if act in VISIBILITIES:
        others = [person for person in meaning.people if person != ME]
        visibility = Act.PRIVATE if meaning.people and not others else act
        return ToolCall.of(
            "set_item_access", item_name=name, visibility=str(visibility), allowed_user_ids=others
        )
    if act in (Act.SEARCH, Act.NOT_THERE):
        return ToolCall.of("start_lost_mode", item_name=name, already_checked=act == Act.NOT_THERE)
    return ToolCall.of("forget_item" if act == Act.FORGET else "locate_item", item_name=name)


def _undoing(name: str | None) -> ToolCall:
    return ToolCall.of("record_item_event", item_name=name, event_type="undone")


def _is_same(names: list[str], other: str | None) -> bool:
    """Whether one thing is named, by the other's words, give or take "my" or "the"."""
    said = [set(keys(split(name))) - {"my", "the", "our"} for name in (*names, other or "")]
    return len(names) == 1 and said[0] == said[1]


def _change(call: ToolCall, said: str, context: Context) -> dict[str, str] | None:
    """Which argument "I meant..." replaces: the holder, the place or the thing."""
    words = split(said)
    is_loan = call.text("event_type") == "checked_out" or call.text("holder_id")
    if is_loan and (person := read_person(words[plain(words[:1]) == "to" :], context.people)):
        return {"holder_id": person}
    has_preposition = places.place_noun(words) != words
    is_a_thing = not has_preposition and is_known_thing(words) and not could_hold(words)
    takes_a_place = call.text("location") or call.text("event_type") in (*SIGHTINGS, Act.HOME_SET)
    if takes_a_place and not (is_a_thing and call.text("item_name")):
        return {"location": said}
    return {"item_name": said} if call.text("item_name") and not has_preposition else None
