"""Files keep each text's language, and a list imports in any language."""

import pytest
from django.utils import translation

from items.models import Alias, Item
from items.transfer.export import export_csv, export_json
from tests.items.transfer.importer import run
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
