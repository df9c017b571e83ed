"""Turns a template's slots into a meaning, or refuses words that do not fit them."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from items.categories import Category, category_of
from skill.understanding import nouns, places
from skill.understanding.grammar import Match, Template
from skill.understanding.meaning import Context, Meaning
from skill.understanding.nouns import Need, read_items
from skill.understanding.persons import ME, member_named, read_people, read_person
from skill.understanding.spelling import respelled
from skill.understanding.vocabulary import FOREIGN, GRAMMAR
from skill.understanding.words import Words, keys, plain, spelled, split

Fields = dict[str, Any] | None
_MAX_ALIAS_WORDS = 5
_LINKS = GRAMMAR["prepositions"] | GRAMMAR["joiners"] | GRAMMAR["complements"]
_ADVERBS = frozenset({"up", "down", "on", "off", "in", "out"})
_LOOKING = frozenset({"checked", "looked", "searched", "tried"})
_MAKE_BELIEVE = frozenset({"dreaming", "joking", "kidding", "lying", "pretending"})
_THEIRS = re.compile(r"\b(?:his|her)(?: own)?(?= )", re.IGNORECASE)
_NOT_AREAS = frozenset(
    {"the tv", "the television", "the radio", "the mail", "my cart", "my shopping cart"}
)


def meaning_of(match: Match[Template], context: Context) -> Meaning | None:
    template = match.template
    fields: dict[str, Any] = dict(template.implies)
    for name, words in match.slots.items():
        read = _READERS[name](words, template.need, context)
        if read is None:
            return None
        fields |= read
    subject = fields.pop("subject", ME)
    meaning = _with_owner(Meaning(template.act, template=template.text, **fields), subject)
    place = split(meaning.place or "")
    return None if any(_is_no_storage(split(name), place) for name in meaning.items) else meaning


def _with_owner(meaning: Meaning, subject: str) -> Meaning:
    """After "Sam put", "his keys" are Sam's keys."""
    if subject == ME:
        return meaning
    owned = partial(_THEIRS.sub, lambda _: f"{subject}'s")
    items = tuple(map(owned, meaning.items))
    return replace(meaning, items=items, place=meaning.place and owned(meaning.place))


def _item(words: Words, need: Need, context: Context) -> Fields:
    if member_named(words, context.people) or places.holds_a_place(words):
        return None
    items = read_items(words, need)
    return {"items": items} if items else None


def _mine(words: Words, need: Need, context: Context) -> Fields:
    return _item(words, need, context) if words[0].key == "my" else None


def _known(words: Words, need: Need, context: Context) -> Fields:
    return _item(words, need, context) if nouns.is_known_thing(words) else None


def _ringing(words: Words, need: Need, context: Context) -> Fields:
    """Custody cannot ring a phone, but whoever asks it to is looking for one."""
    return _mine(words, need, context) if category_of(plain(words)) == Category.PHONE else None


def _whose(words: Words, need: Need, context: Context) -> Fields:
    """The "my phone's" of "my phone's location"."""
    name = split(re.sub(r"['’]s?$", "", spelled(words)))
    return _mine(name, need, context) if name and nouns.is_known_thing(name) else None


def _taken(words: Words, need: Need, context: Context) -> Fields:
    """A thing, and perhaps where it came from."""
    name = places.without_source(places.without_aside(words))
    if nouns.is_foreign(name):
        return None
    if keys(name)[-2:] == ["with", "me"]:
        name = name[:-2]
    elif name[-1].key in {"home", "off"}:
        name = name[:-1]
    goes_on = not {"and", "to", "into", "onto", "put"}.isdisjoint(keys(words[len(name) :]))
    if not name or goes_on or any(word.pause for word in words[len(name) : -1]):
        return None
    return _item(name, need, context)


def _placing(words: Words, need: Need, context: Context) -> Fields:
    name, place = places.part(words) or ((), ())
    item = _item(name, need, context) if name else None
    if (
        not item
        or _is_switched(name, place)
        or not places.is_place(place)
        or _runs_past_a_verb(words, name, place)
    ):
        return None
    # With neither a known thing nor a known place, only the articles show that both are concrete.
    noun = places.place_noun(place)
    if nouns.is_foreign(name) and not places.is_place(place, must_be_known=True):
        return None
    is_concrete = (
        places.is_place(place, must_be_known=True)
        or bool(noun and noun[0].key in nouns.DETERMINERS and read_items(name, Need.LIKELY))
        or bool(read_person(noun, context.people) and place[0].key in {"with", "to"})
        or (nouns.is_known_thing(name) and (place[0].key != "on" or plain(noun) == "it"))
    )
    return {**item, "place": spelled(place)} if is_concrete else None


def _is_switched(name: Words, place: Words) -> bool:
    """ "I left the lamp on in the hall" moves nothing."""
    said = keys(place)
    return said[:2] in (["on", "in"], ["on", "at"], ["on", "upstairs"]) or name[-1].key == "off"


