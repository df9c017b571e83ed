import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from items.categories import Category, category_of
from items.language import language_for
from items.language.paths import place_key
from items.language.places import parse_place


@pytest.mark.parametrize(
    ("name", "category"),
    [
        ("my car keys", Category.KEYS),
        ("key to the shed", Category.KEYS),
        ("set of keys", Category.KEYS),
        ("Allen key", Category.TOOLS),
        ("pair of reading glasses", Category.EYEWEAR),
        ("glass", Category.KITCHENWARE),
        ("wine glasses", Category.KITCHENWARE),
        ("iPhone 15 Pro", Category.PHONE),
        ("phone charger", Category.ELECTRONICS),
        ("charger for the phone", Category.ELECTRONICS),
        ("Sam’s WALLET", Category.WALLET),
        ("TV remote control", Category.REMOTE),
        ("bottle of pills", Category.MEDICINE),
        ("heart tablets", Category.MEDICINE),
        ("tablet", Category.ELECTRONICS),
        ("left hearing-aid", Category.HEARING_AID),
        ("hearing aid batteries", Category.ELECTRONICS),
        ("white cane", Category.MOBILITY_AID),
        ("certificate of insurance", Category.DOCUMENTS),
        ("hoodies", Category.CLOTHING),
        ("scarves", Category.CLOTHING),
        ("key lime pie", Category.GENERAL),
        ("monkey", Category.GENERAL),
        ("", Category.GENERAL),
    ],
)
def test_the_head_noun_decides(name, category):
    assert category_of(name) is category


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_any_name_has_a_category(name):
    assert category_of(name) in Category


HAZARDS = """
    ladder stool top atop above high shelf attic loft roof stairs basement balcony
    road street driveway car garage outside yard garden
    oven stove microwave fireplace heater radiator dishwasher
    bin trash garbage recycling knife sink drawer
"""


@pytest.mark.parametrize("category", Category)
def test_common_places_are_few_short_and_safe(category):
    places = language_for("en").suggestions.COMMON_PLACES[category]
    assert 3 <= len({place_key(place) for place in places}) == len(places) <= 5
    for place in places:
        assert parse_place(place) == place
        assert len(place.split()) <= 6
        assert set(place_key(place).split()).isdisjoint(map(place_key, HAZARDS.split()))
