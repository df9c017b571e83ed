"""What each `{slot}` of a template accepts, and the argument that it fills."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from access.errors import Refusal
from care.language.repeats import read_repeat
from items.categories import Category, category_of
from items.language.quantities import everything_meant, means_just_one, split_count
from skill.understanding import people, phrases, values
from skill.understanding.context import Context, OpenTask
from skill.understanding.language import (
    CLITIC,
    FOREIGN,
    GRAMMAR,
    NOUNS,
    SPEECH,
    SPELLINGS,
    VALUES,
    WORDS,
)
from skill.understanding.meaning import IT, Doubt, Filled, Standing
from skill.understanding.words import Words, has_any, keys, plain, spelled, split, stem

Reader = Callable[[Words, Context], Filled | None]


def _mine(words: Words, context: Context) -> Filled | None:
    return phrases.thing(words, context) if words[0].key in WORDS.own else None


def _stock(words: Words, context: Context) -> Filled | None:
    """A name whose first word shows that it starts there."""
    is_fit = (
        words[0].key in WORDS.determiners
        or people.is_owner(words, 0, context)
        or words[0].key.isdigit()
        or plain(words) in WORDS.it | WORDS.them
    )
    return phrases.thing(words, context) if is_fit else None


def _simple(words: Words, context: Context) -> Filled | None:
    """A name that cannot be hiding a place."""
    found = phrases.thing(words, context)
    is_simple = found and (
        found.standing == Standing.SAVED or not has_any(words, WORDS.prepositions)
    )
    return found if is_simple else None


def _known(words: Words, context: Context) -> Filled | None:
    """Plainly a belonging, and neither food nor a place."""
    found = phrases.thing(words, context)
    if found is None or found.standing == Standing.SAVED:
        return found
    is_owned = words[0].key in WORDS.definite or CLITIC in keys(words)
    # With no "my" or "the", a word such as "set" or "switch" is as likely a verb.
    is_a_noun = is_owned or (len(words) == 1 and category_of(words[0].key) != Category.GENERAL)
    is_doubtful = phrases.is_used_up(spelled(words)) or phrases.could_hold(words[-1].key)
    is_a_noun = is_a_noun and (phrases.head(words) == words[-1] or GRAMMAR["head"] == "last")
    is_known = is_a_noun and phrases.is_known_thing(words) and not is_doubtful
    return found._replace(standing=Standing.DEFINITE) if is_known else None


def _lent(words: Words, context: Context) -> Filled | None:
    found = phrases.thing(words, context)
    is_out = found and all(name == IT or context.saved.loan_of(name) for name in found.value)
    return found if is_out else None


def _phone(words: Words, context: Context) -> Filled | None:
    return phrases.thing(words, context) if phrases.head_is_in(words, NOUNS.phones) else None


def _amount(words: Words, context: Context) -> Filled | None:
    """So much, in a unit: "500 g", "half a kilo"."""
    counted = split_count(SPEECH["amount_of"].format(spelled(words)))
    is_whole = counted.unit and SPEECH["amount_of"].endswith(f" {counted.name}")
    return Filled(counted.quantity, more={"unit": counted.unit}) if is_whole else None


def _marking(words: Words, context: Context) -> Filled | None:
    """What tells a thing from others like it."""
    is_plain = not has_any(words, WORDS.clause - WORDS.it | WORDS.breaks | WORDS.unreal)
    return _text(words, context) if is_plain and len(words) <= 12 else None


def _marked(words: Words, context: Context) -> Filled | None:
    """After a bare "has", only words that end as a marking does: "a red sticker on it"."""
    return _marking(words, context) if words[2:] and plain(words[-2:]) in WORDS.marked else None


def _borrower(words: Words, context: Context) -> Filled | None:
    """The "Bob's" of "Bob's loans"."""
    return people.person(words[:-1], context) if words[1:] and words[-1].key == CLITIC else None


def _everything(words: Words, context: Context) -> Filled | None:
    meant = everything_meant(spelled(words))
    if meant is None or has_any(words, WORDS.breaks):
        return None
    where = meant.place and phrases.spot(split(meant.place), context)
    whose = meant.holder and people.person(split(meant.holder), context)
    is_clear = bool(where or whose) == bool(meant.place or meant.holder)
    return Filled((spelled(words),), Standing.SAVED) if is_clear else None


def _contents(words: Words, context: Context) -> Filled | None:
    found = phrases.source(words, context)
    return found and Filled((SPEECH["contents_of"].format(found.value),), Standing.SAVED)


def _name(words: Words, context: Context) -> Filled | None:
    """A few words that are no clause."""
    is_a_clause = has_any(words, WORDS.ending | WORDS.unreal)
    if is_a_clause or len(words) > 8 or words[-1].key in WORDS.small - WORDS.particles:
        return None
    is_whole = not any(word.pause for word in words[:-1]) and words[0].key not in WORDS.links
    doubt = Doubt.SECRET if has_any(words, WORDS.secret) else Doubt.NONE
    return Filled(spelled(words), doubt=doubt) if is_whole else None


def _other(words: Words, context: Context) -> Filled | None:
    """What a correction offers instead. The call that it corrects decides what that is."""
    is_a_deed = words[0].text.islower() and words[0].key.endswith(tuple(WORDS.ongoing))
    is_a_deed = is_a_deed or bool(re.fullmatch(GRAMMAR["verb_form"], words[0].text))
    is_a_deed = is_a_deed and not (
        phrases.is_known_thing(words) or phrases.could_hold(words[0].key)
    )
    if len(words) == 1 and (is_a_deed or has_any(words, WORDS.knowing)):
        return None  # "No telling" corrects nothing.
    readers = (phrases.spot, phrases.thing, people.guest, people.whom)
    for read in (*readers, values.count, values.period, values.price):
        found = read(words, context)
        is_apart = found and found.doubt and any(word.pause for word in words[:-1])
        if found and found.standing not in (Standing.FOREIGN, Standing.BARE) and not is_apart:
            return Filled(spelled(words), doubt=found.doubt)
    return None


def _text(words: Words, context: Context) -> Filled | None:
    if plain(words) in WORDS.it | WORDS.them or words[-1].key in WORDS.never_last_in_text:
        return None
    is_secret = has_any(words, WORDS.secret) or phrases.pleads(words[1:])
    return Filled(spelled(words), doubt=Doubt.SECRET if is_secret else Doubt.NONE)


def _note(words: Words, context: Context) -> Filled | None:
    """ "For my check-up" and "of this song" only say what a note would be about."""
    is_a_topic = words[0].key in WORDS.links and not has_any(words, WORDS.clause)
    is_a_name = words[0].key in WORDS.relatives and len(words) < 4 and _name(words, context)
    return None if is_a_topic or is_a_name else _text(words, context)


def _question(words: Words, context: Context) -> Filled | None:
    found = _text(words, context)
    return found and found._replace(value=found.value + "?" * ("?" in words[-1].pause))


def _matter(words: Words, context: Context) -> Filled | None:
    """Words about something of the household's: a person, a thing, a place or its upkeep."""
    if has_any(words, FOREIGN.not_care) or phrases.is_bank_card(words):
        return None
    is_ours = people.members_in(words, context) or any(
        people.is_being(word.key)
        or phrases.could_hold(word.key)
        or word.key in NOUNS.upkeep
        or phrases.is_known_thing((word,))
        for word in words
        if word.key not in WORDS.small
    )
    is_named = words[0].key in WORDS.definite or people.members_in(words[:1], context)
    found = _text(words, context)
    return found and found._replace(standing=Standing(2 * bool(is_ours) + 2 * bool(is_named)))


