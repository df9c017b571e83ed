from collections.abc import Callable
from functools import partial
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from access.errors import Invalid, NotFound
from access.scope import viewing_as
from access.viewer import Viewer
from items.drafts import secrecy_of
from items.lookup.resolution import NewName, WhichItem, find_to_read, find_to_write, is_saved_name
from items.models import Item
from items.rights import reader_of
from items.services.access_requests import MAX_CHOSEN
from items.wording import answers
from items.wording.voice import Phrase, Voice
from items.wording.written import thing_of
from lostmode import services, wording
from lostmode.models import Search, Step
from lostmode.selectors import as_searcher
from lostmode.services import Answer, Move, Turn
from skill.replies import CONTAINER_FIELDS, HOLDING_FIELDS, ITEM_FIELDS, Data, Reply
from skill.tools.base import Arguments, Confirmed, ItemName, Text, Tool
from skill.tools.presenters import (
    Subject,
    container_data,
    containers_around,
    item_reply,
    place_text,
    speak,
    values_of,
    with_pictures,
)
from skill.tools.record import recorded_reply

Wording = Callable[[Phrase], Phrase]


class StartArguments(Arguments):
    item_name: ItemName
    already_checked: bool = False
    """True if it is not where it was reported."""
    new_item: bool = False
    """True to look for a thing with no record."""


class ContinueArguments(Arguments):
    result: Literal["found", "not_found", "skip", "cancel", "repeat"]
    """not_found is "next". skip: cannot check there now."""
    search_session_id: Text | None = None
    """From the last step."""
    found_location: Text | None = None
    """As said, if not the place offered."""
    step: int | None = Field(default=None, ge=0)
    """From the last step."""
    confirmed: Confirmed = False
    still_on_loan: bool = False
    """True if it was found but is not back."""
    hidden_from: list[Text] = Field(default=[], max_length=MAX_CHOSEN)
    """Members to keep a find from."""


def start_lost_mode(viewer: Viewer, arguments: StartArguments) -> Reply:
    name = arguments.item_name
    target = find_to_write(viewer, name, new_item=True) if arguments.new_item else None
    if isinstance(target, NewName) and not is_saved_name(viewer, name):
        return turn_reply(viewer, services.start_unrecorded(viewer, spoken=name, new=target))
    try:
        item = find_to_read(viewer, name)
    except NotFound:
        speech = speak(viewer, lambda voice: wording.no_record())
        return Reply(status="not_found", speech=speech, next_action=START.name)
    except WhichItem as question:
        # Whoever means none of these must hear that we can look for something else.
        if question.wording:
            question.offer_new()
        raise
    subject = Subject(viewer, item, name)
    if item.state.gone and not arguments.already_checked:
        phrase = partial(answers.not_to_look_for, thing=thing_of(item), state=item.state)
        return item_reply(viewer, item, subject.worded(phrase), status="completed")
    turn = services.start(viewer, item=item, already_checked=arguments.already_checked)
    return turn_reply(viewer, turn, subject.worded)


def continue_lost_mode(viewer: Viewer, arguments: ContinueArguments) -> Reply:
    is_about_a_find = arguments.found_location or arguments.still_on_loan or arguments.hidden_from
    if is_about_a_find and arguments.result != "found":
        raise Invalid(_('I can take a place only with a find. Please say "found it", or "next".'))
    secrecy = secrecy_of(viewer, hidden_from=arguments.hidden_from)
    turn = services.answer(
        viewer,
        result=Answer(arguments.result),
        search_id=arguments.search_session_id,
        found_location=arguments.found_location,
        step_number=arguments.step,
        secrecy=secrecy,
        still_on_loan=arguments.still_on_loan,
    )
    return turn_reply(viewer, turn)


