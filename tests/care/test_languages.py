"""Care's rules that read words hold in Spanish and German, and between languages."""

from decimal import Decimal

import pytest
from django.utils import translation

from access.errors import Invalid, Question
from care.language.repeats import read_repeat, recurrence_of
from care.language.words import is_about_buying, mentions
from care.limits import checked_amount
from care.models import Entry
from care.recurrence import WEEKDAYS, Recurrence
from care.services.spending import avoid, set_ceiling
from tests.care.steps import note, search


def speaks(person, code):
    person.member.language = code
    person.member.save()


@pytest.mark.database
def test_a_note_is_found_by_stems_and_by_its_own_words_in_any_language(alex):
    written = {
        "es": "Revisaron los radiadores y Pat bought milk.",
        "de": "Die Häuser haben neue Heizungen.",
        "en": "The boiler was serviced.",
    }
    for code, text in written.items():
        speaks(alex, code)
        note(alex, text)
    for code, query, found in [
        ("es", "¿Cuándo se revisó el radiador?", "es"),
        ("es", "Heizungen", "de"),
        ("es", "boilers", "en"),
        ("de", "Wann kam die Heizung ins Haus?", "de"),
        ("de", "radiadores", "es"),
        ("en", "revisaron", "es"),
        ("en", "bought", "es"),
    ]:
        speaks(alex, code)
        assert search(alex, query).data.text == written[found], query
    speaks(alex, "es")
    assert search(alex, "radio").status == "not_found"


def test_a_purchase_waits_if_the_avoid_list_may_be_in_another_language(alex, carol):
    def status(what):
        return alex.confirming("request_purchase", what=what, price=2).data.task_status

    set_ceiling(carol.viewer(), amount=20)
    speaks(alex, "es")
    assert status("ruibarbo") == "approved"
    avoid(carol.viewer(), name="quince", reason="An allergy")
    assert status("membrillo") == "awaiting_approval"
    speaks(alex, "en")
    assert status("tea") == "approved"


@pytest.mark.parametrize("code", ["es", "de"])
@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("12,50 €", "12.50"),
        ("12.50", "12.50"),
        ("1.200 Euro", "1200"),
        ("1,200", "1200"),
        ("1.200,5", "1200.50"),
        (1.2, "1.20"),
    ],
)
def test_an_amount_is_never_read_as_less_than_it_may_be(code, written, meant):
    with translation.override(code):
        assert checked_amount(written, what="price") == Decimal(meant)


@pytest.mark.parametrize("written", ["1,2,3", "12,5000", "0,125", "-3", "mil"])
def test_an_unclear_amount_is_refused(written):
    with translation.override("es"), pytest.raises(Invalid):
        checked_amount(written, what="price")


@pytest.mark.parametrize(
    ("code", "said", "rest", "rule"),
    [
        ("es", "regar todos los días", "regar", Recurrence("daily")),
        ("es", "regar cada tres días", "regar", Recurrence("daily", 3)),
        ("es", "regar los miércoles y sábados", "regar", Recurrence("weekly", 1, WEEKDAYS[2::3])),
        ("es", "regar de lunes a viernes", "regar", Recurrence("weekly", 1, WEEKDAYS[:5])),
        ("es", "pagar el día 5 de cada mes", "pagar", Recurrence("monthly", day_of_month=5)),
        ("es", "ir el último lunes del mes", "ir", Recurrence("monthly", 1, ("monday",), -1)),
        ("es", "regar el lunes", "regar el lunes", None),
        ("es", "preguntar si viene cada lunes", "preguntar si viene cada lunes", None),
        ("de", "täglich Blumen gießen", "Blumen gießen", Recurrence("daily")),
        ("de", "Füße alle fünf Tage ölen", "Füße ölen", Recurrence("daily", 5)),
        ("de", "jeden zweiten Montag saugen", "saugen", Recurrence("weekly", 2, ("monday",))),
        ("de", "mittwochs und samstags saugen", "saugen", Recurrence("weekly", 1, WEEKDAYS[2::3])),
        ("de", "am 5. jedes Monats zahlen", "zahlen", Recurrence("monthly", day_of_month=5)),
        ("de", "am Montag saugen", "am Montag saugen", None),
    ],
)
def test_a_repeat_is_read_from_a_chore(code, said, rest, rule):
    with translation.override(code):
        assert read_repeat(said, None) == (rest, rule)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("es", "regar dos veces por semana"),
        ("es", "regar cada ocho horas"),
        ("es", "regar cada veinte días"),
        ("es", "regar todos los días menos el domingo"),
        ("es", "regar un día sí y otro no"),
        ("de", "zweimal täglich lüften"),
        ("de", "alle paar Tage lüften"),
        ("de", "jeden Tag außer Sonntag lüften"),
    ],
)
def test_a_repeat_that_cannot_be_kept_is_asked_about(code, said):
    with translation.override(code), pytest.raises(Question):
        read_repeat(said, None)


def test_days_are_taken_in_the_language_and_as_the_tools_name_them():
    with translation.override("de"):
        assert recurrence_of(weekdays=["Mittwoch", "monday"]).weekdays == ("monday", "wednesday")


@pytest.mark.parametrize(
    ("code", "purchase", "listed", "is_stopped"),
    [
        ("es", "una bolsa de nueces", "nuez", True),
        ("es", "galletas saladas", "sin sal", True),
        ("es", "crema de maní", "peanuts", True),
        ("es", "zumo de pomelo", "Grapefruit", True),
        ("es", "una sartén", "peanuts", False),
        ("de", "Erdnussbutter", "Erdnüsse", True),
        ("de", "Vollmilchschokolade", "leche", True),
        ("de", "sechs Eier", "eggs", True),
        ("de", "einen Eimer", "Ei", False),
        ("en", "peanut butter", "cacahuetes", True),
        ("en", "a frying pan", "bread", False),
    ],
)
def test_the_avoid_list_holds_between_languages(code, purchase, listed, is_stopped):
    with translation.override(code):
        assert mentions(purchase, listed) == is_stopped


@pytest.mark.parametrize(
    ("code", "chore", "is_buying"),
    [
        ("es", "ir al súper y comprar nueces", True),
        ("es", "no comprar nueces", False),
        ("es", "tirar las nueces", False),
        ("de", "auf dem Heimweg Nüsse besorgen", True),
        ("de", "keine Nüsse kaufen", False),
        ("de", "die Nüsse wegwerfen", False),
    ],
)
def test_a_chore_about_buying_is_checked_as_a_purchase(code, chore, is_buying):
    with translation.override(code):
        assert is_about_buying(chore) == is_buying


@pytest.mark.parametrize(
    ("kind", "stored"),
    [
        ("rescheduled", "Sam was busy"),
        ("handed_over", "Sam took over from Alex"),
        ("requested", '"the tap drips" was verified'),
        ("refused", "the avoid list has eggs: a rash"),
        ("reworded", 'it said "bins"'),
        ("came_back", "it repeats daily"),
        ("shift_passed", "the shift"),
    ],
)
def test_a_reason_as_it_is_stored_is_read_in_another_language(kind, stored):
    entry = Entry(kind=kind, what=stored, why=stored, hand_over_id="any")
    assert (entry.subject, entry.reason) == (stored, stored)
    with translation.override("de"):
        assert (entry.subject, entry.reason) != (stored, stored)
