"""Turns a template's slots into a meaning, or refuses words that do not fit them.

A slot is `{kind}`, or `{kind:argument}` to say which argument it fills; the argument `_` is
dropped. `{one+other}` is two slots with no word between them.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from items.categories import Category, category_of
from items.groups import everything_meant
from skill.care.sentences import slots as care
from skill.understanding import nouns, places
from skill.understanding.context import Context
from skill.understanding.grammar import Match
from skill.understanding.meaning import SIGHTINGS, THAT_PERSON, Act, Meaning
from skill.understanding.nouns import Standing
from skill.understanding.numbers import read_number
from skill.understanding.persons import ME, member_named, read_people, read_person
from skill.understanding.times import read_when
from skill.understanding.vocabulary import GRAMMAR, NOUNS
from skill.understanding.words import Words, has_any, keys, spelled, split, verbatim

#: The key "" holds the value for the argument that the slot names.
Fields = dict[str, Any] | None

_MAX_ALIAS_WORDS = 5
#: What a thing's standing and its place's must add up to.
_SURE_ENOUGH = 4
_OF_EVERYTHING = (Act.MOVED, Act.PLACED, Act.CHECKED_IN, Act.UNDO)
_OWNER = re.compile(r"(.+?)['’]s ")
_THEIRS = re.compile(r"\b(?:his|her)(?: own)?(?= )", re.IGNORECASE)
_ANOTHER = re.compile(r"(?:also |another |(?:some |a few )?more |a second |a different )+", re.I)


def meaning_of(match: Match, context: Context) -> Meaning | None:
    template = match.template
    fields = dict(template.implies)
    for slot, words in match.slots:
        if (read := _read(slot, words, context)) is None:
            return None
        fields |= read
    items, subject = fields.pop("items", ()), fields.pop("subject", fields.get("holder_id"))
    subject = fields.get("lender") if subject == ME else subject
    thing, place = fields.pop("thing", Standing.SAVED), fields.pop("place", None)
    names = [split(name) for name in items]
    if thing < template.need - bool(fields.get("lender")) or (
        template.is_for_lasting and any(map(_is_used_up, names))
    ):
        return None
    if any(map(everything_meant, items)) and template.act not in _OF_EVERYTHING:
        return None
    if place is not None and not _go_together(names, thing, split(fields["location"]), place):
        return None
    if template.act == Act.LIST and fields.get("location") and not _is_listable(fields, place):
        return None
    meaning = Meaning(template.act, items, template=template.text).given(**fields)
    return _with_lender(_with_owner(meaning, subject, context), context)


def _read(slot: str, words: Words, context: Context) -> Fields:
    if "+" in slot:
        one, other = slot.split("+", 1)
        return next(_pairs(one, other, words, context), None)
    kind, _, argument = slot.partition(":")
    fields = _READERS[kind](words, context)
    if fields is None:
        return None
    if argument == "_":
        return {name: value for name, value in fields.items() if name in ("thing", "items")}
    return {name or argument: value for name, value in fields.items()}


def _pairs(one: str, other: str, words: Words, context: Context) -> Iterator[dict[str, Any]]:
    """The second usually opens with "the" or "my", so those cuts are tried first."""
    for cut in sorted(range(1, len(words)), key=lambda at: words[at].key not in nouns.DETERMINERS):
        first = _read(one, words[:cut], context)
        if (
            first is not None
            and first.get("thing", 1) > 0
            and (second := _read(other, words[cut:], context))
        ):
            yield first | second


def _is_used_up(name: Words) -> bool:
    return nouns.is_consumable(name) or nouns.head_is_in(name, NOUNS["not_lent"])


def _go_together(names: list[Words], thing: Standing, where: Words, place: Standing) -> bool:
    """The guard on places: the less sure the thing, the surer its place must be."""
    if thing < Standing.SAVED and any(places.is_no_storage(name, where) for name in names):
        return False
    if thing == Standing.FOREIGN:
        is_picked_out = all(
            name[0].key in nouns.DETERMINERS or name[0].is_possessive for name in names
        )
        return is_picked_out and place >= Standing.FAMILIAR
    return thing + place >= _SURE_ENOUGH


def _is_listable(fields: dict[str, Any], place: Standing) -> bool:
    """ "What's in a margarita?" and "what's on TV?" name no place."""
    where = split(fields["location"])
    noun = places.place_noun(where)
    if place == Standing.SAVED or not noun:
        return place >= Standing.OWNED and not has_any(where, {"here", "there"})
    is_definite = (
        noun[0].key in {"the", "my", "our"} or noun[0].is_possessive or noun[-1].key.isdigit()
    )
    is_elsewhere = places.is_food(noun) or nouns.head_is_in(noun, NOUNS["not_listed"])
    is_about = where[0].key in {"with", "to", "up", "around", "near"} and not has_any(
        where, {"up in"}
    )
    return is_definite and place >= Standing.OWNED and not (is_elsewhere or is_about)


def _with_owner(meaning: Meaning, subject: str | None, context: Context) -> Meaning:
    """After "Sam put", "his keys" are Sam's, and after "Mum's purse", "her bag" is Mum's."""
    if subject in (None, ME) and len(meaning.items) == 1 and meaning.act in SIGHTINGS:
        owner = _OWNER.match(meaning.items[0])
        subject = owner[1] if owner and read_person(split(owner[1]), context) else None
    if subject in (None, ME, THAT_PERSON):
        return meaning

    def owned(text: str) -> str:
        return _THEIRS.sub(lambda _: f"{subject}'s", text)

    def named(text: str) -> str:
        is_returned = meaning.act == Act.CHECKED_IN and not context.saved.has_thing(owned(text))
        return _THEIRS.sub("the", text) if is_returned else owned(text)

    meaning = replace(meaning, items=tuple(map(named, meaning.items)))
    return meaning.given(location=meaning.place and owned(meaning.place))


