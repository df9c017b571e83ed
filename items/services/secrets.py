"""Words that name somebody may be a secret from them, so their speaker is asked before they save.

No wording marks a secret. Naming a member who could hear it is enough, unless they are only said
to own something.
"""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from access.errors import Confirm, Forbidden, Invalid
from access.models import Member
from access.viewer import Viewer
from access.wording import listed
from items.drafts import Draft, Secrecy
from items.language import speaking
from items.lookup.candidates import going_by
from items.lookup.matches import by_near_name
from items.lookup.mentions import readings
from items.lookup.people import members_named, members_spoken_of, speaks_of_somebody
from items.lookup.possessives import owned_name, possible_recipients_in, recipients_of
from items.models import Item, Visibility
from items.replay import Kind
from items.rights import manages
from items.selectors.items import audience, hidden_twin
from items.services import sharing
from items.services.sharing import Access

_MOST_NAMED = 3


class StillShared(Forbidden):
    """A secret was told about an item that the report cannot hide."""

    def __init__(self, item: Item, *, can_hide: bool) -> None:
        super().__init__(_("Nothing was saved, because others can find that item."))
        self.item, self.can_hide = item, can_hide


def access_for_new(
    viewer: Viewer, *, name: str, owner: Member | None, draft: Draft
) -> Access | None:
    """Who is to find a new item; None for everyone."""
    recipients = [p for p in possible_recipients_in(viewer.roster, name) if p != viewer.speaker]
    named = named_by_new(viewer, name=name, owner=owner, draft=draft)
    words, hider = ("" if draft.batch else name, draft.location, draft.note), owner or viewer.member
    if hider is None or hider.pk not in viewer.confiding_ids:
        if draft.secrecy:
            raise Invalid(
                _("You can hide only your own things, or those of someone who trusts you.")
            )
        # On a member's own device, the answer no makes "Robin's bike" their secret instead.
        if viewer.member and viewer.link:
            _ask_who_may_find(viewer, named, Secrecy(), *words)
        else:
            _warn(viewer, named, *words)
        return None
    # A present is private already, and its read-back says who can find it all the same.
    named = [person for person in named if not (draft.secrecy and person in recipients)]
    secrecy = _settled(viewer, hider, named, draft.secrecy, *words)
    if not secrecy:
        return None
    return _access(viewer, hider, secrecy, viewer.roster.active_people, name)


def named_by_new(viewer: Viewer, *, name: str, owner: Member | None, draft: Draft) -> list[Member]:
    """Those from whom a new item may be a secret."""
    as_said = owned_name(owner.name, name) if owner else name
    named = _in_report(viewer, draft, as_said, owner.pk if owner else None)
    recipients = possible_recipients_in(viewer.roster, name) if owner else []
    return named + [p for p in recipients if p != viewer.speaker and p not in named]


def hide_if_meant(viewer: Viewer, item: Item, draft: Draft, *, batch: str) -> bool:
    """Settles who may hear a report on a known item. True if that changed who can find it."""
    secrecy, is_manager = draft.secrecy, manages(viewer, item)
    named = _in_report(
        viewer, replace(draft, location=_if_news(item, draft.location)), draft.alias, item.owner_id
    )
    if not (named or secrecy):
        return False
    # One answer serves all the things of one request.
    words = ("" if draft.batch else item.pk, draft.location, draft.alias, draft.note)
    if not is_manager:
        if secrecy.hidden_from or (secrecy and not item.is_hidden):
            raise StillShared(item, can_hide=False)
        _warn(viewer, named, *words)
        return False
    owner, finders = sharing.owner_once_hidden(viewer, item), sharing.finders_of(viewer, item)
    named = [person for person in named if person in finders]
    if not (named or secrecy.hidden_from):
        # An assistant sets ``private`` unasked, so that alone takes nothing away from anybody.
        if secrecy and not item.is_hidden:
            raise StillShared(item, can_hide=True)
        return False
    secrecy = _settled(viewer, owner, named, secrecy, *words)
    if not secrecy:
        return False
    access = _access(viewer, owner, secrecy, finders, item.name)
    chosen_ids = {person.pk for person in access.chosen}
    if item.is_hidden:
        chosen_ids &= sharing.chosen_ids_of(item)
    visibility = access.visibility if chosen_ids else Visibility.PRIVATE
    revision = item.revision
    sharing.change_visibility(viewer, item, visibility, chosen_ids, batch=batch)
    return item.revision != revision


def warn_if_named(viewer: Viewer, item: Item, words: str, *, before: str = "") -> None:
    """For words that are added to an item with no report, and so cannot hide it."""
    known = _others_named(viewer, name=before)
    named = [person for person in _others_named(viewer, name=words) if person not in known]
    if named and manages(viewer, item):
        named = [person for person in named if person in sharing.finders_of(viewer, item)]
    _warn(viewer, named, item.pk, words)


def check_not_twin(viewer: Viewer, item: Item, draft: Draft) -> None:
    """A shared item was chosen, but its place may be that of the hidden one of the same name."""
    ends_its_loan = draft.kind == Kind.CHECKED_IN and item.state.loans
    if (draft.location or draft.note) and not ends_its_loan and hidden_twin(item):
        question = _(
            "There is also a hidden one of that name. Save this where everyone can find it?"
        )
        viewer.agrees(Confirm(question), item.pk, draft.location, draft.note)


