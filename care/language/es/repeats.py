"""How Spanish says that a chore repeats. The English module explains each name."""

import re

from care.recurrence import WEEKDAYS, Recurrence

WEEKS = {"primer": 1, "segundo": 2, "tercer": 3, "cuarto": 4, "ultimo": -1}
_NUMBERS = "dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince"
COUNTS = {word: count for count, word in enumerate(_NUMBERS.split(), 2)} | {"alternos": 2}
UNITS = {
    **dict.fromkeys(("dia", "a diario", "diariamente"), Recurrence("daily")),
    **dict.fromkeys(("semana", "semanalmente"), Recurrence("weekly")),
    **dict.fromkeys(("mes", "mensualmente"), Recurrence("monthly")),
    "trimestre": Recurrence("monthly", 3),
    **dict.fromkeys(("ano", "anualmente"), Recurrence("monthly", 12)),
}
DATES = {"primer": "1", "primero": "1", "ultimo": "31"}
_NAMES = ("lunes", "martes", "miercoles", "jueves", "viernes", "sabado", "domingo")
DAYS = {
    **{name: (day,) for name, day in zip(_NAMES, WEEKDAYS, strict=True)},
    **dict.fromkeys(("entre semana", "laborables", "de lunes a viernes"), WEEKDAYS[:5]),
    **dict.fromkeys(("fin de semana", "fines de semana"), WEEKDAYS[5:]),
}
_DAY = rf"(?:{'|'.join(DAYS)})s?"
_LIST = rf"(?P<days>{_DAY}(?:(?:,? y |, | )(?:los )?{_DAY})*)"
_WEEK = "|".join(WEEKS)
_DATE = rf"(?P<date>[1-9]|[12]\d|3[01]|{'|'.join(DATES)})"
_COUNT = rf"\d{{1,3}}|{'|'.join(COUNTS)}"
_EVERY = rf"(?:cada(?: (?P<count>{_COUNT}))?|tod[oa]s l[oa]s)"
_UNIT = r"(?P<unit>dia|semana|mes|trimestre|ano)(?:s|es)?"
PHRASES = [
    re.compile(rf"\b{pattern}\b")
    for pattern in (
        rf"(?:el|cada) (?P<nth>{_WEEK}) {_LIST} (?:de {_EVERY}|del?) (?P<unit>mes)(?:es)?",
        rf"el (?:dia )?{_DATE}(?: dia)? de {_EVERY} (?P<unit>mes)",
        rf"{_EVERY} (?P<unit>mes)(?:es)?,? el (?:dia )?{_DATE}",
        rf"(?:los |el )?{_LIST},? (?:de )?{_EVERY} {_UNIT}",
        r"(?:(?:todos )?los (?:dias )?)?(?P<days>entre semana|laborables|de lunes a viernes)",
        rf"(?:una vez )?(?:{_EVERY}|una vez (?:al|a la|por)) {_UNIT}(?:,? (?:los|el) {_LIST})?",
        rf"(?:en |los )?(?:{_LIST}|{_UNIT}) (?P<count>alternos)",
        rf"(?:{_EVERY}|(?<!de )los) {_LIST}",
        r"(?P<unit>a diario|diariamente|semanalmente|mensualmente|anualmente)",
    )
]
PART_OF_EACH_DAY = re.compile(rf"\b{_EVERY} (?P<part>manana|tarde|noche)s?\b")
UNREADABLE = re.compile(
    rf"\b(?:cada (?!(?:{_COUNT}) )\w+ (?:dias|semanas|meses)|cada (?:\w+ )?(?:hora|minuto)s?"
    r"|cada (?:tanto|poco|cierto|quincena)|veces (?:al|a la|por|cada)|de vez en cuando|quincenal\w*"
    rf"|\w+ si,? (?:y )?\w+ no|(?:menos|excepto|salvo) (?:el|los) {_DAY}"
    rf"|(?!lunes a viernes){_DAY} a {_DAY})\b"
)
ANOTHER_CLAUSE = re.compile(r"\b(?:(?<!hay )(?<!tiene )(?<!tengo )que|quien|si|porque)\b")
