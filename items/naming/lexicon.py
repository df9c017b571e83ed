"""The English word lists in `data/`, read on first use. Stored keys never depend on them."""

from functools import cache
from importlib.resources import files


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def word_map(pairs: str) -> dict[str, str]:
    """Read "a:x b,c:y" as {"a": "x", "b": "y", "c": "y"}."""
    entries = (pair.split(":") for pair in pairs.split())
    return {word: value for words, value in entries for word in words.split(",")}


def is_english(word: str) -> bool:
    return word in _dictionary()


def homophones(word: str) -> frozenset[str]:
    return _homophones().get(word, frozenset())


def read_data(*names: str) -> str:
    folder = files("items.naming") / "data"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


@cache
def _dictionary() -> frozenset[str]:
    return word_set(read_data("english.txt", "household.txt"))


@cache
def _homophones() -> dict[str, frozenset[str]]:
    alike: dict[str, frozenset[str]] = {}
    for line in read_data("homophones.txt", "variants.txt").splitlines():
        group = word_set(line)
        for word in group:
            alike[word] = alike.get(word, frozenset()) | group - {word}
    return alike
