"""What a German listener hears of names, places, counts and people."""

import pytest


@pytest.mark.parametrize(
    ("name", "place", "heard"),
    [
        ("meine Schlüssel", "am Haken", "Deine Schlüssel sind am Haken."),
        ("meinen Schlüssel", "an den Haken", "Dein Schlüssel ist am Haken."),
        ("die Koffer", "in den Schuppen", "Die Koffer sind im Schuppen."),
        ("mein roter schal", "an der garderobe", "Dein roter Schal ist an der Garderobe."),
        ("die Lupe", "ganz hinten im Schrank", "Die Lupe ist ganz hinten im Schrank."),
        ("meine Überweisung", "in die Mappe", "Deine Überweisung ist in der Mappe."),
        ("die Lupe", "direkt neben der Tür", "Die Lupe ist direkt neben der Tür."),
    ],
)
def test_a_report_is_read_back_in_good_german(helga, name, place, heard):
    assert helga.put(name, place).speech.endswith(heard)


def test_a_plural_that_only_its_determiner_shows_is_the_same_thing_for_everybody(home, helga):
    saved = helga.put("meine Schlüssel", "am Haken").item_id
    assert helga.locate("mein Schlüssel").item_id == saved
    assert "Helga's keys were" in home.add("Ruth").locate("Helga's keys").speech


def test_packaging_is_a_unit_that_each_listener_hears_in_their_language(home, helga):
    helga.put("4 Dosen Thunfisch", "in der Speisekammer")
    assert "vier Dosen" in helga.locate("Thunfisch").speech
    assert "four tins" in home.add("Ruth").locate("the tuna").speech


@pytest.mark.parametrize("name", ["Ruths Weihnachtsgeschenk", "ruths weihnachtsgeschenk"])
def test_a_present_for_somebody_does_not_become_one_from_them(home, helga, name):
    ruth = home.add("Ruth")
    assert "Ruths Weihnachtsgeschenk ist im Keller" in helga.put(name, "im Keller").speech
    assert ruth.locate("the Christmas present").status == "not_found"
