"""Judges whether a phrase names a belonging or a place, or something of another service's."""

import re
from collections.abc import Collection
from enum import StrEnum, auto
from itertools import pairwise

from items.categories import Category, category_of
from items.places import vocabulary as places
from items.places.words import noun_forms, stem
from skill.understanding.meaning import IT, THEM
from skill.understanding.vocabulary import FOREIGN, GRAMMAR, NOUNS
from skill.understanding.words import Words, keys, plain, spelled, split

MAX_NAME_WORDS = 10
MAX_ITEMS = 4

DETERMINERS = GRAMMAR["definite"] | GRAMMAR["indefinite"]
_PLACES = NOUNS["places"] | places.SURFACES | places.ROOMS | places.LANDMARKS
_BEINGS = (NOUNS["beings"] | places.PEOPLE) - {"me", "us", "him"}
_LOST = frozenset({"lost", "missing", "misplaced", "darn", "damn", "stupid", "bloody", "dang"})
# An adverb or a participle, but not "jelly", "supply", "birdseed" or "daybed".
_NO_NOUN = re.compile(r"\w{2,}(?:(?<![eo]l)(?<![fip])ly|(?<![ebh])ed)")
_DIALECT = {"me": "my", "them": "the"}


class Need(StrEnum):
    """How plainly a name must be a belonging. The vaguer the sentence, the more it needs."""

    #: "I put X on the shelf": anything that is not plainly something else.
    ANY = auto()
    #: "Where is X?": a known thing, or one with "my" or "the".
    LIKELY = auto()
    #: "I lost X": the same, but not what a bank would hear of.
    LOSABLE = auto()
    #: "Find X": a known thing, or somebody's.
    SURE = auto()
    #: "Forget X": the same, but not what might be a file.
    TANGIBLE = auto()
    #: "I took X": a known thing that is not used up.
    LENDABLE = auto()


def read_items(words: Words, need: Need) -> tuple[str, ...] | None:
    """The names in a phrase such as "my keys and wallet", or None if it names no belonging."""
    if plain(words) in GRAMMAR["singular_pronouns"]:
        return (IT,)
    if plain(words) in GRAMMAR["plural_pronouns"]:
        return (THEM,)
    names = [_without_epithet(name) for name in _listed(_standard(words, need))]
    if len(names) > MAX_ITEMS or not all(_is_belonging(name, need) for name in names):
        return None
    return tuple(map(spelled, names))


def has_any(words: Words, phrases: Collection[str]) -> bool:
    """Whether any of these phrases, of one or two words, is among the words."""
    said = keys(words)
    pairs = (f"{first} {second}" for first, second in pairwise(said))
    return any(phrase in phrases for phrase in (*said, *pairs))


def is_known_thing(words: Words) -> bool:
    if _head_is_in(words, NOUNS["things"]) or is_consumable(words):
        return True
    return category_of(plain(words)) != Category.GENERAL


def is_consumable(words: Words) -> bool:
    is_medicine = category_of(plain(words)) == Category.MEDICINE
    return is_medicine or _head_is_in(words, NOUNS["consumables"])


def is_known_place(words: Words) -> bool:
    return any(stem(key) in _PLACES for key in keys(words))


def could_hold(words: Words) -> bool:
    return is_known_place(words[-1:]) or _head_is_in(words, NOUNS["containers"])


def is_being(words: Words) -> bool:
    return _head_is_in(words, _BEINGS)


def is_vehicle(words: Words) -> bool:
    return _head_is_in(words, NOUNS["vehicles"]) and "toy" not in keys(words)


def is_owned(words: Words) -> bool:
    return words[0].key in GRAMMAR["own"] or any(word.is_possessive for word in words[:-1][:2])


def ends_in_no_noun(words: Words) -> bool:
    """ "My phone exactly" and "my rate listed" are a name and a word more."""
    if len(words) < 3 or not _NO_NOUN.fullmatch(words[-1].key) or is_known_thing(words[-1:]):
        return False
    return is_known_thing(words[:-1]) or is_foreign(words[:-1])


