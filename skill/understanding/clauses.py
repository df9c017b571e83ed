"""Divides an utterance into clauses that fit templates, at the least cost.

Every word ends up in exactly one clause. Words that fit no template make a clause with no meaning.
"""

import heapq
from collections.abc import Collection, Iterator, Mapping
from enum import Enum, auto
from itertools import count, pairwise
from typing import Any, NamedTuple

from access.folding import fold_note
from items.language import active_language
from items.language.hearing import with_determiner
from skill.understanding import phrases
from skill.understanding.context import Context
from skill.understanding.grammar import Capture, Template, templates
from skill.understanding.language import CLITIC, FOREIGN, SPEECH, WORDS
from skill.understanding.meaning import (
    FILLERS,
    ME,
    MODIFIERS,
    REPLIES,
    REPORTS,
    THAT_PERSON,
    WRITES,
    Doubt,
    Filled,
    Meaning,
    Standing,
)
from skill.understanding.slots import FREE_TEXT, SLOTS
from skill.understanding.words import Words, has_any, plain, spelled, split

# A template that only fits what is going on is better than one that fits at any time.
_EXPECTED = 0.05
# A doubtful reading is better than an unread word, and worse than any sure reading.
_UNREAD, _DOUBT, _CLAUSE, _STANDING = 12.0, 10.0, 0.6, 0.1
_TRAILING = MODIFIERS | {"closer", "polite", "secret", "tag"}
_AFTER_TEXT = frozenset({"polite", "secret", "urgent"})
#: The work grows fast with the length, so anything longer is read only as a note.
MAX_WORDS_OF_A_REQUEST = 40
_IN_A_NOTE = FILLERS | {"add_note", "secret"}
_NOT_DICTATED = WRITES - {"answer", "undo", "secret"} | {"asking"}


class Clause(NamedTuple):
    words: Words
    template: Template | None = None
    meaning: Meaning | None = None

    @property
    def act(self) -> str | None:
        return self.meaning.act if self.meaning else None


class _After(Enum):
    """What came before a word, which limits what may start there."""

    START = auto()
    NOTING = auto()
    FILLER = auto()
    CLAUSE = auto()
    TEXT = auto()
    ALONE = auto()
    UNREAD = auto()


def divide(words: Words, context: Context, settings: Collection[str]) -> list[Clause]:
    """`settings` names what is going on, such as a search, which some templates need."""
    chart, order = _Chart(words, context, settings), count()
    queue: list[tuple[float, int, int, _After, tuple[Clause, ...]]] = [(0, 0, 0, _After.START, ())]
    seen = set()
    while True:
        cost, _, at, after, clauses = heapq.heappop(queue)
        if at == len(words):
            return _joined(clauses)
        if (at, after) not in seen:
            seen.add((at, after))
            for more, clause, state in chart.steps(at, after):
                step = (at + len(clause.words), state, (*clauses, clause))
                heapq.heappush(queue, (cost + more, next(order) + 1, *step))


def _joined(clauses: tuple[Clause, ...]) -> list[Clause]:
    joined: list[Clause] = []
    for at, clause in enumerate(clauses):
        # The "I would" of "I would put it there" is no yes, nor is a Spanish "no" before its verb.
        if (
            clause.act in REPLIES
            and _runs_on(clauses[at:])
            and has_any(clause.words, WORDS.clause - WORDS.apart)
            and plain(clause.words) not in WORDS.apart
        ):
            clause = Clause(clause.words)
        # Nor is the "is it" of "is it safe there" a tag.
        if clause.act == "tag" and clause.words[0].key in WORDS.clause and _runs_on(clauses[at:]):
            clause = Clause(clause.words)
        # In "in the box, ready for tomorrow", the time belongs to the aside.
        is_aside = joined[1:] and joined[-2].words[-1].pause and not joined[-1].words[-1].pause
        is_unread = not clause.meaning or (clause.act == "later" and is_aside)
        if joined and is_unread and not joined[-1].meaning:
            clause = Clause(joined.pop().words + clause.words)
        joined.append(clause)
    return joined


