import pytest

from items.language.names import fold, heads_of
from items.language.ranking import Ranking, Saved, Strength
from tests.items.language.pairs import DIFFERENT, LOOK_ALIKES, pairs

EXPECTED = {
    Strength.SAFE: """
        sofa | couch; Christmas lights | xmas lights; closet key | wardrobe key
        stepladder | ladder; phone | smartphone; eyeglasses | glasses; BBQ tongs | barbecue tongs
    """,
    Strength.NEAR: """
        wallet | purse; flashlight | red torch; corkscrew | the thing for opening wine
        heart pills | heart tablets
    """,
    Strength.HINT: """
        soap bottle | blue dispenser; hand towel | white towel; tissue box | tissues
        pasta bowl | pastible; statue | trophy
        spare insulin pen | insulin pen; spare car keys | car keys; backup inhaler | inhaler
        other glasses | specs; second key | key; additional key | key; standby inhaler | inhaler
    """,
    None: """
        red flashlight | blue torch; flashlight | spare torch; glue stick | cane; red mug | red rug
        ibuprofen | painkillers; pills | aspirin tablets; prednisone | prednisolone
        car keys | spare car keys; inhaler | backup inhaler; key | second key
        car keys | house keys; Tim's hat | Tom's cap; ladder | the thing for peeling potatoes
    """,
}


def strength(saved, said, threshold=90):
    ranking = Ranking(said, threshold=threshold)
    ranking.heads_to_read([heads_of(saved)])
    name = Saved(fold(saved), heads_of(saved), saved)
    rank = ranking.of_names([name]).get(name)
    return rank and rank.strength


@pytest.mark.parametrize(
    ("saved", "said", "expected"),
    [(*pair, expected) for expected, text in EXPECTED.items() for pair in pairs(text)],
)
def test_each_signal_has_its_strength(saved, said, expected):
    assert strength(saved, said) == expected


def test_no_signal_answers_for_another_thing():
    both_ways = [way for pair in DIFFERENT + LOOK_ALIKES for way in (pair, pair[::-1])]
    assert [pair for pair in both_ways if strength(*pair) == Strength.SAFE] == []


@pytest.mark.parametrize(
    ("saved", "said"),
    pairs("walker | zimmer frame; hammer | tool; umbrella | the thing that keeps the rain off"),
)
def test_a_large_household_reads_the_heads_that_a_meaning_points_to(saved, said):
    heads = Ranking(said, threshold=90).heads_to_read(["xylophone", heads_of(saved)])
    assert heads == [heads_of(saved)]
