"""Names in Spanish and German, within a language and across them."""

import pytest

from access.models import Member
from items.models import Item


def test_the_same_name_in_another_form_is_the_same_thing(speakers):
    for code, pairs in {
        "es": [
            ("mis gafas", "mis lentes"),
            ("las llaves del coche", "la llave del carro"),
            ("el pañuelo rojo", "los panuelos rojos"),
            ("la caja número tres", "caja 3"),
            ("los theremines", "el theremin"),
        ],
        "de": [
            ("Das Hörgerät", "das Hoergeraet"),
            ("der Schlüssel vom Keller", "den Kellerschlüssel"),
            ("mein grüner Schal", "meinen grünen Schal"),
            ("die Bücher", "das Buch"),
        ],
    }.items():
        Member.unscoped.filter(name__in=["Rosa", "Jürgen"]).delete()
        Item.unscoped.all().delete()
        one, _ = speakers(code)
        for saved, said in pairs:
            first = one.put(saved, "Garage")
            assert one.put(said, "Hotel").item_id == first.item_id is not None, said


def test_two_peoples_things_of_one_name_are_two(speakers):
    rosa, jurgen = speakers("es")
    hers, his = rosa.put("mis pastillas", "en la mesa"), jurgen.put("mis pastillas", "en el baño")
    assert hers.item_id != his.item_id
    assert rosa.locate("las pastillas").item_id == hers.item_id
    assert jurgen.locate("las pastillas de Rosa").item_id == hers.item_id
    assert jurgen.locate("pastillas de rosa").item_id == hers.item_id
    assert rosa.put("sus pastillas", "en el coche").item_id != hers.item_id


def test_a_german_owner(helga, speakers):
    rosa, _ = speakers("de")
    saved = helga.put("mein Hörgerät", "auf dem Nachttisch").item_id
    assert helga.locate("Das Hörgerät").item_id == saved
    for said in ("Helgas Hörgerät", "das Hörgerät von Helga", "Helga's Hörgerät"):
        assert rosa.locate(said).item_id == saved


@pytest.mark.parametrize(
    ("code", "twins"),
    [
        ("es", "audífono izquierdo, audífono derecho, bolso rojo, bolso azul, bolsa roja"),
        ("es", "llave, llave de repuesto, campana, campaña, palo, pala, harina, flor"),
        ("de", "linkes Hörgerät, rechtes Hörgerät, Schlüssel, Ersatzschlüssel, Kuchen, Küchen"),
    ],
)
def test_twins_never_land_on_each_other(speakers, code, twins):
    one, _ = speakers(code)
    saved = {}
    for name in twins.split(", "):
        reply = one.put(name, "Garage")
        saved[name] = reply.item_id or one.put(name, "Garage", new_item=True).item_id
    assert len(set(saved.values()) - {None}) == len(saved)
    assert {name: one.locate(name).item_id for name in saved} == saved


def test_a_slip_is_asked_about(carmen):
    carmen.put("las gafas", "en la mesa")
    assert carmen.put("las gafaz", "en el sofá").data.options == ["gafas"]


def test_a_thing_is_found_and_reported_in_any_language(alex, carmen, helga):
    saved = carmen.put("mis gafas", "en la mesilla").item_id
    assert alex.locate("Carmen's glasses").item_id == saved
    assert alex.locate("Carmen's specs").item_id == saved
    assert alex.locate("Carmen's gafas").item_id == saved
    assert helga.put("Carmens Brille", "in die Küche").item_id == saved

    keys = alex.put("spare car keys", "in the hall").item_id
    assert carmen.put("la llave de repuesto del coche", "en el garaje").item_id == keys
    assert helga.locate("der Ersatzautoschlüssel").item_id == keys


