import re
from dataclasses import replace
from itertools import cycle

import pytest
from django.utils import translation

from access.folding import fold_note
from items.language import language_for, speaking
from skill.understanding import State, hear
from skill.understanding.clauses import divide
from skill.understanding.context import Loan, OpenTask, Saved
from skill.understanding.grammar import templates
from skill.understanding.language import folder_of
from skill.understanding.meaning import REPORTS
from skill.understanding.words import split
from tests.skill.understanding.support import STOCKED

HIDING = {"private", "hidden_from"}
TASKS = {
    "es": ("sacar la basura", "regar las plantas", "una tetera"),
    "de": ("den Müll rausbringen", "die Pflanzen gießen", "ein Wasserkocher"),
}


class Translated(Saved):
    """What the English examples take to be saved, in the other languages."""

    def __init__(self, code):
        self.tasks = list(map(OpenTask, TASKS[code], ("chore", "chore", "purchase")))

    def has_thing(self, name):
        return bool(re.fullmatch(r"((las?|d..) )?(pilas|tienda|batterien|zelt)", name.lower()))

    def loan_of(self, name):
        return Loan(None) if name.lower().endswith(("tienda", "zelt")) else None

    def has_kit(self, name):
        return fold_note(name).endswith(("natacion", "schwimmen"))

    def open_tasks(self):
        return self.tasks


@pytest.mark.parametrize("code", ["en", *TASKS])
def test_each_template_wins_its_example_against_the_whole_grammar(code):
    stocked = replace(STOCKED, saved=Translated(code)) if code in TASKS else STOCKED
    stocked, lost = replace(stocked, options=("my hat", "Sam's hat")), []
    with translation.override(code), speaking(code):
        for template in templates():
            context = replace(stocked, has_care=template.is_care, has_planning=template.is_planning)
            typed, spoken = template.example, fold_note(template.example).strip("¿?")
            # Only a capital letter tells a guest's name from any other word.
            for utterance in [typed] if "{guest" in template.text else [typed, spoken]:
                clauses = divide(split(utterance), context, {template.during})
                if template.text not in [one.template and one.template.text for one in clauses]:
                    lost.append(utterance)

    assert lost == []


@pytest.mark.parametrize(
    ("code", "added"),
    [("es", ["no", "quizá", "en secreto"]), ("de", ["nicht", "vielleicht", "heimlich"])],
)
def test_a_denial_a_hedge_or_a_secret_anywhere_in_a_report_stops_it_being_shared(code, added):
    context, shared = replace(STOCKED, saved=Translated(code)), []
    with translation.override(code):
        # Any word may be part of free text, and a denial leaves a second clause standing.
        reports = [
            fold_note(one.example).split()
            for one in templates()
            if one.act in REPORTS
            and not re.search("{(name|marking|contents|everything)", one.text)
            and not re.search(",| pero ", one.example)
        ]
        for said, word in zip(reports, cycle(added)):
            for at in range(len(said) + 1):
                utterance = " ".join([*said[:at], word, *said[at:]])
                call = hear(utterance, State(), context).call
                if call and call.act in REPORTS and not call.arguments.keys() & HIDING:
                    shared.append(utterance)

    assert len(reports) > 50
    assert shared == []


@pytest.mark.parametrize("code", TASKS)
@pytest.mark.parametrize("file", ["words", "nouns", "foreign", "grammar", "spellings", "speech"])
def test_a_language_has_each_list_and_reply_that_english_has(code, file):
    def shape(value, key=""):
        """The keys, and the placeholders of each reply."""
        if isinstance(value, dict) and file == "speech" and key != "said_back":
            return {name: shape(one, name) for name, one in value.items()}
        return set(re.findall(r"{[^{}:]*", value)) if isinstance(value, str) else None

    english, other = (folder_of(language_for(one)).read(file) for one in ("en", code))

    assert other.keys() == english.keys()
    assert shape(other) == shape(english)


def test_a_languages_files_are_not_read_until_it_is_heard():
    folder_of.cache_clear()
    hear("Where are my keys?", State(), STOCKED)
    assert folder_of.cache_info().currsize == 1

    with translation.override("de"):
        assert hear("Wo ist mein Hut?", State(), STOCKED).call.text("item_name") == "mein Hut"
    assert hear("Wo ist mein Hut?", State(), STOCKED).call is None