def turn_reply(viewer: Viewer, turn: Turn, worded: Wording = lambda phrase: phrase) -> Reply:
    search = turn.search
    viewer = as_searcher(viewer, search)
    if turn.step:
        # A container is looked up with the rights that the search began with.
        with viewing_as(viewer):
            return _step_reply(viewer, turn, turn.step, worded)
    if turn.found:
        reply = recorded_reply(viewer, turn.found, opener=_("I'm glad."))
        reply.status, reply.data.search_session_id = "completed", search.pk
        # A search's schema has none of these, and a strict client would reject the reply.
        for name in HOLDING_FIELDS:
            setattr(reply.data, name, None)
        return reply
    if search.item is None:
        data = Data(item_name=search.name, search_session_id=search.pk)
        speech = speak(viewer, lambda voice: _ending(viewer, voice, turn))
        return Reply(status="completed", speech=speech, data=data)
    return item_reply(
        viewer,
        search.item,
        worded(lambda voice: _ending(viewer, voice, turn)),
        status="completed",
        search_session_id=search.pk,
    )


def _step_reply(viewer: Viewer, turn: Turn, step: Step, worded: Wording) -> Reply:
    item, lead, loan = turn.search.sought, step.lead, turn.loan
    lent_by = loan.report.by if loan else None
    chain = containers_around(viewer, item, lead.place)
    speech = speak(
        viewer,
        worded(
            lambda voice: wording.step(
                voice,
                thing_of(item),
                lead,
                loan=loan,
                is_first=step.number == 1,
                is_resumed=turn.move == Move.RESUMED,
                is_second_offer=turn.is_second_offer,
                containers=chain,
            )
        ),
    )
    # One place a turn: the item's other places stay out of the data, or they might be spoken.
    data = Data(
        item_name=item.name,
        owner=viewer.roster.names.get(item.owner_id or ""),
        location=place_text(viewer, lead.place, just_said=lead.is_anyones_guess),
        holder=values_of(viewer).holder(lead.holder, said_by=lent_by) if lead.holder else None,
        holder_said_by=values_of(viewer).hearsay(loan) if lead.holder else None,
        search_session_id=turn.search.pk,
        step=step.number,
        why=wording.why(lead.reason),
        **container_data(viewer, chain),
    )
    reply = Reply(
        status="ok",
        speech=speech,
        item_id=turn.search.item_id,
        next_action=CONTINUE.name,
        data=data,
    )
    return with_pictures(viewer, reply, lead.place)


def _ending(viewer: Viewer, voice: Voice, turn: Turn) -> list[str]:
    item, status = turn.search.sought, turn.search.status
    if status == Search.Status.EXHAUSTED and turn.search.item is None:
        ending = wording.no_more_guesses if turn.search.steps.exists() else wording.no_guesses
        return ending(voice, thing_of(item))
    if status == Search.Status.EXHAUSTED:
        return wording.exhausted(voice, thing_of(item))
    if status == Search.Status.CANCELLED:
        return wording.cancelled(voice, thing_of(item))
    opener = (
        _("That search is over.") if turn.move == Move.ALREADY_OVER else _("We can stop looking.")
    )
    return _over(viewer, item, opener, voice)


def _over(viewer: Viewer, item: Item, opener: str, voice: Voice) -> list[str]:
    return [
        _("Search over.") if voice.is_short else opener,
        *answers.whereabouts(voice, thing_of(item), item.state, reader_of(viewer, item)),
    ]


_SEARCH_FIELDS = (*ITEM_FIELDS, *CONTAINER_FIELDS, "search_session_id", "step", "why")

START = Tool(
    name="start_lost_mode",
    title="Start looking for a lost thing",
    description=(
        "Guide a search for a lost belonging, one place at a time. Do not call for a plain "
        '"where is it?".'
    ),
    returns=_SEARCH_FIELDS,
    arguments=StartArguments,
    run=start_lost_mode,
    is_idempotent=True,
)

CONTINUE = Tool(
    name="continue_lost_mode",
    title="Answer a search step",
    description=("Pass on their answer to a search step. Do not call before they have answered."),
    returns=_SEARCH_FIELDS,
    arguments=ContinueArguments,
    run=continue_lost_mode,
)
