"""Judges how surely a phrase names a belonging. A name that the household has saved always does."""

from collections.abc import Collection, Iterator
from enum import IntEnum
from itertools import pairwise

from items.categories import Category, category_of
from items.naming import fold, is_thing
from items.places import vocabulary as places
from items.places.words import noun_forms, stem
from skill.understanding.context import Context
from skill.understanding.meaning import IT, THEM
from skill.understanding.vocabulary import FOREIGN, GRAMMAR, NOUNS, PATTERNS
from skill.understanding.words import Words, has_any, keys, plain, spelled, split

MAX_NAME_WORDS = 10
MAX_ITEMS = 6

DETERMINERS = GRAMMAR["definite"] | GRAMMAR["indefinite"]
_PLACES = NOUNS["places"] | places.SURFACES | places.ROOMS | places.LANDMARKS
_BEINGS = (NOUNS["beings"] | places.PEOPLE) - {"me", "us", "him"}
_NOT_BELONGINGS = FOREIGN["heads"] | FOREIGN["sometimes_things"] | FOREIGN["awaited"]
_DIALECT = {"me": "my", "them": "the", "ma": "my", "that": "the", "those": "the"}
_DANGLING = DETERMINERS | GRAMMAR["never_last"] | GRAMMAR["complements"] | GRAMMAR["joiners"]


class Standing(IntEnum):
    """How surely some words name a thing, or a place."""

    NONE = -1
    #: "My balance": another service's, unless the rest of the sentence shows otherwise.
    FOREIGN = 0
    #: "Paris", "a charger".
    BARE = 1
    #: "The theodolite", and what may be food or a file.
    DEFINITE = 2
    #: "My theodolite". Of places, a room or a venue.
    OWNED = 3
    #: "The ladder". Of places, furniture or a container.
    FAMILIAR = 4
    SAVED = 5


def read_items(words: Words, context: Context) -> tuple[tuple[str, ...], Standing]:
    """The names in a phrase such as "my keys and wallet", and the standing of the least sure."""
    if plain(words) in GRAMMAR["singular_pronouns"] | GRAMMAR["plural_pronouns"]:
        return (IT if plain(words) in GRAMMAR["singular_pronouns"] else THEM,), Standing.SAVED
    if not 0 < len(words) <= MAX_NAME_WORDS * 2:
        return (), Standing.NONE
    if words[0].key not in _DIALECT and context.saved.has_thing(spelled(words)):
        return (spelled(words),), Standing.SAVED
    if PATTERNS["description"].match(plain(words)) and not any(one.pause for one in words[:-1]):
        return (spelled(words),), Standing.OWNED
    names = [_standard(name) for name in _listed(words, context)]
    if len(names) > MAX_ITEMS:
        return (), Standing.NONE
    return tuple(map(spelled, names)), min(standing_of(name, context) for name in names)


def standing_of(name: Words, context: Context) -> Standing:
    if name and context.saved.has_thing(spelled(name)):
        return Standing.SAVED
    if not _is_well_formed(name):
        return Standing.NONE
    standing = _by_the_word_lists(name)
    is_doubted = standing < Standing.OWNED and name[0].key in GRAMMAR["definite"]
    is_near = is_doubted and len(name) <= 4 and context.saved.has_thing_like(spelled(name))
    return Standing.FAMILIAR if is_near else standing


def _by_the_word_lists(name: Words) -> Standing:
    known = is_known_thing(name)
    if not known and head_is_in(name, FOREIGN["body"]):
        return Standing.NONE
    if not known and is_being(name):
        return Standing.OWNED if has_any(name, {"toy", "stuffed", "plush"}) else Standing.NONE
    complement = name[name.index(_core(name)[-1]) + 2 :]
    if is_foreign(name) or (complement and is_foreign(complement)):
        return Standing.FOREIGN
    if not known and head_is_in(name, FOREIGN["landmarks"]):
        return Standing.NONE
    is_owned = name[0].key in GRAMMAR["own"] or any(word.is_possessive for word in name[:-1][:2])
    is_definite = is_owned or name[0].key in GRAMMAR["definite"]
    is_title = len(name) > 2 and name[-1].is_capitalised and name[-2].is_capitalised
    is_a_work = has_any(name, FOREIGN["media"]) and (len(name) > 3 or not known)
    if name[0].key in GRAMMAR["indefinite"] or ((is_title or is_a_work) and not is_owned):
        return Standing.DEFINITE if known and is_definite else Standing.BARE
    if head_is_in(name, FOREIGN["awaited"]) and "toy" not in keys(name):
        return Standing.BARE
    if is_bank_card(name) or head_is_in(name, FOREIGN["sometimes_things"]):
        return Standing.DEFINITE if is_definite else Standing.BARE
    if known and is_definite and not head_is_in(name, FOREIGN["media"]):
        return Standing.FAMILIAR
    if is_owned:
        return Standing.OWNED
    return Standing.DEFINITE if known or (is_definite and not complement) else Standing.BARE


