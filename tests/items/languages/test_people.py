"""Presents, secrets and relatives in Spanish and German."""

import pytest


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("es", "el regalo de Jürgen|mi regalo para Jürgen|regalo de cumpleaños de Jürgen"),
        ("es", "la tarta sorpresa de Jürgen|el regalo para el cumpleaños de Jürgen"),
        ("es", "el detallito de don Jürgen"),
        ("de", "Jürgens Geschenk|das Weihnachtsgeschenk für Jürgen|Jürgens Überraschungstorte"),
        ("de", "das Geschenk für Jürgens Geburtstag"),
    ],
)
def test_a_present_is_its_givers_secret(speakers, code, names):
    giver, recipient = speakers(code)
    for name in names.split("|"):
        reply = giver.put(name, "Garage", new_item=True)
        assert (reply.data.owner, reply.data.visibility) == ("Rosa", "private"), name
        assert giver.locate(name).item_id == reply.item_id
        assert recipient.locate(name).status == "not_found"


@pytest.mark.parametrize(
    ("code", "secrets", "plain"),
    [
        (
            "en",
            "hidden in the wardrobe|in the wardrobe, it's a surprise|in the loft, don't tell anyone"
            "|in the shed so nobody finds it|in the tin (confidential)|in the tin, between us",
            "in the wardrobe, top shelf|in the secretary desk|on the phone table",
        ),
        (
            "es",
            "escondido en el armario|en el armario, es una sorpresa|en la lata, no se lo digas"
            "|donde nadie mira|hidden in the wardrobe",
            "en el armario, arriba|en el secreter|en la secretaría",
        ),
        (
            "de",
            "im Schrank versteckt|im Schrank, es ist eine Überraschung|im Keller, sag es keinem"
            "|im Geheimfach|in der Dose, bitte nicht weitersagen|hidden in the wardrobe",
            "im Schrank, ganz oben|im Sekretär|unter unserem Bett",
        ),
        (
            "es",
            "en el desván, escondido de Jürgen|en el armario lejos de Jürgen"
            "|donde Jürgen no lo vea|en el garaje para el cumpleaños de Jürgen"
            "|en el sótano para que él no lo vea|en el desván, que no lo sepa mamá",
            "en el cuarto de Jürgen|con Jürgen|debajo de la cama de Jürgen|en casa de mi madre",
        ),
        (
            "de",
            "im Keller, vor Jürgen versteckt|im Schrank für Jürgens Geburtstag"
            "|im Keller, wo er es nicht findet|hinter Jürgens Rücken|im Keller für Omas Fest",
            "in Jürgens Zimmer|bei Jürgen|unter dem Bett von Jürgen|in Omas Schrank",
        ),
    ],
)
def test_a_place_that_speaks_of_somebody_is_asked_about(speakers, code, secrets, plain):
    one, _ = speakers(code)
    for place in secrets.split("|"):
        assert one.put("Lego", place).status == "confirmation_required", place
    for place in plain.split("|"):
        assert one.put("Lego", place).item_id, place


@pytest.mark.parametrize(
    ("code", "nickname", "said"),
    [("es", "mamá", "las gafas de mi mamá"), ("de", "Oma", "Omas Brille")],
)
def test_a_relative_is_the_speakers_own(speakers, alex, code, nickname, said):
    one, other = speakers(code)
    saved = alex.put("my glasses", "in the hall").item_id
    one.report("nickname_added", "Alex", alias=nickname)
    assert one.locate(said).item_id == saved
    assert other.locate(said).item_id is None


@pytest.mark.parametrize(("code", "sister"), [("es", "mi hermana"), ("de", "meine Schwester")])
def test_two_peoples_sisters_are_two_borrowers(speakers, code, sister):
    one, other = speakers(code)
    one.put("Lego", "Garage")
    one.report("checked_out", "Lego", holder_id=sister)
    assert len(one.locate(holder_id=sister).data.items) == 1
    assert not other.locate(holder_id=sister).data.items


@pytest.mark.parametrize("titled", ["doña Rosa", "la señora Rosa", "la Sra. Rosa"])
def test_a_member_is_known_with_a_title_of_respect(speakers, titled):
    rosa, carer = speakers("es")
    glasses = rosa.put("mis gafas", "en la mesa").item_id
    assert carer.put(f"los lentes de {titled}", f"en el cuarto de {titled}").item_id == glasses
    assert carer.put(f"el regalo para {titled}", "en el garaje").item_id
    assert rosa.locate("el regalo").status == "not_found"
    assert carer.put("Lego", f"a escondidas de {titled}").status == "confirmation_required"
