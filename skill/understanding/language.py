"""The words that the reader knows or says. Each language is a folder of YAML, named for its code.

`WORDS`, `SPEECH` and the rest stand for the active language's files, so use them only inside a
function. A file is read when it is first needed.
"""

import re
from functools import cache, cached_property
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import yaml

from access.folding import fold_note
from items.language import Language, active_language

#: The key of an owner's ending. It is a word of its own, and may turn out to be a verb.
CLITIC = "'s"

_ROOT = Path(__file__).parent
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Folder:
    def __init__(self, language: Language) -> None:
        self.language = language
        own = _ROOT / language.code
        self.path = own if own.is_dir() else _ROOT / "en"

    def read(self, name: str, *, folded: bool = False) -> Any:
        """Every scalar is a string, so that "no" and "on" stay words."""
        text = (self.path / f"{name}.yaml").read_text(encoding="utf-8")
        return yaml.load(fold_note(text) if folded else text, Loader=_LOADER)

    def _lists(self, name: str) -> SimpleNamespace:
        return SimpleNamespace(**{kind: phrases_in(text) for kind, text in self.read(name).items()})

    def _nouns(self, name: str) -> SimpleNamespace:
        """Where a stem is no word, the lists hold their words' stems too."""
        lists = vars(self._lists(name))
        if self.grammar["noun_ending"]:
            lists = {kind: some.union(map(self.stem, some)) for kind, some in lists.items()}
        return SimpleNamespace(**lists)

    def stem(self, key: str) -> str:
        ending = self.grammar["noun_ending"]
        return re.sub(ending, "", key) if ending else str(self.language.grammar.stem(key))

    @cached_property
    def grammar(self) -> dict[str, Any]:
        return dict(self.read("grammar"))

    @cached_property
    def spellings(self) -> dict[str, Any]:
        return dict(self.read("spellings", folded=True))

    @cached_property
    def values(self) -> dict[str, Any]:
        return dict(self.read("values", folded=True))

    @cached_property
    def rules(self) -> dict[str, str]:
        return dict(self.read("rules") | self.values["rules"])

    @cached_property
    def speech(self) -> dict[str, Any]:
        return dict(self.read("speech"))

    @cached_property
    def foreign(self) -> SimpleNamespace:
        return self._nouns("foreign")

    @cached_property
    def nouns(self) -> SimpleNamespace:
        """With those that the language's names and places know."""
        nouns, known = self._nouns("nouns"), self.language.places
        nouns.holders = nouns.places | nouns.containers | known.SURFACES | known.ROOMS
        nouns.holders |= known.LANDMARKS
        nouns.about_town = nouns.somewhere | self.foreign.landmarks | known.VENUES
        kin = self.language.people.KIN.union(self.language.people.KIN_SPELLINGS)
        nouns.beings |= known.PEOPLE | kin - self.spellings["dialect"].keys()
        return nouns

    @cached_property
    def words(self) -> SimpleNamespace:
        """With the language's words for people, and the unions that are asked for at every word."""
        words, people = self._lists("words"), self.language.people
        words.mine, words.names_too = people.MY, people.NAMES_THAT_ARE_WORDS
        words.titles |= people.TITLES
        words.describing = words.sides | words.adjectives
        words.linking = words.prepositions | words.links
        words.opening_a_place = words.prepositions | words.ways | words.lead_ins
        # Spanish "la" is "it" only where it is the whole of a name.
        words.pronouns = (words.it | words.them) - words.articles
        words.ending = words.clause | words.breaks
        words.boundary = words.ending | words.joins | words.relatives | words.new_clause
        words.small = words.determiners | words.linking | words.particles | words.joins
        words.small |= words.clause | words.kinds_of_task | {CLITIC}
        words.never_first |= words.ending | words.linking | words.particles | {CLITIC}
        words.never_first -= words.determiners | self.spellings["dialect"].keys()
        words.dangling = words.determiners | words.links | words.joins | words.need_an_object
        words.before_a_determiner = words.linking | words.joins | words.particles
        words.before_a_determiner |= words.determiners
        words.not_names |= words.ending.union(
            *(words.determiners, words.linking, words.particles, words.joins, words.unreal),
            *(words.wary, words.secret, words.orders, self.nouns.places, self.foreign.landmarks),
            {CLITIC},
        )
        return words


folder_of = cache(Folder)


def active_folder() -> Folder:
    return folder_of(active_language())


def phrases_in(text: str) -> frozenset[str]:
    """Spaces part the entries of a list, and a hyphen joins the words of a phrase."""
    return frozenset(entry.replace("-", " ") for entry in fold_note(text).split())


def _active(part: str) -> Any:
    class Active:
        def __getattribute__(self, name: str) -> Any:
            return getattr(getattr(folder_of(active_language()), part), name)

        def __getitem__(self, name: str) -> Any:
            return getattr(folder_of(active_language()), part)[name]

    return Active()


WORDS, NOUNS, FOREIGN = _active("words"), _active("nouns"), _active("foreign")
GRAMMAR, SPELLINGS = _active("grammar"), _active("spellings")
VALUES, SPEECH = _active("values"), _active("speech")