def _fixture(words: Words, context: Context) -> Filled | None:
    """A matter that is only a name, and is nobody."""
    noun = phrases.head(words)
    is_somebody = people.is_being(noun.key) or people.members_in((noun,), context)
    is_a_name = _name(words, context) and words[0].key not in WORDS.orders | WORDS.prepositions
    found = _matter(words, context) if is_a_name and not is_somebody else None
    # What is one person's own is less likely to be the household's problem.
    return found._replace(doubt=Doubt.WORDING) if found and words[0].key in WORDS.mine else found


def _goods(words: Words, context: Context) -> Filled | None:
    found = _name(words, context)
    if not found or has_any(words, FOREIGN.not_care) or words[0].key in WORDS.prepositions:
        return None
    is_wanted = has_any(words[:2], WORDS.fresh) and not phrases.is_foreign(words)
    is_known = is_wanted or phrases.is_known_thing(words) or context.saved.has_thing(found.value)
    return found._replace(standing=Standing.FAMILIAR if is_known else Standing.DEFINITE)


def _chore(words: Words, context: Context) -> Filled | None:
    """What is to be done, less its repeat and its time."""
    found = _text(words, context)
    if not found or words[0].key in WORDS.not_chores:
        return None
    more: dict[str, Any] = {}
    with suppress(Refusal):  # The tool asks about a repeat that cannot be read.
        rest, rule = read_repeat(found.value, None)
        if rule and not rule.week_of_month:
            every = rule.every if rule.every > 1 else None
            words = split(rest)
            more = {"repeats": rule.repeats, "every": every, "weekdays": list(rule.weekdays)}
    for start, end in _where_a_time_may_stand(len(words)):
        is_a_repeat = has_any(words[:start][-1:], WORDS.each)
        due = values.moment(words[start:end], context, values.part_of_day_in(words[:start]))
        if due and not is_a_repeat:
            words, more["due_at"] = words[:start] + words[end:], due.value
            break
    standing = Standing.FOREIGN if has_any(words, FOREIGN.not_care) else Standing.DEFINITE
    return Filled(spelled(words), standing, found.doubt, more) if words else None


