"""English words that matter, or do not, in a note, a task or a question."""

import re

from items.language import word_map, word_set

#: Snowball's name for the language. English needs none, since both databases stem it themselves.
STEMMER = ""
#: Forms that the stemmer does not bring together.
IRREGULAR: dict[str, str] = {}
#: Whether a word can lie inside another, as "Nuss" does in "Nussschokolade".
HAS_CLOSED_COMPOUNDS = False

POSSESSIVE = re.compile(r"(?<=\w)'s\b")
# Not after a title or an initial, nor before a number: "St. Mary's", "No. 12".
SENTENCE_END = re.compile(
    r"(?<=[.?!])(?<!\b(?:Dr|Mr|Ms|St)\.)(?<!\bMrs\.)(?<!\bProf\.)(?<!\b[A-Za-z]\.)\s+(?=[^\d\s])|\n+"
)
FILLER_AS_A_NOUN = re.compile(r"(?:\b(?:the|a|my|our|his|her|their)|\w['’]s) (will|can)\b")
# Forms that no stemmer brings together. Notes store their words so: a change needs a migration.
BASE_FORMS = word_map(
    """ate,eaten:eat began,begun:begin bought:buy broke,broken:break brought:bring built:build
    came:come caught:catch children:child chose,chosen:choose drank,drunk:drink drove,driven:drive
    fed:feed feet:foot fell,fallen:fall felt:feel forgot,forgotten:forget found:find
    froze,frozen:freeze gave,given:give went,gone,goes:go held:hold hid,hidden:hide hung:hang
    kept:keep knives:knife lent:lend lost:lose made:make men:man met:meet mice:mouse paid:pay
    ran:run rang,rung:ring said:say seen:see sent:send shelves:shelf slept:sleep sold:sell
    spent:spend spoke,spoken:speak taken,took:take teeth:tooth threw,thrown:throw told:tell
    woke,woken:wake women:woman wore,worn:wear wrote,written:write"""
)
FILLERS = word_set(
    """a about again am an and any anybody anyone anything are as at be been but by can could did
    didnt do does doesnt dont find for from get got had has have he her here him his how i if im in
    is isnt it its just know last many me much my note notes of on or our please say she should so
    some somebody someone something tell than that the their them then there these they this those
    to us was we were what when where which who whom whose why will with would you your"""
)
ARTICLES = word_set("a an the my our is are where what")
#: A caregiver may list "no peanuts" or "dairy products", and no purchase is worded so.
NOT_THE_THING = word_set("no all allergy allergies allergic containing food foods product products")
SEPARATOR = re.compile(r"[,;/&+]|\s(and|or)\s")
#: Words of a request that do not say which thing is wanted.
WORDS_OF_A_REQUEST = word_set(
    "new more another replacement spare extra fresh buy need pack packet out up off not no"
)
#: Words of a report that do not say which thing is wrong.
FAULTS = word_set(
    """break broke work working leak leaking run running low nearly almost stopped stuck faulty
    wont doesnt still again keep problem wrong"""
)
OPPOSITES = ({"on", "off"}, {"in", "out"}, {"up", "down"}, {"to", "from"})
WORDS_FOR_A_TASK = word_set("task chore job problem purchase")
VERB_ENDINGS = ("ed", "ing")
EVERYONE = frozenset(
    {"everyone", "everybody", "anyone", "anybody", "someone", "somebody", "us", "household"}
)
#: As in "nutty", "alcoholic", "salted" and "caffeinated".
ADJECTIVE_ENDINGS = ("y", "ic", "ed", "ated")
WORDS_FOR_A_QUESTION = word_set("question")
NO = word_set("none no neither")
_CURRENCY = r"(?:[£$€]|usd|gbp|eur|dollars?|pounds?|euros?)"
AMOUNT = re.compile(
    rf"{_CURRENCY}? ?(?=\.?\d)(?P<whole>[1-9]\d{{0,2}}(?:,\d{{3}})+|\d*)(?:\.(?P<fraction>\d+))?"
    rf" ?{_CURRENCY}?",
    re.ASCII,
)
BUYING = re.compile(
    r"^\W*(?:\w+ ){0,3}?(?:buy|order|reorder|purchase|restock|stock up|shop for"
    r"|(?:get|grab|fetch|pick up)(?! rid| out))\b"
)
NOT_BUYING = re.compile(r"\b(?:not|don'?t|never|stop|cancel|prescription)\b")
#: What a question can gain or lose and still ask the same: politeness, and the present's and the
#: future's helping verbs. "Was" and "did" are not here, because they ask about another time.
INCIDENTAL = re.compile(
    r"^(?:(?:so|and|please) )?(?:do you know|(?:can|could) you tell me|tell me|i wonder)\b"
    r"|\b(?:a|an|the|again|please|so|am|is|are|do|does|will|be(?= \w+ing\b)"
    r"|going to(?= (?:be|come|visit|arrive|call|ring)\b))\b"
)
SAID_ALIKE = {"what time": "when"}
#: "Coming" asks the same as "comes".
CONTINUOUS_ENDINGS = ("ing",)
PRESENT_ENDINGS = ("s", "es")
#: What taking an ending off a word may have changed: "nutt", "caffein", "tidi".
STEM_SPELLINGS = (("$", "e"), (r"(.)\1$", r"\1"), ("i$", "y"))
