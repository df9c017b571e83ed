"""The replies of record_item_event that are about people rather than things."""

from functools import partial

from access.viewer import Viewer
from items.services.nicknames import take_back_nickname, teach_nickname
from items.services.presents import NoSecretHere
from skill.replies import Reply
from skill.speech import privacy, readbacks
from skill.tools.presenters import speak


def nickname_reply(viewer: Viewer, *, person: str, name: str | None) -> Reply:
    member, nickname = teach_nickname(viewer, person=person, name=name)
    is_for_all = nickname.speaker_id is None
    phrase = partial(
        readbacks.nickname, member_id=member.pk, name=nickname.name, is_for_all=is_for_all
    )
    return Reply(status="ok", speech=speak(viewer, phrase))


def nickname_undone_reply(viewer: Viewer, *, person: str, name: str | None) -> Reply | None:
    taken_back = take_back_nickname(viewer, person=person, name=name)
    if taken_back is None:
        return None
    member, nickname = taken_back
    phrase = partial(readbacks.nickname_undone, member_id=member.pk, name=nickname.name)
    return Reply(status="ok", speech=speak(viewer, phrase))


def no_secret_reply(viewer: Viewer, warning: NoSecretHere, *, tool_name: str) -> Reply:
    ids = [person.pk for person in warning.recipients]
    return Reply(
        status="confirmation_required",
        speech=speak(viewer, lambda voice: privacy.no_secret_here(voice, ids)),
        confirmation_required=True,
        next_action=tool_name,
    )