def _where_a_time_may_stand(size: int) -> list[tuple[int, int]]:
    """At the end of a chore or, if its verb comes last, anywhere before that. The longest first."""
    spans = [(start, size) for start in range(1, size)]
    if GRAMMAR["verb"] == "last":
        spans += combinations(range(size), 2)
    return sorted(spans, key=lambda span: span[0] - span[1])


def _errand(words: Words, context: Context) -> Filled | None:
    """A chore that nobody called one, so it must be plainly about the household."""
    found, matter = _chore(words, context), _matter(words, context)
    if not (found and matter and matter.standing and _verb_first(keys(words))[0] in WORDS.errands):
        return None
    return found._replace(standing=Standing.FAMILIAR)


def _roots(words: Words) -> list[str]:
    """Enough of each word that "changed", "changing" and "change" are one."""
    roots = []
    for key in keys(words):
        if key in SPELLINGS["verbs"] or key not in WORDS.small:
            root = re.sub(GRAMMAR["participle_prefix"], "", stem(SPELLINGS["verbs"].get(key, key)))
            ending = max(
                (one for one in WORDS.endings if root[2:].endswith(one)), key=len, default=""
            )
            root = root.removesuffix(ending)
            roots.append(root[:-1] if root[-1:] == root[-2:-1] else root)
    return roots


def _verb_first(chore: list[str]) -> list[str]:
    return chore if GRAMMAR["verb"] == "first" else chore[-1:] + chore[:-1]


def tasks_named(words: Words, context: Context, kind: str = "") -> list[OpenTask]:
    said = set(_roots(tuple(word for word in words if word.key not in WORDS.fresh)))
    tasks = context.saved.open_tasks() if said else ()
    return [one for one in tasks if kind in ("", one.kind) and said <= set(_roots(split(one.text)))]


def _task(kind: str, words: Words, context: Context) -> Filled | None:
    is_called_one = len(words) > 1 and words[-1].key in WORDS.kinds_of_task
    name = words[:-1] if is_called_one else words
    if plain(name) in WORDS.it | WORDS.them | WORDS.definite | WORDS.the_last:
        return Filled(IT, Standing.OWNED if kind in ("problem", "purchase") else Standing.SAVED)
    # A problem is worded as a clause: "the kettle is broken".
    is_a_name = _name(name, context)
    if (is_a_name or kind == "problem") and (tasks := tasks_named(name, context, kind)):
        text = spelled(name)
        is_padded = has_any(name, WORDS.fresh | WORDS.clause) and len(tasks) == 1
        is_denied = has_any(name, WORDS.unreal) and not has_any(split(tasks[0].text), WORDS.unreal)
        return None if is_denied else Filled(tasks[0].text if is_padded else text, Standing.SAVED)
    is_elsewhere = name[0].key in WORDS.determiners and has_any(name, FOREIGN.not_care)
    if not is_a_name or (is_elsewhere and not is_called_one):
        return None
    standing = Standing.OWNED if is_called_one else Standing.DEFINITE
    # Only the open tasks are known here, so a closed one raises no doubt.
    return Filled(spelled(name), standing, Doubt.NONE if kind == "closed" else Doubt.WORDING)


