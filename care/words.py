"""Free text as plain words, for searching notes and matching the avoid list."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise, takewhile

from items.naming.lexicon import word_map, word_set
from items.naming.plurals import singular

_POSSESSIVE = re.compile(r"(?<=\w)['’ʼ]s\b")
_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\b[A-Za-z]\.)\s+|\n+")
_UNSOUNDED = frozenset({"Mn", "Mc", "Cf"})
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "'": "", "’": "", "ʼ": ""}
)
# Forms that no stemmer brings together. Notes store their words so: a change needs a migration.
_BASE_FORMS = word_map(
    """ate,eaten:eat began,begun:begin bought:buy broke,broken:break brought:bring built:build
    came:come caught:catch children:child chose,chosen:choose drank,drunk:drink drove,driven:drive
    fed:feed feet:foot fell,fallen:fall felt:feel forgot,forgotten:forget found:find
    froze,frozen:freeze gave,given:give went,gone,goes:go held:hold hid,hidden:hide hung:hang
    kept:keep knives:knife lent:lend lost:lose made:make men:man met:meet mice:mouse paid:pay
    ran:run rang,rung:ring said:say seen:see sent:send shelves:shelf slept:sleep sold:sell
    spent:spend spoke,spoken:speak taken,took:take teeth:tooth threw,thrown:throw told:tell
    woke,woken:wake women:woman wore,worn:wear wrote,written:write"""
)
_FILLERS = word_set(
    """a about again am an and any anybody anyone anything are as at be been but by can could did
    didnt do does doesnt dont find for from get got had has have he her here him his how i if im in
    is isnt it its just know last many me much my note notes of on or our please say she should so
    some somebody someone something tell than that the their them then there these they this those
    to us was we were what when where which who whom whose why will with would you your"""
)
_ARTICLES = word_set("a an the my our is are where what")


def words_of(text: str) -> list[str]:
    """Without case, accents or punctuation, so that none can be taken for a query's syntax."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(c for c in letters if unicodedata.category(c) not in _UNSOUNDED)
    words = _WORD.findall(_POSSESSIVE.sub("", plain).translate(_PLAIN_LETTERS))
    return [_BASE_FORMS.get(word, word) for word in words]


def key_words(text: str) -> list[str]:
    """The words that carry a question's meaning, each once. "The will" still has one."""
    words = list(dict.fromkeys(words_of(text)))
    return [w for w in words if w not in _FILLERS] or [w for w in words if w not in _ARTICLES]


def matching_sentence(text: str, terms: Sequence[str]) -> str:
    """The first of the sentences that have the most of these words, in any form."""

    def matches(sentence: str) -> int:
        words = words_of(sentence)
        return sum(any(are_forms(term, word) for word in words) for term in terms)

    return max(filter(str.strip, _SENTENCE_END.split(text)), key=matches).strip()


def are_forms(one: str, other: str) -> bool:
    """Whether two words differ only in their endings, as "serviced" and "servicing" do."""
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
    return one == other or shared >= max(3, min(len(one), len(other)) - 2)


def mentions(text: str, name: str) -> bool:
    """Whether the text has every word of the name, singular or plural, spaced or joined."""
    said, wanted = words_of(text), words_of(name)
    found = {singular(word) for word in (*said, *map("".join, pairwise(said)))}
    return singular("".join(wanted)) in found or all(
        singular(word) in found for word in key_words(name) or wanted
    )
