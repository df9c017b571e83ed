"""Vets the calls that a language model proposes for words which the reader could not follow.

A model chooses the calls, and the person supplies everything else: each word in them, and the yes.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from skill.understanding import phrases, speech
from skill.understanding.clauses import divide
from skill.understanding.context import Context
from skill.understanding.language import WORDS
from skill.understanding.meaning import FILLERS, ME, MODIFIERS, Doubt
from skill.understanding.people import members_in
from skill.understanding.plans import checked
from skill.understanding.state import State, ToolCall
from skill.understanding.words import Words, has_any, keys, plain, spelled, split

#: More could not be followed when they are read back.
MAX_PROPOSED = 3

_READS = frozenset({"locate_item", "search_notes", "get_briefing"})
#: These always say what they would do, and to whom, and wait for a yes.
_ASK_FOR_THEMSELVES = frozenset({"set_item_access", "forget_item"})
#: The tools' own values, which their schemas have checked.
_CHOICES = frozenset({"event_type", "topic", "visibility", "kind", "change"})
_TIMES = frozenset({"at", "since", "occurred_at", "due_at", "use_by", "until", "starts_at"})
_HALF_A_YEAR = timedelta(days=183)


class Proposal(NamedTuple):
    calls: Sequence[ToolCall] = ()
    #: What to say if the model could not be asked. It becomes text in the turn's language.
    trouble: object = ""


def vetted(
    proposed: Sequence[ToolCall], words: Words, state: State, context: Context
) -> list[ToolCall]:
    """The calls, with each write held for a yes. If one of them cannot be trusted, none is."""
    if len(proposed) > MAX_PROPOSED:
        return []
    calls = [one for call in proposed if (one := _as_said(call, words, state, context))]
    if len(calls) < len(proposed):
        return []
    used = {key for call in calls for key in _keys_in(call)}
    left_over = tuple(word for word in words if word.key not in used)
    named = tuple(dict.fromkeys(name for _, name in members_in(left_over, context)))
    is_secret = _hints_at_a_secret(words, used, context) or any(
        call.arguments.keys() & {"private", "hidden_from"}
        for call in (*calls, *([state.question.call] if state.question else ()))
    )
    held = [one for call in calls if (one := _held(call, named, is_secret=is_secret))]
    return held if len(held) == len(calls) else []


def _as_said(call: ToolCall, words: Words, state: State, context: Context) -> ToolCall | None:
    """Arguments are spoken back and saved, so each must be in the person's own words."""
    arguments = dict(call.arguments)
    for name, value in arguments.items():
        if name in _TIMES:
            arguments[name] = _time(str(value), words, context.now.date())
        elif name == "item_name" and plain(split(str(value))) in WORDS.it | WORDS.them:
            arguments[name] = state.items[0] if len(state.items) == 1 else ""
        elif isinstance(value, list):
            texts = [_in_their_words(one, words) for one in value]
            arguments[name] = texts if all(texts) else []
        elif isinstance(value, float) and value.is_integer():
            arguments[name] = int(value)
        elif isinstance(value, str) and name not in _CHOICES and value != ME:
            arguments[name] = _in_their_words(value, words)
    # What is wrong is not just left out, since the rest may mean something else without it.
    return call.but(arguments=arguments) if all(arguments.values()) else None


def _time(text: str, words: Words, today: date) -> str:
    """On the household's clock. The model is told no time zone, so any offset is its own."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(text).replace(tzinfo=None)
        # A date is read back without its year.
        if abs(moment.date() - today) < _HALF_A_YEAR or str(moment.year) in keys(words):
            return moment.isoformat() if ":" in text else moment.date().isoformat()
    return ""


def _in_their_words(text: str, words: Words) -> str:
    """Empty unless it was said. Only a word such as "in" or "the" may be put before it."""
    given, said = split(text), keys(words)
    for start, word in enumerate(given):
        run = keys(given[start:])
        for at in range(len(said)):
            if said[at : at + len(run)] == run:
                return " ".join([*keys(given[:start]), spelled(words[at : at + len(run)])])
        if word.key not in WORDS.articles | WORDS.prepositions:
            break
    return ""


def _keys_in(call: ToolCall) -> Iterator[str]:
    for name, value in call.arguments.items():
        if name not in _CHOICES | _TIMES | {"hidden_from"} and isinstance(value, str | list):
            yield from keys(split(value if isinstance(value, str) else " ".join(value)))


def _hints_at_a_secret(words: Words, used: set[str], context: Context) -> bool:
    """Idioms cannot all be listed, so an aside that the model left out must be plainly harmless."""
    if has_any(words, WORDS.secret | WORDS.secretive) or phrases.pleads(words):
        return True
    clauses = divide(words, context, ())
    rest = tuple(w for one in clauses if one.act not in FILLERS | MODIFIERS for w in one.words)
    left_over = tuple(word for word in rest if word.key not in used)
    if phrases.may_be_secret(left_over, context) or has_any(left_over, WORDS.listener):
        return True
    telling = used - WORDS.determiners - WORDS.prepositions
    last = max((at for at, word in enumerate(rest, 1) if word.key in telling), default=0)
    cuts = sorted({0, last, len(rest), *(at for at, word in enumerate(rest, 1) if word.pause)})
    parts = (rest[start:end] for start, end in pairwise(cuts))
    asides = (part for part in parts if telling.isdisjoint(keys(part)))
    return not all(phrases.only_explains(aside, context) for aside in asides)


def _held(call: ToolCall, named: tuple[str, ...], *, is_secret: bool) -> ToolCall | None:
    """The reader, not the model, decides from whom a new record is hidden."""
    if call.tool in _READS:
        return call
    if call.tool in _ASK_FOR_THEMSELVES:
        lets_in = call.text("visibility") == "shared" or "allowed_user_ids" in call.arguments
        return None if is_secret and lets_in else call
    call = call.given(private=None, hidden_from=None)
    # Nothing could be read back of an undo, since only the tool knows what it would take back.
    if call.act == "undone" or not speech.says_all_of(call):
        return None
    if is_secret and call.is_write:
        call = checked(call, Doubt.SECRET, named)
        if not call.is_secrecy_guessed:
            return None
    return call.but(checked_by="reader", is_proposed=True)
