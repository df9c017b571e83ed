"""The suggested phrases. A tour forgets or closes what it made, so it can be repeated.

The demo household speaks English, so only a member's own tour is translated.
"""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise


class Phrase(NamedTuple):
    words: StrOrPromise
    #: The demo member who says it; blank for whoever is signed in.
    speaker: str = ""


class Chapter(NamedTuple):
    title: StrOrPromise
    point: StrOrPromise
    phrases: tuple[Phrase, ...]


_TOPICS = (
    (pgettext_lazy("tour", "Remember"), _("Say where you put something. Custody reads it back.")),
    (
        pgettext_lazy("tour", "Ask"),
        _("Custody senses nothing, so an answer is always somebody’s report."),
    ),
    (pgettext_lazy("tour", "Correct"), _("If a report turns out to be wrong, just say so.")),
    (
        pgettext_lazy("tour", "Search"),
        _("Lost Mode offers one place at a time, the likeliest first."),
    ),
    (pgettext_lazy("tour", "Lend"), _("A loan has a borrower and, if you like, a due date.")),
    (
        pgettext_lazy("tour", "Keep private"),
        _("Hiding and forgetting ask first. To others, a hidden thing has no record."),
    ),
)


def _tour(*scripts: list[Phrase]) -> tuple[Chapter, ...]:
    return tuple(
        Chapter(*topic, tuple(script)) for topic, script in zip(_TOPICS, scripts, strict=True)
    )


DEMO_TOUR = _tour(
    [Phrase("I put my wallet on the piano", "Alex")],
    [Phrase("Where’s my wallet?", "Alex")],
    [Phrase("It wasn’t there, I found it in my coat", "Alex")],
    [Phrase("I can’t find my keys", "Alex"), Phrase("Next", "Alex"), Phrase("Found them", "Alex")],
    [
        Phrase("I lent the ladder to Sam until Friday", "Alex"),
        Phrase("Who has the ladder?", "Kitchen"),
        Phrase("I brought the ladder back", "Sam"),
    ],
    [
        Phrase("Where is Alex’s wallet?", "Sam"),
        Phrase("Make my wallet private", "Alex"),
        Phrase("Yes", "Alex"),
        Phrase("Where is Alex’s wallet?", "Sam"),
        Phrase("Forget my wallet", "Alex"),
        Phrase("Yes", "Alex"),
    ],
)

# These need the demo's weeks of history.
DEMO_HISTORY_TOUR = (
    Chapter(
        "Use your own words",
        "Custody learns nicknames, and a present is a secret without your asking.",
        (
            Phrase("Nora is my gran", "Sam"),
            Phrase("Where is Gran’s inhaler?", "Sam"),
            Phrase("Where’s Sam’s birthday present?", "Alex"),
            Phrase("Where’s my birthday present?", "Sam"),
        ),
    ),
    Chapter(
        "Look inside and look back",
        "An answer follows a thing into its bag, and a long list comes a few at a time.",
        (
            Phrase("Where are the binoculars?", "Alex"),
            Phrase("Where do I usually leave my reading glasses?", "Nora"),
            Phrase("What’s in the loft?", "Alex"),
            Phrase("What else?", "Alex"),
        ),
    ),
    Chapter(
        "Keep track",
        "Custody knows what is overdue, what you have borrowed and how many are left.",
        (
            Phrase("What’s overdue?", "Alex"),
            Phrase("Where’s the pressure washer?", "Alex"),
            Phrase("I took two light bulbs", "Alex"),
            Phrase("Undo that", "Alex"),
        ),
    ),
    Chapter(
        "Move a lot at once",
        "Custody says how many things it would change, and one undo takes them all back.",
        (
            Phrase("I moved everything in the loft to the garage", "Alex"),
            Phrase("Yes", "Alex"),
            Phrase("Undo that", "Alex"),
        ),
    ),
)

# A member's reports are real, so their tour must not touch a thing that they might own.
MEMBER_TOUR = _tour(
    [Phrase(pgettext_lazy("tour", "I put my practice unicorn on the piano"))],
    [Phrase(pgettext_lazy("tour", "Where’s my practice unicorn?"))],
    [
        Phrase(pgettext_lazy("tour", "It wasn’t there, I found it in my coat")),
        Phrase(pgettext_lazy("tour", "Where was it before that?")),
    ],
    [
        Phrase(pgettext_lazy("tour", "I can’t find my practice unicorn")),
        Phrase(pgettext_lazy("tour", "Next")),
        Phrase(pgettext_lazy("tour", "Found it under the sofa")),
    ],
    [
        Phrase(pgettext_lazy("tour", "I lent my practice unicorn to Merlin until Friday")),
        Phrase(pgettext_lazy("tour", "Who has my practice unicorn?")),
        Phrase(pgettext_lazy("tour", "Merlin returned it")),
    ],
    [
        Phrase(pgettext_lazy("tour", "Make my practice unicorn private")),
        Phrase(pgettext_lazy("tour", "Yes")),
        Phrase(pgettext_lazy("tour", "Forget my practice unicorn")),
        Phrase(pgettext_lazy("tour", "Yes")),
    ],
)

DEMO_CARE_TOUR = (
    Chapter(
        "Catch up",
        "Notes, tasks and questions wait for whoever asks. Nothing alerts anybody.",
        (
            Phrase("When was the boiler serviced?", "Alex"),
            Phrase("Ask the household who is driving on Sunday", "Nora"),
            Phrase("What’s open?", "Alex"),
            Phrase("The answer is I am driving", "Alex"),
            Phrase("Any replies?", "Nora"),
        ),
    ),
    Chapter(
        "Hand over",
        "Custody checks the other person’s busy times, and changes nothing until you agree.",
        (
            Phrase("Add a task to collect the parcel tomorrow at 6 pm", "Alex"),
            Phrase("Hand over to Sam until tomorrow", "Alex"),
            Phrase("Move it to afterwards", "Alex"),
            Phrase("Yes", "Alex"),
            Phrase("What changed, and why?", "Sam"),
            Phrase("The parcel is done", "Sam"),
        ),
    ),
    Chapter(
        "Buy with care",
        "A second person checks a problem first, and the avoid list has the last word.",
        (
            Phrase("We need to buy peanuts for 2 pounds", "Sam"),
            Phrase("We’re nearly out of batteries", "Nora"),
            Phrase("I can confirm we’re nearly out of batteries", "Sam"),
            Phrase("We need to buy batteries for 12 pounds because we’re out of batteries", "Sam"),
            Phrase("Yes", "Sam"),
            Phrase("The batteries have arrived", "Sam"),
            Phrase("The batteries problem is fixed", "Sam"),
        ),
    ),
)

# These only ask, because a member's tasks are real.
MEMBER_CARE_TOUR = (
    Chapter(
        pgettext_lazy("tour", "Catch up"),
        _("You can also say “make a note that…”, “add a task to…” or “hand over to…”."),
        (
            Phrase(pgettext_lazy("tour", "What’s open?")),
            Phrase(pgettext_lazy("tour", "What changed, and why?")),
            Phrase(pgettext_lazy("tour", "Read the latest notes")),
        ),
    ),
)


def tour_for(*, is_demo: bool, has_care: bool) -> tuple[Chapter, ...]:
    things = DEMO_TOUR + DEMO_HISTORY_TOUR if is_demo else MEMBER_TOUR
    care = DEMO_CARE_TOUR if is_demo else MEMBER_CARE_TOUR
    return things + care if has_care else things
