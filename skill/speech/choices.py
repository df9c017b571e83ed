"""Asking which item is meant."""

from collections.abc import Sequence

from skill.speech.voice import Thing, Trim, Voice, counted, listed


def which_item(
    voice: Voice,
    things: Sequence[Thing],
    *,
    may_be_new: bool,
    asks_whose: bool = False,
    count: int = 0,
) -> list[str]:
    count = max(count, len(things))
    if voice.trim >= Trim.LISTS:
        if len(things) == 1:
            return ["Do you mean the similar one I know?"]
        return [f"I know {counted(count, 'thing', 'things')} like that.", "Which one?"]
    names = [
        f"the household's {thing.name}"
        if asks_whose and thing.owner_id is None
        else voice.full_name(thing)
        for thing in things
    ]
    if len(set(names)) < len(names):
        return ["Two people here have that name.", "Do you mean the first to join, or the other?"]
    if count > len(things):
        return [
            f"there are {counted(count, '', '')}.",
            f"do you mean {', '.join(names)} or another?",
        ]
    new = voice.hint(", or is this something new") if may_be_new else ""
    return [f"do you mean {listed(names, 'or')}{new}?"]
