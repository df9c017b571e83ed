"""Whoever reads or hears something gets it in their own language, on every way in."""

import asyncio
import json
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone, translation
from wyoming.asr import Transcript

from access.languages import language_of_locale
from access.models import Household, Link, Member
from access.services.households import set_up_url
from access.tokens import issue_token
from access.updates.mail import send_due_mail
from care.models import Entry
from items.models import Item
from items.transfer.export import export_json
from skill.conversation import take_turn
from skill.server.runner import run_tool
from skill.simulator.tour import tour_for
from skill.tools import enabled_tools
from skill.understanding import State
from tests.access.accounts.steps import new_password
from tests.access.console.browsing import shown_once, signed_in, stored
from tests.care.console.household import care_addresses, fill
from tests.items.console.visitor import addresses, item_called, place, url, words
from tests.items.transfer.importer import run
from tests.support import sessions
from tests.support.cast import Cast
from tests.support.client import RawClient
from tests.support.server import Server
from tests.support.wyoming import WyomingProcess, ask

#: A word of the refusal of a name that is too long, which comes before anything else is read.
TOO_LONG = {"en": "too long", "es": "demasiado largo", "de": "zu lang"}
SAME_IN_GERMAN = {
    *("Custody", "Details", "Name", "Person", "Problem", "Simulator", "Status"),
    *("Deutsch", "English", "Español", "http", "mcp"),
    *("Alex", "Carol", "Kitchen", "Maple", "Nora", "Sam", "Street", "Test", "device", "peanuts"),
}


def speaks(person, language):
    Member.unscoped.filter(pk=person.member.pk).update(language=language)
    return person


def language_of_page(response):
    return re.search(r'<html lang="(\w+)"', response.text)[1]


@pytest.mark.parametrize(
    ("locale", "language"),
    [("es-MX", "es"), ("de_AT", "de"), ("EN", "en"), ("fr-FR", None), ("est", None), (7, None)],
)
def test_a_locale_gives_its_language(locale, language):
    assert language_of_locale(locale) == language


class TestCalls:
    def test_a_member_or_speaker_has_the_households_language_or_their_own(self, db):
        home = Cast(language="es")
        speaks(home.sam, "en"), speaks(home.kitchen, "de")
        people = [home.alex, home.sam, home.kitchen]
        assert [one.locate("x").language for one in people] == ["es", "en", "de"]
        for one in people:
            assert TOO_LONG[stored(one).spoken_language] in one.locate("x" * 999).speech

    def test_whoever_is_named_at_a_speaker_gets_their_own(self, kitchen, nora):
        speaks(kitchen, "de"), speaks(nora, "es")
        for name, language in [("Nora", "es"), ("Alex", "en"), ("Zebedee", "de")]:
            talker = kitchen.saying_they_are(name)
            assert talker.locate("x").language == language
            assert talker.report("placed", "kazoo").language == language

    def test_the_clients_choice_wins_and_ends_with_the_call(self, nora):
        tool, arguments = enabled_tools()["locate_item"], {"item_name": "x"}
        assert run_tool(tool, arguments, speaks(nora, "es").link, "de").language == "de"
        assert translation.get_language() == "en"

    def test_the_api_refuses_in_the_members_language(self, alex):
        headers = {"Authorization": f"Bearer {issue_token(stored(speaks(alex, 'de')))}"}
        answer = Client(headers=headers).get("/api/v1/items/item_0/")
        assert (answer.status_code, answer["Content-Language"]) == (404, "de")


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        flags = ["--language", "es", "--caregiver", "Carmen"]
        server.carmen = server.installation.create_household(*flags)["members"]["Carmen"]
        yield server


