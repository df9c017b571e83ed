"""The word limit, over the speech functions alone."""

import random
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import islice
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest
from django.utils import translation

from items.moments import Moment
from items.replay import REPORTS, SIGHTINGS, WHEREABOUTS, Fact, Kind, replay
from items.state import Evidence, Holder, Loan, Place, Reader, Report
from items.wording import answers, lists, privacy, readbacks, undoing
from items.wording.voice import Listener, Thing, say
from items.wording.whereabouts import whereabouts_of
from tests.conftest import NOW
from tests.support.translations import NOT_TRANSLATED

PEOPLE = {"alex": "Alex", "jo": "Jo Ann Lee", "mary": "Dr Mary Jane van der Berg"}
LISTENER = Listener("alex", PEOPLE, NOW, ZoneInfo("Europe/London"), max_words=25)
NAMES = ["torch", "reading glasses", "very " * 39 + "long"]
#: Each place, and the part of it that sounds the same to everybody.
LANDMARKS = "behind the winter coats at the very back of the tall cupboard"
PLACES = {
    "in the shed": "in the shed",
    f"in the old blue canvas bag {LANDMARKS}": f"in the old blue canvas bag {LANDMARKS}",
    f"in my bag in my box {LANDMARKS}": f"box {LANDMARKS}",
}
HOLDERS = [*map(Holder, PEOPLE), Holder(name="my sister"), Holder(name="the man " * 20 + "Pat")]
SPLITS = [([*PEOPLE], []), (["alex", "jo"], ["mary"]), ([*PEOPLE], ["mary"])]
AUDIENCES = [privacy.Audience(*split, household_size=3) for split in SPLITS]


class Vocabulary(NamedTuple):
    language: str
    names: list
    places: dict
    holders: list


def vocabulary(language, names, short, long, mine, landmarks, outsiders):
    places = {short: short, f"{long} {landmarks}": landmarks, f"{mine} {landmarks}": landmarks}
    holders = [*map(Holder, PEOPLE), *(Holder(name=one, language=language) for one in outsiders)]
    return Vocabulary(language, names, places, holders)


ENGLISH = Vocabulary("en", NAMES, PLACES, HOLDERS)
SPANISH = vocabulary(
    "es",
    ["linterna", "gafas de leer", "zarandaja", "cosa" + " muy larga" * 20],
    "en el garaje",
    "en la bolsa vieja de lona",
    "en mi bolsa en mi caja",
    "detrás de los abrigos de invierno al fondo del armario más alto",
    ["mi hermana", "mis padres", "el señor " * 20 + "Paco"],
)
GERMAN = vocabulary(
    "de",
    ["Taschenlampe", "rote Stühle", "Dingsbums", "sehr " * 39 + "lang"],
    "im Keller",
    "in der alten blauen großen Tasche",
    "in meiner Tasche in meinem Karton",
    "hinter den dicken Mänteln ganz hinten unten links im hohen alten Schrank",
    ["meine Schwester", "meine Eltern", "der Mann " * 20 + "Uwe"],
)


def days_ago(days):
    return Moment(NOW - timedelta(days=days))


def some_fact(rng, number, words):
    # An addition would divide the thing, and these situations are of a single holding.
    kind, by = rng.choice(sorted(REPORTS - {Kind.ADDED})), rng.choice([*PEOPLE, None])
    has_place = kind in SIGHTINGS or kind == Kind.HOME_SET or rng.random() < 0.5
    evidence = rng.choice([Evidence.REPORTED, Evidence.REPORTED, Evidence.IMPORTED])
    return Fact(
        number,
        kind,
        Report(by, days_ago(rng.choice([0, 1, 45, 45, 400])), evidence),
        place=Place(rng.choice(list(words.places)), by) if has_place else None,
        holder=rng.choice(words.holders),
        quantity=rng.choice([None, 12]) if kind in SIGHTINGS else None,
        due=rng.choice([None, days_ago(-1), days_ago(1), days_ago(300)]),
    )