def _is_no_storage(name: Words, place: Words) -> bool:
    """Sugar in the coffee, a TV on the credit card, or that card in the shredder."""
    noun, how = places.place_noun(place), plain(place[:1])
    if not noun or how not in {"in", "into", "on", "onto", "to"}:
        return False
    is_mixed_in = how in {"in", "into"} and nouns.is_consumable(name) and _is_food(noun)
    is_charged = how == "on" and len(noun) <= 3 and nouns.is_bank_card(noun)
    return is_mixed_in or is_charged or nouns.is_foreign_pair(name, noun)


def _runs_past_a_verb(words: Words, name: Words, place: Words) -> bool:
    """ "The mug from the sink and put it on the rack" is two clauses."""
    between = words[len(name) : words.index(place[0], len(name))]
    is_a_breath = bool(between) and between[-1].pause == "," and place[0].key in GRAMMAR["motion"]
    is_broken = any(word.pause for word in (between[:-1] if is_a_breath else between))
    return is_broken or not {"and", "then", "it", "them"}.isdisjoint(keys(between))


def _moving(words: Words, need: Need, context: Context) -> Fields:
    """After "took", only a destination makes a move: "I took my pills in bed" is none."""
    name, place = places.part(words) or ((), ())
    towards = GRAMMAR["motion"] | {"upstairs", "downstairs", "outside", "inside"}
    if not place or towards.isdisjoint(keys(place[:2])) or nouns.is_vehicle(name):
        return None
    return _placing(words, need, context)


def _situated(words: Words, need: Need, context: Context) -> Fields:
    name, place = places.part(words) or ((), ())
    return _placing(words, need, context) if name and _spot(place, need, context) else None


def _stocked(words: Words, need: Need, context: Context) -> Fields:
    """ "There's a key under the mat" is a report, unlike "there's water on the floor"."""
    name, place = places.part(words) or ((), ())
    if not (name and nouns.is_known_thing(name) and nouns.is_known_place(place)):
        return None
    is_spilt = nouns.is_consumable(name) and place[0].key != "in"
    return None if is_spilt else _situated(words, need, context)


def _deed(words: Words, need: Need, context: Context) -> Fields:
    """Anything done to a thing, such as "rolled the rug up", before it is put somewhere."""
    verb, name = respelled(words)[0].key, words[1:]
    is_past = verb.endswith("ed") or verb in GRAMMAR["irregular_deeds"]
    if not (name and is_past) or verb in FOREIGN["deeds"]:
        return None
    if verb in _LOOKING:
        # After "I checked the car", "it" is still the thing that is sought.
        return {} if places.is_place(name, must_be_known=True) else None
    if len(name) > 1 and name[0].key in _ADVERBS:
        name = name[1:]
    elif len(name) > 1 and name[-1].key in _ADVERBS:
        name = name[:-1]
    return _item(name, need, context)


def _route(words: Words, need: Need, context: Context) -> Fields:
    """ "Left", "over to the desk": where a later "there" is."""
    while words and words[0].key in GRAMMAR["bearings"]:
        words = words[1:]
    if not words:
        return {}
    is_one_place = words[0].key in GRAMMAR["motion"] and "and" not in keys(words)
    return _bare(words[1:], need, context) if is_one_place and words[1:] else None


def _handing(words: Words, need: Need, context: Context) -> Fields:
    """ "The drill to Bob", or "Bob the drill"."""
    words = places.without_aside(words)
    for cut in range(1, len(words)):
        if words[cut].key == "to":
            name, person = places.without_particles(words[:cut]), words[cut + 1 :]
        elif words[cut].key in nouns.DETERMINERS or words[cut].is_possessive:
            name, person = words[cut:], words[:cut]
        else:
            continue
        item, holder = _item(name, need, context), _person(person, need, context)
        if item and holder and "back" not in keys(words) and not nouns.is_foreign(name):
            return item | holder
    return None


def _naming(words: Words, need: Need, context: Context) -> Fields:
    """ "The remote the clicker"."""
    for cut in range(1, len(words)):
        if words[cut].key in nouns.DETERMINERS:
            item, alias = _item(words[:cut], Need.SURE, context), _alias(words[cut:], need, context)
            return item | alias if item and alias else None
    return None


def _place(words: Words, need: Need, context: Context) -> Fields:
    fits = places.opens_a_place(words) and places.is_place(words)
    return {"place": spelled(words)} if fits else None


def _spot(words: Words, need: Need, context: Context) -> Fields:
    """After a mere "is", the place must plainly be one: "my phone is on silent" has none."""
    words = places.without_aside(words)
    is_with_someone = words[0].key == "with" and read_person(words[1:], context.people)
    is_named = words[0].key != "on" and keys(places.place_noun(words))[:1] in (["the"], ["my"])
    is_away = nouns.has_any(words[-1:], {"atm", "shop", "mail", "post", "machine", "way"})
    is_known = places.is_place(words, must_be_known=not is_named)
    fits = is_with_someone or (is_known and not (is_away and len(words) == 3))
    return _place(words, need, context) if fits else None