def _open(kind: str, words: Words, context: Context) -> Filled | None:
    """A task that is surely among the open ones."""
    found = _task(kind, words, context)
    return (
        found
        if found and (bool(kind) if found.value == IT else found.standing == Standing.SAVED)
        else None
    )


def _deed(words: Words, context: Context) -> Filled | None:
    """ "Watered the plants" or "plants watered" finishes "water the plants". Another verb may."""
    last = words[-2] if words[1:] and words[-1].key in WORDS.particles else words[-1]
    ends = (words[0], last) if GRAMMAR["verb"] == "first" else (last,)
    verb = next((one for one in ends if _is_past(one.key)), None)
    is_plain = not has_any(words, WORDS.unreal | WORDS.breaks | WORDS.relatives | WORDS.failing)
    if verb is None or not is_plain or any(word.pause for word in words[:-1]):
        return None
    said, deed = set(_roots(words)), set(_roots((verb,)))
    chores = {
        one.text: _verb_first(_roots(split(one.text)))
        for one in context.saved.open_tasks()
        if one.kind == "chore"
    }
    alike = [
        text for text, roots in chores.items() if said - deed and said - deed <= set(roots[1:])
    ]
    done = [text for text in alike if deed == set(chores[text][:1])]
    alike = [text for text in alike if said - deed == set(chores[text][1:])]
    if len(done or alike) != 1:
        return None
    return Filled((done or alike)[0], Standing.SAVED, Doubt.NONE if done else Doubt.WORDING)


def _verb(words: Words, context: Context) -> Filled | None:
    """A past tense that no template has, which may tell of putting something somewhere."""
    is_a_verb = len(words) == 1 and words[0].key.endswith(tuple(WORDS.past_endings))
    is_placing = not has_any(words, WORDS.unreal | WORDS.failing | WORDS.not_placing | WORDS.losing)
    return Filled(words[0].key) if is_a_verb and is_placing else None


def _is_past(key: str) -> bool:
    return key.endswith(tuple(WORDS.past_endings)) or key in SPELLINGS["verbs"]


def _option(words: Words, context: Context) -> Filled | None:
    """Its value is the position of the choice that the words pick."""

    def stems(some: Words) -> set[str]:
        meant = (SPELLINGS["picking"].get(key, key) for key in keys(some))
        return {stem(key) for key in meant if key not in WORDS.picking}

    said, options = stems(words), [stems(split(option)) for option in context.options]
    fitting = [at for at, option in enumerate(options) if said and said <= option]
    fitting = [at for at in fitting if options[at] == said] or fitting
    if len(fitting) == 1:
        return Filled(fitting[0])
    position = next((at for key, at in VALUES["positions"].items() if said == {stem(key)}), None)
    return Filled(int(position)) if position and options[int(position) :] else None


def _outing(words: Words, context: Context) -> Filled | None:
    """What a kit is for. A time after it is no part of its name."""
    has_a_time = any(values.moment(words[at:], context) for at in range(len(words)))
    return None if has_a_time else _name(words, context)


def _kit(words: Words, context: Context) -> Filled | None:
    """A first aid kit that is saved as a thing is a place to put things, not a list."""
    is_compound = GRAMMAR["compounds"] == "closed" and plain(words).endswith(tuple(WORDS.kits))
    is_called_one = is_compound or phrases.head_is_in(words, WORDS.kits)
    found = _name(words, context) if is_called_one and plain(words) not in WORDS.kits else None
    is_a_thing = found and context.saved.has_thing(found.value)
    return None if found and is_a_thing and not context.saved.has_kit(found.value) else found


def _bookable(words: Words, context: Context) -> Filled | None:
    """ "A drill" is the household's if it has any, and otherwise no more so than "a taxi"."""
    kind = words[bool(words[1:] and means_just_one(spelled(words))) :]
    found = phrases.thing(kind, context)
    is_unsaved = found and (kind != words or found.standing != Standing.SAVED)
    if found and is_unsaved and not found.doubt and context.saved.has_thing_like(spelled(kind)):
        return Filled((spelled(words),), Standing.FAMILIAR)
    return phrases.thing(words, context)


def _new_period(words: Words, context: Context) -> Filled | None:
    """Kept as words, since "at 2" is on the day of the booking that it changes."""
    return Filled(spelled(words)) if values.period(words, context) else None