def check_not_a_secret(viewer: Viewer, name: str) -> None:
    """For a shared item that is added by a form, where no name is looked up."""
    mention = readings(viewer, name)[0]
    alike = [one.item for one in going_by([mention.key])]
    alike += [near.item for near in by_near_name(viewer, mention, doubts_secrets=True)]
    for item in alike:
        if item.is_hidden:
            question = _(
                "“%(name)s” is hidden. Is this another thing, which everyone may find?"
            ) % {"name": item.name}
            viewer.agrees(Confirm(question), name)


def _settled(
    viewer: Viewer, owner: Member, named: list[Member], secrecy: Secrecy, *words: str
) -> Secrecy:
    """What the speaker wants, once they have been asked about everybody whom they named."""
    if not (named or secrecy.hidden_from):
        return secrecy
    always_find = audience(owner, Visibility.PRIVATE)
    unwanted = [*named, *(person for person in secrecy.hidden_from if person != owner)]
    if not secrecy.private:
        askable = [person for person in named if person not in always_find]
        secrecy = _ask_who_may_find(viewer, askable, secrecy, *words)
    if not (owner in secrecy.hidden_from or viewer.member in secrecy.hidden_from):
        _warn(viewer, [p for p in unwanted if p in always_find], *words)
    return secrecy


def _ask_who_may_find(
    viewer: Viewer, named: list[Member], secrecy: Secrecy, *words: str
) -> Secrecy:
    named = [person for person in named if person not in secrecy.hidden_from]
    if not named:
        return secrecy
    hidden_from = (*secrecy.hidden_from, *named)
    names = [viewer.roster.as_argument(person) for person in hidden_from]
    if set(named) <= set(members_named(viewer.roster, ", ".join(words))):
        message = _("That mentions %(who)s, so I haven't saved it yet. May %(who)s find it?")
    else:
        message = _("That may be a secret, so I haven't saved it yet. May %(who)s find it?")
    question = Confirm(message % {"who": _who(named)}, if_no={"hidden_from": names})
    return secrecy if viewer.agrees(question, words) else Secrecy(hidden_from=hidden_from)


def _warn(viewer: Viewer, people: Sequence[Member], *words: str) -> None:
    """For those from whom it cannot be kept."""
    if not people:
        return
    who = _who(list(dict.fromkeys(people)))
    if viewer.member is None:
        question = _(
            "I can't keep it secret from %(who)s on a shared speaker. Your own device can. "
            "Save it here anyway?"
        ) % {"who": who}
    else:
        question = _(
            "I can't keep that from %(who)s, so I haven't saved it yet. Save it anyway?"
        ) % {"who": who}
    viewer.agrees(Confirm(question), words)


def _access(
    viewer: Viewer, owner: Member, secrecy: Secrecy, finders: list[Member], name: str
) -> Access:
    chosen = [] if secrecy.private else finders
    access = sharing.plan_access(
        viewer,
        name=name,
        owner=owner,
        visibility=Visibility.RESTRICTED if chosen else Visibility.PRIVATE,
        chosen=chosen,
        hidden_from=secrecy.hidden_from,
    )
    _warn(viewer, [p for p in access.chosen if secrecy.private or p in secrecy.hidden_from], name)
    return access


def _in_report(viewer: Viewer, draft: Draft, name: str, owner_id: str | None) -> list[Member]:
    """As ``_others_named``. A "him" or an unknown "Dad" may be the owner, or else anybody."""
    named, people = _others_named(viewer, draft.location, name=name), viewer.roster.active_people
    named += _others_named(viewer, draft.note, name="") if draft.note else []
    said = filter(None, (draft.location, draft.note))
    if not draft.secrecy and any(speaks_of_somebody(viewer.roster, words) for words in said):
        others = [person for person in people if person != viewer.speaker]
        named += [person for person in others if person.pk == owner_id] or others
    return list(dict.fromkeys(named))


def _others_named(viewer: Viewer, place: str = "", *, name: str) -> list[Member]:
    """Those spoken of in either, and those for whom the name makes it a present."""
    roster = viewer.roster
    named = [*members_spoken_of(roster, name), *members_spoken_of(roster, place)]
    named += possible_recipients_in(roster, name)
    return [person for person in dict.fromkeys(named) if person != viewer.speaker]


def _if_news(item: Item, location: str) -> str:
    """Nothing, for a place that everybody who can find the item has been able to hear."""
    known = (item.state.place.open, item.state.home.open)
    return "" if any(place and place.text == location for place in known) else location


def _who(people: list[Member]) -> str:
    names = [person.name for person in people]
    if len(names) > _MOST_NAMED or len(" ".join(names).split()) > _MOST_NAMED + 1:
        return ngettext("that person", "the others", len(names))
    return listed(names)


def recipients_who_can_find(viewer: Viewer, item: Item) -> list[Member]:
    """What the giver of a present must be warned of. Anybody else is told nothing."""
    with speaking(item.language):
        possible = possible_recipients_in(viewer.roster, item.name)
    recipients = recipients_of(viewer.roster, item) or possible
    if not recipients or viewer.speaker in recipients:
        return []
    if not item.is_hidden:
        return recipients if item.first_reporter_id == viewer.speaker_id else []
    if viewer.member is None or item.owner_id != viewer.member_id:
        return []
    finders = sharing.finders_of(viewer, item)
    return [person for person in recipients if person in finders]
