import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.utils import translation

import items.language
from access.kinship import is_kinship_word
from items.language import active_language, language_for
from items.language.files import load_words
from items.language.lexicon import lexicon_of
from items.language.names import fold, parse
from items.language.paths import place_key

FOLDER = Path(items.language.__file__).parent
ROOT = FOLDER.parents[1]
CODES = [path.parent.name for path in FOLDER.glob("*/lexicon.txt") if path.parent.name != "en"]
PARTS = "|".join(path.stem for path in (FOLDER / "en").glob("[a-z]*.*"))


def names_asked_for():
    """Each part and name, from "language.places.ROOMS" or a part that is kept in a variable."""
    for package in ("access", "items", "lostmode", "care", "planning", "skill"):
        for path in (ROOT / package).rglob("*.py"):
            code = re.sub(r'(?m)^from .*|"items\.language.*|`items.*', "", path.read_text())
            yield from re.findall(rf"language(?:\(\))?\.({PARTS})\.(\w+)", code)
            for part in re.findall(rf"\b({PARTS}) = (?:\w*language(?:\(\))?\.\1\n|_\1\(\))", code):
                yield from re.findall(rf"\b({part})\.([A-Z_]+)\b", code)


@pytest.mark.parametrize("code", CODES)
def test_a_language_has_every_name_that_the_code_asks_for(code):
    language, asked = language_for(code), set(names_asked_for())

    assert ("places", "ROOMS") in asked
    assert [
        (part, name) for part, name in asked if not hasattr(getattr(language, part), name)
    ] == []


@pytest.mark.parametrize("locale", ["en-gb", "fr", "..", None])
def test_a_locale_with_no_folder_of_its_own_is_read_as_english(locale):
    assert language_for(locale) is language_for("en")


@pytest.mark.parametrize("code", CODES)
def test_a_language_gives_only_names_that_are_read(code):
    code_text = " ".join(path.read_text() for path in ROOT.glob("[a-s]*/**/*.py"))
    names = [name for path in (FOLDER / code).glob("*.yaml") for name in load_words(path)]
    assert len(names) > 50
    assert [name for name in names if name not in code_text] == []


@pytest.mark.parametrize("code", CODES)
def test_a_lexicon_has_every_concept_and_finds_each_by_its_word(code):
    lexicon, shared = (lexicon_of(language_for(one)) for one in (code, "en"))
    assert lexicon.entries.keys() == shared.entries.keys()
    with translation.override(code):
        lost = [
            word
            for concept, entries in lexicon.entries.items()
            for word in (entry.word for entry in entries if not entry.is_adjective)
            if concept not in [form.entry.concept for form in parse(word).original.head.forms]
        ]
    assert lost == []


@pytest.fixture
def esperanto(tmp_path, monkeypatch):
    """Four small files, and no code."""
    for folder in ("en", "general"):
        (tmp_path / folder).symlink_to(FOLDER / folder)
    files = {
        "lexicon.txt": "ladder: eskalo\nbed: lito\nred: ruĝa i",
        "syntax.yaml": "DETERMINERS: {the: [la la]}",
        "places.yaml": "RELATIONS: !grouped {under: sub}",
        "people.yaml": "KIN: !words panjo",
    }
    (tmp_path / "eo").mkdir()
    for name, text in files.items():
        (tmp_path / "eo" / name).write_text(text, encoding="utf-8")
    monkeypatch.setattr(items.language, "_FOLDER", tmp_path)
    yield "eo"
    language_for.cache_clear()


def test_a_new_folder_of_data_is_a_language(esperanto):
    def readings():
        return fold("la ruĝa eskalo"), place_key("sub la lito"), is_kinship_word("Panjo")

    in_english = readings()
    assert in_english == ("larugaeskalo", "sub la lito", False)

    with translation.override(esperanto):
        assert active_language().code == esperanto
        assert readings() == ("redladder", "under bed", True)
    assert readings() == in_english


def test_english_loads_no_other_language():
    script = (
        "import sys; from items.language import lexicon, names, paths;"
        "from care.language import repeats, words; opened = [];"
        "sys.addaudithook(lambda event, about: event == 'open' and opened.append(str(about[0])));"
        "names.heads_of('my keys'); paths.read_path('in the shed');"
        "repeats.read_repeat('mop daily', None); words.mentions('nutty bread', 'nuts');"
        "assert {path.split('/')[-2] for path in opened if path.endswith('.yaml')} == {'en'};"
        "assert not [name for name in sys.modules if 'general' in name or 'text_to' in name];"
        "assert lexicon.lexicon_of.cache_info().currsize == 0"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


@pytest.mark.parametrize(
    ("code", "my", "others"),
    [
        ("en", "my", "our the"),
        ("es", "mi mis", "nuestro nuestra el la"),
        (
            "de",
            "mein meine meinen meinem meiner meines",
            "unser unsere unseren unserem unserer der die dem den",
        ),
    ],
)
def test_the_words_that_a_replay_reads_never_change(code, my, others):
    """They decide whether two loans are to one borrower, so a change would rewrite history."""
    people = language_for(code).people
    assert set(people.MY) == set(my.split())
    assert set(people.INTRODUCE) == {*my.split(), *others.split()} - {"meines"}