def _gap(words: Words, need: Need, context: Context) -> Fields:
    """What "fell behind the sofa" is still there. What "fell in the bath" is an accident."""
    is_gap = words[0].key in {"behind", "under", "underneath", "between", "down"}
    return _spot(words, need, context) if is_gap else None


def _tucked(words: Words, need: Need, context: Context) -> Fields:
    """ "The box under the bed" is pushed there, unlike "the button on the remote"."""
    name, place = places.part(words) or ((), ())
    return _placing(words, need, context) if name and _gap(place, need, context) else None


def _busy(words: Words, need: Need, context: Context) -> Fields:
    """The "reading" of "I was reading and put my book on the bed"."""
    is_an_activity = words[0].key.endswith("ing") and keys(words[1:]) in ([], ["up"])
    return {} if is_an_activity and words[0].key not in _MAKE_BELIEVE else None


def _area(words: Words, need: Need, context: Context) -> Fields:
    """A place to list. "What's in a margarita?" and "what's on TV?" name none."""
    noun = places.place_noun(words)
    if noun and (plain(noun) in _NOT_AREAS or _is_food(noun)):
        return None
    if words[0].key in {"with", "to", "up", "around", "near"}:
        return None
    is_definite = not noun or noun[0].key in {"the", "my", "our"} or noun[0].is_possessive
    is_known = is_definite and places.is_place(words, must_be_known=True)
    return _place(words, need, context) if is_known else None


def _is_food(noun: Words) -> bool:
    return nouns.is_consumable(noun) and not nouns.is_known_place(noun)


def _either(words: Words, need: Need, context: Context) -> Fields:
    """A place with or without its preposition; in a correction it may turn out to be a thing."""
    words = places.without_aside(words)
    return {"place": spelled(words)} if places.is_place(words) else None


def _bare(words: Words, need: Need, context: Context) -> Fields:
    """A known thing or place, with no preposition."""
    is_known = nouns.is_known_thing(words) or nouns.is_known_place(words[-1:])
    return _either(words, need, context) if is_known and words[0].key in nouns.DETERMINERS else None


def _instead(words: Words, need: Need, context: Context) -> Fields:
    """The second of "my hat, my scarf", of "in the drawer, in the bowl", or of "Bob, Carol"."""
    starts = _spot if words[0].key in GRAMMAR["prepositions"] else _bare
    for cut in range(1, len(words)):
        if read_person(words[:cut], context.people) and member_named(words[cut:], context.people):
            return {"place": spelled(words[cut:])}
        is_parted = words[cut - 1].pause or (starts is _bare and words[cut - 1].key not in _LINKS)
        if is_parted and (second := starts(words[cut:], need, context)):
            is_named = starts(words[:cut], need, context) or read_items(words[:cut], Need.LIKELY)
            return second if is_named else None
    return None


def _person(words: Words, need: Need, context: Context) -> Fields:
    person = read_person(words, context.people)
    return {"people": (person,)} if person else None


def _subject(words: Words, need: Need, context: Context) -> Fields:
    """Whoever did it, and so whom "his" or "her" means."""
    person = read_person(words, context.people)
    return {"subject": person} if person else None


def _lender(words: Words, need: Need, context: Context) -> Fields:
    """Somebody who is named, but is not the holder."""
    return {} if read_person(words, context.people) else None


def _member(words: Words, need: Need, context: Context) -> Fields:
    member = member_named(words, context.people)
    return {"people": (member,)} if member else None


def _guest(words: Words, need: Need, context: Context) -> Fields:
    return _person(words, need, context) if words[0].is_capitalised else None


def _people(words: Words, need: Need, context: Context) -> Fields:
    people = read_people(words, context.people)
    return {"people": people} if people else None


def _alias(words: Words, need: Need, context: Context) -> Fields:
    fits = len(words) <= _MAX_ALIAS_WORDS and GRAMMAR["never_in_a_name"].isdisjoint(keys(words))
    return {"alias": spelled(words)} if fits else None


_READERS: dict[str, Callable[[Words, Need, Context], Fields]] = {
    "item": _item,
    "mine": _mine,
    "known": _known,
    "ringing": _ringing,
    "whose": _whose,
    "taken": _taken,
    "placing": _placing,
    "moving": _moving,
    "situated": _situated,
    "stocked": _stocked,
    "deed": _deed,
    "route": _route,
    "handing": _handing,
    "naming": _naming,
    "place": _place,
    "spot": _spot,
    "gap": _gap,
    "tucked": _tucked,
    "busy": _busy,
    "area": _area,
    "either": _either,
    "bare": _bare,
    "instead": _instead,
    "person": _person,
    "subject": _subject,
    "lender": _lender,
    "member": _member,
    "guest": _guest,
    "people": _people,
    "alias": _alias,
}
