import ast
import gettext
import re

import pytest
from django.conf import settings
from django.utils import translation

from access.agreement import Words, filled, in_every_form
from tests.support import ROOT

YOU = filled("{+you}{acc=dich|dat=dir|du}", {})
TRANSLATED = [code for code, _name in settings.LANGUAGES if code != "en"]
PACKAGES = ("access", "care", "custody_site", "items", "lostmode", "planning", "skill")
#: Those that the code gives. A catalogue declares the rest.
TRAITS = {"m", "f", "n", "plural", "person", "one"}
AGREEMENT = re.compile(r"\{[^{}]*[|=+][^{}]*\}|\{\}|\)s\[")


@pytest.mark.parametrize(
    ("template", "who", "expected"),
    [
        ("%(who)s {who.you=hast|hat}", YOU, "du hast"),
        ("%(who)s {who.you=hast|hat}", "Helga", "Helga hat"),
        ("bei %(who)s[dat]", YOU, "bei dir"),
        ("bei %(who)s[dat]", "Helga", "bei Helga"),
        ("{who.f who.plural=las|who.f=la|el}", Words("x", ["f"]), "la"),
        ("{who.you=contigo|con %(who)s}", "Ana", "con Ana"),
        ("{who.you=te }vi", "Ana", "vi"),
        ("%(who)s", "{a|b} %(who)s[dat] \\1", "{a|b} %(who)s[dat] \\1"),
    ],
)
def test_a_translation_chooses_by_its_values_and_leaves_their_text_alone(template, who, expected):
    assert filled(template, {"who": who}) == expected


def test_forms_and_traits_pass_through_a_phrase_and_a_link():
    only_you = in_every_form("<{}>".format, filled("{+who}nur %(who)s[*]", {"who": YOU}))
    assert filled("für %(who)s[acc]{who.you=!}", {"who": only_you}) == "für <nur dich>!"


def test_a_word_is_contracted_with_a_value_but_never_inside_one():
    with translation.override("es"):
        said = filled("de %(a)s y %(b)s", {"a": "el taladro", "b": "Inés: vitamina a el lunes"})
    assert said == "del taladro e Inés: vitamina a el lunes"


def catalogue(code):
    """Each translation, by its message as gettext keeps it."""
    entries = vars(gettext.translation("django", ROOT / "locale", [code]))["_catalog"]
    return [(key[0] if isinstance(key, tuple) else key, text) for key, text in entries.items()]


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_asks_only_about_traits_that_something_has(code):
    texts = "\n".join(text for _message, text in catalogue(code))
    declared = " ".join(re.findall(r"\{\+([^{}]*)\}", texts)).split()
    asked = re.findall(r"[{| ]\w+\.(\w+)(?=[\w. ]*=)", texts)
    assert "you" in asked
    assert set(asked) - TRAITS - set(declared) == set()


def filled_by_django():
    """The messages whose translations nothing but ``%`` will fill in."""
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        code = path.read_text(encoding="utf-8")
        if "gettext" not in code or "import filled" in code or "import Words, filled" in code:
            continue
        nodes = list(ast.walk(ast.parse(code)))
        names = {"gettext_lazy"} | {
            name.asname or name.name
            for node in nodes
            if isinstance(node, ast.ImportFrom) and node.module == "django.utils.translation"
            for name in node.names
        }
        for node in nodes:
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
                texts = [one.value for one in node.args if isinstance(one, ast.Constant)]
                yield from (*texts[:1], "\x04".join(map(str, texts[:2])))
    for path in (ROOT / "templates").rglob("*.*"):
        yield from re.findall(r'translate "([^"]*)"', path.read_text(encoding="utf-8"))


def test_only_the_wording_layer_is_given_translations_that_agree():
    entries = (entry for code in TRANSLATED for entry in catalogue(code))
    agreeing = {message for message, text in entries if AGREEMENT.search(text)}
    assert "the household" in agreeing
    assert agreeing & set(filled_by_django()) == set()
