"""Every message is translated and compiled. After a failure here, run `make messages`."""

import shutil
import subprocess

import polib
import pytest
from django.conf import settings

from tests.support import ROOT
from tests.support.installation import CUSTODY
from tests.support.proxy import missing

LANGUAGES = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
SOURCES = ("access", "care", "custody_site", "items", "lostmode", "planning", "skill", "templates")

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def catalogue(language, root=ROOT):
    return root / "locale" / language / "LC_MESSAGES" / "django.po"


def require_gettext():
    if not shutil.which("xgettext"):
        missing("GNU gettext is not installed")


def messages_in(path):
    return {(one.msgctxt, one.msgid, one.msgid_plural) for one in polib.pofile(path)}


@pytest.fixture(scope="module")
def messages_in_the_source(tmp_path_factory):
    """Gathered in a copy, because the command writes beside the files that it reads."""
    require_gettext()
    copy = tmp_path_factory.mktemp("source")
    for folder in SOURCES:
        shutil.copytree(
            ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("*.pyc", "data")
        )
    (copy / "locale").mkdir()
    command = [*CUSTODY, "makemessages", "--locale", "es", "--settings", "tests.settings"]
    subprocess.run(command, cwd=copy, check=True, capture_output=True)
    return messages_in(catalogue("es", copy))


def test_it_has_just_the_messages_of_the_source(language, messages_in_the_source):
    listed = messages_in(catalogue(language))
    assert messages_in_the_source - listed == set(), "missing"
    assert listed - messages_in_the_source == set(), "stale"


def test_every_message_is_translated(language):
    entries = polib.pofile(catalogue(language))
    assert [one.msgid for one in entries if not one.translated()] == []


def test_every_translation_has_its_messages_placeholders(language, tmp_path):
    require_gettext()
    command = ["msgfmt", "--check-format", "--output-file", tmp_path / "django.mo"]
    checked = subprocess.run([*command, catalogue(language)], capture_output=True, text=True)
    assert checked.stderr == ""
    # gettext compares them only for a message that has some.
    plain = [one for one in polib.pofile(catalogue(language)) if "python-format" not in one.flags]
    forms = [
        (one.msgid, text) for one in plain for text in [one.msgstr, *one.msgstr_plural.values()]
    ]
    assert [message for message, text in forms if "%(" in text] == []


def test_the_compiled_file_is_current(language):
    def translations(entries):
        return {(one.msgctxt, one.msgid): one.msgstr or one.msgstr_plural for one in entries}

    source = catalogue(language)
    compiled = polib.mofile(str(source.with_suffix(".mo")))
    assert translations(compiled) == translations(polib.pofile(source).translated_entries())
