"""Finds a household's people by id, spoken name or nickname."""

from collections.abc import Iterable
from functools import cached_property

from django.utils.translation import gettext as _

from access.errors import Question
from access.folding import fold_person
from access.kinship import nickname_key, without_courtesy
from access.models import Member


class Roster:
    def __init__(self, members: Iterable[Member], speaker_id: str | None = None) -> None:
        in_order = sorted(members, key=lambda member: (member.joined_at, member.name, member.pk))
        self.by_id = {member.pk: member for member in in_order}
        #: Whose kinship words apply.
        self.speaker_id = speaker_id

    def heard_from(self, speaker_id: str | None) -> "Roster":
        return self if speaker_id == self.speaker_id else Roster(self.by_id.values(), speaker_id)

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

    @cached_property
    def cared_for(self) -> list[Member]:
        return [person for person in self.active_people if person.is_cared_for]

    def namesake(self, name: str) -> Member | None:
        """A person or speaker, active or not, who has this very name."""
        members = self.by_id.values()
        return next((one for one in members if fold_person(one.name) == fold_person(name)), None)

    def called(self, said: str) -> list[Member]:
        """By id or whole name, else first name, else nickname; active people if there are any."""
        key = fold_person(said)
        folded = [(person, fold_person(person.name)) for person in self.people]
        matches = [person for person, name in folded if said == person.pk or key == name] or [
            person for person, name in folded if key == name.partition(" ")[0]
        ]
        if not matches and (name := without_courtesy(key)) != key and (named := self.called(name)):
            return named
        active = [person for person in matches if person.is_active]
        if active or not self._nicknamed:
            return active or matches
        matches += self._nicknamed.get(nickname_key(said), [])
        return [person for person in matches if person.is_active] or matches

    def as_argument(self, person: Member) -> str:
        """What a client can send to mean just this person: their name, unless it fits another."""
        return person.name if self.called(person.name) == [person] else person.pk

    @cached_property
    def _nicknamed(self) -> dict[str, list[Member]]:
        people: dict[str, list[Member]] = {}
        for person in self.people:
            for name, speaker_id in person.nicknames:
                if speaker_id in (None, self.speaker_id):
                    people.setdefault(nickname_key(name), []).append(person)
        return people

    def may_begin_a_name(self, word: str) -> bool:
        """A quick test of one folded word, which spares ``called`` most of a text."""
        if word not in self._tested_words:
            forms = {word, word[:-1], nickname_key(word)}
            self._tested_words[word] = not self._first_words.isdisjoint(forms)
        return self._tested_words[word]

    @cached_property
    def _tested_words(self) -> dict[str, bool]:
        return {}

    @cached_property
    def _first_words(self) -> set[str]:
        names = [*(person.name for person in self.people), *self._nicknamed]
        return {word for name in names for word in fold_person(name).split()[:1]}

    def one_called(self, said: str, *, wanted: str) -> Member | None:
        matches = self.called(said)
        if len(matches) > 1:
            raise which_person(matches, wanted=wanted)
        return matches[0] if matches else None


def which_person(people: list[Member], *, wanted: str) -> Question:
    names = tuple(person.name for person in people)
    if len({fold_person(name) for name in names}) == len(names):
        either = f" {_('or')} ".join(names)
        return Question(_("Do you mean %(names)s?") % {"names": either}, names, wanted=wanted)
    return Question(
        _(
            "More than one person here is called %(name)s. "
            "Do you mean the one who joined first, or a later one?"
        )
        % {"name": names[0]},
        tuple(person.pk for person in people),
        wanted=wanted,
    )
