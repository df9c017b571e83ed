"""Decides, from what was meant and what went before, which calls to make or what to say."""

import re
from dataclasses import replace
from typing import Any, cast

from items.groups import everything_meant
from skill.understanding import hints
from skill.understanding.context import Context
from skill.understanding.corrections import corrected
from skill.understanding.meaning import (
    CARE,
    ELSEWHERE,
    IT,
    LOANS,
    REPLIES,
    REPORTS,
    SIGHTINGS,
    SOMEONE,
    THAT_PERSON,
    THEM,
    Act,
    Meaning,
)
from skill.understanding.nouns import objects_in
from skill.understanding.persons import ME, member_named
from skill.understanding.places import opens_a_place
from skill.understanding.questions import after_no, after_yes
from skill.understanding.state import Question, Search, State, ToolCall, ToolName
from skill.understanding.times import further
from skill.understanding.vocabulary import ANSWERS, GRAMMAR
from skill.understanding.words import Words, has_any, keys, spelled, split

_SEARCH_RESULTS = {
    Act.NEXT: "not_found",
    Act.NO: "not_found",
    Act.SKIP: "skip",
    Act.STOP_SEARCH: "cancel",
    Act.CANCEL: "cancel",
    Act.REPEAT: "repeat",
}
_BARE_YES = ANSWERS["outright"] | {"oh", "ah", "it", "is", "was", "they", "are", "were"}


