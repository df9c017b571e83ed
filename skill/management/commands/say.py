import json
import logging
import sys
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import translation

from access.management.arguments import member_with_id
from access.models import Link, Member
from access.services.links import link_as_operator
from skill.conversation import proposal_for, take_turn, wants_proposal
from skill.management.memo import Memo
from skill.simulator.context import context_of
from skill.understanding import ToolCall, understand

LINK_LABEL = "custody say"
_NO_CALL: dict[str, Any] = {"tool": None, "arguments": {}}


class Command(BaseCommand):
    help = "Talk to Custody: read one utterance a line, and print one reply a line."
    requires_system_checks = []
    takes_questions = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--member", required=True, metavar="ID", help="who is talking")
        parser.add_argument(
            "--dry-run",
            action="store_true",
            help="change nothing, and print each line's tool call as JSON",
        )

    def handle(self, *args: Any, member: str, dry_run: bool, **options: Any) -> None:
        speaker = member_with_id(member)
        # In a terminal, the log's lines would stand between the replies.
        is_log_wanted = options["verbosity"] > 1
        logging.disable(logging.NOTSET if is_log_wanted else logging.CRITICAL)
        try:
            with translation.override(speaker.spoken_language):
                for reply in (_calls if dry_run else _replies)(speaker):
                    self.stdout.write(reply)
                    self.stdout.flush()
        finally:
            logging.disable(logging.NOTSET)


def _lines() -> Iterator[str]:
    """Only a line feed ends a line, and bytes that are not UTF-8 spoil only their own."""
    for line in sys.stdin.buffer:
        yield line.decode("utf-8-sig", errors="replace").strip()


def _calls(member: Member) -> Iterator[str]:
    context = context_of(member)
    for line in _lines():
        first, *rest = [_shown(call) for call in understand(line, context)] or [_NO_CALL]
        yield json.dumps({**first, "then": rest} if rest else first)


def _shown(call: ToolCall) -> dict[str, Any]:
    return {**call.as_sent(), "unsure": True} if call.checked_by else call.as_sent()


def _replies(member: Member) -> Iterator[str]:
    own = Link.unscoped.filter(Link.live(), member=member, label=LINK_LABEL, application=None)
    link = own.order_by("created_at").first() or link_as_operator(member, label=LINK_LABEL)

    def live() -> Link:
        if found := own.filter(pk=link.pk).select_related("household").first():
            return found
        raise CommandError("This conversation's link has been ended.")

    memo = Memo(link)
    state = memo.load()
    for line in _lines():
        turn = take_turn(line, state, live())
        if wants_proposal(turn):
            proposal = proposal_for(line, member.household.zone)
            turn = take_turn(line, state, live(), proposal=proposal)
        memo.save(turn)
        state = turn.state
        yield turn.speech