def objects_in(words: Words, context: Context) -> Iterator[tuple[int, Words]]:
    """The names in loose talk, with where each starts. A place's noun is none, unless saved."""
    end = 0
    for start, word in enumerate(words):
        opens = (
            word.key in DETERMINERS - {"that", "this", "all", "one", "both"} or word.is_possessive
        )
        if start < end or not (opens or word.key not in GRAMMAR["never_in_a_name"] | _DANGLING):
            continue
        name = name_at(words, start, context) if opens else _bare_name(words[start:], context)
        before = keys(words[max(0, start - 2) : start])
        is_object = not before or before[-1] not in GRAMMAR["prepositions"] | {"from", "of", "for"}
        is_sought = has_any(words[max(0, start - 2) : start], GRAMMAR["seeking"])
        is_saved = name and context.saved.has_thing(spelled(name))
        is_placed = before[-1:] in (["in"], ["into"], ["inside"], ["under"], ["behind"])
        end = start + len(name)
        if name and (is_object or is_sought or (is_saved and not is_placed)):
            more = words[end + 1 :] if keys(words[end : end + 1]) == ["and"] else ()
            other = more and name_at(more, 0, context)
            if is_saved and other and context.saved.has_thing(spelled(other)):
                end += 1 + len(other)
            yield start, words[start:end]


def _bare_name(words: Words, context: Context) -> Words:
    """ "Keys", or "reading glasses"."""
    names = (words[:2], words[:1])
    is_saved = (name for name in names if context.saved.has_thing(spelled(name)))
    # With no "my" or "the", a word such as "can" or "roll" is as likely a verb.
    is_a_noun = is_belonging(words[:1]) and category_of(plain(words[:1])) != Category.GENERAL
    return next(is_saved, words[:1] if is_a_noun else ())


def name_at(words: Words, start: int, context: Context) -> Words:
    """The name that begins at a "my" or "the" in loose talk: the longest saved one, if any."""
    for end in range(min(len(words), start + 6), start + 1, -1):
        if context.saved.has_thing(spelled(words[start:end])):
            return words[start:end]
    end, stops = start + 2, _DANGLING | GRAMMAR["never_in_a_name"] | GRAMMAR["prepositions"]
    while end < len(words) and not (words[end].key in stops or words[end - 1].pause):
        end += 1
    # "My phone rang" is no longer a thing, but its start is.
    known = (words[start:at] for at in range(end, start + 1, -1) if is_known_thing(words[start:at]))
    is_other_noun = has_any(words[start + 2 : end], _NOT_BELONGINGS)
    return words[start:end] if is_other_noun else next(known, words[start:end])


def is_known_thing(words: Words) -> bool:
    if head_is_in(words, NOUNS["things"]) or is_consumable(words) or _ends_in_a_compound(words):
        return True
    return category_of(plain(words)) != Category.GENERAL


def _ends_in_a_compound(words: Words) -> bool:
    """An alarm may be another service's, but a smoke alarm is a thing."""
    last = _core(words)[-2:]
    return len(last) == 2 and last[0].key not in DETERMINERS and is_thing(fold(plain(last)))


def is_belonging(words: Words) -> bool:
    return is_known_thing(words) and not (is_consumable(words) or is_known_place(words[-1:]))


def is_domestic(words: Words) -> bool:
    """Whether any of the words is a thing, a place or a part of a household's upkeep."""
    has_a_thing = any(is_known_thing((word,)) for word in words)
    return has_a_thing or is_known_place(words) or has_any(words, NOUNS["upkeep"] - {"we"})


def is_consumable(words: Words) -> bool:
    return category_of(plain(words)) == Category.MEDICINE or head_is_in(words, NOUNS["consumables"])


def is_known_place(words: Words) -> bool:
    return any(stem(key) in _PLACES for key in keys(words))


def could_hold(words: Words) -> bool:
    return is_known_place(words[-1:]) or head_is_in(words, NOUNS["containers"])


def is_being(words: Words) -> bool:
    return head_is_in(words, _BEINGS)


