"""Decides, from what was meant and what went before, which calls to make or what to say."""

from dataclasses import replace
from typing import Any

from items.language.quantities import everything_meant
from skill.understanding import questions, speech
from skill.understanding.context import Context
from skill.understanding.language import GRAMMAR, SPEECH, WORDS
from skill.understanding.meaning import (
    ASK_FIRST,
    CARE,
    CARE_RECORDS,
    IT,
    ME,
    PLANNING,
    REPLIES,
    REPORTS,
    SIGHTINGS,
    THAT_PERSON,
    THEM,
    Doubt,
    Meaning,
)
from skill.understanding.people import is_member, members_in
from skill.understanding.speech import say
from skill.understanding.state import LAPSED, Question, Search, State, ToolCall
from skill.understanding.words import Words, keys, split

_CAN_BE_HIDDEN = SIGHTINGS | CARE_RECORDS | {"checked_out", "checked_in", "home_set", "added"}
_SEARCH_RESULTS = {"next": "not_found", "skip": "skip", "stop_search": "cancel"}
_PLAN_RESULTS = {
    **dict.fromkeys(("found", "next", "more"), "found"),
    **dict.fromkeys(("not_there", "start_lost_mode"), "not_found"),
    **dict.fromkeys(("cancel", "stop_search"), "cancel"),
    "skip": "skip",
}
_AFTER_AN_INTERRUPTION = dict.fromkeys(("found", "next", "more", "skip"), "repeat")
_GIVES_WAY_TO = {
    **dict.fromkeys(
        ("not_there", "start_lost_mode", "locate_item"), SIGHTINGS | {"start_lost_mode"}
    ),
    "found": SIGHTINGS,
}
_UNDO = ToolCall.of("record_item_event", event_type="undone")


