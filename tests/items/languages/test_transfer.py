"""Files keep each text's language, and a list imports in any language."""

import pytest
from django.utils import translation

from items.models import Alias, Item
from items.transfer.export import export_csv, export_json
from tests.items.transfer.importer import exported, run
from tests.support.cast import Cast


def as_kept(household):
    items = Item.unscoped.filter(household=household)
    places = [(item.name, item.state.newest_place) for item in items]
    return (
        set(items.values_list("name", "key", "heads", "language", "written_key")),
        set(Alias.unscoped.filter(household=household).values_list("name", "key", "language")),
        {(name, place.text, place.meaning, place.language) for name, place in places},
    )


@pytest.mark.parametrize("export", [export_json, export_csv])
@pytest.mark.parametrize("code", ["en", "de"])
def test_an_export_keeps_its_languages_whoever_imports_it(home, alex, carmen, helga, export, code):
    carmen.put("las gafas", "en la mesilla")
    helga.put("die Brille", "in die Küchenschublade")
    helga.report("alias_added", "die Brille", alias="Nasenfahrrad")
    alex.put("hat", "in the hall")
    carmen.put("el martillo", "en el garaje")
    alex.put("hammer", "in the shed")
    other = Cast(language=code)

    with translation.override(code):
        run(other.alex, export(alex.viewer()))

    assert as_kept(other.household) == as_kept(home.household)


@pytest.mark.parametrize(
    ("code", "sheet", "places"),
    [
        (
            "es",
            "Objeto,Lugar\nlas gafas,Mesilla\nmartillo,Garaje > Caja 3\nmanta,in the loft",
            {"glasses": "en la Mesilla", "hammer": "en la Caja 3 en el Garaje"},
        ),
        (
            "de",
            "Gegenstand;Ort\nBrille;Nachttisch\nHammer;Keller > Kiste 3\nDecke;in the loft",
            {"glasses": "auf dem Nachttisch", "hammer": "in der Kiste 3 im Keller"},
        ),
    ],
)
def test_a_list_is_read_in_its_importers_language(speakers, code, sheet, places):
    with translation.override(code):
        run(speakers(code)[0], sheet)
    kept = {item.key: item.state.newest_place.text for item in Item.unscoped.all()}
    assert kept == {**places, "blanket": "in the loft"}


SHEETS = {
    "es": """Nombre;Habitación;Caja n.º;Cantidad;Unidades;Prestado a;Devolución;Caducidad;Privado
taladro;Garaje;;;;Pedro;25.01.2027;;no
gafas;Salón;;;;;;;sí
harina;Cocina;;2,5;kg;;;marzo de 2027;
tornillos;ídem;3;1.500;uds.;;;;
cuna;vendida;;;;;;;
Total;;;1.502,5;;;;;
Actualizado el 2 de enero;;;;;;;;
""",
    "de": """Gegenstand;Raum;Kiste Nr.;Anzahl;Einheit;Verliehen an;Rückgabe bis;MHD;Privat
Bohrmaschine;Garage;;;;Pedro;25.01.2027;;nein
Brille;Wohnzimmer;;;;;;;ja
Mehl;Küche;;2,5;kg;;;März 2027;
Schrauben;dto.;3;1.500;Stk.;;;;
Kinderbett;verkauft;;;;;;;
Gesamtsumme;;;1.502,5;;;;;
Stand: 02.01.2027;;;;;;;;
""",
}


@pytest.mark.parametrize("code", SHEETS)
@pytest.mark.parametrize("importing_in", ["own", "en"])
def test_a_sheet_as_excel_saves_it_there(clock, speakers, code, importing_in):
    person = speakers(code)[0]
    with translation.override(code if importing_in == "own" else importing_in):
        run(person, SHEETS[code].encode("cp1252"))
    kept = exported(person, "state", "quantity", "unit", "holder", "due", "use_by", "visibility")
    assert [kept.pop(line.partition(";")[0]) for line in SHEETS[code].splitlines()[1:6]] == [
        ("checked_out", None, None, "Pedro", "2027-01-25", None, "shared"),
        ("in_place", None, None, None, None, None, "private"),
        ("in_place", 2.5, "kg", None, None, "2027-03-31", "shared"),
        ("in_place", 1500, None, None, None, None, "shared"),
        ("gone", None, None, None, None, None, "shared"),
    ]
    assert not kept


@pytest.mark.parametrize(
    ("code", "sheet", "places"),
    [
        (
            "es",
            "Baño;Cuarto de invitados\npeine;manta",
            ["en el Baño", "en el Cuarto de invitados"],
        ),
        ("de", "Gästezimmer;Werkstatt\nDecke;Säge", ["im Gästezimmer", "in der Werkstatt"]),
        ("de", "Was;Wo\nKinderzimmer;\nBall;Regal", ["im Regal im Kinderzimmer"]),
        ("es", "Item,Location\nmanta,Armario\nsierra,Lent to Bob", ["None", "en el Armario"]),
    ],
)
def test_rooms_and_english_words_are_known_in_each_language(speakers, code, sheet, places):
    person = speakers(code)[0]
    with translation.override(code):
        run(person, sheet)
    assert sorted(map(str, exported(person, "location").values())) == places


@pytest.mark.parametrize("code", SHEETS)
def test_what_was_imported_is_found_in_every_language(clock, alex, carmen, helga, code):
    with translation.override(code):
        run({"es": carmen, "de": helga}[code], SHEETS[code].encode("cp1252"))
    assert "cocina" in carmen.locate("la harina").speech.lower()
    assert "Küche" in helga.locate("das Mehl").speech
    assert "kitchen" in alex.locate("flour").speech.lower()