def is_bank_card(words: Words) -> bool:
    return head_is_in(words, FOREIGN["bank_cards"]) and not has_any(words, FOREIGN["other_cards"])


def is_foreign(words: Words) -> bool:
    if has_any(words, FOREIGN["anywhere"]) or all(key.isdigit() for key in keys(words)):
        return True
    if is_known_thing(words):
        return has_any(words, FOREIGN["superlatives"]) and words[0].key not in GRAMMAR["own"]
    is_abstract = stem(_core(words)[-1].key).endswith(tuple(FOREIGN["endings"]))
    is_listed = head_is_in(words, FOREIGN["heads"]) and "toy" not in keys(words)
    return is_abstract or is_listed or has_any(words, FOREIGN["superlatives"])


def head_is_in(words: Words, nouns: Collection[str]) -> bool:
    *modifiers, head = keys(_core(words))
    if modifiers and head.isdigit() and len(head) == 1 and modifiers[-1] != "w":
        head = modifiers.pop()
    return any(form in nouns for form in noun_forms(modifiers, head))


def _core(words: Words) -> Words:
    """Up to the head noun: "the key" of "the key to the shed"."""
    for index, word in enumerate(words[1:-1], 1):
        if word.key == "of" and stem(words[index - 1].key) in NOUNS["measures"]:
            return _core(words[index + 1 :])
        follows_a_noun = words[index - 1].key not in DETERMINERS | GRAMMAR["before_a_hyphen"]
        if word.key in GRAMMAR["complements"] and follows_a_noun:
            return words[:index]
    return words


def _listed(words: Words, context: Context) -> list[Words]:
    """Splits "my keys and wallet", but not "the salt and pepper shakers"."""

    def is_named(name: Words) -> bool:
        return is_known_thing(name) or context.saved.has_thing(spelled(name))

    for index, word in enumerate(words[1:] if "with" not in keys(words) else (), 1):
        first, rest = words[:index], words[index + (word.key == "and") :]
        if not rest or (word.key != "and" and words[index - 1].pause != ","):
            continue
        if rest[0].key in DETERMINERS or rest[0].is_possessive:
            return [first, *_listed(rest, context)]
        if is_named(first) and is_named(rest) and not is_consumable(first):
            shares = first[0].key in GRAMMAR["definite"] or first[0].is_possessive
            return [first, *_listed(first[:shares] + rest, context)]
    return [words]


def _standard(name: Words) -> Words:
    """Reads "me purse", "both of the remotes" and "my blessed phone"."""
    if name[0].key in {"both", "all"} and len(name) > 2:
        rest = name[1 + (name[1].key == "of") :]
        name = rest if rest[0].key in GRAMMAR["definite"] else name
    if len(name) > 1 and name[0].key in _DIALECT and name[1].key not in DETERMINERS:
        name = split(_DIALECT[name[0].key]) + name[1:]
    if len(name) > 2 and name[0].key in DETERMINERS and name[1].key in GRAMMAR["epithets"]:
        name = name[:1] + name[2:]
    return name


def _is_well_formed(name: Words) -> bool:
    said = keys(name)
    if not 0 < len(said) <= MAX_NAME_WORDS or any(word.pause for word in name[:-1]):
        return False
    if said[-2:] in (["in", "it"], ["on", "it"], ["inside", "it"]) and "with" in said:
        said = said[:-2]
    is_label = len(said) > 1 and (said[-1] in {"a", *places.NUMBERS} or said[-2:] == ["make", "up"])
    if (said[-1] in _DANGLING and not is_label) or said[0] in GRAMMAR["complements"] - {"that"}:
        return False
    if not is_known_thing(name):
        # "My phone exactly", "my phone and need" and "falling" are no names.
        before_and = name[: said.index("and", 1)] if "and" in said[1:] else ()
        has_a_tail = (
            len(said) > 2 and said[-1].endswith(("ly", "ed")) and not is_known_place(name[-1:])
        )
        if has_a_tail and said[-1] not in GRAMMAR["nouns_like_tails"]:
            return False
        if (before_and and is_known_thing(before_and)) or (
            len(said) == 1 and said[0].endswith("ing")
        ):
            return False
    restarts = any(
        key in GRAMMAR["own"] | {"the", "a", "his", "her", "their", "this", "it"}
        and before not in {"all", "both", "and", "my", "the"}
        for before, key in pairwise(keys(_core(name))[: -1 if is_label else None])
    )
    return not restarts and GRAMMAR["never_in_a_name"].isdisjoint(
        said[:-1] if said[1:] == ["will"] else said
    )
