"""The reasons that Custody itself writes in the history.

An entry is hashed and exported, and read later by people of any language. So these are stored in
English, whoever caused them, and put into the reader's language when they are read. Stored
entries are recognised by these very words, so never reword one.
"""

import re

from django.utils.translation import gettext, gettext_noop

WAS_BUSY = gettext_noop("%(name)s was busy")
TOOK_OVER = gettext_noop("%(receiver)s took over from %(giver)s")
WAS_VERIFIED = gettext_noop('"%(problem)s" was verified')
IS_AVOIDED = gettext_noop("the avoid list has %(name)s: %(reason)s")
SAID_BEFORE = gettext_noop('it said "%(words)s"')
THE_SHIFT = gettext_noop("the shift")
#: The rule is English words too, so other languages say only that there is one.
REPEATS = "it repeats %(rule)s"
_REPEATS_UNSAID = gettext_noop("it repeats")


def translated(stored: str, message: str) -> str:
    """Words that were not made from this message, such as a person's own, stay as they are."""
    pattern = re.sub(r"%\\\((\w+)\\\)s", r"(?P<\1>.+?)", re.escape(message))
    match = re.fullmatch(pattern, stored)
    message = _REPEATS_UNSAID if message == REPEATS else message
    if match is None or (own := gettext(message)) == message:
        return stored
    return own % match.groupdict()