class Plan:
    """One turn's calls and words, built up a meaning at a time."""

    def __init__(self, state: State, context: Context, words: Words) -> None:
        self.before, self.context = state, context
        self.speaker, self.items = state.speaker, state.items
        #: Who "he" and "she" mean.
        self.person = next((name for _, name in members_in(words, context)[::-1]), state.person)
        self.calls: list[ToolCall] = []
        self.said: list[str] = []
        #: What this turn asks by itself, with no call.
        self.question: Question | None = None
        self._sentences: list[int] = []

    def make(self, meanings: list[Meaning]) -> None:
        secrets = []
        for at, meaning in enumerate(meanings):
            meaning = self._with_people(meaning)
            if meaning.act == "secret":
                self.items = self._names(meaning)
                secrets.append(
                    replace(
                        meaning, items=meaning.items if meaning.refers_back else tuple(self.items)
                    )
                )
            elif self._gives_way(meaning, meanings[at + 1 :]):
                self.items = self._names(meaning)
            else:
                start = len(self.calls)
                self._add(meaning)
                self.calls[start:] = [
                    checked(call, meaning.doubt, meaning.named) for call in self.calls[start:]
                ]
                self._sentences[start:] = [meaning.sentence] * len(self.calls[start:])
        for secret in secrets:
            self._keep_secret(secret)
        # A report that was only meant for some people is hidden before anybody else is let in.
        limited = {c.text("item_name") for c in self.calls if c.text("visibility") == "restricted"}
        self.calls = [
            call.given(private=True)
            if call.act in SIGHTINGS and call.text("item_name") in limited
            else call
            for call in self.calls
        ]

    def _gives_way(self, meaning: Meaning, later: list[Meaning]) -> bool:
        """ "It wasn't there, I found it in my coat" starts no search."""
        names = self._names(meaning)
        acts = {one.act for one in later if one.refers_back or list(one.items) == names}
        is_placed = meaning.act == "found" and meaning.place
        return not is_placed and not acts.isdisjoint(_GIVES_WAY_TO.get(meaning.act, ()))

    def _add(self, meaning: Meaning) -> None:
        act, state = meaning.act, self.before
        if act == "answer" or (act in REPLIES and state.question and act != "repeat"):
            self._answer(meaning)
        elif act == "repeat" and (state.question or not state.is_on_a_step):
            self.said.append(state.speech or say("nothing_to_repeat"))
            self.question = state.question
        elif act == "why" and state.latest and state.latest.tool == "get_ready":
            self.calls.append(ToolCall.of("get_ready", explain=True))
        elif result := self._plan_result(meaning):
            # "Got it, next" answers one step.
            if not any(call.tool == "get_ready" for call in self.calls):
                self.calls.append(ToolCall.of("get_ready", result=result))
        elif act in PLANNING:
            self._planning(meaning)
        elif act == "more" or (act == "next" and state.more and not state.is_on_a_step):
            self._more()
        elif result := self._search_result(meaning):
            call = self._search_call(result, meaning.place if result == "found" else None)
            # "Not there, next" answers one step.
            self.calls = [one for one in self.calls if one.text("result") != "not_found"]
            self.calls.append(call.but(wants=["found_location"]) if meaning.wants else call)
        elif act in REPLIES or act in ("listening", "help", "why"):
            self._small_talk(meaning)
        elif act == "guide":
            shown = (
                state.question.options[0]
                if state.question and state.question.wanted == "job"
                else None
            )
            said, asked = speech.menu(speech.next_menu(shown, self.context))
            self.said.append(said)
            self.question = (
                asked.but(call=state.question.call) if shown and state.question else asked
            )
        elif act == "no_change":
            self.said.append(say("left_alone"))
        elif act == "undo":
            self._undo(meaning)
        elif act == "correct":
            self._correct(meaning)
        elif act == "likewise":
            self._likewise(meaning)
        elif act in CARE:
            self._care(meaning)
        else:
            self._request(meaning)

    def _answer(self, meaning: Meaning) -> None:
        """Repeats the call that asked, then goes on with those that its question held up."""
        question, act = self.before.question, meaning.act
        assert question
        held = self.before.calls
        if act == "answer":
            meaning = replace(meaning, items=tuple(self._names(meaning)) if meaning.items else ())
            call = questions.answered(question, meaning, self.context)
        elif act in ("yes", "no"):
            call = (questions.after_yes if act == "yes" else questions.after_no)(question)
        else:
            call = None
        if question.wanted == "consent" and act == "yes":
            held = [one.but(checked_by=None) for one in held]
            call = question.call.but(checked_by=None)
        elif question.wanted == "consent" and act == "no" and question.call.is_secrecy_guessed:
            call, *held = (
                one.given(private=None, hidden_from=None).but(is_secrecy_guessed=False)
                if one.is_secrecy_guessed
                else one
                for one in (question.call, *held)
            )
        elif question.wanted == "consent" and call:
            call = call.but(checked_by=None)
        if call:
            if question.wanted == "speaker_name":
                self.speaker = call.text("speaker_name")
            self.calls += [call, *held]
        elif act == "cancel" and self.before.search and question.call.tool == "continue_lost_mode":
            self.calls.append(self._search_call("cancel"))
        elif question == LAPSED:
            self.said.append(say("lapsed"))
        elif question.kind != "question":
            self.said.append(say("welcome" if act == "thanks" else "okay"))
        elif act in ("yes", "answer", "wait") and questions.setting_of(question) != "yes":
            self.said.append(self.before.speech)
            self.question = question
        else:
            self.said.append(say("left_alone"))

    def _small_talk(self, meaning: Meaning) -> None:
        act, state = meaning.act, self.before
        has_just_saved = state.latest is not None and state.latest in state.reports
        if act == "why":
            why = state.search and state.search.why
            self.said.append(f"{why}." if why else say("nothing_to_explain"))
        elif act == "help":
            self.said.append(say("help_with_care" if self.context.has_care else "help"))
        elif state.is_on_a_step and act == "yes" and meaning.arguments["is_outright"]:
            self.calls.append(self._search_call("found").but(checked_by="reader"))
        elif state.is_on_a_step:
            self.said.append(say("take_your_time"))
        elif act == "yes" and state.more:
            self._more()
        elif act in ("no", "cancel") and has_just_saved:
            self.said.append(say("how_to_correct"))
        else:
            replies = {"yes": "nothing_to_confirm", "thanks": "welcome", "listening": "listening"}
            self.said.append(say(replies.get(act, "okay")))

    def _more(self) -> None:
        if self.before.is_on_a_step:
            self.calls.append(self._search_call("not_found"))
        elif self.before.more:
            self.calls.append(self.before.more)
        else:
            self.said.append(say("nothing_more"))

    def _plan_result(self, meaning: Meaning) -> str | None:
        state = self.before
        is_its_thing = meaning.refers_back or _is_same(list(meaning.items), "".join(state.items))
        if not is_its_thing or meaning.place:
            return None
        if not state.is_getting_ready:
            # After an interruption, "got it" may be about anything, so the step is given again.
            is_waiting = state.has_plan and meaning.refers_back and not (state.search or state.more)
            return _AFTER_AN_INTERRUPTION.get(meaning.act) if is_waiting else None
        is_a_yes = meaning.act == "yes" and meaning.arguments["is_outright"]
        return "found" if is_a_yes else _PLAN_RESULTS.get(meaning.act)

    def _planning(self, meaning: Meaning) -> None:
        given = dict(meaning.arguments)
        names = self._names(meaning) if meaning.items else []
        if meaning.act == "update_kit":
            given["remove" if given.pop("is_removal", False) else "add"] = names
        elif meaning.act == "reserve_item":
            given["item_name"] = say("and").join(names)
        wants = ["item_name"] * (meaning.act == "reserve_item") + list(meaning.wants)
        call = ToolCall.of(meaning.act).but(wants=wants).timed(**given)
        # The weather goes with the call that begins the plan, whichever was said first.
        for at, other in enumerate(self.calls):
            told = sorted(name for one in (other, call) for name in one.arguments if name != "at")
            if other.tool == call.tool and told == ["kit", "weather"]:
                self.calls[at] = other.given(**call.arguments)
                return
        self.calls.append(call)

    def _search_result(self, meaning: Meaning) -> str | None:
        act, search, is_on_a_step = meaning.act, self.before.search, self.before.is_on_a_step
        if act in _SEARCH_RESULTS:
            return _SEARCH_RESULTS[act]
        if (act == "cancel" and search) or (act in ("no", "repeat") and is_on_a_step):
            return "not_found" if act == "no" else act
        names = self._names(meaning)
        is_sought = bool(search and names and _is_same(names, search.item))
        # With nothing named yet, a search that was begun elsewhere on this link may be meant.
        if not (is_sought or (not names and act in ("found", "not_there"))):
            return None
        if act == "not_there" or (act == "start_lost_mode" and is_on_a_step):
            return "not_found"
        is_mine_again = act == "checked_out" and meaning.arguments == {"holder_id": ME}
        is_plain = meaning.arguments.keys() <= {"location"}
        return "found" if (act in ("found", "placed") and is_plain) or is_mine_again else None

    def _search_call(self, result: str, place: str | None = None) -> ToolCall:
        search = self.before.search or Search()
        return ToolCall.of(
            "continue_lost_mode",
            result=result,
            search_session_id=search.id,
            step=search.step,
            found_location=place,
        )

    def _held_up(self) -> ToolCall | None:
        """The write that the open question is about, which has not been saved."""
        question = self.before.question
        is_held = question and question.kind == "question" and question.call.is_write
        return question.call if question and is_held else None

    def _undo(self, meaning: Meaning) -> None:
        state = self.before
        if not meaning.refers_back:
            self.calls += [_UNDO.given(item_name=name) for name in meaning.items]
        elif self.calls and all(call.act == "undone" for call in self.calls):
            return  # "I was wrong, undo that" is one request.
        elif any(call.is_write for call in self.calls) or self._held_up():
            self.calls.clear()
            self.said.append(say("left_alone"))
        elif state.is_on_a_step:
            self.calls.append(self._search_call("cancel"))
        elif self.context.is_link_shared and not state.reports:
            self.said.append(say("nothing_to_undo"))
        elif len(state.reports) > 1 or self.context.is_link_shared:
            self.calls += map(_undoing, reversed(state.reports))
        else:
            self.calls.append(_UNDO)

    def _correct(self, meaning: Meaning) -> None:
        """Of this utterance's own last call, if it has one, and otherwise of the last turn's."""
        state = self.before
        latest = (
            self.calls.pop() if (is_own := bool(self.calls)) else self._held_up() or state.latest
        )
        call = latest and questions.corrected(latest, meaning, self.context)
        other = split(meaning.arguments.get("other", ""))
        is_a_place = bool(other) and other[0].key in WORDS.prepositions
        is_saved = not is_own and not self._held_up() and latest in state.reports
        later = latest and latest.is_a_booking and questions.rebooked(latest, meaning, self.context)
        if later:
            # A move leaves the booking standing if the new time is taken, as an undo would not.
            self.calls.append(later.given(move=True) if is_saved else later)
        elif (
            latest
            and not is_own
            and is_a_place
            and self.items
            and (not latest.is_write or state.search)
        ):
            self._add(Meaning("placed", arguments={"location": meaning.arguments["other"]}))
            self.calls[-1:] = [
                checked(one, Doubt.WORDING) if state.search else one for one in self.calls[-1:]
            ]
        elif latest is None or call is None:
            self.calls.clear()
            self.said.append(say("nothing_to_correct"))
        else:
            self.calls += [_undoing(latest), call] if is_saved else [call]

    def _likewise(self, meaning: Meaning) -> None:
        """ "And my scarf too" does to another thing what was just done."""
        latest = self.calls[-1] if self.calls else self.before.latest
        if latest is None or not latest.text("item_name") or latest.act == "undone":
            return self._request(replace(meaning, act="placed" if meaning.place else "locate_item"))
        if ("holder_id" in meaning.arguments) > (latest.act == "checked_out"):
            self.calls.clear()
            return self.said.append(say("nothing_to_correct"))
        again = latest.given(confirmed=None, new_item=None, quantity=None, **meaning.arguments)
        self.items = [*self.items, *meaning.items] if self.calls else list(meaning.items)
        return self.calls.extend(again.given(item_name=name) for name in meaning.items)

    def _keep_secret(self, secret: Meaning) -> None:
        """Hides what this utterance saves, or else what was asked about or saved just before."""
        names = secret.arguments.get("hidden_from", [])
        hiding: dict[str, Any] = {"hidden_from": names} if names else {"private": True}
        if secret.refers_back and not self.calls:
            latest = self.before.latest
            if held := self._held_up():
                self.calls = [held.given(confirmed=None), *self.before.calls]
            elif latest and latest.tool in CARE_RECORDS and latest in self.before.reports:
                # Sending a note again hides it. Any other record is taken back first.
                again = checked(latest.given(confirmed=None), secret.doubt)
                self.calls = [again] if latest.tool == "add_note" else [_UNDO, again]
        fitting = [
            at
            for at, call in enumerate(self.calls)
            if call.act in _CAN_BE_HIDDEN
            and (secret.refers_back or _is_same(list(secret.items), call.text("item_name")))
        ]
        nearest = [at for at in fitting if self._sentences[at : at + 1] == [secret.sentence]]
        for at in (secret.items != (THEM,) and nearest) or fitting:
            call = self.calls[at]
            if call.is_secrecy_guessed:
                guess = ("private", "hidden_from") if "private" in call.arguments else ()
                call = call.given(**dict.fromkeys(guess)).but(is_secrecy_guessed=False)
            earlier = call.arguments.get("hidden_from", [])
            call = call.given(**hiding)
            if names and isinstance(earlier, list):
                call = call.given(hidden_from=list(dict.fromkeys([*earlier, *names])))
            self.calls[at] = call.given(hidden_from=None) if "private" in call.arguments else call
        if not fitting and self._may_mean_a_report(secret):
            self.calls = [checked(call, Doubt.SECRET, tuple(names)) for call in self.calls]
        elif not fitting:
            access = {"visibility": "restricted", **hiding} if names else {"visibility": "private"}
            start = len(self.calls)
            self._request(replace(secret, act="set_item_access", arguments=access))
            self.calls = [checked(call, secret.doubt) for call in self.calls[start:]] + self.calls[
                :start
            ]

    def _may_mean_a_report(self, secret: Meaning) -> bool:
        """In "the ring is in the tin, the present is a surprise", the present may be the ring."""
        is_reporting = any(call.act in _CAN_BE_HIDDEN for call in self.calls)
        return is_reporting and not any(map(self.context.saved.has_thing, secret.items))

    def _names(self, meaning: Meaning) -> list[str]:
        if not meaning.refers_back:
            return list(meaning.items)
        if "item_name" in meaning.wants:
            return []
        return self.items if meaning.items == (THEM,) else self.items[-1:]

    def _with_people(self, meaning: Meaning) -> Meaning:
        given = dict(meaning.arguments)
        for name, value in given.items():
            if isinstance(value, list):
                given[name] = [self.person or one if one == THAT_PERSON else one for one in value]
            elif value == THAT_PERSON:
                given[name] = self.person
                is_needed = meaning.act == "checked_out" and "due_at" not in given
                meaning = replace(meaning, wants=(*meaning.wants, name)) if is_needed else meaning
        if not all(is_member(name, self.context) for name in given.get("hidden_from", ())):
            given |= {"hidden_from": [], "private": True}  # Only a member can be singled out.
        return replace(meaning, arguments=given)

    def _care(self, meaning: Meaning) -> None:
        call, state = ToolCall.of(meaning.act, **meaning.arguments), self.before
        wants, self.items = list(meaning.wants), []  # "It" must not reach back past this.
        if call.text("thread_id") == IT:
            call = call.given(thread_id=state.thread)
            wants += ["thread_id"] * (meaning.act == "ask_household")
        if call.text("task") == IT:
            call, wants = call.given(task=state.task), ["task", *wants]
        if meaning.act == "add_note" and meaning.doubt == Doubt.WORDING:
            named = members_in(split(call.text("text") or ""), self.context)
            call = call.but(hearers=list(dict.fromkeys(name for _, name in named)))
        self.calls.append(self._guided(call.but(wants=wants)))

    def _guided(self, call: ToolCall) -> ToolCall:
        """A job that was chosen after an unclear word about a secret starts as one."""
        question = self.before.question
        is_secret = question and question.wanted == "job" and question.call.arguments.get("private")
        return checked(call, Doubt.SECRET) if is_secret else call

    def _request(self, meaning: Meaning) -> None:
        act, names, latest = meaning.act, self._names(meaning), self.before.latest
        if act == "locate_item" and self.calls and self.calls[-1].tool == "start_lost_mode":
            return None  # "I've lost my hat, where is it?" is one request.
        if act == "locate_item" and self.calls[-1:] == [self._call(meaning, "".join(names))]:
            return None  # So is "I need my hat, where is it?".
        if not names and act in REPORTS and self.calls and self.calls[-1].is_care:
            # "Put soap on the list, I'm out of it" only gives a reason, so it is asked about.
            self.calls[-1] = checked(self.calls[-1], Doubt.WORDING)
            return None
        if act in ("list", "nickname_added"):
            return self.calls.append(self._call(meaning, meaning.arguments.get("item_name")))
        if (
            meaning.is_correction
            and act in SIGHTINGS
            and not self.calls
            and latest in self.before.reports
        ):
            assert latest
            if latest.act in SIGHTINGS and _is_same(names, latest.text("item_name")):
                self.calls.append(_undoing(latest))
                kept = {name: latest.arguments.get(name) for name in ("private", "hidden_from")}
                meaning = meaning.given(**kept)
        elif (
            meaning.is_correction
            and act in SIGHTINGS
            and self.calls
            and self.calls[-1].act in SIGHTINGS
        ):
            self.calls[-1:] = [
                one for one in self.calls[-1:] if not _is_same(names, one.text("item_name"))
            ]
        if not names and act == "checked_in" and meaning.items == (THEM,):
            names = [SPEECH["everything"]]  # The tool says how many before it returns them.
        self.items = [*(name for name in self.items if self.calls and name not in names), *names]
        # A search is for one thing at a time.
        names = names[:1] if act in ("start_lost_mode", "not_there") else names
        return self.calls.extend(self._guided(self._call(meaning, name)) for name in names or [""])

    def _needs_its_borrower(self, name: str) -> bool:
        """Whether a return says too little without who made it."""
        loan = self.context.saved.loan_of(name) if name else None
        return bool(everything_meant(name) or (loan and loan.is_one_of_several))

    def _call(self, meaning: Meaning, name: str | None) -> ToolCall:
        act, given = meaning.act, {"item_name": name, **meaning.arguments}
        wants = list(dict.fromkeys(["item_name"] * (act != "list") + list(meaning.wants)))
        more_days = given.pop("more_days", None)
        if act in REPORTS:
            holder, lender = given.get("holder_id"), given.get("lender")
            is_a_kit = self.context.has_planning and self.context.saved.has_kit(name or "")
            is_whose = self._needs_its_borrower(name or "") or (is_a_kit and holder != ME)
            if (act == "checked_in" and not is_whose) or (holder == ME and act == "checked_out"):
                given["holder_id"] = None
            if lender and (lender == ME or is_member(lender, self.context)):
                given["lender"] = None
            call = ToolCall.of(
                "record_item_event", **{"item_name": name, "event_type": act} | given
            )
        elif act == "not_there":
            call = ToolCall.of("start_lost_mode", item_name=name, already_checked=True)
        elif given.get("allowed_user_ids") == [ME]:
            call = ToolCall.of(act, item_name=name, visibility="private")
        else:
            call = ToolCall.of("locate_item" if act == "list" else act, **given)
        return call.but(
            wants=[one for one in wants if one not in call.arguments], more_days=more_days
        )