def _runs_on(clauses: tuple[Clause, ...]) -> bool:
    """Whether the first leads into something that matters, with no pause."""
    for clause, following in pairwise(clauses):
        if clause.words[-1].pause:
            break
        if following.act not in FILLERS and following.act not in REPLIES:
            return True
    return False


class _Chart:
    """The clauses that could start at each word, worked out when first needed."""

    def __init__(self, words: Words, context: Context, settings: Collection[str]) -> None:
        self.words, self.context = words, context
        self.said = [word.key for word in words]
        present = set(self.said)
        # Asked what a note should say, "the tap is leaking" is that note.
        is_dictating = "text" in settings
        self.templates = [
            one
            for one in templates()
            if not any(map(present.isdisjoint, one.pattern.required))
            and (context.has_care or not one.is_care)
            and (context.has_planning or not one.is_planning)
            and (len(words) <= MAX_WORDS_OF_A_REQUEST or one.act in _IN_A_NOTE)
            and (not one.during or one.during in settings)
            and not (is_dictating and one.act in _NOT_DICTATED)
        ]
        self._starting: dict[int, list[tuple[float, Clause, bool]]] = {}
        self._slots: dict[tuple[str, int, int], Filled | None] = {}

    def steps(self, at: int, after: _After) -> Iterator[tuple[float, Clause, _After]]:
        # A name or a place is never cut where its words could go on.
        is_apart = bool(self.words[at - 1].pause) or self.said[at] in WORDS.boundary
        is_apart = is_apart or after in (_After.START, _After.NOTING, _After.FILLER)
        may_break = is_apart or self.said[at] in WORDS.prepositions | WORDS.meant_for
        if after == _After.UNREAD or (may_break and after not in (_After.TEXT, _After.ALONE)):
            yield _UNREAD, Clause(self.words[at : at + 1]), _After.UNREAD
        if after == _After.CLAUSE and not self.words[at - 1].pause:
            is_apart = is_apart and self.words[at].text.lower() not in WORDS.only_relatives
        if at not in self._starting:
            self._starting[at] = list(self._clauses(at))
        for cost, clause, is_text in self._starting[at]:
            # Only a request that names its thing is picked out of the middle of unread words.
            is_whole = after == _After.UNREAD and clause.meaning and not clause.meaning.refers_back
            if (is_apart or is_whole or clause.act in _TRAILING) and self._may_follow(
                after, clause
            ):
                yield cost, clause, _After.TEXT if is_text else _next_state(after, clause)

    def _may_follow(self, after: _After, clause: Clause) -> bool:
        words, template, meaning = clause
        assert template
        assert meaning
        if after == _After.TEXT:
            is_joining = meaning.act == "joiner" and words[-1] is not self.words[-1]
            return is_joining or (meaning.act in _AFTER_TEXT and meaning.refers_back)
        if after == _After.ALONE:
            return meaning.act in FILLERS | _TRAILING | {"thanks"}
        if "alone" in template.traits:
            return after == _After.START
        if "continuing" in template.traits:
            return after not in (_After.START, _After.NOTING)
        if after == _After.NOTING and self.context.has_care:
            # Anything but a sure report is a note.
            is_sure = meaning.act in REPORTS and not meaning.doubt
            return is_sure or meaning.act in FILLERS - {"asking"}
        return True

    def _clauses(self, at: int) -> Iterator[tuple[float, Clause, bool]]:
        """The cheapest reading of each act, for each place where it could end."""
        best: dict[tuple[int, str, frozenset[str], bool], tuple[float, Clause, bool]] = {}
        for template in self.templates:
            match, first, _ = template.pattern
            if first is not None and self.said[at] not in first:
                continue
            for end, captures in match(self.said, at):
                filled = self._filled(captures) if end > at else None
                words = self.words[at:end]
                meaning = None if filled is None else _meaning(template, words, filled)
                if meaning is None or filled is None:
                    continue
                cost = _cost(filled, meaning) + self._crowding(template, at, end)
                cost = round(cost - _EXPECTED * bool(template.during), 6)
                is_text = any(one.slot in FREE_TEXT for one in captures[-1:])
                key = end, template.act, template.traits, is_text
                if key not in best or cost < best[key][0]:
                    best[key] = cost, Clause(words, template, meaning), is_text
        yield from best.values()

    def _filled(self, captures: tuple[Capture, ...]) -> Mapping[Capture, Filled] | None:
        found = {}
        # Names come last, since they are looked up in the database.
        for capture in sorted(captures, key=lambda one: one.slot == "item"):
            slot, _, start, end, value = capture
            if value is None and (slot, start, end) not in self._slots:
                self._slots[slot, start, end] = SLOTS[slot].read(
                    self.words[start:end], self.context
                )
            filled = self._slots[slot, start, end] if value is None else Filled(value)
            if filled is None or (slot == "wrong" and not self._is_denied(start, end)):
                return None
            found[capture] = filled
        return found

    def _is_denied(self, start: int, end: int) -> bool:
        """A pause shows which side a "no" belongs to: "en la mesa no, en el cuenco"."""
        before = [not w.pause for w in self.words[:start][-1:] if w.key in WORDS.denying]
        after = [bool(w.pause) for w in self.words[end:][:1] if w.key in WORDS.denying]
        return any(before + after) or not before + after

    def _crowding(self, template: Template, at: int, end: int) -> float:
        """The "right" of "right shoe", or the "is it" of "where is it", is likely no filler."""
        if template.act == "tag":
            return 2.0 * (self.said[at] in WORDS.clause)
        if template.act not in ("opener", "yes", "thanks") or self.words[end - 1].pause:
            return 0.0
        small = (WORDS.determiners, WORDS.prepositions, WORDS.boundary)
        return 2.0 * any(all(key not in some for some in small) for key in self.said[end:][:1])


