"""The consent page in Chromium."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.access.oauth.flow import tokens_in
from tests.access.oauth.live import PASSWORD
from tests.support.browser import PHONE, assert_accessible, assert_fits, sign_in


class Callback(BaseHTTPRequestHandler):
    """Passes the browser on to another origin, as a client's own address may."""

    def do_GET(self):
        self.send_response(302 if self.path.startswith("/callback") else 200)
        query = urlsplit(self.path).query
        self.send_header("Location", f"http://localhost:{self.server.server_port}/done?{query}")
        self.send_header("Content-Type", "text/html")
        self.end_headers()

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def callback():
    with ThreadingHTTPServer(("127.0.0.1", 0), Callback) as listener:
        threading.Thread(target=listener.serve_forever).start()
        yield f"http://127.0.0.1:{listener.server_port}/callback"
        listener.shutdown()


@pytest.fixture
def arrive(server, new_page, callback):
    def arrive(username, **options):
        page = new_page(viewport=PHONE, **options)
        page.goto(server.url + server.apps["public"].address(redirect_uri=callback))
        sign_in(page, username, PASSWORD)
        return page

    return arrive


def answer_at_the_client(page):
    page.wait_for_url("**/done?*")
    return dict(parse_qsl(urlsplit(page.url).query))


def test_linking_by_keyboard_on_a_phone(server, arrive, callback):
    page = arrive("alex")
    assert_accessible(page)
    assert_fits(page)
    # Past the skip link and the logo to "Only me", down to the shared speaker, and on.
    for key in ("Tab", "Tab", "Tab", "ArrowDown", "Tab"):
        page.keyboard.press(key)
    assert page.get_by_label("Kitchen").is_checked()
    page.keyboard.press("Enter")
    code = answer_at_the_client(page)["code"]
    assert tokens_in(server.apps["public"].exchange(code, redirect_uri=callback))


def test_a_pop_up_can_still_report_to_its_opener_after_every_detour(server, page, callback):
    page.goto(callback)
    page.evaluate("addEventListener('message', (event) => (window.answer = event.data))")
    address = server.url + server.apps["public"].address(redirect_uri=callback)
    with page.expect_popup() as opened:
        page.evaluate("(address) => void open(address, 'linking', 'width=500,height=600')", address)
    popup = opened.value
    sign_in(popup, "nobody", PASSWORD)
    popup.get_by_role("button", name="Use another login").click()
    sign_in(popup, "alex", "a mistyped password")
    sign_in(popup, "alex", PASSWORD)
    popup.get_by_label("Only me").check()
    popup.get_by_role("button", name="Allow").click()
    code = answer_at_the_client(popup)["code"]
    popup.evaluate("opener.postMessage(location.search, location.origin)")
    assert code in page.wait_for_function("window.answer").json_value()


@pytest.mark.parametrize(
    ("path", "policy"),
    [
        ("/oauth/authorize/", "unsafe-none"),
        ("/accounts/reset/", "unsafe-none"),
        ("/privacy", "unsafe-none"),
        ("/accounts/", "same-origin"),
        ("/console/", "same-origin"),
    ],
)
def test_only_the_pages_on_the_way_to_consent_keep_their_opener(server, path, policy):
    assert server.http.get(path).headers["Cross-Origin-Opener-Policy"] == policy


def test_choosing_a_household_without_javascript(arrive):
    page = arrive("carol", java_script_enabled=False)
    page.get_by_label("Maple Street", exact=True).check()
    page.get_by_label("Only me").check()
    page.get_by_role("button", name="Allow").click()
    assert "code" in answer_at_the_client(page)


def test_a_missing_choice_is_announced_and_cancel_still_works(arrive):
    page = arrive("carol", color_scheme="dark")
    page.get_by_role("button", name="Allow").click()
    page.locator("[role=alert]:focus").wait_for()
    assert page.get_by_role("alert").get_by_role("link").count() == 2
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("button", name="Cancel").click()
    assert answer_at_the_client(page)["error"] == "access_denied"


def test_a_login_with_no_household_can_switch_to_another(arrive):
    page = arrive("nobody")
    assert_accessible(page)
    page.get_by_role("button", name="Use another login").click()
    sign_in(page, "alex", PASSWORD)
    assert page.get_by_role("heading", level=1).inner_text() == "Link Alexa to Custody"


def test_the_refusal_page_is_accessible(server, page):
    page.goto(server.url + server.apps["public"].address(client_id="unknown"))
    assert "client_id" in page.inner_text("main")
    assert_accessible(page)
