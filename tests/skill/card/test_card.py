"""The card in a bare host page that speaks the MCP Apps handshake."""

import json

import pytest
from playwright.sync_api import expect

from skill import card
from tests.support.browser import assert_accessible

HOST = """(html) => new Promise((ready) => {
    const frame = Object.assign(document.createElement("iframe"), {width: 768, height: 480});
    Object.assign(frame, {title: "Card", sandbox: "allow-scripts", srcdoc: html});
    window.heard = [];
    window.tell = (message) => frame.contentWindow.postMessage({jsonrpc: "2.0", ...message}, "*");
    addEventListener("message", ({data}) => {
        heard.push(data);
        const result = {hostContext: {theme: "dark"}};
        if (data.method === "ui/initialize") tell({id: data.id, result});
        if (data.method === "ui/notifications/size-changed") ready();
    });
    document.body.append(frame);
})"""
PLACE = {"item_name": "keys", "state": "in_place", "location": "on the hook"}
LOAN = {"item_name": "drill", "state": "checked_out", "holder": "Sam"}
PLAN = {"assignee": "Sam", "count": 1, "entries": ["Bins, goes to Sam"]}
MARKUP = "<img src=x onerror=alert(1)>"


class Host:
    def __init__(self, page):
        self.page = page
        page.evaluate(HOST, card.HTML)
        self.card = page.frame_locator("iframe")

    def tell(self, method, params=None, **fields):
        message = {"method": method, "params": params, **fields}
        self.page.evaluate("(message) => tell(message)", message)

    def show(self, data, status="ok", speech="Said."):
        reply = {"status": status, "speech": speech, "data": data}
        self.tell("ui/notifications/tool-result", {"structuredContent": reply})

    def drawing_of(self, reply):
        """The card's markup for a real reply, with its pictures."""
        meta = {"custody/pictures": [picture.model_dump() for picture in reply.pictures]}
        result = {"structuredContent": reply.as_json(), "_meta": meta}
        self.page.evaluate("heard.length = 0")
        self.tell("ui/notifications/tool-result", result)
        self.tell("ping", id="drawn")
        self.page.wait_for_function("heard.some((message) => message.id === 'drawn')")
        return "".join(self.card.locator(part).inner_html() for part in ("main", "#pictures"))

    def shows(self, text):
        expect(self.card.locator("main")).to_have_text(text, use_inner_text=True)


@pytest.fixture
def host(page):
    return Host(page)


def test_the_handshake_the_theme_and_the_teardown(host, page):
    hello, ready, size = page.evaluate("heard")[:3]
    assert hello["params"].keys() == {"protocolVersion", "appInfo", "appCapabilities"}
    assert ready["method"] == "ui/notifications/initialized"
    assert size["params"]["width"] == 768
    expect(host.card.locator("html")).to_have_css("color-scheme", "dark")
    host.tell("ui/notifications/host-context-changed", {"theme": "light"})
    expect(host.card.locator("html")).to_have_css("color-scheme", "light")
    host.tell("ui/resource-teardown", id="bye")
    page.wait_for_function("heard.some((message) => message.id === 'bye' && message.result)")