def checked(call: ToolCall, doubt: Doubt, named: tuple[str, ...] = ()) -> ToolCall:
    if not doubt or not call.is_write:
        return call
    if Doubt.SECRET in doubt and call.act in _CAN_BE_HIDDEN:
        is_hidden = call.arguments.keys() & {"private", "hidden_from"}
        # Naming them as well makes the tool say so, if it cannot be kept from one of them.
        kept_from = [] if call.is_care else list(named)
        call = call if is_hidden else call.given(private=True, hidden_from=kept_from)
        call = call.but(is_secrecy_guessed=True)
    is_the_tools = call.tool in ASK_FIRST or (doubt == Doubt.PERSON and call.act in _CAN_BE_HIDDEN)
    return call.but(checked_by="tool" if is_the_tools and call.checked_by != "reader" else "reader")


def _undoing(call: ToolCall) -> ToolCall:
    return _UNDO.given(item_name=call.text("item_name"))


def _is_same(names: list[str], other: str | None) -> bool:
    """Whether one thing is named by the other's words, or by its head: "my glasses"."""
    said, sought = (
        [key for key in keys(split(name)) if key not in WORDS.determiners]
        for name in (" ".join(names), other or "")
    )
    part = sought[-len(said) :] if GRAMMAR["head"] == "last" else sought[: len(said)]
    return len(names) == 1 and bool(said) and said == part
