"""Using the simulator's page as a visitor does."""

from playwright.sync_api import expect

#: The browser's speech, replaced by a record of what it was asked to do.
FAKE_SPEECH = """
window.spoken = [];
speechSynthesis.speak = (utterance) => spoken.push(utterance.text);
window.SpeechRecognition = class extends EventTarget {
    start() { window.microphone = this; }
    report(type, fields) {
        this.dispatchEvent(Object.assign(new Event(type), fields));
        this.dispatchEvent(new Event("end"));
    }
};
"""


def open_simulator(page, server):
    page.add_init_script(FAKE_SPEECH)
    page.goto(f"{server.url}/simulator/")


def reply_to(page, action):
    replies = page.locator("#transcript li:not(.person) p")
    before = replies.count()
    action()
    expect(replies).to_have_count(before + 1)
    return replies.last.text_content()


def say(page, words):
    box = page.get_by_label("Or use your own words")
    box.fill(words)
    return reply_to(page, lambda: box.press("Enter"))


def take_tour(page, expected):
    """By keyboard alone. Each reply must hold the words that are expected of it."""
    assert page.locator("#tour button").count() == len(expected)
    page.locator("#suggestion").focus()
    for words in expected:
        assert words in reply_to(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator("#suggestion")).to_contain_text("Take it again")


def card_of(page):
    return page.frame_locator("#screen iframe")
