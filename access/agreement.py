"""Fills in a translation, which may make its words agree with the values that fill it.

English needs none of this, and the code names no gender or case. A translation may write:

    {who.you=hast|hat}    the first choice whose conditions all hold, or else the last
    {acc=dich|du}         a condition with no dot asks which form of this message is wanted
    %(object)s[acc]       a value in a form; "*" is the form that is wanted of this message,
                          and another value's name stands for that value's traits
    {+f plural}           this message's own traits; a value's name stands for that value's
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from django.utils.translation import pgettext

Tags = frozenset[str]

_OWN_TRAITS = re.compile(r"\{\+([^{}]*)\}")
_CHOICE = re.compile(r"\{([^{}]*)\}")
_PLACEHOLDER = re.compile(r"(\w+ )?%\((\w+)\)[sd](?:\[([^][]*)\])?")


class Words(str):
    """Text with traits, such as its gender, and with other forms, such as its cases."""

    traits: Tags
    forms: Callable[[Tags], str] | None

    def __new__(
        cls, text: str, traits: Iterable[str] = (), forms: Callable[[Tags], str] | None = None
    ) -> "Words":
        words = super().__new__(cls, text)
        words.traits, words.forms = frozenset(traits), forms
        return words


def traits_of(value: object) -> Tags:
    return value.traits if isinstance(value, Words) else frozenset()


def in_form(value: object, form: Tags) -> str:
    return value.forms(form) if isinstance(value, Words) and value.forms else str(value)


def with_traits(text: str, *traits: str) -> Words:
    return Words(text, traits_of(text).union(traits), partial(in_form, text))


def in_every_form(change: Callable[[str], str], text: str) -> Words:
    """For a change, such as making it a link, that would otherwise lose its forms."""
    return Words(change(text), traits_of(text), lambda form: change(in_form(text, form)))


def filled(translation: str, values: Mapping[str, object]) -> Words:
    traits = _tags(" ".join(_OWN_TRAITS.findall(translation)), values)
    forms = partial(_worded, _OWN_TRAITS.sub("", translation), values)
    return Words(forms(frozenset()), traits, forms)


def _worded(translation: str, values: Mapping[str, object], form: Tags) -> str:
    def holds(condition: str) -> bool:
        name, _, trait = condition.rpartition(".")
        return trait in (traits_of(values.get(name)) if name else form)

    def choose(choices: re.Match[str]) -> str:
        for choice in choices[1].split("|"):
            conditions, _, text = choice.rpartition("=")
            if all(map(holds, conditions.split())):
                return text
        return ""

    def fill(placeholder: re.Match[str]) -> str:
        before, name, wanted = placeholder.groups()
        tags = _tags((wanted or "").replace("*", " ".join(form)), values)
        text = in_form(values[name], tags) if tags else str(values[name])
        return _contracted(before + text) if before else text

    return _PLACEHOLDER.sub(fill, _CHOICE.sub(choose, translation))


def _tags(names: str, values: Mapping[str, object]) -> Tags:
    groups = (traits_of(values[name]) if name in values else [name] for name in names.split())
    return frozenset().union(*groups)


def _contracted(text: str) -> str:
    """Only where a word of the message meets a value, so that people's own words never change."""
    # Translators: not shown. How a word joins the value after it, as in "de el =del |y i=e i".
    for rule in pgettext("contractions", "none").split("|"):
        start, _, joined = rule.partition("=")
        if joined and f"{text} ".startswith(start):
            return f"{text} ".replace(start, joined, 1)[:-1]
    return text
