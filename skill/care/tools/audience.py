"""The arguments that say who may hear a record, and the reply that says who can."""

from typing import Any

from pydantic import Field

from access.viewer import Viewer
from care.limits import MAX_HIDDEN_FROM
from care.models import Addressed, Audience, Message
from care.resolution import audience_asked
from care.selectors.audiences import viewer_can_hear
from care.wording.audience import Hearers, who_hears
from items.wording.text import gettext as _
from items.wording.voice import Phrase, Voice
from skill.care.tools.presenters import audience_data, care_reply
from skill.replies import Reply
from skill.tools.base import Confirmed, RetryableArguments, Text


class WritingArguments(RetryableArguments):
    for_everyone: bool = False
    """Only if they say so."""
    private: bool = False
    """True for a secret."""
    hidden_from: list[Text] = Field([], max_length=MAX_HIDDEN_FROM)
    """Who must not hear it."""
    confirmed: Confirmed = False

    def audience(self, viewer: Viewer) -> Audience:
        return audience_asked(
            viewer,
            private=self.private,
            hidden_from=self.hidden_from,
            for_everyone=self.for_everyone,
        )


def saved_reply(
    viewer: Viewer,
    record: Addressed,
    phrase: Phrase,
    *,
    noun: str,
    is_read_back: bool = True,
    **data: Any,
) -> Reply:
    """A shared device neither says nor shows what it may not read out later.

    ``is_read_back`` is false where the phrase and data tell of other records, such as a note.
    """
    audience = record.audience
    if isinstance(record, Message):
        audience = audience.within(record.thread.audience)
    hearers = _hearers(viewer, record, audience)
    is_unsayable = is_read_back and viewer.member is None and not viewer_can_hear(record)

    def told(voice: Voice) -> list[str]:
        heard = who_hears(voice, hearers, "" if is_read_back else _("your %(noun)s", noun=noun))
        saved = (
            [_("I've saved that %(noun)s.", noun=noun)]
            if is_unsayable
            else phrase(voice.with_room_for(heard))
        )
        return [*saved, heard]

    if is_unsayable:
        data = {name: value for name, value in data.items() if name.endswith("_id")}
    return care_reply(
        viewer, told, **data | (audience_data(viewer, audience) if is_read_back else {})
    )


def _hearers(viewer: Viewer, record: Addressed, audience: Audience) -> Hearers:
    let_in = {record.writer_id, *record.addressee_ids} - audience.hidden_from
    members = [one for pk, one in viewer.roster.by_id.items() if pk in let_in]
    if audience.is_private:
        also = [one for one in members if one != viewer.speaker and not one.is_speaker]
    else:
        also = [one for one in members if one.is_cared_for]
    return Hearers(
        is_for_carers=audience.is_for_carers,
        is_private=audience.is_private,
        hidden_from_ids=[pk for pk in viewer.roster.by_id if pk in audience.hidden_from],
        also_ids=[one.pk for one in also],
        is_said_aloud=not audience.is_hidden and any(one.is_speaker for one in members),
    )
