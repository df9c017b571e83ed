"""Reads the people in a sentence: members, relatives, and others by name."""

import re

from items.language import active_language, cached_by_language
from items.language.names import parse
from skill.understanding.context import Context
from skill.understanding.language import CLITIC, FOREIGN, GRAMMAR, NOUNS, WORDS
from skill.understanding.meaning import ME, THAT_PERSON, Doubt, Filled
from skill.understanding.words import Words, has_any, keys, plain, spelled, split, stem


def is_being(key: str) -> bool:
    is_listed = key in NOUNS.beings or stem(key) in NOUNS.beings
    return is_listed and key not in WORDS.speaker and key not in WORDS.that_person


@cached_by_language
def in_english(key: str) -> str:
    """The head of what the shared lexicon takes a noun of another language for, if anything."""
    said = parse(key).original
    return said.head.concept.rpartition(" ")[2] if said and not said.head.is_adjective else ""


def member(words: Words, context: Context) -> Filled | None:
    """A member's whole or first name, as the household spells it, or a nickname."""
    if name := context.names.get(plain(words)):
        return Filled(name)
    is_short = len(words) < 4 and words[-1].key not in WORDS.not_names
    return (
        Filled(spelled(words)) if is_short and context.saved.has_nickname(spelled(words)) else None
    )


def members_in(words: Words, context: Context) -> list[tuple[int, str]]:
    found = ((at, member((word,), context)) for at, word in enumerate(words))
    return [(at, name.value) for at, name in found if name]


def is_owner(words: Words, at: int, context: Context) -> bool:
    """Whether this word says whose something is: "Sam's", "de Sam" or "Sams"."""
    if keys(words[at + 1 : at + 2]) == [CLITIC] or has_any(words[:at][-1:], WORDS.before_an_owner):
        return True
    if titles := WORDS.before_an_owner and WORDS.titles.intersection(keys(words[:at][-1:])):
        before = [key for key in keys(words[:at][-3:]) if key not in titles | WORDS.articles]
        return not WORDS.before_an_owner.isdisjoint(before[-1:])  # "De la señora Carmen".
    key = words[at].key
    owners = [key.removesuffix(end) for end in WORDS.owner_endings if key.endswith(end)]
    return any(owner in context.names or owner in NOUNS.beings for owner in owners)


def person(words: Words, context: Context) -> Filled | None:
    """Anybody: "me", "Sam", "Mrs Patel", "my neighbour", "Pete from next door"."""
    said = plain(words)
    if said in WORDS.speaker or said in WORDS.that_person:
        return Filled(ME if said in WORDS.speaker else THAT_PERSON)
    if any(word.pause for word in words[:-1]):
        return None
    if known := member(words, context) or _after_an_article(words, context):
        return known
    ending = max(
        (one for one in WORDS.whereabouts if f" {said}".endswith(f" {one}")), key=len, default=""
    )
    name = words[: len(words) - len(ending.split())]
    if (
        len(name) > 2
        and name[-2].key in WORDS.origin | WORDS.compounding
        and name[-1].key not in WORDS.not_names - NOUNS.places
    ):
        name = name[:-2]
    doubt = _outsider(name, context) if name else Doubt.NONE if said in WORDS.neighbours else None
    is_described = words[2:] and words[0].key in WORDS.articles and is_being(words[1].key)
    if (
        doubt is None
        and is_described
        and words[2].key in WORDS.origin | WORDS.compounding | WORDS.prepositions - WORDS.to
    ):
        is_whole = not has_any(words, WORDS.ending | WORDS.joins)
        doubt = Doubt.WORDING if is_whole and words[-1].key not in WORDS.not_names else None
    return None if doubt is None else Filled(spelled(words), doubt=doubt)


def _after_an_article(words: Words, context: Context) -> Filled | None:
    """The Franz of "der Franz". In lower case, a stranger's name could be any unknown word."""
    if len(words) != 2 or words[0].key not in WORDS.before_a_name:
        return None
    name = words[1:]
    if known := member(name, context):
        return known
    if is_being(name[0].key) or in_english(name[0].key) or _outsider(name, context) is None:
        return None
    is_sure = name[0].text.istitle() or context.saved.has_borrower(plain(name))
    return Filled(spelled(name), doubt=Doubt.NONE if is_sure else Doubt.WORDING)


