"""How Custody hears names and words its replies."""

from custody_site import env

FUZZY_MATCH_THRESHOLD = env.read("FUZZY_MATCH_THRESHOLD", env.integer(0, 100), 90)
VOICE_MAX_WORDS = env.read("VOICE_MAX_WORDS", env.integer(1, 200), 25)
