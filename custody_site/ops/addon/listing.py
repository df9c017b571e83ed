"""What a customer reads in the Alexa+ store. Amazon wants no jargon, and phrases that all work."""

NAME = "Custody"

SHORT_DESCRIPTION = (
    "Your household's shared memory of its things. Say where you put something, and ask for it "
    "later."
)

FULL_DESCRIPTION = "\n\n".join(
    [
        "Custody remembers where the things in your home are, so that you don't have to.",
        "Say where you put something. Later, anyone in your household can ask for it, and hear "
        "where it was last reported, who said so, and when. Custody also keeps track of who has "
        "borrowed what.",
        "If something isn't where it should be, ask for help finding it. Custody suggests one "
        "place at a time, starting with the likeliest, and remembers where it turned up.",
        "You can keep a thing private, share it with people you choose, or have Custody forget "
        "it. Anyone near your device can hear what it says aloud.",
        "Custody has no tags, cameras or sensors. It knows only what it has been told. It is not "
        "a medical device, does not track doses, and cannot get help in an emergency.",
        "You need a Custody account, which comes by invitation from your household.",
    ]
)

EXAMPLE_PHRASES = (
    "I put my keys on the kitchen counter",
    "Where are my keys?",
    "Help me find my keys",
    "I lent the ladder to Sam",
)

CAROUSEL_ALT_TEXT = (
    "Someone asks where their keys are, and Custody answers with the place they last reported."
)