def _with_lender(meaning: Meaning, context: Context) -> Meaning:
    """ "I borrowed Iain's wheelbarrow" says who lent it."""
    owner = _OWNER.match(meaning.items[0]) if meaning.items else None
    is_borrowed = meaning.act == Act.CHECKED_OUT and re.search("borrow|on loan", meaning.template)
    if not (owner and is_borrowed) or context.saved.has_thing(meaning.items[0]):
        return meaning
    lender = meaning.arguments.get("lender") or read_person(split(owner[1]), context)
    return meaning.given(lender=lender)


def _item(words: Words, context: Context) -> Fields:
    if everything_meant(spelled(words)):
        return {"items": (spelled(words),), "thing": Standing.FAMILIAR}
    another = _ANOTHER.match(spelled(words))
    words = words[len(another[0].split()) :] if another else words
    items, standing = nouns.read_items(words, context)
    is_more = standing < Standing.SAVED and (
        member_named(words, context) or places.holds_a_place(words)
    )
    if standing == Standing.NONE or is_more:
        return None
    return {"items": items, "thing": standing, **({"new_item": True} if another else {})}


def _kind(words: Words, context: Context) -> Fields:
    """ "A drill", of which there may be several."""
    is_known = nouns.is_known_thing(words) and not nouns.is_consumable(words)
    return _item(words, context) if is_known or context.saved.has_thing(spelled(words)) else None


def _more(words: Words, context: Context) -> Fields:
    """The tool adds the count of "more batteries" to those that were there."""
    item = _item(words, context)
    return item and item | {"items": (f"more {spelled(words)}",)}


def _mine(words: Words, context: Context) -> Fields:
    return _item(words, context) if words[0].key in {"my", "me"} else None


def _spot(words: Words, context: Context) -> Fields:
    """A place with or without its preposition. In a correction it may turn out to be a thing."""
    words = places.without_posture(words)
    standing = places.standing_of(words, context)
    return {"location": spelled(words), "place": standing} if standing > Standing.NONE else None


def _place(words: Words, context: Context) -> Fields:
    return _spot(words, context) if places.opens_a_place(words) and words[0].key != "to" else None


def _placing(words: Words, context: Context) -> Fields:
    """A thing, perhaps where it came from, and where it ended up."""
    name, place = places.part(words, context) or ((), ())
    if name and everything_meant(spelled(name)):
        # All that comes before the destination says which things are meant.
        name = words[: next(at for at, word in enumerate(words) if word is place[0])]
    item, spot = (_item(name, context), _spot(place, context)) if name else (None, None)
    return item | spot if item and spot else None


def _moving(words: Words, context: Context) -> Fields:
    """After "took", only a destination makes a move: "I took my pills in bed" is none."""
    name, place = places.part(words, context) or ((), ())
    towards = GRAMMAR["motion"] | {"upstairs", "downstairs", "outside", "inside"}
    is_a_ride = name and nouns.head_is_in(name, NOUNS["vehicles"]) and "toy" not in keys(name)
    return _placing(words, context) if has_any(place[:2], towards) and not is_a_ride else None


def _everything(words: Words, context: Context) -> Fields:
    return _item(words, context) if everything_meant(spelled(words)) else None


def _contents(words: Words, context: Context) -> Fields:
    """What is moved when a place is emptied."""
    is_a_place = places.standing_of(words, context) >= Standing.OWNED
    return _item(split("everything from") + words, context) if is_a_place else None