def situations(max_words, words=ENGLISH):
    rng = random.Random(max_words)
    for _ in range(600):
        listener = replace(
            LISTENER,
            member_id=rng.choice([*PEOPLE, None]),
            max_words=max_words,
            is_brief=rng.random() < 0.3,
            is_gentle=rng.random() < 0.3,
        )
        facts = [some_fact(rng, number, words) for number in range(rng.randint(1, 4))]
        before, fact = replay(facts[:-1]), facts[-1]
        is_older = before.reported_at and fact.report.when.at < before.reported_at
        yield (
            listener,
            readbacks.Saved(
                Thing(
                    rng.choice(words.names), rng.choice([*PEOPLE, None]), language=words.language
                ),
                fact,
                before,
                replace(replay(facts), is_disputed=rng.random() < 0.5),
                Reader(),
                alias=rng.choice(words.names),
                is_backdated=fact.report.when.at < NOW,
                is_superseded=bool(is_older and fact.kind in WHEREABOUTS),
                is_new_secret=len(facts) == 1 and rng.random() < 0.5,
            ),
        )


def fits(speech, listener, words=ENGLISH):
    """Only a place may take speech past a lower limit, and nothing past 25 words."""
    has_place = any(part in speech for part in words.places.values())
    return len(speech.split()) <= (25 if has_place else listener.max_words)


def after_an_undo(voice, thing, state, reader, holder=HOLDERS[-1]):
    fact = Fact(1, Kind.CHECKED_OUT, Report("jo", days_ago(0)), holder=holder)
    now = whereabouts_of(state, reader, voice.listener.now)
    return undoing.one(voice, undoing.Change(thing, fact), now, "")


@pytest.mark.parametrize("max_words", [25, 12, 8])
@pytest.mark.parametrize("phrase", [answers.whereabouts, after_an_undo])
def test_an_answer_fits_and_keeps_its_place_and_hedges(phrase, max_words):
    for listener, saved in situations(max_words):
        state = saved.after
        speech = say(listener, partial(phrase, thing=saved.thing, state=state, reader=Reader()))
        assert fits(speech, listener), speech
        heard = speech.lower()
        assert ("missing" in heard) == bool(state.missing), speech
        if state.loan and state.loan.is_overdue(NOW) and not state.missing:
            assert "overdue" in heard or "expected back" in heard, speech
        if place := state.current_place(Reader()):
            assert PLACES[place.text] in speech
            hedges = ["assum"] if state.shows_assumed_place else ["reported", "imported"]
            assert any(hedge in heard for hedge in hedges), speech
            assert ("old report" in heard or "old." in heard) == state.sighting.is_stale(NOW), (
                speech
            )
            assert ("already" in heard) == state.is_disputed, speech


@pytest.mark.parametrize("max_words", [25, 12, 8])
def test_a_read_back_fits_and_keeps_its_place(max_words):
    for listener, saved in situations(max_words):
        speech = say(listener, partial(readbacks.saved, report=saved))
        assert fits(speech, listener), speech
        assert ("private" in speech.lower()) == saved.is_new_secret, speech
        if saved.is_superseded:
            assert "newer report" in speech.lower()
        elif saved.fact.kind in SIGHTINGS | {Kind.HOME_SET}:
            assert PLACES[saved.fact.place.text] in speech


def lists_and_questions(saved, words):
    things = [
        saved.thing,
        *(Thing(words.names[0], by, language=words.language) for by in ("mary", None)),
    ]
    things = things[: saved.fact.id + 1]
    listing = {"count": len(things) * 600 * (saved.fact.id > 0), "some": things}
    place = saved.fact.place or Place(next(iter(words.places)))
    doubtful = min(listing["count"], 600)
    loans = [Loan(saved.fact.holder, saved.fact.report)]
    audience = AUDIENCES[saved.fact.id % 3]
    return (
        partial(lists.things_at, place=place, old=doubtful, assumed=doubtful, **listing),
        partial(
            lists.things_held, holder=saved.fact.holder, overdue=doubtful, loans=loans, **listing
        ),
        partial(privacy.ask_to_forget, thing=saved.thing, loan=saved.after.loan),
        partial(privacy.ask_access, thing=saved.thing, audience=audience, loan=saved.after.loan),
        partial(privacy.access_changed, thing=saved.thing, audience=audience),
        partial(readbacks.nickname, member_id="mary", name=saved.thing.name, is_for_all=True),
        partial(answers.which_item, things=things, may_be_new=True),
    )


@pytest.mark.parametrize("max_words", [25, 12, 8])
def test_lists_and_questions_fit(max_words):
    for listener, saved in situations(max_words):
        for phrase in lists_and_questions(saved, ENGLISH):
            assert fits(say(listener, phrase), listener), say(listener, phrase)


