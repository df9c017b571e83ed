"""Finds the first place at which a household's care history is not as it was written."""

from collections.abc import Iterator
from typing import NamedTuple

from access.models import Household
from access.writing import household_lock
from care.chain import hash_of, seal_of
from care.models import ChainHead, Entry, Note, NoteSalt


class Finding(NamedTuple):
    #: A sentence for the operator, with ids and nobody's words.
    text: str
    is_fault: bool


def findings() -> Iterator[Finding]:
    for household_id in list(Household.unscoped.order_by("pk").values_list("pk", flat=True)):
        fault = first_fault(household_id)
        if fault:
            # An entry may have arrived between two queries, so look again with writers shut out.
            with household_lock(household_id):
                fault = first_fault(household_id)
        history = f"The care history of {household_id}"
        if fault:
            yield Finding(f"{history} is broken: {fault}.", is_fault=True)
        elif head := ChainHead.unscoped.filter(household=household_id).first():
            ends = f"entry {head.length} has the hash {head.last_hash}"
            yield Finding(f"{history} is whole: {ends}.", is_fault=False)


def first_fault(household_id: str) -> str | None:
    return _fault_in_chain(household_id) or _fault_in_notes(household_id)


def _fault_in_chain(household_id: str) -> str | None:
    walked = ChainHead()
    for entry in Entry.unscoped.filter(household=household_id).order_by("id").iterator():
        if entry.position is None:
            return f"{entry.public_id} was added from outside"
        if entry.hash != hash_of(entry):
            return f"{entry.public_id} was altered"
        before = ChainHead(
            length=entry.position - 1, last_id=entry.previous_id, last_hash=entry.previous_hash
        )
        if fault := _difference(walked, before):
            return fault
        walked = ChainHead(length=entry.position, last_id=entry.public_id, last_hash=entry.hash)
    head = ChainHead.unscoped.filter(household=household_id).first()
    if head is None and walked.length:
        return f"the record of where it ends, at or after {walked.last_id}, was removed"
    return _difference(walked, head or ChainHead())


def _difference(walked: ChainHead, recorded: ChainHead) -> str | None:
    """Between the chain as it was found so far, and as the next link remembers it."""
    missing = recorded.length - walked.length
    if missing == 1:
        return f"{recorded.last_id} was removed"
    if missing > 1:
        start = f"after {walked.last_id}" if walked.length else "from the start"
        return f"{missing} entries were removed, {start} and up to {recorded.last_id}"
    if missing < 0:
        return f"{walked.last_id} was added from outside"
    return f"{walked.last_id} was altered" if walked.last_hash != recorded.last_hash else None


def _fault_in_notes(household_id: str) -> str | None:
    entries = Entry.unscoped.filter(household=household_id).exclude(note_id="").order_by("id")
    latest = {
        entry.note_id: entry for entry in entries.only("public_id", "kind", "what", "note_id")
    }
    salts = NoteSalt.unscoped.filter(note__household=household_id).select_related("note")
    seals = {one.note.public_id: seal_of(one.note, one.salt) for one in salts.iterator()}
    for note_id, entry in latest.items():
        if entry.kind == Entry.Kind.NOTE_SEALED and seals.get(note_id) != entry.what:
            deed = "altered" if Note.unscoped.filter(public_id=note_id).exists() else "removed"
            return f"{note_id}, which {entry.public_id} sealed, was {deed}"
    return None
