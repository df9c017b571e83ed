"""Whatever is said in another language is read without a fault, and keeps its meaning."""

import random
from contextlib import suppress

import pytest

from items.language import language_for, speaking
from items.language.hearing import heard_name, name_to_say
from items.language.lexicon import lexicon_of
from items.language.names import display_name, fold, heads_of, is_same_name
from items.language.paths import place_key, read_path, wording_of
from items.language.places import UnusablePlace, parse_place, spoken_place
from items.language.quantities import everything_meant, numbered_names, split_count
from items.language.ranking import Ranking, Saved

CODES = ("en", "es", "de")
ODD = ["3", "1/0", "-20", "B", "Ana", "Anas", "Ana's", "dos", "drei", "xyzzy", ",", "(", "'", "\\1"]


def jumbles(code):
    language, rng = language_for(code), random.Random(code)
    lexicon = lexicon_of(language)
    nouns = [entry.word for entries in lexicon.entries.values() for entry in entries]
    small = sorted({*language.places.PREPOSITIONS, *lexicon.determiners, *language.syntax.LINKS})
    for _ in range(200):
        kinds = rng.choices([nouns, small, ODD, ["ß", "ñ", "💊", "键", "-"]], [8, 10, 3, 1], k=6)
        yield " ".join(rng.choice(words) for words in kinds[: rng.randint(1, 6)])


@pytest.mark.parametrize("code", CODES)
def test_every_name_can_be_chosen_in_every_language(code):
    for words in jumbles(code):
        with speaking(code):
            split_count(words), everything_meant(words), next(numbered_names(words), None)
            name = display_name(words)
            saved = Saved(fold(name), heads_of(name), name, code)
        for listener in CODES if saved.key else ():
            with speaking(listener):
                assert heard_name(name, code).text
                said = name_to_say(name, code)
                assert is_same_name(said, name, code)
                if fold(said):
                    Ranking(said, threshold=90).of_names([saved])


@pytest.mark.parametrize("code", CODES)
def test_every_place_can_be_heard_in_every_language(code):
    for words in jumbles(code):
        with speaking(code), suppress(UnusablePlace):
            place = parse_place(words)
            path = read_path(place, "Ana")
            assert path
            assert parse_place(place) == place
            for listener in CODES:
                with speaking(listener):
                    wording_of(path)
                    assert spoken_place(place, said_by="Ana", to_sayer=False, said_in=code)


@pytest.mark.parametrize(
    "places",
    [
        ("in the blue envelope", "en el sobre azul", "im blauen Umschlag"),
        ("in box 3 in the garage", "garaje, caja tres", "in der Garage in Kiste drei"),
        ("in the desk drawer", "en el cajón del escritorio", "in der Schreibtischschublade"),
        ("under Carmen's bed", "debajo de la cama de Carmen", "unter Carmens Bett"),
        ("in the coat pocket", "en el bolsillo del abrigo", "in der Manteltasche"),
    ],
)
def test_one_place_has_one_key(places):
    keys = set()
    for code, place in zip(CODES, places, strict=True):
        with speaking(code):
            keys.add(place_key(place))
    assert len(keys) == 1
