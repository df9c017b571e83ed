import pytest

from items.naming import contradicts, likeness
from tests.items.naming.pairs import ASKS, DIFFERENT, LOOK_ALIKES, SHORTER, SOUNDS_SAME


def compare(said, saved, threshold=90):
    return likeness(said, saved, threshold=threshold)


def answers(match):
    return bool(match and (match.shorter_form or match.sounds_same))


@pytest.mark.parametrize(("saved", "said"), SHORTER)
def test_shorter_forms_answer_in_one_direction(saved, said):
    assert compare(said, saved).shorter_form
    assert not answers(compare(saved, said))


@pytest.mark.parametrize(("saved", "said"), SOUNDS_SAME)
def test_close_spellings_that_sound_the_same(saved, said):
    assert compare(said, saved).sounds_same
    assert not compare(said, saved, threshold=100).sounds_same


@pytest.mark.parametrize(("saved", "said"), ASKS)
def test_other_near_names_only_raise_a_question(saved, said):
    match = compare(said, saved)
    assert match
    assert not answers(match)


@pytest.mark.parametrize(("one", "other"), DIFFERENT)
def test_hard_differences_raise_no_question(one, other):
    assert compare(one, other) is None
    assert compare(other, one) is None


@pytest.mark.parametrize(("one", "other"), LOOK_ALIKES)
def test_look_alikes_never_answer_at_any_threshold(one, other):
    assert not answers(compare(one, other, threshold=0))
    assert not answers(compare(other, one, threshold=0))


def test_the_closer_name_scores_higher():
    names = ["screwdriver", "red screwdrivr", "box of screwdrivers"]
    first, second, third = (compare("screwdrivr", name).score for name in names)
    assert first > second > third


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("left hearing aid", "right hearing aid", True),
        ("10 mm socket", "13 mm socket", True),
        ("grey mug", "gray cup", False),
        ("red mug", "left mug", False),
        ("mug", "red mug", False),
    ],
)
def test_names_contradict_when_both_state_one_kind_of_mark(one, other, expected):
    assert contradicts(one, other) is expected
