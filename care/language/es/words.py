"""Spanish words that matter, or do not. The English module explains each name."""

import re

from items.language import word_map, word_set

STEMMER = "spanish"
IRREGULAR = word_map(
    """nueces:nuez luces:luz lapices:lapiz peces:pez veces:vez hizo,hice,hecho:hacer
    puso,puse,puesto:poner vino,viene,vendra:venir dijo,dicho:decir trajo,traido:traer
    durmio,duerme:dormir cayo,caido:caer roto,rota:romper riega:regar"""
)
HAS_CLOSED_COMPOUNDS = False

POSSESSIVE = re.compile(r"(?<=\w)'s\b")
SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b[SD]r\.)(?<!\b[SD]ra\.)(?<!\b\w\.)\s+(?=[^\d\s])|\n+")
FILLER_AS_A_NOUN = re.compile(r"\b(?:el|un|mi|su) (sobre)\b")
BASE_FORMS: dict[str, str] = {}
FILLERS = word_set(
    """a al algo alguien algun alguna como con cual cuando cuanto cuanta cuantos cuantas de del dice
    dicen dime donde el ella ellos en era es esa ese eso esta estaba estan este esto favor fue
    ha han has hay he hemos la las le les lo los me mi mis nos nota notas nuestro nuestra o para por
    puede puedes que quien sabes se si sobre son su sus tiene tu ultima un una unas unos vez y
    ya yo"""
)
ARTICLES = word_set("el la los las un una mi mis a para es son donde que")
NOT_THE_THING = word_set("no nada sin todo todos alergia alergico alergica alimentos productos")
SEPARATOR = re.compile(r"[,;/&+]|\s(y|e|o|u|ni)\s")
WORDS_OF_A_REQUEST = word_set("nuevo mas otro repuesto comprar necesitar paquete no")
FAULTS = word_set(
    "roto estropeado averiado funciona gotea queda poco casi acabando atascado sigue problema mal"
)
OPPOSITES = ({"con", "sin"}, {"dentro", "fuera"}, {"arriba", "abajo"}, {"antes", "despues"})
WORDS_FOR_A_TASK = word_set("tarea recado problema compra")
EVERYONE = frozenset(
    {"todos", "todo mundo", "cualquiera", "alguien", "nosotros", "hogar", "familia"}
)
WORDS_FOR_A_QUESTION = word_set("pregunta")
NO = word_set("no ninguno ninguna")
_CURRENCY = r"(?:[£$€]|usd|eur|euros?|pesos?|d[oó]lar(?:es)?)"
# Countries differ over the point and the comma. Three digits after either are thousands.
AMOUNT = re.compile(
    rf"{_CURRENCY}? ?(?P<whole>[1-9]\d{{0,2}}(?:[., ]\d{{3}})+|\d+)(?:[.,](?P<fraction>\d\d?))?"
    rf" ?{_CURRENCY}?",
    re.ASCII,
)
BUYING = re.compile(
    r"\b(?:compr(?:ar|a|e|en)|ped(?:ir)|pid[ae]|encarg(?:ar|a|ue)|reponer|conseguir|consig[ua]e?"
    r"|tra(?:er|e|iga)|recoger|(?:ir|ve|vaya) (?:a )?por)(?:[lm]es?|nos)?\b"
)
NOT_BUYING = re.compile(r"\b(?:no|nunca|dejar de) (?:volver a )?(?:compr|ped|pid|encarg|tra)")
INCIDENTAL = re.compile(
    r"^(?:y )?(?:sabes|dime|me puedes decir)\b|\b(?:el|la|los|las|por favor|otra vez)\b"
)
SAID_ALIKE = {"a que hora": "cuando"}
# The stemmer sees to these.
VERB_ENDINGS = ADJECTIVE_ENDINGS = CONTINUOUS_ENDINGS = PRESENT_ENDINGS = STEM_SPELLINGS = ()
