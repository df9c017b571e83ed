"""The talk page listens, speaks and shows in the language of whoever is talking."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.skill.simulator.driving import FAKE_SPEECH, card_of
from tests.support import sessions
from tests.support.browser import PHONE, assert_fine_on_every_screen
from tests.support.server import Server

VOICES = "speechSynthesis.speak = (utterance) => utterance.text && spoken.push(utterance.lang);"


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        flags = ["--language", "de", "--caregiver", "Helga", "--managed", "Carmen"]
        server.people = server.installation.create_household(*flags, "--speaker", "Flur")["members"]
        server.run("shell", "-c", "Member.unscoped.filter(name='Carmen').update(language='es')")
        yield server


def test_a_shared_speaker_follows_whoever_gives_their_name(new_page, server):
    page = new_page(viewport=PHONE, locale="es-MX")
    page.add_init_script(FAKE_SPEECH + VOICES)
    page.goto(server.run("pair", server.people["Flur"]["member_id"]).stdout.strip())
    page.get_by_role("button", name="Sí, configurarlo").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.wait_for_load_state()
    now = 1_800_000_000

    def speak(words, after=timedelta(seconds=5)):
        """The languages of the recogniser and of the voice."""
        nonlocal now
        now += after.total_seconds()
        page.clock.set_fixed_time(now)
        page.evaluate("spoken.length = 0")
        page.get_by_role("button", name="Sprechen").click()
        expect(page.locator("#main-button.listening")).to_be_visible()
        page.evaluate(
            "(transcript) => microphone.report('result', {results: [[{transcript}]]})", words
        )
        expect(page.locator("#exchange.waiting")).to_have_count(0)
        return page.evaluate("[microphone.lang, ...spoken]")

    assert speak("Ich bin Carmen") == ["de-DE", "de-DE"]
    assert speak("Dejé el martillo en el garaje") == ["es-MX", "es-MX"]
    assert speak("No encuentro el martillo") == ["es-MX", "es-MX"]
    expect(page.locator("#search button")).to_have_text(["Siguiente", "Lo encontré"])
    expect(page.locator("#answer")).to_have_attribute("lang", "es")
    assert_fine_on_every_screen(page)
    assert speak("Wo ist der Hammer?", after=timedelta(minutes=5)) == ["de-DE", "de-DE"]


def test_the_card_follows_the_reply(page, server):
    with sessions.signed_in(server, server.people["Helga"]["member_id"]) as client:
        cookie = {"name": "sessionid", "value": client.cookies["sessionid"], "url": server.url}
    page.context.add_cookies([cookie])
    page.add_init_script(FAKE_SPEECH)
    page.goto(f"{server.url}/simulator/")
    page.get_by_role("button", name="Rundgang starten").click()
    expect(card_of(page).locator("#lead")).to_have_text("Zuletzt gemeldet")
    expect(card_of(page).locator("html")).to_have_attribute("lang", "de")