def _outsider(words: Words, context: Context) -> Doubt | None:
    has_article = words[0].key in WORDS.determiners
    name = words[has_article:]
    is_capitalised = all(word.text[:1].isupper() for word in name)
    banned = WORDS.not_names - WORDS.names_too if is_capitalised else WORDS.not_names
    if not 0 < len(name) <= 3 or not banned.isdisjoint(keys(name)):
        return None
    if not all(word.key.isalpha() for word in name) or name[-1].key in NOUNS.pets:
        return None
    if is_being(name[-1].key) or name[0].key in WORDS.titles:
        return Doubt.NONE if has_article or len(name) < 3 else Doubt.WORDING
    if is_being(name[0].key):
        return Doubt.NONE if len(name) == 2 and name[1].text[:1].isupper() else Doubt.WORDING
    if has_article or (name[1:] and member(name[-1:], context)):
        return None
    is_a_noun = any(stem(key) in NOUNS.things or stem(key) in FOREIGN.heads for key in keys(name))
    is_a_noun = is_a_noun or any(map(in_english, keys(name)))
    is_proper = is_capitalised and not (is_a_noun and GRAMMAR["capitals"] == "all")
    if is_proper or context.saved.has_borrower(plain(name)):
        return Doubt.NONE
    return None if is_a_noun or name[2:] else Doubt.WORDING if name[1:] else Doubt.NONE


def who(words: Words, context: Context) -> Filled | None:
    """Whoever did something. "Den Nachbarn" did not, even at the start of a sentence."""
    return None if is_an_object(words) else whom(words, context)


def doer(words: Words, context: Context) -> Filled | None:
    """As `who`, where the name is saved and said back."""
    return None if is_an_object(words) else person(words, context)


def recipient(words: Words, context: Context) -> Filled | None:
    """Somebody whose case shows that it was done to them, wherever they stand."""
    return person(words, context) if is_an_object(words) else None


def is_an_object(words: Words) -> bool:
    return bool(re.fullmatch(GRAMMAR["object_form"], plain(words)))


def whom(words: Words, context: Context) -> Filled | None:
    """Somebody whose name may not be saved, so an ordinary word cannot pass for one."""
    found = person(words, context)
    if found is None:
        return None
    if plain(words) in WORDS.speaker | WORDS.that_person or member(words, context):
        return found
    name = words[words[0].key in WORDS.determiners :]
    is_a_name = (
        all(word.text.istitle() for word in name) or name[0].key not in active_language().dictionary
    )
    is_plain = is_a_name and not name[0].key.endswith(tuple(WORDS.not_noun_endings))
    is_plain = is_plain and words[0].key not in WORDS.before_a_name  # "Der Sturm" is nobody.
    is_known = is_plain or is_being(name[0].key) or context.saved.has_borrower(found.value)
    is_known = is_known or bool(_after_an_article(words, context) and member(name, context))
    return found if is_known else found._replace(doubt=Doubt.WORDING)


def stranger(words: Words, context: Context) -> Filled | None:
    """Somebody with no name, such as "the man next door"."""
    is_unnamed = words[0].key in WORDS.determiners - WORDS.own
    return person(words, context) if is_unnamed else None


def after_a_name(words: Words, context: Context) -> Filled | None:
    """Straight after a thing's name, words may be its end or an adverb: "Zelt Uwe", "nie"."""
    found = person(words, context)
    is_one = not words[1:] and (words[0].text.istitle() or member(words, context))
    is_one = is_one or context.saved.has_borrower(plain(words))
    is_clear = is_one or words[0].key in WORDS.determiners | WORDS.titles
    return found._replace(doubt=Doubt.WORDING) if found and not is_clear else found


def outsider(words: Words, context: Context) -> Filled | None:
    is_a_name = len(words) == 1 and not member(words, context)
    return person(words, context) if is_a_name and words[0].key not in WORDS.clause else None


def relative(words: Words, context: Context) -> Filled | None:
    return Filled(spelled(words)) if len(words) == 1 and is_being(words[0].key) else None


def guest(words: Words, context: Context) -> Filled | None:
    """Only a capital letter tells a guest's name from any other word."""
    return person(words, context) if all(word.text.istitle() for word in words) else None


def people(words: Words, context: Context) -> Filled | None:
    """A list such as "Sam, Carol and me"; speech leaves out the commas."""
    for cut in range(1, min(len(words), 4)):
        rest = words[cut + (words[cut].key in WORDS.listing) :]
        rest = rest[has_any(rest[:1], WORDS.to) :]  # "A Sam ni a Carol".
        is_parted = len(rest) < len(words[cut:]) or words[cut - 1].pause
        first = (_listed if is_parted else member)(words[:cut], context)
        if first and rest and (others := people(rest, context)):
            return Filled([first.value, *others.value], doubt=first.doubt | others.doubt)
    one = _listed(words, context)
    return one and one._replace(value=[one.value])


def _listed(words: Words, context: Context) -> Filled | None:
    """Not any word may be a name here, or a list would swallow the end of the clause before it."""
    found = whom(words, context) if len(words) < 5 else None
    return found if found and not found.doubt else guest(words, context)


def is_member(name: str, context: Context) -> bool:
    return bool((words := split(name)) and member(words, context))