def _trip(words: Words, context: Context) -> Filled | None:
    found = _name(words, context)
    return found if found and context.saved.has_kit(found.value) else None


class Slot(NamedTuple):
    read: Reader
    #: The argument that it fills, unless the template names another.
    argument: str = "_"
    #: What each of its words adds to the cost of a reading. A template's own words are free.
    cost: float = 0.5


# A name costs a little more than a place, so a place starts as early as it can.
_NAME, _PLACE, _FREE = 1.05, 1.0, 1.3
SLOTS = {
    "item": Slot(phrases.thing, "items", _NAME),
    "mine": Slot(_mine, "items", _PLACE),
    "stock": Slot(_stock, "items", _NAME),
    "it": Slot(phrases.thing, "items", _NAME),
    "taken": Slot(phrases.taken, "items", _NAME),
    "simple": Slot(_simple, "items", _NAME),
    "known": Slot(_known, "items", _NAME),
    "phone": Slot(_phone, "items", _NAME),
    "lent": Slot(_lent, "items", _PLACE),
    "amount": Slot(_amount, "quantity", 0.1),
    "marking": Slot(_marking, "note", _FREE),
    "marked": Slot(_marked, "note", _FREE),
    "borrower": Slot(_borrower, "holder_id"),
    "everything": Slot(_everything, "items", _PLACE),
    "contents": Slot(_contents, "items", _NAME),
    "place": Slot(phrases.place, "location", _PLACE),
    "destination": Slot(phrases.destination, "location", 0.95),
    "spot": Slot(phrases.spot, "location", _PLACE),
    "source": Slot(phrases.source, cost=1.02),
    "who": Slot(people.who, "who"),
    "doer": Slot(people.doer, "holder_id"),
    "whom": Slot(people.whom),
    "recipient": Slot(people.recipient, "holder_id"),
    "member": Slot(people.member, cost=0.4),
    "person": Slot(people.person),
    "people": Slot(people.people),
    "stranger": Slot(people.stranger, cost=0.3),
    "outsider": Slot(people.outsider, cost=0.1),
    "dative": Slot(people.after_a_name, "holder_id"),
    "relative": Slot(people.relative),
    "guest": Slot(people.guest),
    "count": Slot(values.count, "quantity", 0.1),
    "price": Slot(values.price, "price", 0.1),
    "past": Slot(values.past, "time", 0),
    "future": Slot(values.future, "time", 0),
    "when": Slot(values.when, "due_at", 0),
    "span": Slot(values.span, "due_at", 0),
    "option": Slot(_option, "option", 0.1),
    "name": Slot(_name, cost=_FREE),
    "other": Slot(_other, "other", _PLACE),
    "wrong": Slot(_other, "wrong", 0.9),
    "text": Slot(_text, "text", _FREE),
    "note": Slot(_note, "text", _FREE),
    "question": Slot(_question, "question", _FREE),
    "matter": Slot(_matter, cost=_FREE),
    "chore": Slot(_chore, "text", _FREE),
    "fixture": Slot(_fixture, cost=_FREE),
    "goods": Slot(_goods, "what", _FREE),
    "task": Slot(partial(_task, ""), "task", _NAME),
    "problem": Slot(partial(_task, "problem"), "task", 0.1),
    "purchase": Slot(partial(_task, "purchase"), "task", 0.8),
    "closed": Slot(partial(_task, "closed"), "task", _NAME),
    "listed": Slot(partial(_open, "purchase"), "task", 0.7),
    "open": Slot(partial(_open, ""), cost=_NAME),
    "errand": Slot(_errand, "text", _FREE),
    "holder": Slot(people.who, "holder_id"),
    "verb": Slot(_verb, cost=_FREE),
    "kit": Slot(_kit, "kit", 0.4),
    "trip": Slot(_trip, "kit", 0.4),
    "outing": Slot(_outing, "kit", _NAME),
    "bookable": Slot(_bookable, "items", _NAME),
    "period": Slot(values.period, "starts_at", 0),
    "new_period": Slot(_new_period, "other", 0),
    "deed": Slot(_deed, "task", 0.4),
}
#: These take any words, so nothing but a plea for secrecy or a "please" may follow them.
FREE_TEXT = frozenset({"text", "note", "question", "matter", "chore", "errand"})
