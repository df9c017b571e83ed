"""Reads "keys on the hook". With no verb to go by, the thing and the place must both be known."""

from skill.understanding import places
from skill.understanding.meaning import Act, Context, Meaning
from skill.understanding.nouns import is_consumable, is_known_place, is_known_thing
from skill.understanding.parser import read_clause
from skill.understanding.words import Words, keys, split

_OWNERS = frozenset({"my", "our", "the"})
_PREPOSITIONS = frozenset({"in", "on", "under", "behind", "beside", "inside"})
_IS = split("is")


def read_verbless(words: Words, context: Context) -> Meaning | None:
    """Only for a whole utterance: as a clause or an answer, such words are merely a name."""
    cut = next((index for index, key in enumerate(keys(words)) if key in _PREPOSITIONS), 0)
    name, place = words[:cut], words[cut:]
    if not (name and _is_only_a_name(name) and places.is_place(place, must_be_known=True)):
        return None
    meaning = read_clause(name + _IS + place, context)
    return meaning if meaning and meaning.act == Act.PLACED else None


def _is_only_a_name(name: Words) -> bool:
    """An unknown first word may be a verb, as in "hang coat on the hook", and food a recipe."""
    if not is_known_thing(name) or is_known_place(name[-1:]) or is_consumable(name):
        return False
    return len(name) == 1 or (len(name) <= 3 and (name[0].key in _OWNERS or name[0].is_possessive))
