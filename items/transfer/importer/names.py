"""A row's names: the thing's own, whose it is, and its aliases."""

import textwrap
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from access.errors import Invalid
from access.models import Member
from access.text import MAX_TEXT_LENGTH, clean_text
from access.viewer import Viewer
from items.language import active_language, speaking
from items.language.names import fold, heads_of
from items.lookup.mentions import Whose, checked_name, readings, without_owner
from items.lookup.possessives import owned_name, possible_recipients_in, split_possessive
from items.services.names import MAX_ALIASES
from items.transfer.cells import one_line
from items.transfer.holdings import Languages
from items.transfer.importer import people
from items.transfer.importer.entries import Entry
from items.transfer.problems import quoted

_SHORTENED_LENGTH = 100


class Name(NamedTuple):
    text: str
    key: str
    #: Found along with the key, while the parse that they share is still cached.
    heads: str


def shortened(entry: Entry) -> Entry:
    """With a name that fits. The whole of it is kept in the notes."""
    if len(entry.name) <= MAX_TEXT_LENGTH:
        return entry
    lines = textwrap.wrap(entry.name[:MAX_TEXT_LENGTH], _SHORTENED_LENGTH)
    remark = _("Its name is too long, so it is shortened, and the whole of it is in the notes.")
    notes, remarks = (entry.name, *entry.notes), (*entry.remarks, remark)
    return replace(entry, name=lines[0].rstrip(",;: "), notes=notes, remarks=remarks)


def name_and_owner(
    viewer: Viewer, entry: Entry, is_own_export: bool
) -> tuple[Name, Member | None, bool]:
    """The name, the owner, and whether the row says who that is."""
    if is_own_export:
        owner, text = people.exported_owner(viewer, entry), entry.name
        if entry.owner and not owner and not people.is_an_id(entry.owner):
            text = owned_name(entry.owner, text)[:MAX_TEXT_LENGTH]
        return _name(viewer, text, owner, is_own_export), owner, True
    if entry.owner:
        owner = people.owner(viewer, entry.owner)
        return _name(viewer, entry.name, owner, is_own_export), owner, True
    name = _name(viewer, entry.name, None, is_own_export)
    # Reading a name as voice does is slow, and only these can say whose the thing is.
    said = one_line(entry.name)
    if not (active_language().people.MINE_OR_OURS.fullmatch(said) or split_possessive(said)):
        return name, None, False
    if possible_recipients_in(viewer.roster, name.text):
        # "Sam's birthday present" is not Sam's yet.
        return name, None, False
    mention = readings(viewer, said)[0]
    if mention.whose == Whose.THEIRS:
        return (
            Name(mention.name, mention.key, heads_of(mention.name)),
            people.only(list(mention.owners)),
            True,
        )
    owner = viewer.member if mention.whose == Whose.MINE else None
    return name, owner, mention.whose != Whose.UNSAID


def aliases(
    viewer: Viewer, entry: Entry, owner: Member | None, is_own_export: bool, languages: Languages
) -> tuple[Name, ...]:
    # Merging items can leave one with more.
    if len(entry.aliases) > MAX_ALIASES and not is_own_export:
        raise Invalid(_("An item can have up to %(count)s other names.") % {"count": MAX_ALIASES})
    names = []
    for alias in entry.aliases:
        with speaking(languages.of(alias)):
            names.append(_name(viewer, alias, owner, is_own_export))
    return tuple(names)


def _name(viewer: Viewer, cell: str, owner: Member | None, is_own_export: bool) -> Name:
    text = clean_text(one_line(cell), what="name")
    if not is_own_export:
        try:
            text = checked_name(text)
        except Invalid:
            text = ""
        text = without_owner(viewer, text, owner.pk) if owner else text
    if not (key := fold(text)):
        raise Invalid(_("%(cell)s is not a name that can be said.") % {"cell": quoted(cell)})
    return Name(text, key, heads_of(text))
