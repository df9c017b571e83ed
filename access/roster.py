"""Finds a household's people by id or spoken name."""

from collections.abc import Iterable
from functools import cached_property

from access.errors import Question
from access.models import Member
from access.text import fold_person


class Roster:
    def __init__(self, members: Iterable[Member]) -> None:
        in_order = sorted(members, key=lambda member: (member.joined_at, member.name, member.pk))
        self.by_id = {member.pk: member for member in in_order}

    @cached_property
    def names(self) -> dict[str, str]:
        return {member.pk: member.name for member in self.by_id.values()}

    @cached_property
    def people(self) -> list[Member]:
        """Everyone who is or was a member, without the shared speakers."""
        return [member for member in self.by_id.values() if not member.is_speaker]

    @cached_property
    def active_people(self) -> list[Member]:
        return [person for person in self.people if person.is_active]

    def called(self, said: str) -> list[Member]:
        """Those with this id or whole name, else this first name; active ones if there are any."""
        key = fold_person(said)
        folded = [(person, fold_person(person.name)) for person in self.people]
        matches = [person for person, name in folded if said == person.pk or key == name] or [
            person for person, name in folded if key == name.partition(" ")[0]
        ]
        return [person for person in matches if person.is_active] or matches

    def one_called(self, said: str) -> Member | None:
        matches = self.called(said)
        if len(matches) > 1:
            raise which_person(matches)
        return matches[0] if matches else None


def which_person(people: list[Member]) -> Question:
    names = tuple(person.name for person in people)
    if len({fold_person(name) for name in names}) == len(names):
        return Question(f"Do you mean {' or '.join(names)}?", names)
    return Question(
        f"More than one person here is called {names[0]}. "
        "Do you mean the one who joined first, or a later one?",
        tuple(person.pk for person in people),
    )
