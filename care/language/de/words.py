"""German words that matter, or do not. The English module explains each name."""

import re

from items.language import word_map, word_set

STEMMER = "german"
IRREGULAR = word_map(
    """gegessen,isst:essen getrunken,trinkt:trinken geschlafen,schlaft,schlief:schlafen
    gekommen,kam,kommt:kommen genommen,nimmt:nehmen gegangen,ging,geht:gehen gefallen,fiel:fallen
    gesturzt:sturz gewartet:wartung repariert:reparatur gegossen:giessen gebracht:bringen
    angerufen:anrufen gekauft:kaufen bezahlt:bezahlen geputzt:putzen gewaschen:waschen
    gewechselt:wechseln geimpft:impfung besucht:besuch gegeben,gab:geben eier:ei"""
)
HAS_CLOSED_COMPOUNDS = True

POSSESSIVE = re.compile(r"(?<=\w)'s\b")
SENTENCE_END = re.compile(
    r"(?<=[.?!])(?<!\b(?:Dr|Hr|Fr|Nr|ca)\.)(?<!\b\w\.)(?<!\b\d\d\.)\s+(?=[^\d\s])|\n+"
)
FILLER_AS_A_NOUN = re.compile(r"\b(?:das|ein) (mal)\b")
BASE_FORMS: dict[str, str] = {}
FILLERS = word_set(
    """als am an auch auf aus bei beim bitte da darf das dass dem den denn der des die du ein eine
    einem einen einer er es etwas fur gibt habe haben hat hatte ich ihr ihre im in ins ist jemand
    kann letzte mal man mein meine meinen mir mit nach noch notiz notizen oder sag schon sein seine
    sich sie sind steht uber um und uns unser unsere vom von wann war waren warum was weisst welche
    wem wen wer werden wie wir wird wo worden wurde wurden zu zuletzt zum zur"""
)
ARTICLES = word_set("der die das den dem ein eine mein meine an fur ist sind wo was")
NOT_THE_THING = word_set("kein keine keinen nichts ohne alle allergie gegen lebensmittel produkte")
SEPARATOR = re.compile(r"[,;/&+]|\s(und|oder|sowie)\s")
WORDS_OF_A_REQUEST = word_set("neu neue neuen mehr ersatz kaufen brauchen packung nicht kein")
FAULTS = word_set(
    "kaputt defekt funktioniert geht tropft undicht fast alle leer klemmt wieder immer problem"
)
OPPOSITES = ({"an", "aus"}, {"ein", "aus"}, {"auf", "zu"}, {"rein", "raus"}, {"mit", "ohne"})
WORDS_FOR_A_TASK = word_set("aufgabe problem einkauf")
EVERYONE = frozenset({"alle", "allen", "jeder", "jeden", "jemand", "irgendwer", "uns", "haushalt"})
WORDS_FOR_A_QUESTION = word_set("frage")
NO = word_set("nein keins keines keine keiner")
_CURRENCY = r"(?:[£$€]|eur|chf|euro|franken|dollar)"
# A program writes 12.50 in any language. Three digits after a point or a comma are thousands.
AMOUNT = re.compile(
    rf"{_CURRENCY}? ?(?P<whole>[1-9]\d{{0,2}}(?:[.,' ]\d{{3}})+|\d+)(?:[.,](?P<fraction>\d\d?))?"
    rf" ?{_CURRENCY}?",
    re.ASCII,
)
BUYING = re.compile(
    r"\b(?:(?:ein|nach)?(?:kauf|bestell)|besorg|hol|mitbring)(?:e|en|t)?\b|bring.* mit\b"
)
NOT_BUYING = re.compile(r"\b(?:nicht mehr|nie|nicht (?:kauf|bestell|besorg)\w*|rezept)\b|^\W*kein")
INCIDENTAL = re.compile(
    r"^(?:und )?(?:weisst du|sag mal)\b|\b(?:der|die|das|denn|eigentlich|bitte|noch mal)\b"
)
SAID_ALIKE = {"um wie viel uhr": "wann"}
# The stemmer sees to these.
VERB_ENDINGS = ADJECTIVE_ENDINGS = CONTINUOUS_ENDINGS = PRESENT_ENDINGS = STEM_SPELLINGS = ()