class Plan:
    """One turn's calls and words, built up a meaning at a time."""

    def __init__(self, state: State, context: Context, words: Words) -> None:
        self.before, self.context, self.words = state, context, words
        self.speaker, self.items = state.speaker, state.items
        self.calls: list[ToolCall] = []
        self.said: list[str] = []
        #: What this turn asks by itself, with no call.
        self.question: Question | None = None
        #: The turn leaves the conversation as it was, with any question still open.
        self.is_aside = False
        self.is_unsure = False

    def add(self, meaning: Meaning) -> None:
        meaning = self._with_people(meaning)
        act, question = meaning.act, self.before.question
        self.is_unsure |= meaning.is_unsure and act != Act.YES
        if act == Act.REPEAT and (question or not self._is_on_a_step()):
            self._aside(self.before.speech or hints.NOTHING_TO_REPEAT)
        elif act == Act.WHY:
            why = self.before.search and self.before.search.why
            self.said.append(f"{why}." if why else hints.NOTHING_TO_EXPLAIN)
        elif act in (Act.HELP, Act.THANKS, Act.FILLER, Act.WAIT):
            self._small_talk(act)
        elif question and act == Act.CHOICE and question.wanted == "choice":
            self.answer(question.call.given(**meaning.arguments))
        elif question and (act in REPLIES or self._echoes(meaning, question)):
            self._reply_to(question, meaning)
        elif act == Act.MORE or (act == Act.NEXT and self.before.more and not self._is_on_a_step()):
            self._more()
        elif result := self._search_result(meaning):
            self._continue_search(result, meaning.place if result == "found" else None)
        elif act in REPLIES or act == Act.CHOICE:
            self._reply_to_nothing(act)
        elif act == Act.UNDO:
            self._undo(meaning)
        elif act == Act.CORRECT or (meaning.is_correction and self._corrects(meaning)):
            self._correct(meaning)
        elif act == Act.LIKEWISE:
            self._likewise(meaning)
        elif act in CARE:
            self._care(meaning)
        else:
            self._request(meaning)

    def answer(self, call: ToolCall) -> None:
        """Repeats the call that asked, then goes on with those that its question held up."""
        if self.before.question and self.before.question.wanted == "speaker_name":
            self.speaker = call.text("speaker_name")
        self.calls += [call, *self.before.calls]

    def _aside(self, speech: str) -> None:
        self.said.append(speech)
        self.is_aside = True

    def _ask(self, speech: str, question: Question) -> None:
        self.said.append(speech)
        self.question = question

    def _is_on_a_step(self) -> bool:
        """Whether the last thing said was a place to check, so that a bare "no" answers it."""
        latest, searching = self.before.latest, ("start_lost_mode", "continue_lost_mode")
        return bool(self.before.search and latest and latest.tool in searching)

    def _small_talk(self, act: Act) -> None:
        if self._is_on_a_step() and act != Act.HELP:
            return self.said.append(hints.TAKE_YOUR_TIME)
        if act == Act.WAIT:
            return self._aside(hints.OKAY)
        if act == Act.HELP:
            return self.said.append(hints.HELP_WITH_CARE if self.context.has_care else hints.HELP)
        return self.said.append(hints.WELCOME if act == Act.THANKS else hints.LISTENING)

    def _echoes(self, meaning: Meaning, question: Question) -> bool:
        """ "Make it private", said in answer to that very question, is a yes."""
        call = question.call
        is_same = meaning.act == call.tool and meaning.arguments.items() <= call.arguments.items()
        is_offered = question.wanted in ("confirmed", "consent") and meaning.refers_back
        return is_offered and (is_same or meaning.arguments.get("change") == "verified")

    def _reply_to(self, question: Question, meaning: Meaning) -> None:
        act = meaning.act if meaning.act in REPLIES else Act.YES
        if act == Act.YES and meaning.is_unsure:
            return self._aside(hints.NOT_AN_ANSWER)
        call = (
            after_yes(question) if act == Act.YES else after_no(question) if act == Act.NO else None
        )
        if call:
            return self.answer(call)
        if act == Act.YES:
            return self._aside(hints.OKAY if question.is_optional else self.before.speech)
        if act == Act.CANCEL and question.call.tool == "continue_lost_mode":
            return self._continue_search("cancel", None)
        return self.said.append(hints.LEFT_ALONE)

    def _reply_to_nothing(self, act: Act) -> None:
        if self._is_on_a_step() and act == Act.YES and _BARE_YES.issuperset(keys(self.words)):
            found = Question(call=self._search_call("found", None), wanted="consent")
            return self._ask(hints.DID_YOU_FIND_IT, found)
        if self._is_on_a_step():
            return self.said.append(hints.TAKE_YOUR_TIME)
        if act == Act.YES:
            wants_more = self.before.more or has_any(self.words, {"go on"})
            return self._more() if wants_more else self.said.append(hints.NOTHING_TO_CONFIRM)
        latest = self.before.latest
        if latest and latest.tool == "locate_item" and self.items and has_any(self.words, {"not"}):
            return self._request(Meaning(Act.NOT_THERE))  # "No it isn't."
        was_a_report = latest in self.before.reports and act in (Act.NO, Act.CANCEL)
        if was_a_report and act == Act.CANCEL and has_any(self.words, {"that"}):
            return self._undo(Meaning(Act.UNDO))  # "Forget that."
        return self.said.append(hints.HOW_TO_CORRECT if was_a_report else hints.OKAY)

    def _more(self) -> None:
        if self._is_on_a_step():
            return self._continue_search("not_found", None)
        more = self.before.more
        return self.calls.append(more) if more else self.said.append(hints.NOTHING_MORE)

    def _search_result(self, meaning: Meaning) -> str | None:
        act, search = meaning.act, self.before.search
        if act in (Act.NEXT, Act.SKIP, Act.STOP_SEARCH) or (act == Act.CANCEL and search):
            return _SEARCH_RESULTS[act]
        if act in (Act.NO, Act.REPEAT):
            return _SEARCH_RESULTS[act] if self._is_on_a_step() else None
        names = self._names(meaning)
        is_sought = bool(search and names and _is_same(names, search.item))
        # With nothing named yet, a search that was begun elsewhere on this link may be meant.
        if not (is_sought or (not names and act in (Act.FOUND, Act.NOT_THERE))):
            return None
        if act == Act.NOT_THERE or (act == Act.SEARCH and self._is_on_a_step()):
            return "not_found"
        is_mine_again = act == Act.CHECKED_OUT and meaning.arguments == {"holder_id": ME}
        is_plain = meaning.arguments.keys() <= {"location"}
        return "found" if (act in (Act.FOUND, Act.PLACED) and is_plain) or is_mine_again else None

    def _continue_search(self, result: str, place: str | None) -> None:
        if place == ELSEWHERE:
            asked = Question(call=self._search_call(result, None), wanted="found_location")
            return self._ask(hints.WHERE_FOUND, asked)
        is_offered = place and keys(split(place))[-1] in {"there", "here"} and len(split(place)) < 3
        return self.calls.append(self._search_call(result, None if is_offered else place))

    def _search_call(self, result: str, place: str | None) -> ToolCall:
        search = self.before.search or Search()
        return ToolCall.of(
            "continue_lost_mode",
            result=result,
            search_session_id=search.id,
            step=search.step,
            found_location=place,
        )

    def _undo(self, meaning: Meaning) -> None:
        state, latest = self.before, self.before.latest
        if meaning.refers_back and state.question and not state.question.is_optional:
            return self.said.append(hints.LEFT_ALONE)
        if meaning.refers_back and state.task and latest and (change := _reversal(latest)):
            return self.calls.append(ToolCall.of("update_task", task=state.task, change=change))
        if meaning.refers_back and self._is_on_a_step():
            return self._continue_search("cancel", None)
        reported = [report.text("item_name") for report in reversed(state.reports)]
        names = reported if meaning.refers_back else list(meaning.items)
        return (
            self.calls.extend(map(_undoing, names))
            if names
            else self.said.append(hints.NOTHING_TO_UNDO)
        )

    def _corrects(self, meaning: Meaning) -> bool:
        latest = self.before.latest
        if latest is None or latest not in self.before.reports or self.calls:
            return False
        is_same = _is_same(self._names(meaning), latest.text("item_name"))
        return (
            is_same
            and meaning.arguments.keys() == {"location"}
            and latest.text("event_type") in SIGHTINGS
        )

    def _correct(self, meaning: Meaning) -> None:
        """Of this utterance's own last call, if it has one, and otherwise of the last turn's."""
        latest = self.calls[-1] if self.calls else self.before.latest
        if latest and latest.tool == "locate_item" and self.items and _is_a_place(meaning.place):
            return self._request(replace(meaning, act=Act.PLACED).given(wrong=None))
        call = corrected(latest, meaning, self.context) if latest else None
        if latest is None or call is None:
            self.is_unsure = bool(self.calls)
            return None if self.calls else self.said.append(hints.NOTHING_TO_CORRECT)
        if self.calls:
            self.calls.pop()
        elif latest in self.before.reports:
            self.calls.append(_undoing(latest.text("item_name")))
        return self.calls.append(call)

    def _likewise(self, meaning: Meaning) -> None:
        latest = self.calls[-1] if self.calls else self.before.latest
        if not (latest and latest.text("item_name")) or latest.text("event_type") == "undone":
            return self._request(Meaning(Act.LOCATE, meaning.items))
        again = latest.given(confirmed=None, new_item=None, quantity=None)
        return self.calls.extend(again.given(item_name=name) for name in self._names(meaning))

    def _names(self, meaning: Meaning) -> list[str]:
        if not meaning.refers_back:
            return list(meaning.items)
        return self.items[-1:] if meaning.items in ((), (IT,)) else self.items

    def _with_people(self, meaning: Meaning) -> Meaning:
        """ "Him" and "her" are whoever was named last, in these words or before them."""
        said = (split(re.sub(r"['’]s$", "", word.text)) for word in self.words)
        members = [name for word in said if (name := member_named(word, self.context))]
        person = members[-1] if members else self.before.person or THAT_PERSON
        hidden_from = meaning.arguments.get("hidden_from", ())
        meaning = meaning.given(
            hidden_from=[person if n == THAT_PERSON else n for n in hidden_from]
        )
        is_held = meaning.arguments.get("holder_id") == THAT_PERSON
        return meaning.given(holder_id=person) if is_held else meaning

    def _care(self, meaning: Meaning) -> None:
        call, state = (
            ToolCall.of(cast(ToolName, str(meaning.act)), **meaning.arguments),
            self.before,
        )
        last = self.calls[-1] if self.calls else state.latest
        what, broken = call.text("what") or "", split((last and last.text("text")) or "")
        if what.endswith(" one") and (name := next(objects_in(broken, self.context), None)):
            call = call.given(what=what.removesuffix("one") + spelled(name[1][1:] or name[1]))
        if call.text("thread_id") == IT:
            if not state.thread and meaning.act == Act.ASK_HOUSEHOLD:
                return self.said.append(hints.WHICH_QUESTION)
            call = call.given(thread_id=state.thread)
        if call.text("task") == IT:
            if not state.task:
                return self._ask(
                    hints.WHICH_TASK, Question(call=call.given(task=None), wanted="task")
                )
            call = call.given(task=state.task)
        return self.calls.append(call)

    def _request(self, meaning: Meaning) -> None:
        latest, given = self.before.latest, meaning.arguments
        if meaning.act == Act.LIST:
            return self.calls.append(self._call(meaning, None))
        if meaning.act == Act.NICKNAME_ADDED:
            return self.calls.append(self._call(meaning, given["item_name"]))
        last = self.calls[-1] if self.calls else latest
        if meaning.act == Act.ACCESS and meaning.refers_back and last and last.tool == "add_note":
            hidden = last.given(
                hidden_from=given.get("hidden_from"), private=given["visibility"] == "private"
            )
            self.calls[-1:] = [hidden]
            return None
        names = self._names(meaning)
        if not names and meaning.act == Act.CHECKED_IN and meaning.items == (THEM,):
            names = ["everything"]  # The tool says how many before it returns them.
        if not names:
            return self._ask(
                hints.WHICH_THING, Question(call=self._call(meaning, None), wanted="item_name")
            )
        earlier = [name for name in self.items if name not in names] if self.calls else []
        self.items = [*earlier, *names]
        # A search is for one thing at a time.
        is_search = meaning.act in (Act.SEARCH, Act.NOT_THERE)
        calls = [self._call(meaning, name) for name in names[: 1 if is_search else None]]
        if meaning.act == Act.CHECKED_OUT and calls[0].text("holder_id") in (THAT_PERSON, SOMEONE):
            asked = Question(call=calls[0].given(holder_id=None), wanted="holder_id")
            return self._ask(hints.WHO_HAS_IT, asked)
        return self.calls.extend(calls)

    def _call(self, meaning: Meaning, name: str | None) -> ToolCall:
        act, given = meaning.act, {"item_name": name, **meaning.arguments}
        if act in REPORTS:
            given = {"item_name": name, "event_type": str(act), **self._reported(act, given)}
            return ToolCall.of("record_item_event", **given)
        given.pop("new_item", None)
        if has_any(self.words, {"last"}) and name and self.context.saved.loan_of(name):
            given.pop("topic", None)  # Whoever had it last still has it.
        if act == Act.NOT_THERE:
            return ToolCall.of("start_lost_mode", item_name=name, already_checked=True)
        if act == Act.LIST:
            return ToolCall.of("locate_item", **given)
        if given.get("allowed_user_ids"):
            others = [person for person in given["allowed_user_ids"] if person != ME]
            given |= {
                "allowed_user_ids": others,
                "visibility": "restricted" if others else "private",
            }
        given.pop("location", None)
        return ToolCall.of(cast(ToolName, str(act)), **given)

    def _reported(self, act: Act, given: dict[str, Any]) -> dict[str, Any]:
        holder, lender = given.get("holder_id"), given.get("lender")
        is_of_everything = everything_meant(given["item_name"] or "")
        is_implied = holder == ME or (holder == THAT_PERSON and given.get("due_at"))
        names_a_holder = is_of_everything if act == Act.CHECKED_IN else not is_implied
        if act not in LOANS or not names_a_holder:
            given["holder_id"] = None
        if lender and (lender == ME or member_named(split(lender), self.context)):
            given["lender"] = None
        if given.get("location") in (ELSEWHERE, "to me"):
            given["location"] = None
        place = given.get("location") or ""
        if place.endswith(" it") and self.before.items not in ([], [given["item_name"]]):
            given["location"] = place.removesuffix("it") + self.before.items[-1]
        loan = given.get("due_at") and self.context.saved.loan_of(given["item_name"] or "")
        if loan and loan.due_at and has_any(self.words, GRAMMAR["extending"]):
            given["due_at"] = further(given["due_at"], loan.due_at, self.words, self.context)
        return given


def _is_a_place(said: str | None) -> bool:
    return bool(said and opens_a_place(split(said)))


def _undoing(name: str | None) -> ToolCall:
    return ToolCall.of("record_item_event", item_name=name, event_type="undone")


def _reversal(call: ToolCall) -> str | None:
    if call.tool in ("add_task", "request_purchase"):
        return "cancelled"
    return "reopened" if call.text("change") in ("done", "cancelled", "arrived") else None


def _is_same(names: list[str], other: str | None) -> bool:
    """Whether one thing is named by the other's words, or by its last: "my glasses"."""
    said, sought = (
        [key for key in keys(split(name)) if key not in {"my", "the", "our"}]
        for name in (" ".join(names), other or "")
    )
    return len(names) == 1 and bool(said) and said == sought[-len(said) :]
