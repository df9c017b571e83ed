"""The card for devices with a screen: one read-only MCP App, put together once at start."""

import base64
import hashlib
import re
from functools import cache
from pathlib import Path
from string import Template

from django.conf import settings
from django.utils import translation
from django.utils.html import escape, json_script
from django.utils.translation import gettext as _

from skill.card.labels import labels

EXTENSION = "io.modelcontextprotocol/ui"
MIME_TYPE = "text/html;profile=mcp-app"


def _source(name: str) -> str:
    return (Path(__file__).parent / name).read_text("utf-8")


def _policy_hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


_script = "".join(map(_source, ["../static/simulator/pictures.js", "content.js", "view.js"]))
_style = _source("card.css")

with translation.override(settings.LANGUAGE_CODE):
    HTML = Template(_source("card.html")).substitute(
        script=_script,
        style=_style,
        labels=json_script(labels(), "labels"),
        language=settings.LANGUAGE_CODE,
        waiting=escape(_("One moment…")),
    )
# Hosts cache by URI, so a changed card needs a new one.
URI = f"ui://custody/card-{hashlib.sha256(HTML.encode()).hexdigest()[:16]}.html"
#: The card's address in this release or any other.
ANY_URI = re.compile(r"ui://custody/card-[0-9a-f]{16}\.html")

#: What a content security policy must list to run this card, and no other inline code.
SCRIPT_HASH = _policy_hash(_script)
STYLE_HASH = _policy_hash(_style)


@cache
def words_in(language: str) -> dict[str, object]:
    """For a result's ``_meta``. One card serves everybody, so another language comes with it."""
    if language == settings.LANGUAGE_CODE:
        return {}
    with translation.override(language):
        return {"custody/words": {"language": language, "labels": labels()}}
