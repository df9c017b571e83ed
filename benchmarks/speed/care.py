"""The care tools in a household with years of notes and tasks, against the stock baseline."""

from functools import partial

from benchmarks.speed.effort import Effort
from benchmarks.speed.home import Home
from benchmarks.speed.latency import OTHER_LIMIT
from benchmarks.speed.report import Row, compare
from benchmarks.speed.rounds import Action, interleave
from benchmarks.speed.sites import Shape, custody, stock
from benchmarks.speed.wire import Call, Client, Json

COUNT = 10_000
OPEN_TASKS = 20

SUBJECTS = ("boiler", "gutter", "fridge", "car", "alarm", "roof", "stairlift", "oven")
#: Each as it is written in a note, and as it is asked about.
DEEDS = {"serviced": "servicing", "cleaned": "clean", "repaired": "repairs", "checked": "check"}


def note_text(number: int) -> str:
    """Every note shares most of its words with thousands of others, which is the hard case."""
    subject, deed = SUBJECTS[number % len(SUBJECTS)], list(DEEDS)[number // 8 % len(DEEDS)]
    return f"The {subject} was {deed} on visit {number}. The invoice is in the folder."


def care(database: str, effort: Effort) -> list[Row]:
    with custody(database, Shape(200), with_care=True) as site, stock(site) as baseline:
        (home,) = site.homes
        notes, tasks = f"{COUNT:,} notes", f"{COUNT:,} closed tasks"
        measures: dict[str, Action] = {
            f"Search, common words, {notes}": partial(_search_common, home),
            f"Search, one old note, {notes}": partial(_search_rare, home),
            f"Search, a word in no note, {notes}": partial(_search_partly, home),
            f"Briefing, open, {tasks}": partial(_brief, home, "open", OPEN_TASKS),
            f"Briefing, changes, {tasks}": partial(_brief, home, "changes", OPEN_TASKS),
        }
        contenders = {name: (site, action) for name, action in measures.items()}
        contenders["stock"] = (baseline, baseline.homes[0].locate_on_stock)
        tally = interleave(contenders, effort.rounds)
    return [compare(tally, name, name, "stock", at_most=OTHER_LIMIT) for name in measures]


def _search_common(home: Home, client: Client, label: str) -> None:
    subject, deed = home.chance.choice(SUBJECTS), home.chance.choice(list(DEEDS))
    query = f"When did we last {DEEDS[deed]} the {subject}?"
    _search(home, client, label, query, expected=f"{subject} was {deed}")


def _search_rare(home: Home, client: Client, label: str) -> None:
    number = home.chance.randrange(COUNT)
    _search(home, client, label, f"invoice for visit {number}", expected=note_text(number))


def _search_partly(home: Home, client: Client, label: str) -> None:
    subject = home.chance.choice(SUBJECTS)
    query = f"Which plumber checked the {subject}?"
    _search(home, client, label, query, expected=f"{subject} was checked")


def _search(home: Home, client: Client, label: str, query: str, *, expected: str) -> None:
    def is_right(reply: Json) -> bool:
        return expected in reply["data"]["text"]

    client.send(Call(label, home.token, is_right, "search_notes", {"query": query}))


def _brief(home: Home, topic: str, count: int, client: Client, label: str) -> None:
    def is_right(reply: Json) -> bool:
        # The household's things add their own losses and loans.
        return bool(reply["data"]["count"] >= count)

    client.send(Call(label, home.token, is_right, "get_briefing", {"topic": topic}))