@pytest.mark.parametrize("max_words", [25, 12, 8])
@pytest.mark.parametrize("words", [SPANISH, GERMAN], ids=["es", "de"])
def test_a_translated_reply_fits_keeps_its_place_and_is_wholly_translated(words, max_words):
    with translation.override(words.language):
        for listener, saved in islice(situations(max_words, words), 200):
            state = {"thing": saved.thing, "state": saved.after, "reader": Reader()}
            answer = say(listener, partial(answers.whereabouts, **state))
            if place := saved.after.current_place(Reader()):
                assert words.places[place.text] in answer
            phrases = (
                partial(after_an_undo, **state, holder=words.holders[-1]),
                partial(readbacks.saved, report=saved),
                *lists_and_questions(saved, words),
            )
            for speech in (answer, *(say(listener, phrase) for phrase in phrases)):
                assert fits(speech, listener, words), speech
                assert not NOT_TRANSLATED.search(speech), speech


def shrinking(phrase):
    wordings = (say(replace(LISTENER, max_words=limit), phrase) for limit in range(30, 5, -1))
    return list(dict.fromkeys(wordings))


def test_hints_go_first_then_details_but_never_the_place_or_its_hedge():
    seen = Fact(1, Kind.PLACED, Report("jo", days_ago(45)), place=Place("in the shed"))
    thing = Thing("big red torch")
    phrase = partial(answers.whereabouts, thing=thing, state=replay([seen]), reader=Reader())
    old = "That's an old report"
    assert shrinking(phrase) == [
        f"Jo Ann Lee last reported the big red torch in the shed six weeks ago. {old}, "
        "so it may have moved.",
        f"Jo Ann Lee last reported the big red torch in the shed six weeks ago. {old}.",
        f"It was last reported in the shed weeks ago. {old}.",
        "Last reported in the shed. Old report.",
    ]


def test_an_undo_names_its_thing_while_there_is_room():
    seen = Fact(1, Kind.PLACED, Report("jo", days_ago(1)), place=Place("in the shed"))
    phrase = partial(after_an_undo, thing=Thing("torch"), state=replay([seen]), reader=Reader())
    assert shrinking(phrase)[-2:] == [
        "Undone for the torch. Last reported in the shed.",
        "Undone. Last reported in the shed.",
    ]


def test_whoever_hides_a_thing_always_hears_that_it_is_no_secret():
    audience = privacy.Audience([*PEOPLE], ["mary"], household_size=3)
    phrase = partial(privacy.ask_access, thing=Thing("torch"), audience=audience, loan=None)
    for speech in shrinking(phrase):
        assert "can still find it" in speech or "Not secret." in speech


def test_a_list_shrinks_to_its_count():
    things = [Thing("saw"), Thing("rake")]
    shed = Place("in the shed")
    phrase = partial(lists.things_at, place=shed, count=2, some=things, old=0, assumed=0)
    assert shrinking(phrase)[:2] == [
        "Two things were last reported in the shed: the saw and the rake.",
        "Two things were last reported in the shed.",
    ]


def test_the_setting_shortens_speech_but_not_data(alex, settings):
    settings.VOICE_MAX_WORDS = 8
    place = f"in the bag {LANDMARKS}"
    alex.put("my reading glasses", place)
    answer = alex.locate("my reading glasses")
    assert answer.speech == f"Last reported {place}."
    assert (answer.data.item_name, answer.data.reported_by) == ("reading glasses", "Alex")


def test_refusals_fit_a_low_limit(alex, sam, settings):
    alex.put("my hat", "on the peg")
    alex.put("the saw", "in the shed")
    settings.VOICE_MAX_WORDS = 8
    for name in ("Alex's hat", "saw"):
        refusal = sam.call("forget_item", item_name=name)
        assert refusal.speech == "That isn't allowed, so nothing changed."
    assert len(sam.locate().speech.split()) <= 8


def test_the_brief_and_gentle_profiles(home):
    brief, gentle = home.add("Jo", brief_speech=True), home.add("Lee", gentle_speech=True)
    assert brief.put("my ring", "in the safe", private=True).speech == (
        "Your ring is in the safe. It's private."
    )
    gentle.report("checked_out", "the saw", occurred_at="2026-03-10", due_at="2026-03-11")
    assert gentle.locate("the saw").speech == (
        "You have the saw, as reported on Tuesday. It was expected back yesterday."
    )