def test_what_it_shows_for_each_kind_of_reply(host, page):
    page.on("request", lambda request: pytest.fail(f"It loaded {request.url}"))
    old = {"owner": "Sam", "reported_by": "Alex", "reported_at": "2020-03-12T23:30:00-08:00"}
    for data, text in [
        (
            {**PLACE, **old, "stale": True},
            "Sam’s keys Last reported On the hook An old report By Alex Thu, Mar 12, 2020 Said.",
        ),
        (
            {**PLACE, "evidence": "disputed"},
            "Keys Already checked, and not found On the hook Said.",
        ),
        ({**PLACE, "location_is_assumed": True}, "Keys Assumed to be On the hook Said."),
        (
            {**PLACE, "container": "hook", "container_holder": "Sam"},
            "Keys Last reported On the hook Hook: reported on loan to Sam Said.",
        ),
        (
            {"location": "in the car", "count": 2, "items": ["map"], "entries": ["the map"]},
            "Last reported in the car The map 1 of 2 shown",
        ),
        (
            {"item_name": "keys", "reported_at": old["reported_at"], "entries": ["in a box"]},
            "Keys Earlier reports, newest first In a box",
        ),
        (
            {"note_id": "n", "entries": ["stopcock"], "why": "Only a partial match"},
            "Notes Stopcock Only a partial match",
        ),
        ({**PLACE, "quantity": 4}, "Keys Last reported On the hook Last count: 4 Said."),
        ({**PLACE, "state": "gone", "quantity": 0}, "Keys Reported as None left Said."),
        ({**LOAN, "lender": "Pat"}, "Drill Borrowed from Pat With Sam Said."),
        (
            {**LOAN, "due_at": "2020-03-13T15:00:00+13:00", "holder_said_by": "Nora"},
            "Drill On loan to Sam Due Fri, Mar 13, 2020, 3:00 PM Nora said so Said.",
        ),
        ({**PLACE, "state": "missing"}, "Keys Reported as Missing Said."),
        ({"state": "unknown", "home_location": "in a box"}, "Custody Usually kept In a box Said."),
        (
            {**LOAN, "due_at": "2020-03-13T23:59:59+13:00", "overdue": True},
            "Drill On loan to Sam Overdue: was due Fri, Mar 13, 2020 Said.",
        ),
        (
            {"item_name": "keys", "step": 2, "location": "in the car", "why": "a guess"},
            "Keys Step 2: check In the car A guess Said.",
        ),
        ({"item_name": "drill", "step": 1, "holder": "Sam"}, "Drill Step 1: ask Sam Said."),
        ({**PLACE, "visibility": "private", "viewers": ["Sam"]}, "Keys Said. Private"),
        ({"entries": ["Bins out", "Buy milk"]}, "Custody Said. Bins out Buy milk"),
        (
            {
                "entries": list("ABCDE"),
                "entry_ids": list("abcde"),
                "count": 7,
                "holder": "Sam",
                "items": ["drill"],
            },
            "Briefing A B C 4 more Still with Sam: drill",
        ),
        (
            {"entries": list("ABCDE"), "moves": ["E"], "count": 9, "offset": 3},
            "Briefing A B C E 2 more",
        ),
        ({"entries": ["Jo noted: tea"], "note_id": "n", "text": "tea"}, "Notes Jo noted: tea"),
        ({"entries": ["Jo answered: no"], "count": 1, "text": "no"}, "Reply Jo answered: no"),
        ({"entries": ["tea"], "note_id": "n", "thread_id": "t"}, "Custody Said."),
        ({"entries": ["Tea?"], "entry_ids": ["t"], "options": ["t"]}, "Custody Said. Tea?"),
        ({"entries": [], "count": 0}, "Custody Said."),
        (PLAN, "Hand-over to Sam Handed over Bins, goes to Sam"),
        ({}, "Custody Said."),
    ]:
        host.show(data)
        host.shows(text)
    host.show(PLACE, status="confirmation_required", speech="Forget it?")
    host.shows("Keys Forget it?")
    host.show({**PLAN, "why": "Jo finished one."}, status="confirmation_required")
    host.shows(
        "Hand-over to Sam Shall I go ahead? Bins, goes to Sam "
        "Jo finished one. Nothing is handed over until you say yes"
    )


def test_it_reads_the_text_block_when_that_is_all_there_is(host):
    text = json.dumps({"status": "ok", "speech": "Said.", "data": LOAN})
    host.tell("ui/notifications/tool-result", {"content": [{"type": "text", "text": text}]})
    host.shows("Drill On loan to Sam Said.")
    host.tell("ui/notifications/tool-result", {"content": [], "isError": True})
    host.shows("Custody There is no answer to show.")


def test_markup_stays_text(host):
    fields = dict.fromkeys(["item_name", "owner", "location", "reported_by"], MARKUP)
    host.show({**PLACE, **fields, "options": [MARKUP]}, speech=MARKUP)
    host.shows(f"{MARKUP}’s {MARKUP} Last reported {MARKUP} {MARKUP} By {MARKUP} {MARKUP}")
    expect(host.card.locator("img")).to_have_count(0)


def test_it_listens_only_to_its_host(host, page):
    host.show(LOAN)
    cancelled = {"jsonrpc": "2.0", "method": "ui/notifications/tool-cancelled"}
    page.frames[1].evaluate("(message) => postMessage(message, '*')", cancelled)
    host.tell("ping", id="after")
    page.wait_for_function("heard.some((message) => message.id === 'after')")
    host.shows("Drill On loan to Sam Said.")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_is_accessible_and_fits_a_small_echo_show(new_page, scheme):
    # On its own, the card is its own parent, and axe can reach all of it.
    page = new_page(color_scheme=scheme, viewport={"width": 768, "height": 480})
    page.set_content(card.HTML)
    data = {**PLACE, "location": "in the blue bowl on the shelf in the hall", "stale": True}
    reply = {"status": "ok", "speech": "word " * 25, "data": data}
    message = {"method": "ui/notifications/tool-result", "params": {"structuredContent": reply}}
    page.evaluate("(message) => postMessage({jsonrpc: '2.0', ...message}, '*')", message)
    expect(page.get_by_text("An old report")).to_be_visible()
    assert_accessible(page)
    assert page.evaluate("document.body.offsetHeight") <= 480


def test_a_plan_is_a_timeline_with_its_changes_marked(host, page):
    entries = ["The hat, in the hall", MARKUP, "Pat has the torch."]
    progress, marks = ["packed", "offered", "dropped"], ["", "added", "dropped"]
    host.show(
        {"kit": "clinic", "count": 3, "entries": entries, "progress": progress, "marks": marks}
    )
    steps = [f"{entries[0]} Packed", f"{MARKUP} Added", f"{entries[2]} Dropped"]
    expect(host.card.locator("ol li")).to_have_text(steps)
    expect(host.card.locator("[aria-current=step]")).to_have_text(steps[1])
