"""What Custody says to each Wyoming event. It speaks as the link of one token."""

import logging
import time
from importlib.metadata import version

from django.conf import settings
from django.db import Error as DatabaseError
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel, Field, ValidationError
from wyoming.asr import Transcript
from wyoming.event import Event, Eventable
from wyoming.handle import Handled, NotHandled
from wyoming.info import Attribution, Describe, HandleModel, HandleProgram, Info
from wyoming.ping import Ping, Pong

from access.errors import Refusal
from access.languages import language_of_locale
from access.models import Link
from access.ratelimit import RateLimiter
from access.tokens import authenticate
from skill.conversation import awaited_proposal, take_turn, wants_proposal
from skill.server import threads
from skill.server.runner import speaking_through
from skill.understanding import State
from skill.wyoming.conversations import Conversation, Conversations
from skill.wyoming.messages import BadMessage

logger = logging.getLogger("custody.wyoming")

UNLINKED = _("This speaker is no longer linked to Custody. Please ask whoever set it up.")
UNREACHABLE = _("Something went wrong, so nothing was saved. Please try again in a moment.")
FAULT = _(
    "Something went wrong, and I can't tell whether anything was saved. Please check with me."
)


class _Context(BaseModel):
    conversation_id: str | None = Field(None, max_length=256)


class _Utterance(BaseModel):
    """A transcript's data, which the library does not check."""

    text: str
    language: object = None
    context: _Context | None = None


class Agent:
    def __init__(self, token: str) -> None:
        self._token = token
        self._info = _describe()
        self._conversations = Conversations()
        self._limiter = RateLimiter()

    async def answer(self, event: Event, unnamed: Conversation) -> Eventable | None:
        """`unnamed` is the connection's own conversation, for a transcript that names none."""
        if Describe.is_type(event.type):
            return self._info
        if Ping.is_type(event.type):
            return Pong(Ping.from_event(event).text)
        if not Transcript.is_type(event.type):
            return None  # The protocol asks a server to drop what it does not know.
        try:
            heard = _Utterance.model_validate(event.data)
        except ValidationError:
            raise BadMessage(
                "bad_transcript", "A transcript needs text, and any conversation_id must be short."
            ) from None
        name = heard.context.conversation_id if heard.context else None
        conversation = self._conversations.resume(name) if name else unnamed
        async with conversation.floor:
            return await self._reply(heard.text, conversation, language_of_locale(heard.language))

    async def _reply(
        self, utterance: str, conversation: Conversation, language: str | None
    ) -> Eventable:
        try:
            link = await threads.readers.run(self._admit, language)
        except Refusal as refusal:
            return NotHandled(str(refusal))
        turn_id = conversation.turn_id(utterance)
        # A turn that fails must not leave its old question for a later "yes" to answer.
        state, conversation.state = conversation.state, State()
        try:
            turn = await threads.writers.run(take_turn, utterance, state, link, turn_id, language)
            if wants_proposal(turn):
                proposal = await awaited_proposal(utterance, link.household.zone)
                link = await threads.readers.run(self._admit, language)
                turn = await threads.writers.run(
                    take_turn, utterance, state, link, turn_id, language, proposal
                )
        except Refusal as refusal:
            return NotHandled(str(refusal))
        except Exception:
            logger.exception("turn_fault", extra={"link_id": link.pk})
            with speaking_through(link, language):
                return NotHandled(str(FAULT))
        conversation.state = turn.state
        if not (turn.is_understood or turn.state.question):
            return NotHandled(turn.speech)
        return Handled(turn.speech, continue_conversation=turn.state.expects_answer)

    def _admit(self, language: str | None) -> Link:
        """Checked for every utterance, so that unlinking also silences "say that again"."""
        try:
            bearer = authenticate(self._token)
        except DatabaseError:
            logger.exception("token_not_checked")
            with speaking_through(None, language):
                raise Refusal(str(UNREACHABLE)) from None
        with speaking_through(bearer.link if bearer else None, language):
            if bearer is None or bearer.link is None:
                logger.warning("token_refused")
                raise Refusal(str(UNLINKED))
            self._limiter.admit(bearer.id, now=time.monotonic())
        return bearer.link


def _describe() -> Info:
    attribution = Attribution(name="Custody", url=settings.PUBLIC_URL)
    reader = HandleModel(
        name="sentences",
        description="Everyday sentences about a household's things",
        attribution=attribution,
        installed=True,
        version=version("custody"),
        languages=[code for code, _name in settings.LANGUAGES],
    )
    program = HandleProgram(
        name="Custody",
        description="A household's shared memory of its things",
        attribution=attribution,
        installed=True,
        version=version("custody"),
        models=[reader],
    )
    return Info(handle=[program])
