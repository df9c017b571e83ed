"""Vets the calls that a language model proposes for words which the reader could not follow.

A model chooses the calls, and the person supplies everything else: each word in them, and the yes.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import NamedTuple

from skill.understanding import phrases, speech, values
from skill.understanding.clauses import divide
from skill.understanding.context import Context
from skill.understanding.language import CLITIC, WORDS
from skill.understanding.meaning import ASK_FIRST, FILLERS, LOANS, ME, MODIFIERS, SIGHTINGS, Doubt
from skill.understanding.people import is_owner, members_in
from skill.understanding.plans import checked
from skill.understanding.state import State, ToolCall
from skill.understanding.words import Word, Words, has_any, keys, plain, spelled, split, stem

#: More could not be followed when they are read back.
MAX_PROPOSED = 3

_READS = frozenset({"locate_item", "search_notes", "get_briefing"})
#: Their own questions say who will be able to find the thing.
_OF_ACCESS = frozenset({"set_item_access", "forget_item"})
#: The tools' own values, which their schemas have checked.
_CHOICES = frozenset({"event_type", "topic", "visibility", "kind", "change"})
_TIMES = frozenset({"at", "since", "occurred_at", "due_at", "use_by", "until", "starts_at"})
_PLACES = frozenset({"location", "from_location"})
_WORDINGS = frozenset({"text", "question", "answer"})
_SUBJECTS = frozenset({"item_name", "what", "task", "to_member", "kit"})
_HALF_A_YEAR = timedelta(days=183)


class Proposal(NamedTuple):
    calls: Sequence[ToolCall] = ()
    #: What to say if the model could not be asked. It becomes text in the turn's language.
    trouble: object = ""


def vetted(
    proposed: Sequence[ToolCall], words: Words, state: State, context: Context
) -> list[ToolCall]:
    """The calls, with each write held for a yes. If one of them cannot be trusted, none is."""
    said = [_as_said(call, words, state, context) for call in proposed]
    if len(said) > MAX_PROPOSED or not all(said):
        return []
    calls = [call for at, call in enumerate(said) if call and call not in said[:at]]
    used = {key for call in calls for key in _keys_used(call, words, context)}
    if any(_drops_a_denial(call, words, used) for call in calls):
        return []
    left_over = tuple(word for word in words if word.key not in used)
    named = tuple(dict.fromkeys(name for _, name in members_in(left_over, context)))
    is_bare = all(_texts_of(call).keys() <= _SUBJECTS for call in calls)
    is_secret = _hints_at_a_secret(words, used, context, is_bare=is_bare) or any(
        call.arguments.keys() & {"private", "hidden_from"}
        for call in (*calls, *([state.question.call] if state.question else ()))
    )
    held = [one for call in calls if (one := _held(call, named, is_secret=is_secret))]
    return held if len(held) == len(calls) else []


def _as_said(call: ToolCall, words: Words, state: State, context: Context) -> ToolCall | None:
    """Arguments are spoken back and saved, so each must be in the person's own words."""
    arguments, today = dict(call.arguments), context.now.astimezone(context.zone).date()
    for name, value in arguments.items():
        if name in _TIMES:
            arguments[name] = _time(str(value), words, today)
        elif name == "item_name" and plain(split(str(value))) in WORDS.it | WORDS.them:
            arguments[name] = state.items[0] if len(state.items) == 1 else ""
        elif isinstance(value, list):
            texts = [_name(one, words, context) for one in value]
            arguments[name] = texts if all(texts) else []
        elif isinstance(value, float) and value.is_integer():
            arguments[name] = int(value)
        elif isinstance(value, str) and name not in _CHOICES and value != ME:
            read = _place if name in _PLACES else _wording if name in _WORDINGS else _name
            arguments[name] = read(value, words, context)
    # What is wrong is not just left out, since the rest may mean something else without it.
    if not all(arguments.values()):
        return None
    # A model may spell out what goes without saying: today, the speaker, and just the one.
    if arguments.get("occurred_at") == today.isoformat():
        del arguments["occurred_at"]
    if call.is_write and call.act not in LOANS and arguments.get("holder_id") == ME:
        del arguments["holder_id"]
    if call.act == "placed" and arguments.get("quantity") == 1:
        arguments["quantity"] = int(any(_count(word, context) == 1 for word in words))
    return call.but(arguments={}).given(**arguments)


