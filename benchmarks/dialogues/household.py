"""The household in which every dialogue starts, and a description of all that it has saved."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import time_machine
import yaml

from access.scope import viewing_as
from access.services.households import create_household
from access.services.links import link_as_operator
from access.viewer import viewer_for_member
from care.models import Note, Task, Thread
from items.models import Alias, Item
from items.rights import reader_of
from skill.server.runner import run_tool
from skill.tools import enabled_tools

#: A Thursday.
NOW = datetime(2026, 3, 12, 15, tzinfo=UTC)


class Household:
    """Alex does the talking. households.yaml says with whom they live, and what they have saved."""

    def __init__(self, language: str = "en") -> None:
        start = yaml.safe_load(Path(__file__).with_name("households.yaml").read_bytes())[language]
        self.language = language
        with time_machine.travel(NOW - timedelta(days=2)):
            _, members = create_household(
                name=f"Dialogues {language}",
                timezone="UTC",
                language=language,
                caregivers=["Alex"],
                members=start["members"],
            )
            self.speaker = members[0]
            self._link = link_as_operator(self.speaker, label="Dialogues")
            for name, place in start["places"].items():
                self._save(
                    "record_item_event",
                    item_name=name,
                    event_type="placed",
                    location=place,
                    new_item=True,
                )
            for report in start["reports"]:
                self._save("record_item_event", **report)
            for task in start["tasks"]:
                self._save("add_task", for_everyone=True, **task)
            self._save("add_note", text=start["note"])

    def call(self, tool: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
        return run_tool(enabled_tools()[tool], arguments, self._link).as_json()

    def _save(self, tool: str, **arguments: object) -> None:
        reply = self.call(tool, arguments)
        assert reply["status"] == "ok", reply["speech"]

    def records(self) -> dict[str, tuple[str, str]]:
        """By id: an item's name or the kind of record, and what is saved of it."""
        viewer = viewer_for_member(self.speaker)
        names, found = viewer.roster.names, {}
        with viewing_as(viewer):
            aliases = list(Alias.objects.all())
            for item in Item.objects.all():
                state, reader = item.state, reader_of(viewer, item)
                place, home, loan = (
                    state.current_place(reader),
                    state.home.seen_by(reader),
                    state.loan,
                )
                facts = [
                    item.status,
                    item.visibility,
                    place and place.text,
                    home and f"home {home.text}",
                    names.get(loan.holder.member_id or "", loan.holder.name)
                    if loan
                    else "returned",
                    loan and loan.due and loan.due.at.date(),
                    state.borrowing and state.borrowing.lender,
                    state.quantity,
                    *(alias.name for alias in aliases if alias.item_id == item.pk),
                ]
                found[item.pk] = (item.name, _line(facts))
            for task in Task.objects.all():
                due = task.due_at and task.due_at.isoformat()
                facts = [task.kind, task.text, task.status, names.get(task.assignee_id or ""), due]
                repeats = task.repeats and [task.repeats, task.every, *task.weekdays]
                facts += [task.price, task.is_urgent and "urgent", *(repeats or ())]
                found[task.pk] = ("task", _line(facts))
            for note in Note.objects.all():
                is_hidden = note.audience.is_hidden
                found[note.public_id] = ("note", _line([note.text, is_hidden and "hidden"]))
            for thread in Thread.objects.all():
                found[thread.pk] = ("question", thread.question)
        return found


def _line(facts: list[Any]) -> str:
    return " | ".join(str(fact) for fact in facts if fact)