def test_a_hidden_thing_is_absent_in_every_language(alex, carmen, helga):
    asked = [(alex, "Carmen's ring"), (alex, "anillo"), (helga, "der Ring")]
    before = [who.locate(name).speech for who, name in asked]
    assert carmen.put("mi anillo", "en el cajón", private=True).data.visibility == "private"
    assert [who.locate(name).speech for who, name in asked] == before


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        ("las pastillas", "pills"),
        ("el inhalador azul", "blue inhaler"),
        ("la cartera", "wallet"),
        ("la cartera", "handbag"),
        ("las pastillas", "medicine"),
        ("el pan", "pan"),
    ],
)
def test_a_medicine_a_loose_word_or_a_false_friend_is_asked_about(alex, carmen, saved, said):
    item_id = carmen.put(saved, "en la mesa").item_id
    for question in (alex.locate(said), alex.put(said, "in the hall")):
        assert (question.item_id, len(question.data.options)) == (None, 1)
    assert alex.put(question.data.options[0], "in the hall").item_id == item_id


def test_a_medicine_is_offered_in_the_words_that_were_saved(alex, carmen):
    carmen.put("mis pastillas", "en el baño")
    assert alex.locate("Carmen's pills").speech == "Do you mean Carmen's pastillas?"


def test_a_false_friend_with_no_plain_translation_can_still_be_chosen(alex, helga):
    item_id = helga.put("das Gift", "im Keller").item_id
    assert alex.locate("gift").data.options == ['"Gift"']
    assert alex.locate('"Gift"').item_id == item_id


def test_changing_language_loses_nothing(carmen):
    saved = carmen.put("mis gafas", "en la mesilla").item_id
    carmen.report("alias_added", "mis gafas", alias="las lupas viejas")
    Member.unscoped.filter(pk=carmen.member.pk).update(language="de")
    for said in ("meine Brille", "meine gafas", "lupas viejas", "die alte Lupe"):
        assert carmen.locate(said).item_id == saved


@pytest.mark.parametrize(
    ("code", "saved", "said"),
    [
        ("es", "mis gafas", "las gafas"),
        ("es", "el chisme", "mi chisme"),
        ("es", "llaves del coche", "las llaves del coche"),
        ("de", "mein Hörgerät", "das Hörgerät"),
    ],
)
def test_words_that_were_saved_as_english_are_still_found(alex, code, saved, said):
    item_id = alex.put(saved, "in the hall").item_id
    Member.unscoped.filter(pk=alex.member.pk).update(language=code)
    assert alex.locate(said).item_id == alex.put(said, "Garage").item_id == item_id


@pytest.mark.parametrize(
    ("code", "said", "name", "quantity", "unit"),
    [
        ("es", "treinta y dos pilas", "pilas", 32, None),
        ("es", "un kilo y medio de harina", "harina", 1.5, "kg"),
        ("de", "4 Dosen Thunfisch", "Thunfisch", 4, "tin"),
        ("de", "drei Schlüssel", "Schlüssel", 3, None),
        ("de", "ein halber Liter Milch", "Milch", 0.5, "l"),
    ],
)
def test_a_count_before_a_name(speakers, code, said, name, quantity, unit):
    speakers(code)[0].put(said, "Garage")
    item = Item.unscoped.get()
    assert (item.name, item.state.quantity, item.state.unit or None) == (name, quantity, unit)


def test_one_of_an_uncounted_plural_is_not_all_of_them(carmen):
    carmen.put("las tazas", "en la alacena")
    assert "una de las tazas" in carmen.report("checked_out", "una taza", holder_id="Pat").speech
    assert "en la alacena" in carmen.locate("las tazas").speech

    carmen.put("los platos", "en la alacena")
    assert carmen.report("gone", "un plato").data.wanted == "quantity"

    carmen.put("las tijeras", "en la alacena")
    carmen.report("checked_out", "una tijera", holder_id="Pat")
    assert carmen.locate("las tijeras").data.holder == "Pat"


def test_a_diminutive_is_offered_but_never_taken_for_the_plain_thing(carmen):
    carmen.put("la caja", "en el garaje")
    assert carmen.put("la cajita", "en la mesa").data.options == ["caja"]


@pytest.mark.parametrize(
    ("name", "heard"),
    [
        ("la yogurtera", "La yogurtera"),
        ("los palilleros", "Los palilleros"),
        ("el cubrebañera", "«cubrebañera»"),
    ],
)
def test_an_unlisted_noun_takes_an_article_only_if_its_ending_is_certain(carmen, name, heard):
    assert heard in carmen.put(name, "en la mesa").speech
