import pytest


@pytest.mark.parametrize(
    ("code", "thing", "place", "search"),
    [
        ("en", "the drill", "in the garage", "the search"),
        ("es", "el taladro", "en el garaje", "la búsqueda"),
        ("de", "die Bohrmaschine", "in der Garage", "die Suche"),
    ],
)
def test_the_last_change_can_be_called_by_its_kind(speakers, code, thing, place, search):
    rosa, _ = speakers(code)
    rosa.put(thing, place)
    assert rosa.report("undone", search).status == "not_found"

    rosa.call("start_lost_mode", item_name=thing)

    named = rosa.report("undone", search)
    assert (named.status, named.speech) == ("forbidden", rosa.report("undone", None).speech)