class TestRealServers:
    @pytest.mark.parametrize(("locale", "language"), [("de-AT", "de"), ("fr", "es"), ("en", "en")])
    def test_mcp_takes_the_locale_and_gives_the_card_its_words(self, server, locale, language):
        call = {"name": "locate_item", "arguments": {"item_name": "x" * 999}}
        with RawClient(server.mcp_url, server.carmen["token"]) as client:
            answer = client.request("tools/call", {**call, "_meta": {"openai/locale": locale}})
        result = answer.json()["result"]
        assert TOO_LONG[language] in result["structuredContent"]["speech"]
        assert result["_meta"].get("custody/words", {"language": "en"})["language"] == language

    def test_wyoming_takes_the_pipelines_language_and_say_the_members(self, server):
        said = [
            Transcript("Der Hammer ist im Keller", language="de-DE"),
            Transcript("La escalera está en el garaje", language="fr"),
        ]
        with WyomingProcess(server.installation, server.carmen["token"]) as agent:
            german, spanish = (one.data["text"] for one in asyncio.run(ask(agent.port, *said)))
        assert "Der Hammer ist im Keller" in german
        assert "La escalera está en el garaje" in spanish
        asked = "¿Dónde está el martillo?"
        printed = server.run("say", "--member", server.carmen["member_id"], input=asked)
        assert "en el sótano" in printed.stdout

    def test_a_long_import_is_read_and_reported_in_another_process_and_thread(self, server):
        rows = (f"urna {n},en el desván,{'x' * 2000}" for n in range(20))
        file = {"file": ("cosas.csv", "\n".join(["name,location,other", *rows]).encode())}
        with sessions.signed_in(server, server.carmen["member_id"]) as console:
            page = console.post("/console/import/", files=file, timeout=120).text
        assert page.index("Leyendo tu archivo") < page.index("nuevos 20")
        assert "Importar 20 objetos" in page

    def test_a_request_that_is_too_large_is_refused_in_the_browsers(self, server):
        answer = server.http.post("/", content=bytes(12 << 20), headers={"Accept-Language": "de"})
        assert (answer.status_code, answer.text[:15]) == (413, "Das ist zu groß")


@pytest.mark.django_db
class TestPages:
    def test_the_browser_decides_until_somebody_signs_in(self, alex):
        german = {"Accept-Language": "fr, de-CH;q=0.8"}
        assert "Bei Custody anmelden" in Client().get(reverse("login"), headers=german).text
        client = signed_in(speaks(alex, "es"))
        for address in ("/console/", "/talk/", "/simulator/", "/privacy", "/nowhere/"):
            assert language_of_page(client.get(address, headers=german, follow=True)) == "es"

    def test_the_operators_site_stays_in_english(self, admin_client):
        assert (
            language_of_page(admin_client.get("/admin/", headers={"Accept-Language": "de"})) == "en"
        )

    def test_set_up_suggests_the_browsers(self):
        client = Client(headers={"Accept-Language": "es-AR"})
        assert '<option value="es" selected>' in client.get(set_up_url()).text
        answers = {"name": "Casa", "your_name": "Ana", "timezone": "UTC", **new_password()}
        client.post(set_up_url(), {**answers, "language": "de"})
        assert Household.unscoped.get().language == "de"

    def test_a_member_changes_only_their_own_and_a_caregiver_anybodys(self, alex, carol, kitchen):
        def choose(by, whose, language):
            address = url("person_profile", whose.member)
            signed_in(by).post(address, {"name": whose.member.name, "language": language})
            return stored(whose).language

        assert choose(alex, alex, "de") == "de"
        assert choose(alex, alex, "fr") == "de"
        assert choose(alex, alex, "") == ""
        assert choose(alex, kitchen, "es") == ""
        assert choose(carol, kitchen, "es") == "es"

    def test_changing_the_households_keeps_what_was_said(self, carol):
        carol.put("the ladder", "in the garage")
        before, client = json.loads(export_json(carol.viewer())), signed_in(carol)
        settings = {"name": "Home", "timezone": "UTC", "language": "de"}
        answer = client.post(url("settings"), settings, follow=True)
        assert "Die Einstellungen sind gespeichert." in words(answer)
        assert carol.locate("ladder").status == "ok"
        client.post(url("settings"), {**settings, "language": "en", "timezone": "Europe/London"})
        assert json.loads(export_json(carol.viewer())) == before


