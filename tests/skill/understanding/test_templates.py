import pytest

from skill.understanding.grammar import templates
from skill.understanding.parser import parse
from skill.understanding.words import split
from tests.skill.understanding.support import CONTEXT


@pytest.mark.parametrize("template", templates(), ids=lambda template: template.example)
def test_each_template_wins_its_example_against_the_whole_grammar(template):
    typed, spoken = template.example, template.example.lower().rstrip("?")
    # Only a capital letter tells a guest's name from any other word.
    for utterance in [typed] if "{guest}" in template.text else [typed, spoken]:
        meanings = parse(split(utterance), CONTEXT)
        assert [(one.act, one.template) for one in meanings] == [(template.act, template.text)]
