"""The endings and articles of names, as a reply's sentence needs them."""

import pytest
from django.utils import translation

from access.agreement import in_form
from items.state import Holder
from items.wording.voice import Listener, Thing, Voice
from tests.conftest import NOW

PEOPLE = {"helga": "Helga", "klaus": "Klaus", "jo": "Jo"}
VOICE = Voice(Listener("jo", PEOPLE, NOW, NOW.tzinfo, max_words=25))


def cases(words):
    return ", ".join([words, *(in_form(words, frozenset([case])) for case in ("acc", "dat"))])


@pytest.mark.parametrize(
    ("name", "owner", "expected"),
    [
        ("roter Schal", None, "der rote Schal, den roten Schal, dem roten Schal"),
        ("roten Schal", "jo", "dein roter Schal, deinen roten Schal, deinem roten Schal"),
        ("neue Hörgerät", "jo", "dein neues Hörgerät, dein neues Hörgerät, deinem neuen Hörgerät"),
        ("lila Tasche", "helga", "Helgas lila Tasche, Helgas lila Tasche, Helgas lila Tasche"),
        ("alten Stühle", "klaus", "Klaus’ alte Stühle, Klaus’ alte Stühle, Klaus’ alten Stühlen"),
        ("Omas Ring", None, "Omas Ring, Omas Ring, Omas Ring"),
        ("Karton 4", None, "Karton 4, Karton 4, Karton 4"),
        ("Quorbel", "jo", "„Quorbel“ von dir, „Quorbel“ von dir, „Quorbel“ von dir"),
    ],
)
def test_a_german_name_in_each_case(name, owner, expected):
    with translation.override("de"):
        assert cases(VOICE.name(Thing(name, owner, language="de"))) == expected


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("meiner Schwester", "deine Schwester, deine Schwester, deiner Schwester"),
        ("meinem Nachbarn", "dein Nachbar, deinen Nachbarn, deinem Nachbarn"),
        ("meinen Kindern", "deine Kinder, deine Kinder, deinen Kindern"),
        ("der Putzfrau", "die Putzfrau, die Putzfrau, der Putzfrau"),
        ("dem neuen Gärtner", "der neue Gärtner, den neuen Gärtner, dem neuen Gärtner"),
        ("Frau Meier", "Frau Meier, Frau Meier, Frau Meier"),
    ],
)
def test_a_german_borrower_in_each_case_whichever_they_were_named_in(said, expected):
    with translation.override("de"):
        assert cases(VOICE.holder(Holder(name=said, language="de"), said_by="jo")) == expected


@pytest.mark.parametrize(
    ("name", "owner", "expected"),
    [
        ("gafas", "jo", "tus gafas"),
        ("cuadernos", "helga", "los cuadernos de Helga"),
        ("regalo de Klaus", "jo", "el regalo de Klaus"),
        ("zarandaja", None, "«zarandaja»"),
        ("zarandaja", "jo", "tu zarandaja"),
    ],
)
def test_a_spanish_name_has_an_article_only_if_its_gender_is_known(name, owner, expected):
    with translation.override("es"):
        assert VOICE.name(Thing(name, owner, language="es")) == expected