def _next_state(after: _After, clause: Clause) -> _After:
    if after in (_After.TEXT, _After.ALONE):
        return after
    if clause.template and "alone" in clause.template.traits:
        return _After.ALONE
    if clause.act == "noting" or (clause.act in FILLERS and after == _After.NOTING):
        return _After.NOTING
    if clause.act in FILLERS | MODIFIERS or clause.act in REPLIES:
        return _After.START if after == _After.START else _After.FILLER
    return _After.CLAUSE


def _cost(filled: Mapping[Capture, Filled], meaning: Meaning) -> float:
    cost = _CLAUSE + _DOUBT * bool(meaning.doubt & ~Doubt.PERSON) + 0.01 * (meaning.act in FILLERS)
    for capture, one in filled.items():
        if capture.value is None:
            cost += SLOTS[capture.slot].cost * (capture.end - capture.start)
            cost += _STANDING * (Standing.SAVED - one.standing if one.standing is not None else 0)
            # Of two doubtful readings, the one with a sure name is better.
            cost += bool(one.doubt) + 0.5 * (bool(one.doubt) and capture.slot == "item")
    return cost


def _meaning(template: Template, words: Words, filled: Mapping[Capture, Filled]) -> Meaning | None:
    # "No, está en el salón" corrects a place, and "no está en el salón" denies it.
    if words[0].key in WORDS.denying and words[0].key not in WORDS.apart and words[1:]:
        is_a_reply = template.act == "correct" or template.act in REPLIES
        if not is_a_reply if words[0].pause else "paused" in template.traits:
            return None
    arguments: dict[str, Any] = dict(template.implies)
    doubt = Doubt.WORDING if "unsure" in template.traits else Doubt.NONE
    doubt |= Doubt.SECRET if "secretive" in template.traits else Doubt.NONE
    thing, place, source = None, None, None
    for capture, one in filled.items():
        argument = capture.argument
        if capture.value is None and argument == capture.slot:
            argument = SLOTS[capture.slot].argument
        arguments |= {argument: one.value, **one.more}
        doubt |= Doubt[one.value.upper()] if capture.slot == "hedge" else one.doubt
        if capture.slot == "source":
            source = one.value
        elif capture.slot in ("place", "spot", "destination"):
            place = one.standing
            # In "from the shelf by the door in the box", either preposition could start the place.
            both = (
                split(source) + split(one.value)[2:] if source and capture.slot == "place" else ()
            )
            if has_any(both, WORDS.prepositions):
                doubt |= Doubt.WORDING
        elif one.standing is not None:
            thing = one.standing
            if template.act not in WRITES and argument == "items" and Doubt.WORDING in one.doubt:
                return None  # A question is asked about the name alone.
    items = arguments.pop("items", ())
    if (thing is not None and thing < template.need) or place == Standing.FOREIGN:
        return None
    if "lasting" in template.traits and any(map(phrases.is_used_up, items)):
        return None
    if "tangible" in template.traits and thing == Standing.FOREIGN:
        doubt |= Doubt.WORDING
    if place is not None and template.act in WRITES:
        # The less sure the thing, the surer its place must be. "I put" needs less than "is".
        evidence = (Standing.FAMILIAR if thing is None else thing) + place
        enough = 4 if template.need == Standing.FOREIGN else 6
        is_a_card = any(phrases.is_bank_card(split(name)) for name in items)
        if evidence < enough - 1 - (enough > 4) or (
            is_a_card and (place < Standing.OWNED or has_any(words, FOREIGN.card_eaters))
        ):
            return None
        doubt |= Doubt.WORDING if evidence < enough or place == Standing.BARE else Doubt.NONE
    elif place is not None and thing is None and place < template.need:
        return None
    if template.echo:
        arguments[template.echo] = spelled(words) + "?" * (
            template.act == "search_notes" and "?" in words[-1].pause
        )
    if origin := arguments.pop("origin", None):
        # "The lamp from the shed" describes a new lamp, or says which saved one is meant.
        described = {"note": SPEECH["origin"].format(origin)}
        arguments |= {"from_location": origin} if thing == Standing.SAVED else described
    owner = arguments.pop("who", None)
    if template.act == "checked_in" or "lender" in arguments:
        items = tuple(_owned_by("", name) for name in items)
    elif template.act == "checked_out" and any(_owned_by("", name) != name for name in items):
        return None  # Giving somebody their own thing is no loan.
    if owner and owner not in (ME, THAT_PERSON):
        items = tuple(_owned_by(owner, name) for name in items)
    elif items and CLITIC in [word.key for word in split(items[0])]:
        owner = items[0].replace("’", "'").rpartition(CLITIC)[0]
    if owner and owner not in (ME, THAT_PERSON) and arguments.get("location"):
        arguments["location"] = _owned_by(owner, arguments["location"])
    if template.act in REPORTS and any(_owned_by("", name) != name for name in items):
        doubt |= Doubt.WORDING  # Nobody said whose "her coat" is.
    kept = {name: value for name, value in arguments.items() if name not in ("_", "hedge")}
    is_asked = template.act in WRITES | MODIFIERS
    return Meaning(template.act, items, kept, doubt if is_asked else Doubt.NONE, template.wants)


def _owned_by(owner: str, phrase: str) -> str:
    """In "Sam put his keys in his coat", both are Sam's."""
    said = phrase.split()
    folded = [fold_note(word) for word in said]
    at = next((at for at, key in enumerate(folded[:-1]) if key in WORDS.theirs), None)
    if at is None:
        return phrase
    ends = (end for end in range(at + 2, len(said)) if folded[end] in WORDS.prepositions)
    end = next(ends, len(said))
    thing = _owned_by(owner, " ".join(said[at + 1 : end]))
    owned = active_language().people.OWNED.format(person=owner, thing=thing)
    if active_language().syntax.OWNED_TAKES_AN_ARTICLE and owner:
        owned = with_determiner("the", owned)
    whose = owned if owner else f"{SPEECH['the']} {thing}"
    return " ".join([*said[:at], whose, _owned_by(owner, " ".join(said[end:]))]).strip()
