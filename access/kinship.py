"""Words for people. Those for relatives mean a different person to each speaker."""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string

from access.folding import fold_person


def nickname_key(said: str) -> str:
    """What the spellings of one nickname share: "my mom" is "Mum"."""
    people, name = _people(), fold_person(said)
    for pronoun in people.KIN_PRONOUNS:
        name = name.removeprefix(pronoun)
    return " ".join(people.KIN_SPELLINGS.get(word, word) for word in name.split())


def is_kinship_word(said: str) -> bool:
    """True of "Mum" and "my sister-in-law", but not of "Auntie Jo", who is the same to everyone."""
    people = _people()
    words = [word for word in nickname_key(said).split() if word not in people.KIN_QUALIFIERS]
    return len(words) == 1 and nickname_key(words[0].removeprefix(people.KIN_PREFIX)) in people.KIN


def is_first_person(said: str) -> bool:
    return fold_person(said) in _people().FIRST_PERSON


def could_mean_anybody(said: str) -> bool:
    return bool(_people().ANYBODY.fullmatch(nickname_key(said)))


def without_pronoun(said: str) -> str:
    """The "Mum" of "my Mum"."""
    pronoun = next(filter(said.lower().startswith, _people().KIN_PRONOUNS), "")
    return said[len(pronoun) :]


def without_courtesy(said: str) -> str:
    """The "Carmen" of "doña Carmen"."""
    return str(_people().COURTESY.sub("", said))


def person_words(name: str) -> tuple[str, ...]:
    """The folded words that tell who somebody is: "neighbour" and "pat" in "our neighbour Pat"."""
    left_out = _people().NOT_PART_OF_A_NAME
    return tuple(word for word in fold_person(name).split() if word not in left_out)


def _people() -> Any:
    return _language_source()().people


@cache
def _language_source() -> Callable[[], Any]:
    # The languages live in an app that is built on this one, so a setting names them.
    source: Callable[[], Any] = import_string(settings.ACTIVE_LANGUAGE_FUNCTION)
    return source
