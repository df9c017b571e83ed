"""The two calls that change who can find a thing, or forget it."""

from collections.abc import Sequence

from items.state import Loan
from skill.speech.voice import Thing, Trim, Voice, Words, counted, listed


def ask_access(
    voice: Voice, thing: Thing, viewer_ids: Sequence[str] | None, loan: Loan | None
) -> list[str]:
    """``viewer_ids`` is None for the whole household."""
    words = voice.thing(thing)
    becomes_own = thing.owner_id is None and viewer_ids is not None
    if voice.is_squeezed:
        change = "share with" if viewer_ids is None else "limit to"
        who = _audience(voice, viewer_ids).removeprefix("only ")
        return [_on_loan(voice, words, loan), f"{change} {who}?"]
    will = "could" if voice.is_bare else "will be able to"
    return [
        f"{_audience(voice, viewer_ids)} {will} find {words.object}.",
        voice.hint(f"{words.it} will become yours.") if becomes_own else "",
        _on_loan(voice, words, loan),
        "Go ahead?" if voice.trim >= Trim.REPORTER else "Shall I go ahead?",
    ]


def access_changed(voice: Voice, thing: Thing, viewer_ids: Sequence[str] | None) -> list[str]:
    done, now = ("", "") if voice.is_bare else ("Done.", "now")
    return [done, f"{_audience(voice, viewer_ids)} can find {voice.thing(thing).object} {now}."]


def ask_to_forget(voice: Voice, thing: Thing, loan: Loan | None) -> list[str]:
    words = voice.thing(thing)
    history = voice.hint(f"and {words.agree('its', 'their')} history")
    if voice.is_bare:
        return [_on_loan(voice, words, loan), f"Forget {words.them} for good?"]
    return [
        f"I'll forget {words.object} {history} for good.",
        _on_loan(voice, words, loan),
        "Are you sure?",
    ]


def forgotten(voice: Voice, thing: Thing) -> list[str]:
    return ["Done.", f"I've forgotten {voice.thing(thing).object}."]


def _audience(voice: Voice, viewer_ids: Sequence[str] | None) -> str:
    if viewer_ids is None:
        return "everyone" if voice.is_bare else "everyone in the household"
    if not viewer_ids:
        return "nobody"
    others = [voice.person(pk) for pk in viewer_ids if not voice.is_listener(pk)]
    you = ["you"] * (len(others) < len(viewer_ids))
    if voice.trim >= Trim.LISTS and len(others) > 1:
        others = [counted(len(others), "other", "others" if you else "people")]
    return f"only {listed(you + others)}"


def _on_loan(voice: Voice, words: Words, loan: Loan | None) -> str:
    if loan is None:
        return ""
    if voice.is_squeezed:
        return "On loan."
    if voice.trim >= Trim.LISTS:
        return f"{words.it_is} on loan."
    return f"{words.it_is} on loan to {voice.holder(loan.holder, said_by=loan.report.by)}."


def still_shared(voice: Voice, thing: Thing, *, can_hide: bool) -> list[str]:
    words = voice.thing(thing)
    if voice.is_bare:
        return ["Nothing was saved.", f"Make {words.them} private first."]
    who = "Ask me" if can_hide else "Ask a caregiver" if thing.owner_id is None else "Ask the owner"
    return [
        f"Nothing was saved, because {words.subject} {words.be} shared.",
        f"{who} to make {words.them} private first.",
    ]