def test_no_console_page_keeps_its_english_in_german(home, carol, settings, clock):
    """The household's own words all have "qq" in them, or else are in SAME_IN_GERMAN."""
    settings.MCP_TOOLSETS = ["care", "planning"]
    carol.put("my qqa", "in the qqb", private=True)
    carol.report("checked_out", "the qqc", holder_id="Sam", due_at="2026-03-20")
    things = [item_called("qqa"), item_called("qqc"), home.sam.member, place(carol, "in the qqb")]
    about_things = [one for one in addresses(things) if "/tasks/" not in one]
    pages = {*about_things, *care_addresses(fill(home, " qq")), "/talk/", "/simulator/"}
    client = signed_in(carol)

    def texts(language):
        speaks(carol, language)
        shown = [page.text for page in map(client.get, pages) if page.status_code == 200]
        assert len(shown) > 60
        # A date field shows nothing unless its value is in this form.
        assert not re.search(r'type="date"[^>]* value="(?!\d{4}-)', "".join(shown))
        without_zones = re.sub(r'(?s)<select name="timezone".*?</select>', "", "".join(shown))
        found = re.findall(
            r'(?:>|aria-label="|placeholder=")([^<>"]*[a-z]{2}[^<>"]*)', without_zones
        )
        return {text.strip() for text in found if "qq" not in text.lower()}

    same = texts("en") & texts("de")
    assert {word for text in same for word in re.findall(r"[^\W\d]+", text)} <= SAME_IN_GERMAN


def test_mail_and_the_calendar_are_in_their_readers_language(
    alex, carol, settings, mailoutbox, clock
):
    settings.SENDS_MAIL = True
    client = signed_in(speaks(carol, "de"))
    client.post("/console/updates/digest/", {"frequency": "daily", "email": "c@example.org"})
    calendar = shown_once(client.post("/console/updates/calendar/"), "calendar")
    translation.activate("es")
    send_due_mail()
    assert translation.get_language() == "es"
    Client().post(re.search(r"http\S+", mailoutbox[0].body)[0])
    alex.report("checked_out", "the ladder", holder_id="Pat", due_at=str(timezone.localdate()))
    clock.shift(timedelta(days=2))
    send_due_mail()
    assert [mail.subject.split()[:2] for mail in mailoutbox] == [
        ["Bestätige", "deine"],
        ["Deine", "tägliche"],
    ]
    assert "Überfällig" in mailoutbox[1].body
    assert "SUMMARY:Rückgabe" in Client().get(calendar).content.decode()


def test_the_care_history_gives_its_reasons_in_the_readers_language(home, settings, clock):
    settings.MCP_TOOLSETS = ["care"]
    speaks(home.alex, "es")
    fill(home)
    moved = Entry.unscoped.get(kind=Entry.Kind.RESCHEDULED)
    assert moved.why == "Sam was busy"
    assert "Sam hatte keine Zeit" in words(
        signed_in(speaks(home.sam, "de")).get(url("task", moved.task))
    )
    assert "Sam was busy" in words(signed_in(home.carol).get(url("task", moved.task)))


def test_an_export_brings_languages_only_where_none_was_chosen(db):
    old, new = Cast(language="es"), Cast(name="New")
    speaks(old.sam, "de"), speaks(old.kitchen, "en"), speaks(old.alex, "de"), speaks(new.alex, "en")
    old.carol.put("la escalera", "en el garaje")
    run(new.carol, export_json(old.carol.viewer()))
    people = [new.carol, new.sam, new.kitchen, new.alex]
    assert [stored(one).spoken_language for one in people] == ["es", "de", "en", "en"]


@pytest.mark.parametrize("language", ["es", "de"])
def test_a_members_tour_is_understood_and_leaves_nothing_behind(alex, settings, language):
    settings.MCP_TOOLSETS = ["care"]
    link, state = Link.unscoped.get(pk=speaks(alex, language).link.pk), State()
    with translation.override(language):
        chapters = tour_for(is_demo=False, has_care=True)
        phrases = [str(phrase.words) for chapter in chapters for phrase in chapter.phrases]
    for said in phrases:
        turn = take_turn(said, state, link)
        state = turn.state
        statuses = {exchange.reply["status"] for exchange in turn.exchanges}
        assert statuses, said
        assert statuses.isdisjoint({"error", "clarification_required"}), said
    assert not Item.unscoped.exists()