def is_foreign(words: Words, need: Need = Need.SURE) -> bool:
    if has_any(words, FOREIGN["anywhere"]) or all(key.isdigit() for key in keys(words)):
        return True
    if need != Need.ANY and has_any(words, FOREIGN["superlatives"]):
        return not (words[0].key in GRAMMAR["own"] and is_known_thing(words))
    if _head_is_in(words, FOREIGN["awaited"]) and "toy" not in keys(words):
        return need != Need.ANY
    if _head_is_in(words, FOREIGN["sometimes_things"]):
        return need not in (Need.ANY, Need.LIKELY) and not _head_is_in(words, NOUNS["compounds"])
    if is_known_thing(words):
        return False
    head = _core(words)[-1].key
    return _head_is_in(words, FOREIGN["heads"]) or stem(head).endswith(tuple(FOREIGN["endings"]))


def is_foreign_pair(name: Words, place: Words) -> bool:
    """A thing and a place's noun that are each real, but together are another service's matter."""
    return (
        (is_bank_card(name) and _head_is_in(place, FOREIGN["card_eaters"]))
        or (_head_is_in(name, FOREIGN["copied"]) and _head_is_in(place, FOREIGN["devices"]))
        or (_head_is_in(name, FOREIGN["devices"]) and _head_is_in(place, {"water"}))
    )


def is_bank_card(words: Words) -> bool:
    return _head_is_in(words, FOREIGN["bank_cards"]) and not has_any(words, FOREIGN["other_cards"])


def _core(words: Words) -> Words:
    """Up to the head noun: "the key" of "the key to the shed"."""
    for index, word in enumerate(words[1:-1], 1):
        if word.key == "of" and stem(words[index - 1].key) in NOUNS["measures"]:
            return _core(words[index + 1 :])
        follows_a_noun = words[index - 1].key not in DETERMINERS | GRAMMAR["before_a_hyphen"]
        if word.key in GRAMMAR["complements"] and follows_a_noun:
            return words[:index]
    return words


def _head_is_in(words: Words, nouns: Collection[str]) -> bool:
    *modifiers, head = keys(_core(words))
    if modifiers and head.isdigit() and len(head) == 1 and modifiers[-1] != "w":
        head = modifiers.pop()
    return any(form in nouns for form in noun_forms(modifiers, head))


def _listed(words: Words) -> list[Words]:
    """Splits "my keys and wallet", but not "the salt and pepper shakers"."""
    if "with" in keys(words):
        return [words]
    for index, word in enumerate(words[1:], 1):
        if word.key != "and" and words[index - 1].pause != ",":
            continue
        first, rest = words[:index], words[index + (word.key == "and") :]
        if rest and (rest[0].key in DETERMINERS or is_owned(rest)):
            return [first, *_listed(rest)]
        if rest and is_known_thing(first) and is_known_thing(rest) and not is_consumable(first):
            shares = first[0].key in GRAMMAR["definite"] or first[0].is_possessive
            return [first, *_listed(first[:shares] + rest)]
    return [words]


def _standard(words: Words, need: Need) -> Words:
    """Reads "me purse", "them glasses" and "both of the remotes". "Find me shoes" is shopping."""
    if keys(words[:2]) in (["both", "of"], ["all", "of"], ["one", "of"]) and len(words) > 3:
        return words[2:] if words[2].key in GRAMMAR["definite"] else words
    is_dialect = len(words) > 1 and words[0].key in _DIALECT and words[1].key not in DETERMINERS
    if is_dialect and need in (Need.ANY, Need.LIKELY, Need.LOSABLE) and is_known_thing(words):
        return split(_DIALECT[words[0].key]) + words[1:]
    return words