def _stock(words: Words, context: Context) -> Fields:
    """ "There's a key under the mat" is a report, unlike "there's water on the floor"."""
    fields = _placing(words, context)
    if not fields or fields["place"] < Standing.DEFINITE or fields["location"].startswith("to "):
        return None
    name = split(fields["items"][0])
    is_spilt = nouns.is_consumable(name) and len(name) == 1 and fields["location"].startswith("on ")
    is_known = fields["thing"] == Standing.SAVED or nouns.is_known_thing(name)
    is_counted = bool(read_number(keys(name[:1])))
    is_sure = is_known + is_counted + fields["place"] >= Standing.FAMILIAR
    return fields if (is_known or is_counted) and is_sure and not is_spilt else None


def _source(words: Words, context: Context) -> Fields:
    """Where a thing was taken from, with no word of where it went."""
    return {} if _spot(words, context) and not has_any(words, GRAMMAR["motion"]) else None


def _gap(words: Words, context: Context) -> Fields:
    """What "fell behind the sofa" is still there. What "fell in the bath" is an accident."""
    is_gap = words[0].key in {"behind", "under", "underneath", "between", "down"}
    return _place(words, context) if is_gap else None


def _other(words: Words, context: Context) -> Fields:
    """What follows a bare "no" must plainly be a place, a thing, a person or a time."""
    spot = _spot(words, context)
    is_named = words[0].key in GRAMMAR["definite"] - {"that", "this", "those", "these"}
    is_named = is_named or places.opens_a_place(words) or nouns.is_known_place(words[-1:])
    is_plain = spot and is_named and spot["place"] >= Standing.DEFINITE
    is_plain = is_plain and not has_any(words, {"there", "other", "the one"})
    other = (
        read_person(words, context, is_loose=True)
        or read_when(words, context)
        or read_number(keys(words))
    )
    return {"location": spelled(words)} if is_plain or other not in (None, ME) else None


def _instead(words: Words, context: Context) -> Fields:
    """ "My hat, my scarf", "in the drawer but in the bowl", or "Bob, Carol"."""
    for cut in range(1, 0 if has_any(words, {"they", "it"}) else len(words)):
        rest = words[cut + (words[cut].key == "but") :]
        is_parted = (
            words[cut - 1].pause
            or words[cut - 1].key not in nouns.DETERMINERS | GRAMMAR["prepositions"]
        )
        is_alike = places.opens_a_place(words) == places.opens_a_place(rest) or words[cut - 1].pause
        if (
            rest
            and is_parted
            and is_alike
            and (
                _other(rest, context)
                or (read_person(rest, context) and read_person(words[:cut], context))
            )
        ):
            return {"location": spelled(rest), "wrong": spelled(words[:cut])}
    return None


def _phone(words: Words, context: Context) -> Fields:
    """Custody cannot ring a phone, but whoever asks it to is looking for one."""
    return _mine(words, context) if category_of(spelled(words)) == Category.PHONE else None


def _name(words: Words, context: Context) -> Fields:
    fits = len(words) <= _MAX_ALIAS_WORDS and not has_any(words, GRAMMAR["never_in_a_name"])
    return {"": spelled(words)} if fits and not any(word.pause for word in words[:-1]) else None


def _kin(words: Words, context: Context) -> Fields:
    return {"": spelled(words)} if len(words) <= 2 and nouns.is_being(words) else None


def _member(words: Words, context: Context) -> Fields:
    member = member_named(words, context)
    return {"": member} if member else None


def _holder(words: Words, context: Context) -> Fields:
    is_borrower = context.saved.has_borrower(spelled(words))
    return {"": spelled(words)} if is_borrower else _member(words, context)


def _value(read: Callable[[Words, Context], Any]) -> Callable[[Words, Context], Fields]:
    return lambda words, context: {"": value} if (value := read(words, context)) else None


def _who(words: Words, context: Context) -> Fields:
    """Whoever did it, and so whom "his" or "her" means."""
    person = THAT_PERSON if keys(words) == ["someone"] else read_person(words, context)
    return {"subject": person} if person else None


_READERS: dict[str, Callable[[Words, Context], Fields]] = {
    "item": _item,
    "kind": _kind,
    "more": _more,
    "mine": _mine,
    "place": _place,
    "spot": _spot,
    "placing": _placing,
    "moving": _moving,
    "everything": _everything,
    "contents": _contents,
    "stock": _stock,
    "source": _source,
    "gap": _gap,
    "other": _other,
    "instead": _instead,
    "phone": _phone,
    "name": _name,
    "guest": _value(lambda words, context: words[0].is_capitalised and read_person(words, context)),
    "who": _who,
    "kin": _kin,
    "member": _member,
    "holder": _holder,
    "person": _value(read_person),
    "people": _value(read_people),
    "when": _value(read_when),
    "count": _value(lambda words, context: read_number(keys(words))),
    "text": _value(lambda words, context: verbatim(words)),
    **care.READERS,
}
