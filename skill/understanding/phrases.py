"""Reads the name of a thing, or a place. Either is kept whole, or is not read at all."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby, pairwise, takewhile

from items.categories import Category, category_of
from items.language import active_language, cached_by_language, meaning
from items.language.names import fold
from items.language.quantities import everything_meant, numbered_names, several_names
from skill.understanding.context import Context
from skill.understanding.language import CLITIC, FOREIGN, GRAMMAR, NOUNS, SPELLINGS, WORDS
from skill.understanding.meaning import IT, THEM, Doubt, Filled, Standing
from skill.understanding.people import in_english, is_being, is_owner, members_in, person
from skill.understanding.words import Word, Words, has_any, keys, plain, spelled, split, stem

MAX_ITEMS = 6


def thing(words: Words, context: Context) -> Filled | None:
    """Its value is a list of names, since "my keys and wallet" is two things."""
    said = plain(words)
    if said in WORDS.it or said in WORDS.them:
        return Filled((IT if said in WORDS.it else THEM,), Standing.SAVED)
    if _starts_badly(words) or words[-1].key == CLITIC or everything_meant(spelled(words)):
        return None
    words = _standard(words)
    name, doubt = spelled(words), _doubt_in_name(words)
    if any(numbered_names(name)):
        return Filled((name,), Standing.FAMILIAR)  # The tool lists them, and asks first.
    if (doubt is not None or len(words) < 4) and context.saved.has_thing(name):
        return Filled((name,), Standing.SAVED)
    if doubt is None:
        return None
    is_listed = has_any(words, WORDS.joins) or "," in name
    names = several_names(name, is_known=context.saved.has_thing) if is_listed else []
    if any(_starts_badly(split(one)) for one in names):
        return None
    standings = [_standing(split(one), context) for one in names] or [_standing(words, context)]
    if None in standings or len(names) > MAX_ITEMS:
        return None
    if names and Standing.BARE in standings and not has_any(words, WORDS.joins):
        return None  # An aside before a comma is not the first of a list.
    if ("," in name and not names) or (names and Standing.BARE in standings):
        doubt |= Doubt.WORDING
    standing = min(one for one in standings if one is not None)
    if words[1:] and standing < Standing.FAMILIAR and context.saved.has_thing(spelled(words[:-1])):
        is_a_noun = (
            is_known_thing(words[-1:]) or could_hold(words[-1].key) or words[-1].key.isdigit()
        )
        is_a_noun |= GRAMMAR["head"] == "first" and words[-1].key in WORDS.describing
        doubt |= Doubt.NONE if is_a_noun else Doubt.NAME
    elif standing < Standing.SAVED and _runs_past_its_noun(words, context):
        doubt |= Doubt.NAME
    return Filled(tuple(names or [name]), standing, doubt | _doubt_in(words, doubt, context))


def taken(words: Words, context: Context) -> Filled | None:
    """A name that may end with where it was taken from: "la lámpara del salón"."""
    whole = thing(words, context)
    if (whole and whole.standing == Standing.SAVED) or head_is_in(words, WORDS.opened):
        return whole
    cuts = (at for at in range(1, len(words) - 1) if words[at].key in WORDS.before_an_owner)
    for at in cuts:
        origin, found = source(words[at + 1 :], context), thing(words[:at], context)
        if origin and found and words[at + 1].key in WORDS.determiners:
            return found._replace(doubt=found.doubt | origin.doubt)
    return whole


def _runs_past_its_noun(words: Words, context: Context) -> bool:
    """Where adjectives show by their endings, any other unknown word beside a noun is a stray."""
    endings = tuple(GRAMMAR["adjective_endings"])
    for at, (before, word) in enumerate(pairwise(words) if endings else ()):
        if before.key in WORDS.small or before.key in WORDS.before_the_head or before.key.isdigit():
            continue
        is_no_noun = GRAMMAR["capitals"] == "all" and before.text.istitle() and word.text.islower()
        if word.key in WORDS.small or word.key in WORDS.describing or len(word.key) == 1:
            continue
        if _is_a_landmark((word,)) and not (at and is_no_noun):
            continue
        if GRAMMAR["head"] == "first":
            is_listed = word.key in active_language().dictionary or word.text[:1].isupper()
            belongs = is_listed or word.key.removesuffix("s").endswith(endings)
        else:
            is_a_noun = (at and is_no_noun) or _is_a_landmark((before,))
            belongs = before.key.endswith(endings) and not is_a_noun
            belongs = belongs or before.key in WORDS.describing or is_owner(words, at, context)
        if not (belongs or is_being(before.key) or before.key in WORDS.lead_ins):
            return True
    return False


def _ends_in_a_verb(words: Words) -> bool:
    last = words[-1]
    is_a_noun = last.text[:1].isupper() or has_any(words[-2:-1], WORDS.articles | WORDS.genitives)
    is_like_one = words[1:] and not is_a_noun and re.fullmatch(GRAMMAR["verb_form"], last.key)
    return bool(is_like_one) and not _is_a_landmark((last,))


def _starts_badly(words: Words) -> bool:
    """A "book" may be a thing, but in "book a table" it is an order."""
    is_an_order = words[0].key in WORDS.orders and not (
        is_known_thing(words[:1]) and not has_any(words[1:2], WORDS.determiners)
    )
    return is_an_order or words[0].key in WORDS.never_first


def _standard(name: Words) -> Words:
    """Reads "me purse", "both of the remotes" and "my blessed phone"."""
    if name[2:] and name[0].key in WORDS.wholly:
        rest = name[1 + (name[1].key in WORDS.links) :]
        name = rest if rest[0].key in WORDS.definite else name
    usual = SPELLINGS["dialect"].get(name[0].key)
    if usual and name[1:] and name[1].key not in WORDS.articles:
        name = (Word(usual, usual), *name[1:])
    if name[2:] and name[0].key in WORDS.determiners and name[1].key in WORDS.epithets:
        name = name[:1] + name[2:]
    return name


def _doubt_in_name(words: Words) -> Doubt | None:
    """None if the words are no name. A clause that describes the thing is kept, with a doubt."""
    doubt, said = Doubt.NONE, keys(words)
    is_an_opening = said[0] in WORDS.clause or (
        said[0] in WORDS.relatives and has_any(words[1:2], WORDS.articles)
    )
    if is_an_opening or _ends_in_a_verb(words) or any(word.ends_a_sentence for word in words[:-1]):
        return None
    if plain(words[-2:]) in WORDS.within and has_any(words, WORDS.holding):
        said = said[:-2]  # "A bowl with a spoon in it".
    for at, key in enumerate(said[1:], 1):
        before = said[at - 1]
        if before in WORDS.determiners and key in WORDS.nouns_too | WORDS.linking - WORDS.links:
            continue
        restarts = key in WORDS.articles and before not in WORDS.before_a_determiner
        if (
            said[at + 1 : at + 2] == [CLITIC]
            and said[0] not in WORDS.determiners
            and before not in WORDS.joins | WORDS.links
            and not words[at - 1].text.istitle()
        ):
            return None  # "Wrapped Tom's jumper".
        if key in WORDS.relatives or (restarts and not words[at - 1].pause):
            is_described = at > 1 and said[0] in WORDS.determiners and len(said) - at > 1 + restarts
            is_one = is_described and not words[at - 1].pause and before not in WORDS.dangling
            return Doubt.WORDING if is_one and WORDS.breaks.isdisjoint(said[at + 1 :]) else None
        is_a_verb = before == CLITIC and key in WORDS.linking
        if (
            key in WORDS.clause
            or key in WORDS.breaks
            or is_a_verb
            or (doubt and key in WORDS.joins)
        ):
            return None
        is_part = before in WORDS.before_a_hyphen or (key in WORDS.to and before in WORDS.opened)
        if key in WORDS.prepositions | WORDS.origin and key not in WORDS.holding and not is_part:
            doubt = Doubt.WORDING
    is_label = said[1:] and (words[-1].text[:1].isupper() or plain(words[-2:]) in NOUNS.things)
    return doubt if is_label or said[-1] not in WORDS.dangling | WORDS.never_last else None


def _doubt_in(words: Words, doubt: Doubt, context: Context) -> Doubt:
    """Whether a name or a place hedges, hints at a secret, or mentions somebody."""
    if has_any(words, WORDS.secret) or (Doubt.WORDING in doubt and may_be_secret(words, context)):
        return Doubt.SECRET
    for at, _ in members_in(words, context):
        owns = is_owner(words, at, context)
        is_away = plain(words[max(at - 2, 0) : at]) in WORDS.avoiding
        if is_away or (owns and has_any(words[at + 2 :][-1:], WORDS.noticing)):
            return Doubt.SECRET
        if not owns or (at and words[at - 1].key in WORDS.meant_for):
            doubt |= Doubt.PERSON
    return doubt | Doubt.WORDING if has_any(words, WORDS.wary) else doubt


def may_be_secret(words: Words, context: Context) -> bool:
    """Of words that were not understood. It only chooses which question to ask."""
    named = (at for at, _ in members_in(words, context))
    is_named = any(keys(words[at + 1 : at + 2]) != [CLITIC] for at in named)
    others = WORDS.warning | WORDS.that_person - WORDS.them - WORDS.articles
    is_about_others = has_any(words, others) or any(map(is_being, keys(words)))
    is_about_knowing = is_about_others and has_any(words, WORDS.knowing)
    return is_named or is_about_knowing or has_any(words, WORDS.secret | WORDS.secretive)


def only_explains(words: Words, context: Context) -> bool:
    """Whether words left over are plainly a reason or a story, and so no idiom of secrecy.

    Idioms cannot all be listed, so it is the harmless words that must be recognised.
    """
    if pleads(words) or may_be_secret(words, context) or has_any(words, WORDS.listener):
        return False
    for part in parts_of(words):
        is_a_story = part[0].key in WORDS.explaining or plain(part[:2]) in WORDS.explaining
        # "Wrapped in a towel". One letter shows too little: "eso" ends as "dejó" does.
        is_past = part[0].key.endswith(tuple(end for end in WORDS.past_endings if end[1:]))
        after_a_verb = WORDS.prepositions | WORDS.determiners | WORDS.it | WORDS.joins
        is_a_story |= is_past and after_a_verb.issuperset(keys(part[1:2]))
        is_a_story |= WORDS.particles.issuperset(keys(part))
        is_a_story |= len(part) > 2 and part[-1].key.endswith(tuple(WORDS.ongoing))
        is_plain = not has_any(part[1:], WORDS.warning - WORDS.origin)
        # A noun by itself, or at the end of a saying such as "silence is gold", names no thing.
        is_named = part[0].key in WORDS.determiners and not has_any(part, WORDS.clause)
        is_named = is_named or has_any(part, WORDS.linking | WORDS.describing)
        is_about_things = could_hold(part[-1].key) or (is_named and is_known_thing(part[-1:]))
        if not (is_plain and (is_a_story or (is_about_things and not has_any(part, WORDS.near)))):
            return False
    return True


def parts_of(words: Words) -> list[Words]:
    """What stands between the pauses."""
    cuts = [0, *(at for at, word in enumerate(words[:-1], 1) if word.pause), len(words)]
    return [words[start:end] for start, end in pairwise(cuts)]


def pleads(words: Words) -> bool:
    """Whether any part starts as a plea for secrecy does: "and don't...", "keep that..."."""
    starts = (
        at + 1 for at, word in enumerate(words) if word.pause or word.key in WORDS.ends_a_clause
    )
    return any(plain(words[at : at + 2]) in WORDS.pleading for at in (0, *starts))


def _standing(name: Words, context: Context) -> Standing | None:
    if context.saved.has_thing(spelled(name)):
        return Standing.SAVED
    standing = _by_the_word_lists(name, context)
    is_doubted = standing is not None and standing < Standing.OWNED and len(name) <= 4
    if is_doubted and name[0].key in WORDS.definite and context.saved.has_thing_like(spelled(name)):
        return Standing.FAMILIAR
    return standing


def _by_the_word_lists(name: Words, context: Context) -> Standing | None:
    core, is_toy = _core(name), has_any(name, NOUNS.toys)
    noun, is_known = head(name), is_known_thing(name)
    if not is_known and not is_toy:
        is_somebody = is_being(noun.key) or members_in((noun,), context)
        is_no_noun = (
            noun.key.endswith(tuple(WORDS.not_noun_endings)) and noun.key not in WORDS.nouns_too
        )
        if is_somebody or is_no_noun or head_is_in(name, FOREIGN.landmarks | FOREIGN.body):
            return None
        if len(name) == 1 and noun.key.endswith(tuple(WORDS.ongoing)):
            return None
    if is_foreign(name) and not is_toy:
        return Standing.FOREIGN if name[1:] else None
    is_owned = name[0].key in WORDS.own or CLITIC in keys(name[:3])
    is_owned = is_owned or (bool(name[1:]) and is_owner(name, 0, context))
    is_definite = is_owned or name[0].key in WORDS.definite
    is_title = len(name) > 2 and name[-1].text.istitle() and name[-2].text.istitle()
    is_title = is_title and GRAMMAR["capitals"] != "all"
    is_a_work = has_any(name, FOREIGN.media) and (len(name) > 3 or not is_known)
    if (head_is_in(name, FOREIGN.awaited) and not is_toy) or is_bank_card(name):
        return Standing.BARE
    if ((is_title or is_a_work) and not is_owned) or head_is_in(name, FOREIGN.sometimes_things):
        is_likely = is_definite and (is_known or not (is_title or is_a_work))
        return Standing.DEFINITE if is_likely else Standing.BARE
    if is_known and is_definite and not head_is_in(name, FOREIGN.media):
        return Standing.FAMILIAR
    if is_owned:
        return Standing.OWNED
    return Standing.DEFINITE if is_known or (is_definite and core == name) else Standing.BARE


def _core(words: Words) -> Words:
    """Up to the head noun: "the key" of "the key to the shed"."""
    for at, word in enumerate(words[1:-1], 1):
        before = words[at - 1].key
        if word.key in WORDS.links and stem(before) in NOUNS.measures:
            return _core(words[at + 1 :])
        ends = (WORDS.linking, WORDS.relatives, WORDS.articles, WORDS.genitives)
        is_joined = word.key in WORDS.compounding or before in WORDS.compounding
        is_joined = is_joined or before in WORDS.determiners or before in WORDS.before_a_hyphen
        if not is_joined and any(word.key in some for some in ends):
            return words[:at]
    return words


def _up_to_head(words: Words) -> Words:
    core = _core(words)
    if GRAMMAR["head"] == "last":
        return core
    for at, word in enumerate(core, 1):
        is_before = word.key in WORDS.determiners or word.key in WORDS.before_the_head
        if not (is_before or word.key.isdigit()):
            return core[:at]
    return core


def head(words: Words) -> Word:
    return _up_to_head(words)[-1]


def head_is_in(words: Words, nouns: Collection[str]) -> bool:
    return any(form in nouns for form in _head_forms(words))


@cached_by_language
def _head_forms(words: Words) -> tuple[str, ...]:
    *modifiers, noun = keys(_up_to_head(words))
    if modifiers and noun.isdigit() and len(modifiers[-1]) > 1:
        noun = modifiers.pop()
    if GRAMMAR["noun_ending"]:
        return _forms(noun)
    return tuple(active_language().grammar.noun_forms(modifiers, noun))


@cached_by_language
def _forms(key: str) -> tuple[str, ...]:
    """A closed compound, such as "Küchenschublade", is a kind of its last part."""
    starts = range(3, len(key) - 3) if GRAMMAR["compounds"] == "closed" else ()
    tails = [key[start:] for start in starts]
    return key, stem(key), *tails, *(stem(tail) for tail in tails if stem(tail)[3:])


def is_known_thing(words: Words) -> bool:
    if any(head_is_in(words, some) for some in (NOUNS.things, NOUNS.consumables, NOUNS.containers)):
        return True
    core = _core(words)
    if in_english(noun := head(words).key) and meaning.is_thing(fold(noun)):
        return not is_being(noun)
    # An alarm may be another service's, but a smoke alarm is a thing.
    is_compound = core[1:] and core[-2].key not in WORDS.determiners
    if is_compound and meaning.is_thing(fold(spelled(core[-2:]))):
        return True
    return category_of(spelled(core)) != Category.GENERAL


def is_used_up(name: str) -> bool:
    """Taking or having such a thing is no loan."""
    is_listed = head_is_in(split(name), NOUNS.consumables | NOUNS.not_lent)
    return is_listed or category_of(name) == Category.MEDICINE


def is_bank_card(words: Words) -> bool:
    return head_is_in(words, FOREIGN.bank_cards) and not has_any(words, FOREIGN.other_cards)


def is_foreign(words: Words) -> bool:
    if has_any(words, FOREIGN.anywhere) or all(key.isdigit() for key in keys(words)):
        return True
    if is_known_thing(words):
        return has_any(words, FOREIGN.superlatives) and words[0].key not in WORDS.own
    is_abstract = stem(head(words).key).endswith(tuple(FOREIGN.endings))
    return is_abstract or head_is_in(words, FOREIGN.heads) or has_any(words, FOREIGN.superlatives)


def could_hold(key: str) -> bool:
    short_tail = key[3:][-3:] if GRAMMAR["compounds"] == "closed" else ""
    return not NOUNS.holders.isdisjoint((*_forms(key), short_tail, in_english(key)))


def mentions(words: Words, context: Context) -> Iterator[tuple[int, Filled]]:
    """The things that loose talk names, with where each starts."""
    end = 0
    for start, word in enumerate(words):
        has_clitic = keys(words[start + 1 : start + 2]) == [CLITIC]
        opens = has_clitic or word.key in WORDS.determiners
        if start < end or word.key in WORDS.pronouns or word.key in WORDS.clause:
            continue
        stop = start + 1
        while stop < min(len(words), start + 6) and not words[stop - 1].pause:
            key = words[stop].key
            is_joined = key == CLITIC or has_any(words[stop - 1 : stop + 1], WORDS.compounding)
            if not is_joined and (key in WORDS.never_first or key in WORDS.articles):
                break
            stop += 1
        # "My phone rang" starts with a thing, but "my phone bill" is another.
        others = FOREIGN.heads | FOREIGN.awaited | FOREIGN.sometimes_things
        shortest = stop if has_any(words[start + 2 : stop], others) else start + 1 + 2 * has_clitic
        found = [
            (one.standing, at, one)
            for at in range(shortest, stop + 1)
            if (one := thing(words[start:at], context))
            and (opens or one.standing == Standing.SAVED)
            and one.value not in ((IT,), (THEM,))
        ]
        if found:
            _, end, best = max(found, key=lambda one: one[:2])
            yield start, best


def _opening(words: Words) -> int | None:
    """Where the preposition stands, after any words such as "right" or "hanging"."""
    for at, word in enumerate(words[:4]):
        following = words[at + 1].key if words[at + 1 :] else ""
        is_a_way = word.key in WORDS.ways and following in WORDS.determiners
        if word.key in WORDS.prepositions or is_a_way:
            return at
        if word.key not in WORDS.lead_ins:
            break
    return None


def place(words: Words, context: Context) -> Filled | None:
    """Where a thing is: "on the hook by the door", "to the left of the sink", "upstairs"."""
    at = _opening(words)
    if at is None or (words[at].key in WORDS.to and not at and not _is_a_side(words[1:])):
        return None
    if words[at].key in WORDS.holding:
        keeper = person(words[at + 1 :], context) if words[at + 1 :] else None
        if keeper:
            return Filled(spelled(words), Standing.FAMILIAR, keeper.doubt)
        found = _whole_place(words, at, context)
        return found and found._replace(doubt=found.doubt | Doubt.WORDING)
    return _whole_place(words, at, context)


def destination(words: Words, context: Context) -> Filled | None:
    """Where a thing was taken: "to the shed", "into the loft"."""
    at = _opening(words)
    if at is None or words[at].key not in WORDS.motion:
        return None
    found = _whole_place(words, at, context)
    return (
        found._replace(doubt=found.doubt | Doubt.WORDING)
        if found and _goes_on(words, at)
        else found
    )


def _goes_on(words: Words, opening: int) -> bool:
    later = range(opening + 1, len(words))
    return any(words[at].key in WORDS.to and not _is_beside(words, at) for at in later)


def spot(words: Words, context: Context) -> Filled | None:
    """A place with or without its preposition."""
    if _opening(words) is not None:
        return place(words, context) or destination(words, context)
    is_a_noun = (words[0].key in WORDS.sides or not _starts_badly(words)) and plain(
        words
    ) not in WORDS.it | WORDS.them
    return _whole_place(words, -1, context) if is_a_noun else None


def source(words: Words, context: Context) -> Filled | None:
    """Where a thing came from. It may not be saved, so any unknown word raises a doubt."""
    found = spot(words, context)
    if found is None or found.standing != Standing.FAMILIAR or _opening(words) is not None:
        return None
    if _goes_on(words, 0):
        return None
    small = WORDS.determiners | WORDS.describing | WORDS.linking | WORDS.lead_ins | WORDS.owning
    is_listed = in_english(plain(words)) and not _runs_past_its_noun(words, context)
    is_known = all(
        word.key in small or could_hold(word.key) or is_known_thing((word,)) for word in words
    )
    is_sure = is_known or is_listed
    return Filled(found.value, doubt=found.doubt if is_sure else found.doubt | Doubt.WORDING)


def _is_a_side(words: Words) -> bool:
    return has_any(words[:3], WORDS.sides) and not any(
        could_hold(key) and key not in WORDS.sides for key in keys(words[:3])
    )


def _is_beside(words: Words, at: int) -> bool:
    """Whether this "to" or "from" places one thing by another, and tells of no movement."""
    before = words[at - 1].key
    return before in WORDS.lead_ins | WORDS.prepositions or _is_a_side(words[at + 1 :])


def _whole_place(words: Words, opening: int, context: Context) -> Filled | None:
    doubt, noun = _doubt_in_place(words, opening), words[opening + 1 :]
    if plain(words[:2]) in WORDS.whole_places and has_any(words[2:3], WORDS.prepositions):
        noun = words[3:]  # "Bei mir im Zimmer".
    while noun and noun[0].key in WORDS.linking and noun[0].key not in WORDS.whole_places:
        noun = noun[1:]
    if doubt is None or not (noun or words[opening].key in WORDS.whole_places):
        return None
    noun = noun or words
    if plain(words[:2]) in WORDS.not_openings or (
        words[opening].key in WORDS.to and noun[0].key in WORDS.orders
    ):
        return None
    if plain(noun) in WORDS.it | WORDS.pointers or noun[0].key in WORDS.clause | WORDS.joins:
        return None
    if has_any((noun[0], noun[-1]), WORDS.asking - WORDS.seeking - WORDS.clause):
        return None  # "In which drawer" asks.
    if noun[0].key in WORDS.near and len(noun) < 4:
        return None  # Nobody can go back to "this room".
    for part in parts_of(words)[1:]:
        is_placing = _opening(part) is not None or _is_a_landmark(part, or_a_thing=False)
        if (
            not is_placing
            or part[0].key in WORDS.it & WORDS.pronouns
            or has_any(part[1:2], WORDS.listener)
        ):
            return None  # The "lips sealed" of "in the tin, lips sealed" is no part of the place.
    named = tuple(takewhile(lambda word: word.key not in WORDS.relatives | WORDS.labelled, noun))
    if GRAMMAR["adjective_endings"]:
        runs_on = _runs_past_its_noun(named, context) or _has_a_stray_noun(named, context)
    else:
        runs_on = any(map(_trails_off, _noun_phrases(named)))
    doubt |= Doubt.SECRET if runs_on else Doubt.NONE
    if noun[-1].key in WORDS.tags_too and not has_any(words[-2:-1], WORDS.small | WORDS.describing):
        doubt |= Doubt.WORDING
    for link, part in _later_parts(noun):
        if not (_is_a_landmark(part) or members_in(part[-1:], context)):
            is_a_manner = link in WORDS.manner or members_in(part, context)
            doubt |= Doubt.SECRET if is_a_manner else Doubt.WORDING
    return Filled(spelled(words), _place_standing(noun), doubt | _doubt_in(words, doubt, context))


def _has_a_stray_noun(noun: Words, context: Context) -> bool:
    """A thing run on from a place, "el cajón pico cerrado", or an unknown "de extranjis"."""
    plain_words = WORDS.small | WORDS.describing
    for before, word in pairwise(noun):
        if word.key in plain_words or could_hold(word.key):
            continue
        if could_hold(before.key) and before.key not in plain_words:
            if is_known_thing((word,)):
                return True
        elif before.key in WORDS.compounding and word.text.islower():
            is_known = word.key in active_language().dictionary or _is_a_landmark((word,))
            if not (is_known or is_being(word.key) or members_in((word,), context)):
                return True
    return False


def _noun_phrases(words: Words) -> Iterator[Words]:
    """The telling words between each link and the next."""
    links = WORDS.linking | WORDS.joins
    plain_words = WORDS.small | WORDS.describing | WORDS.lead_ins | WORDS.stand_ins
    for _, phrase in groupby(words, lambda word: word.key in links):
        yield tuple(one for one in phrase if one.key[1:].isalpha() and one.key not in plain_words)


def _trails_off(phrase: Words) -> bool:
    """Whether it goes on past its noun, as "tin lips sealed" does and "tin lid" does not.

    Idioms of secrecy cannot all be listed, so it is the end of a place that must be recognised.
    """
    if len(phrase) < 2:
        return False
    said, is_a_name = keys(phrase), phrase[-1].text.istitle()
    noun = next((at for at, key in enumerate(said[:-1]) if could_hold(key)), None)
    if noun is not None and phrase[noun].text.islower():
        # A place could have ended there, so all that follows must be known to narrow it down.
        is_a_room = said[noun] in active_language().places.ROOMS and could_hold(said[-1])
        rest = phrase[noun + 1 + is_a_room :]
        return not all(could_hold(one.key) or _is_a_part(one) for one in rest)
    if could_hold(said[-1]) or is_a_name:
        return False
    return not all(map(_is_a_noun, phrase[1:] if noun is None else phrase))


def _is_a_part(word: Word) -> bool:
    return _is_a_noun(word) and not word.text.istitle()


def _is_a_noun(word: Word) -> bool:
    return _is_a_landmark((word,)) or meaning.is_known_thing(word.key)


def _later_parts(noun: Words) -> list[tuple[str, Words]]:
    """ "By the lamp" and "on the left" of "the desk by the lamp on the left"."""
    links = WORDS.prepositions | WORDS.meant_for | WORDS.origin | WORDS.manner
    cuts = [at for at, word in enumerate(noun) if at and word.key in links] + [len(noun)]
    return [(noun[at].key, noun[at + 1 : end]) for at, end in pairwise(cuts) if at + 1 < end]


def _is_a_landmark(part: Words, *, or_a_thing: bool = True) -> bool:
    """Unlike the end of "in the desk on the quiet"."""
    known = (WORDS.describing, NOUNS.about_town, WORDS.speaker - WORDS.articles)
    return has_any(part[-1:], WORDS.pronouns) or any(
        any(word.key in some for some in known)
        or word.key.isdigit()
        or could_hold(word.key)
        or (or_a_thing and is_known_thing((word,)))
        for word in part
    )


def _place_standing(noun: Words) -> Standing:
    holds = any(could_hold(key) for key in keys(noun))
    if head_is_in(noun, FOREIGN.not_places) or has_any(noun, FOREIGN.not_places) > holds:
        return Standing.FOREIGN
    if head_is_in(noun, FOREIGN.devices):
        return Standing.BARE
    if holds:
        return Standing.FAMILIAR
    if head_is_in(noun, NOUNS.about_town):
        return Standing.DEFINITE
    if is_foreign(noun) or is_bank_card(noun) or head_is_in(noun, FOREIGN.body | NOUNS.consumables):
        return Standing.FOREIGN
    if is_known_thing(noun):
        return Standing.OWNED
    is_definite = noun[0].key in WORDS.determiners or CLITIC in keys(noun)
    return Standing.DEFINITE if is_definite else Standing.BARE


def _doubt_in_place(words: Words, opening: int) -> Doubt | None:
    """None if the words run on into something else. A clause that describes the place is kept."""
    if _ends_in_a_verb(words):
        return None
    doubt, said = Doubt.NONE, [*keys(words), ""]
    for at in range(max(opening + 1, 1), len(words)):
        key, before, following, pause = said[at], said[at - 1], said[at + 1], words[at - 1].pause
        noun = following if key in WORDS.determiners else key
        is_placing = noun in WORDS.describing | WORDS.lead_ins or could_hold(noun)
        if key in WORDS.relatives and before not in WORDS.before_a_determiner and not pause:
            rest = words[at + 1 :]
            is_one = rest and not any(word.pause for word in words[at:-1])
            return Doubt.WORDING if is_one and not has_any(rest, WORDS.ends_a_clause) else None
        if before in WORDS.linking and (key in WORDS.pronouns or key in WORDS.speaker):
            continue
        if key in WORDS.ending and not (before in WORDS.determiners and key in WORDS.nouns_too):
            return None
        if before == CLITIC and key in WORDS.prepositions and following in WORDS.determiners:
            return None  # "Sam's in the dark" is a clause.
        if words[at - 1].ends_a_sentence and key not in WORDS.prepositions:
            return None
        is_noun_next = following in WORDS.determiners | WORDS.describing or could_hold(following)
        if key in WORDS.joins | WORDS.to and at > opening + 1 and not _is_beside(words, at):
            is_compound = key in WORDS.joins and any(map(could_hold, said[at + 2 : at + 3]))
            if not (is_noun_next or (following and is_known_thing(words[at + 1 : at + 2]))):
                if not is_compound:
                    return None  # "And went to bed", "to cool".
                doubt |= Doubt.WORDING  # "The odds and ends drawer".
            is_pair = has_any(words[:at], WORDS.between) or following not in WORDS.determiners
            doubt |= Doubt.NONE if is_pair or key in WORDS.to else Doubt.WORDING
        is_moving = key in (WORDS.motion - WORDS.to) | WORDS.origin and not _is_beside(words, at)
        restarts = key in WORDS.articles and before not in WORDS.before_a_determiner and not pause
        is_apart = pause and key not in WORDS.linking and not is_placing
        if is_moving or is_apart or (restarts and following):
            doubt |= Doubt.WORDING
    is_label = len(words) > 2 and len(words[-1].key) == 1 and said[-3] not in WORDS.linking
    is_label = is_label or (said[-2] in WORDS.stand_ins and has_any(words[-2:-1], WORDS.describing))
    return doubt if is_label or said[-2] not in WORDS.dangling else None
