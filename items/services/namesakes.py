"""Questions that keep a second thing of one name from overwriting the first."""

import re

from django.utils.translation import gettext as _

from access.errors import Question
from access.folding import fold_person, folded_words
from access.viewer import Viewer
from items.drafts import Draft
from items.language import active_language
from items.lookup.matches import equal_item
from items.lookup.possessives import my_name_for, owned_name
from items.models import Item
from items.replay import Kind
from items.state import Status

_MAX_SUGGESTED_WORDS = 6


def refuse_taken_name(viewer: Viewer, item: Item, draft: Draft) -> None:
    """For a thing said to be new. One that has gone leaves its name to its replacement."""
    if item.state.gone:
        return
    taken = _("I already know one by that name, so nothing changed.")
    suggestion = _suggestion(item, draft)
    if suggestion is None:
        ask = _("What shall I call this one?")
        raise Question(f"{taken} {ask}", wanted="item_name")
    ask = _('Shall I call this one "%(name)s", or something else?') % {"name": suggestion}
    raise Question(f"{taken} {ask}", (_with_owner(viewer, item, suggestion),), wanted="item_name")


def refuse_own_as_borrowed(viewer: Viewer, item: Item, draft: Draft) -> None:
    """Pat's ladder must not land on the household's, which giving it back would then remove."""
    state = item.state
    if not draft.lender or state.borrowing or state.status == Status.GONE:
        return
    lender = _telling_words(draft.lender)
    language = active_language()
    if set(lender) & set(map(language.grammar.without_possessive, folded_words(item.name))):
        return
    suggestion = _qualified(item, language.names.BORROWED)
    if len(suggestion.split()) <= _MAX_SUGGESTED_WORDS:
        ask = _('Shall I call this "%(name)s", or is it the same one?') % {"name": suggestion}
    else:
        ask = _("What shall I call this, or is it the same one?")
    taken = _("I already know one by that name.")
    question = Question(
        f"{taken} {ask}",
        (suggestion,),
        wanted="item_name",
        if_no={"confirmed": True},
    )
    viewer.agrees(question, item.pk, draft.lender)


def _suggestion(item: Item, draft: Draft) -> str | None:
    """A word of the new one's place that the old one's lacks, with the name: "garage ladder"."""
    names = active_language().names
    old_place = item.state.newest_place
    shared = set(folded_words(f"{item.name} {old_place.text if old_place else ''}"))
    words = [word for word in _telling_words(draft.location) if word.isalpha()]
    as_said = {fold_person(word): word.lower() for word in re.findall(r"\w+", draft.location)}
    if draft.kind == Kind.CHECKED_OUT:
        words.append(names.BORROWED if draft.lender else names.LENT)
    for word in [*reversed(words), *names.ORDINAL_QUALIFIERS]:
        name = _qualified(item, as_said.get(word, word))
        if word not in shared and len(word) > 1 and not equal_item(name, item.owner):
            return name if len(name.split()) <= _MAX_SUGGESTED_WORDS else None
    return None


def _qualified(item: Item, word: str) -> str:
    return str(active_language().names.QUALIFIED).format(word=word, thing=item.name)


def _telling_words(text: str) -> list[str]:
    says_nothing = active_language().places.SAYS_NOTHING
    return [word for word in folded_words(text) if word not in says_nothing]


def _with_owner(viewer: Viewer, item: Item, name: str) -> str:
    if item.owner_id is None:
        return name
    if item.owner_id == viewer.speaker_id:
        return my_name_for(name)
    return owned_name(viewer.roster.names[item.owner_id], name)
