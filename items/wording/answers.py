"""Answers to "where is it?", with the report of the thing that it is in, and "which one?"."""

from collections.abc import Sequence

from items.state import Place, Reader, Report, State
from items.wording import names
from items.wording.text import gettext as _
from items.wording.text import ngettext, number, one_of, pgettext
from items.wording.voice import Thing, Voice, with_asides
from items.wording.whereabouts import Container, whereabouts_of


def whereabouts(voice: Voice, thing: Thing, state: State, reader: Reader) -> list[str]:
    return whereabouts_of(state, reader, voice.listener.now).answer(voice, thing)


def note(voice: Voice, thing: Thing, text: str) -> list[str]:
    """The reply's data has the whole of a note that is too long to say."""
    if not text:
        return [voice.noun(thing).gettext("I have no note about %(object)s.")]
    words = text.split()
    if voice.is_bare and len(words) >= voice.listener.max_words:
        start = " ".join(words[: voice.listener.max_words - 3])
        return [_("The note begins: %(note)s.", note=start.rstrip(".,"))]
    said = " ".join(words).rstrip(".")
    if voice.is_bare:
        return [_("Note: %(note)s.", note=said)]
    return [voice.noun(thing).gettext("The note about %(object)s says: %(note)s.", note=said)]


def not_to_look_for(voice: Voice, thing: Thing, state: State) -> list[str]:
    """For somebody who wants to search for a thing that has gone."""
    way_on = voice.noun(thing).ngettext(
        "If that's wrong, tell me it's missing.", "If that's wrong, tell me they're missing."
    )
    return [*whereabouts(voice, thing, state, Reader()), voice.hint(way_on)]


def naming(voice: Voice, thing: Thing, sentences: Sequence[str]) -> Sequence[str]:
    """The sentences, led by the thing's name if they are too short to hold it."""
    name = voice.name(thing)
    if any(names.is_in(name, one) for one in sentences):
        return sentences
    first, *rest = filter(None, sentences)
    return [f"{name}: {first}", *rest]


def with_containers(voice: Voice, answer: Sequence[str], chain: Sequence[Container]) -> list[str]:
    return with_asides(answer, *container_reports(voice, chain))


def container_reports(voice: Voice, chain: Sequence[Container]) -> list[str]:
    """The innermost container's report if there is room, and always that of one that is away."""
    told = [one for one in chain if one.whereabouts.is_away][:1]
    if chain and chain[0].has_moved and not chain[0].whereabouts.is_away:
        return [
            _since_moved(voice, chain[0]),
            *(o.whereabouts.as_container(voice, o.thing) for o in told),
        ]
    has_room = not (voice.is_short if told else voice.is_bare)
    if chain and not chain[0].whereabouts.is_away and has_room:
        told.insert(0, chain[0])
    return [one.whereabouts.as_container(voice, one.thing) for one in told]


def _since_moved(voice: Voice, container: Container) -> str:
    place = container.whereabouts.place
    if voice.is_bare or place is None:
        return _("That has since moved.")
    return voice.noun(container.thing, keeps_name=True).ngettext(
        "%(thing)s has since moved, and was last reported %(place)s.",
        "%(thing)s have since moved, and were last reported %(place)s.",
        place=voice.place(place),
    )


def unsaved_container(voice: Voice, name: Place, place: Place, report: Report) -> list[str]:
    """For a bag, say, that is known only from the place of something inside it."""
    where, when = voice.place(place), voice.past(report.when)
    old = _("That's an old report.") if report.is_stale(voice.listener.now) else ""
    if voice.is_short:
        return [_("Last reported %(place)s %(when)s.", place=where, when=when), old]
    bag = voice.place(name)
    return [
        _("%(name)s was last reported %(place)s %(when)s.", name=bag, place=where, when=when),
        old,
    ]


def which_place(places: Sequence[str]) -> str:
    return pgettext("places", "Do you mean %(choices)s?", choices=one_of(places))


def which_item(
    voice: Voice,
    things: Sequence[Thing],
    *,
    may_be_new: bool,
    asks_whose: bool = False,
    count: int = 0,
    has_duplicate: bool = False,
) -> list[str]:
    count = max(count, len(things))
    if voice.is_bare and len(things) == 1:
        return [_("Do you mean the similar one I know?")]
    if voice.is_bare:
        known = ngettext(
            "I know %(count)s thing like that.", "I know %(count)s things like that.", count
        )
        return [known, _("Which one?")]
    spoken = [voice.name(thing) for thing in things]
    choices = [
        _("the household's %(name)s", name=thing.heard)
        if thing.owner_id is None and (asks_whose or spoken.count(name) > 1)
        else name
        for thing, name in zip(things, spoken, strict=True)
    ]
    if len(set(choices)) < len(choices):
        return [
            _("Two people here have that name."),
            _("Do you mean the first to join, or the other?"),
        ]
    if count > len(things):
        return [
            _("There are %(count)s.", count=number(count)),
            _("Do you mean %(choices)s?", choices=one_of([*choices, _("another")])),
        ]
    question = _("Do you mean %(choices)s?", choices=one_of(choices))
    if may_be_new:
        or_new = _("Do you mean %(choices)s, or is this something new?", choices=one_of(choices))
        question = voice.hint(or_new, question)
    if has_duplicate and not voice.is_short:
        return [_("I have it recorded twice; the console can merge the two."), question]
    return [question]