def _without_epithet(words: Words) -> Words:
    """ "My lost phone" is my phone."""
    if len(words) > 2 and words[0].key in DETERMINERS and words[1].key in _LOST:
        return words[:1] + words[2:]
    return words


def _is_well_formed(words: Words) -> bool:
    said = keys(words)
    if not 0 < len(said) <= MAX_NAME_WORDS or any(word.pause.strip(",") for word in words[:-1]):
        return False
    is_a_verb = said[-1].endswith("ed") or said[-1] in GRAMMAR["next_deeds"]
    if ends_in_no_noun(words) or (is_a_verb and len(said) > 1 and words[-2].pause):
        return False  # "the vase, walked"
    if said[-2:] in (["in", "it"], ["on", "it"], ["inside", "it"]) and "with" in said:
        said = said[:-2]
    before_and = words[: said.index("and", 1)] if "and" in said[1:] else words
    if is_known_thing(before_and) and not is_known_thing(words):
        return False  # "my phone and need"
    dangling = DETERMINERS | GRAMMAR["never_last"] | GRAMMAR["complements"] | GRAMMAR["joiners"]
    is_label = len(said) > 1 and (said[-1] in {"a", *places.NUMBERS} or said[-2:] == ["make", "up"])
    if (said[-1] in dangling and not is_label) or said[0] in GRAMMAR["complements"] - {"that"}:
        return False
    core = keys(_core(words))
    restarts = any(
        key in GRAMMAR["own"] | {"the"} and before not in {"all", "both", "and", "my", "the"}
        for before, key in pairwise(core)
    )
    return not restarts and GRAMMAR["never_in_a_name"].isdisjoint(said)


def _is_belonging(words: Words, need: Need) -> bool:
    if not _is_well_formed(words) or is_foreign(words, need):
        return False
    known, owned = is_known_thing(words), is_owned(words)
    if len(words) == 1 and words[0].key.endswith("ing") and not known:
        return False  # "I keep falling in the shower"
    complement = words[words.index(_core(words)[-1]) + 2 :]
    if complement and need != Need.ANY and is_foreign(complement):
        return False
    if not known and (is_being(words) or _head_is_in(words, FOREIGN["landmarks"])):
        return need == Need.ANY and bool({"toy", "stuffed", "plush"} & set(keys(words)))
    definite = owned or words[0].key in GRAMMAR["definite"]
    is_title = len(words) > 2 and words[-1].is_capitalised and words[-2].is_capitalised
    is_common = definite and not (is_title or complement or has_any(words, FOREIGN["media"]))
    match need:
        case Need.ANY:
            return True
        case Need.LOSABLE if is_bank_card(words) or _head_is_in(words, {"game"}):
            return False
        case Need.LIKELY | Need.LOSABLE:
            return owned or (known and not (is_title and not definite)) or is_common
        case Need.SURE:
            return owned or _is_sure(words, known=known, is_common=is_common)
        case Need.TANGIBLE:
            is_media = _head_is_in(words, FOREIGN["media"] | FOREIGN["on_screens"])
            is_media = is_media or is_bank_card(words)
            is_food = _head_is_in(words, NOUNS["consumables"] - {"tablet"}) and not owned
            return definite and known and not (is_media or is_food or complement)
        case Need.LENDABLE:
            is_taken = _head_is_in(words, {"album", "photo", "picture", "seat", "lead", "trash"})
            return definite and known and not (is_consumable(words) or is_taken)


def _is_sure(words: Words, *, known: bool, is_common: bool) -> bool:
    if words[0].key in GRAMMAR["indefinite"]:
        return False
    if words[0].key in GRAMMAR["definite"]:
        is_a_work = _head_is_in(words, FOREIGN["media"]) and len(words) > 3
        return not is_a_work if known else is_common and len(words) <= 3
    is_wanted = is_consumable(words) or _head_is_in(words, FOREIGN["media"])
    return known and len(words) <= 2 and not is_wanted