def _time(text: str, words: Words, today: date) -> str:
    """On the household's clock. The model is told no time zone, so any offset is its own."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(text).replace(tzinfo=None)
        # A date is read back without its year.
        if abs(moment.date() - today) < _HALF_A_YEAR or str(moment.year) in keys(words):
            return (moment.date() if moment.time() == time.min else moment).isoformat()
    return ""


def _found(text: str, words: Words) -> tuple[Words, int, int] | None:
    """The words such as "in the" that the model put first, and where the rest was said.

    Endings may differ, since a model gives "der rote Schal" for "den roten Schal".
    """
    given = split(text)
    for lead, word in enumerate(given):
        for form in (str, stem):
            run, said = ([form(key) for key in keys(some)] for some in (given[lead:], words))
            for at in range(len(said)):
                if said[at : at + len(run)] == run:
                    return given[:lead], at, at + len(run)
        if word.key not in WORDS.articles | WORDS.definite | WORDS.prepositions:
            break
    return None


def _with_owner(words: Words, start: int, context: Context) -> int:
    """Where a name starts with the "my", "the" or "Sam's" that was said before it."""
    determiners = WORDS.articles | WORDS.definite
    if not start or words[start - 1].pause or words[start].key in determiners | WORDS.prepositions:
        return start
    if start > 1 and words[start - 1].key == CLITIC:
        return _with_owner(words, start - 2, context)
    is_genitive = bool(WORDS.owner_endings) and is_owner(words, start - 1, context)
    return start - (is_genitive or words[start - 1].key in determiners)


def _name(text: str, words: Words, context: Context) -> str:
    """Empty unless it was said. Whose it is comes from the person too."""
    if not (found := _found(text, words)):
        return ""
    lead, start, end = found
    first = _with_owner(words, start, context)
    if first < start or not has_any(lead, WORDS.own):
        return spelled(words[first:end])
    # It may make "my drill" of "my trusty drill", but not of "Sam's trusty drill".
    return f"{plain(lead)} {spelled(words[start:end])}" if has_any(words, WORDS.own) else ""


def _place(text: str, words: Words, context: Context) -> str:
    """The model may supply an "in", but only if the person did not say "under"."""
    if not (found := _found(text, words)):
        return ""
    lead, start, end = found
    opening = first = _with_owner(words, start, context)
    while opening and words[opening - 1].key in WORDS.prepositions and not words[opening - 1].pause:
        opening -= 1
    if has_any(words[opening:first], WORDS.prepositions - WORDS.motion):
        return spelled(words[opening:end])
    # "The" takes the model's case, as in German, but "my" and "Sam's" are kept as they were said.
    if set(keys(words[first:start])) - (WORDS.definite - WORDS.own - WORDS.theirs):
        supplied = (word.key for word in lead if word.key in WORDS.prepositions)
        return " ".join([*supplied, spelled(words[first:end])])
    # A lead that ends in the middle of "im" or "al" is spelled out.
    is_whole = split(spelled(lead)) == lead
    return f"{spelled(lead) if is_whole else plain(lead)} {spelled(words[start:end])}".strip()


def _wording(text: str, words: Words, context: Context) -> str:
    """The words may be put in order, as "clear the gutters" is from "the gutters need a clear"."""
    small = WORDS.articles - WORDS.own | WORDS.asking
    telling = [key for key in keys(split(text)) if key not in small]
    is_said = all(any(_is_same(key, word.key) for word in words) for key in telling)
    return spelled(split(text)) if telling and is_said else ""


def _is_same(one: str, other: str) -> bool:
    return one == other or (one.isalpha() and stem(one) == stem(other))


def _texts_of(call: ToolCall) -> dict[str, str]:
    return {
        name: value if isinstance(value, str) else " ".join(value)
        for name, value in call.arguments.items()
        if name not in _CHOICES | _TIMES | {"hidden_from"} and isinstance(value, str | list)
    }


def _keys_used(call: ToolCall, words: Words, context: Context) -> Iterator[str]:
    given = keys(split(" ".join(_texts_of(call).values())))
    figures = {call.arguments.get(name) for name in ("quantity", "price")} - {None}
    for word in words:
        is_a_figure = figures and _count(word, context) in figures
        if is_a_figure or any(_is_same(word.key, key) for key in given):
            yield word.key


def _count(word: Word, context: Context) -> int | None:
    found = None if word.key in WORDS.articles else values.count((word,), context)
    return found.value if found else None


def _drops_a_denial(call: ToolCall, words: Words, used: set[str]) -> bool:
    """As "give her aspirin" does of "never give her aspirin". An aside may deny what it likes."""
    if call.act not in SIGHTINGS and _WORDINGS.isdisjoint(call.arguments):
        return False
    denials, telling = (WORDS.warning & WORDS.unreal) - used, used - WORDS.small
    parts = phrases.parts_of(words)
    return any(has_any(part, denials) and has_any(part, telling) for part in parts)


def _hints_at_a_secret(words: Words, used: set[str], context: Context, *, is_bare: bool) -> bool:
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
    # What follows a bare name is first of all what is said of it: "my drill met its maker".
    while is_bare and rest[last:] and rest[last].key not in WORDS.prepositions - WORDS.motion:
        last += 1
    cuts = sorted({0, last, len(rest), *(at for at, word in enumerate(rest, 1) if word.pause)})
    parts = (rest[start:end] for start, end in pairwise(cuts))
    asides = (part for part in parts if telling.isdisjoint(keys(part)))
    return not all(phrases.only_explains(aside, context) for aside in asides)


def _held(call: ToolCall, named: tuple[str, ...], *, is_secret: bool) -> ToolCall | None:
    """The reader, not the model, decides from whom a new record is hidden."""
    if call.tool in _READS:
        return call
    if call.tool in _OF_ACCESS:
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
    elif call.tool in ASK_FIRST:
        return call
    return call.but(checked_by="reader", is_proposed=True)
