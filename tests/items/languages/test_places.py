"""Places in Spanish and German: as they are kept, found and heard."""

import pytest
from django.utils import translation

from items.language.places import spoken_place
from items.models import Event


def names_in(who, place):
    reply = who.locate(location=place)
    return sorted(reply.data.items or ())


def test_a_place_is_kept_whole_and_as_it_was_said(carmen, helga):
    for who, said, kept in [
        (carmen, "En el cajón de la cocina", "en el cajón de la cocina"),
        (carmen, "al garaje", "en el garaje"),
        (carmen, "mesilla", "en la mesilla"),
        (helga, "in meine rote Tasche", "in meiner roten Tasche"),
        (helga, "ins Regal", "im Regal"),
        (helga, "auf den Tisch", "auf dem Tisch"),
        (helga, "in seine Jacke", "in seiner Jacke"),
        (helga, "ich glaube in die Küche", "ich glaube in der Küche"),
        (helga, "Keller", "im Keller"),
    ]:
        who.put("Lego", said)
        assert Event.unscoped.latest("pk").location == kept


def test_what_is_no_place_is_asked_for(carmen, helga):
    for who, places in [
        (
            carmen,
            "en algún sitio, no estoy segura, no sé, no en el cajón, en el, ahí, "
            "en un lugar seguro",
        ),
        (helga, "irgendwo, ich bin mir nicht sicher, keine Ahnung, in der, an einem sicheren Ort"),
    ]:
        for place in places.split(", "):
            assert who.put("Lego", place).data.wanted == "location", place
    assert not Event.unscoped.exists()


def test_a_loan_or_a_loss_given_as_a_place_is_asked_about(carmen, helga):
    carmen.put("Lego", "en el garaje")
    for who, places in [
        (carmen, "lo tiene Pat, prestado a Pat, vendido, se ha perdido"),
        (helga, "an Pat verliehen, Pat hat es, verschenkt, verloren"),
    ]:
        for place in places.split(", "):
            assert who.put("Lego", place).status == "confirmation_required", place


def test_a_room_holds_what_anybody_put_there(alex, carmen, helga):
    alex.put("ladder", "in the kitchen")
    carmen.put("tijeras", "en el cajón de la cocina")
    helga.put("Hammer", "in der Küchenschublade")
    alex.put("radio", "in the lounge")
    carmen.put("manta", "en el salón")

    for who, kitchen, drawer, lounge in [
        (alex, "the kitchen", "the kitchen drawer", "the lounge"),
        (carmen, "la cocina", "en el cajón de la cocina", "el salón"),
        (helga, "in der Küche", "in der Schublade in der Küche", "im Wohnzimmer"),
    ]:
        assert names_in(who, kitchen) == ["Hammer", "ladder", "tijeras"]
        assert names_in(who, drawer) == ["Hammer", "tijeras"]
        assert names_in(who, lounge) == ["manta", "radio"]


def test_a_thing_goes_with_its_container_whoever_moves_that(alex, carmen, helga):
    carmen.put("la caja de herramientas", "en el sótano")
    alex.put("hammer", "in the toolbox")
    helga.put("der Werkzeugkasten", "in die Garage")
    assert names_in(alex, "the garage") == ["caja de herramientas", "hammer"]
    assert names_in(carmen, "el sótano") == []


@pytest.mark.parametrize(
    ("said_in", "place", "code", "listener", "heard"),
    [
        ("es", "en mi bolso", "es", "Ana", "en tu bolso"),
        ("es", "en mi bolso", "es", "Tom", "en el bolso de Ana"),
        ("es", "en mi bolso", "en", "Tom", "in Ana's handbag"),
        ("es", "en el bolso de Tom", "es", "Tom", "en tu bolso"),
        ("es", "conmigo", "es", "Ana", "contigo"),
        ("es", "conmigo", "de", "Tom", "bei Ana"),
        ("es", "en la mesilla", "de", "Tom", "auf dem Nachttisch"),
        ("es", "en el chisme junto a la puerta", "en", "Tom", "in the chisme next to the door"),
        ("es", "en la cartera", "en", "Tom", "in the cartera"),
        ("es", "al fondo del armario", "en", "Tom", "in the back of the cupboard"),
        ("es", "creo que en la cocina", "en", "Tom", "I think in the kitchen"),
        ("de", "im ersten Stock", "en", "Tom", "in the first Stock"),
        ("de", "in meiner Tasche", "de", "Ana", "in deiner Tasche"),
        ("de", "in meinem Mantel", "de", "Tom", "im Mantel von Ana"),
        ("de", "in der Küchenschublade", "es", "Tom", "en el cajón de la cocina"),
        ("en", "probably in the blue box", "de", "Tom", "wahrscheinlich in der blauen Kiste"),
        ("en", "on the shelf", "es", "Tom", "en el estante"),
        ("en", "in my coat pockets", "es", "Ana", "en tus bolsillos del abrigo"),
        ("en", "never use it with water", "es", "Tom", "never use it with water"),
    ],
)
def test_a_place_as_its_listener_hears_it(said_in, place, code, listener, heard):
    people = {"said_by": "Ana", "to_sayer": listener == "Ana", "listener": listener}
    with translation.override(code):
        assert spoken_place(place, said_in=said_in, **people) == heard


def test_an_answer_is_in_the_askers_words(alex, carmen):
    carmen.put("mis gafas", "en mi bolso")
    speech = alex.locate("Carmen's glasses").speech
    assert "glasses" in speech
    assert "handbag" in speech


@pytest.mark.parametrize(
    ("code", "said", "to_her", "to_others"),
    [
        ("es", "donde guardo el pan", "donde guardas el pan", "donde guarda Rosa el pan"),
        ("es", "donde yo siempre me siento", "siempre te sientas", "siempre se sienta Rosa"),
        ("es", "en la caja que me dio Pat", "que te dio Pat", "que le dio Pat"),
        ("es", "donde guardó Pat el pan", "donde guardó Pat el pan", "donde guardó Pat el pan"),
        ("de", "wo ich sitze", "wo du sitzt", "wo Rosa sitzt"),
        ("de", "wo ich lese am Fenster", "wo du liest am Fenster", "wo Rosa liest am Fenster"),
        ("de", "wo ich mich umziehe", "wo du dich umziehst", "wo Rosa sich umzieht"),
        ("de", "im Zimmer, in dem ich arbeite", "in dem du arbeitest", "in dem Rosa arbeitet"),
        ("de", "in der Dose, die ich gekauft habe", "du gekauft hast", "Rosa gekauft hat"),
    ],
)
def test_the_sayers_verb_is_turned_around(speakers, code, said, to_her, to_others):
    rosa, other = speakers(code)
    rosa.put("Lego", said)
    assert to_her in rosa.locate("Lego").speech
    assert to_others in other.locate("Lego").speech


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("colgada detrás de la puerta", "hanging behind the door"),
        ("a un lado del cajoncito", "next to the drawer"),
        ("en el clóset de la señora Pilar", "in Señora Pilar's wardrobe"),
        ("en la bolsa de Lupita", "in Lupita's bag"),
        (
            "en la balda de arriba de la estantería del salón",
            "on the top shelf of the living room bookcase",
        ),
    ],
)
def test_an_everyday_spanish_place_is_heard_in_english(alex, carmen, said, heard):
    carmen.put("Lego", said)
    assert heard in alex.locate("Lego").speech
