from playwright.sync_api import expect

from tests.care.console.household import fill
from tests.items.console.visitor import Visitor, url
from tests.support.browser import assert_fine_on_every_screen


def test_every_page_is_accessible_and_fits(live_server, new_page, home, settings):
    records = fill(home, " " + "long" * 10)
    session = Visitor(home.carol).client.cookies[settings.SESSION_COOKIE_NAME]
    page = new_page(base_url=live_server.url)
    page.context.add_cookies(
        [{"name": session.key, "value": session.value, "url": live_server.url}]
    )

    lists = ("index", "tasks", "approvals", "threads", "notes", "busy_times", "hand_overs")
    for address in (
        *map(url, (*lists, "settings", "notes_export", "export")),
        url("task", records.problem),
        url("task_cancelled", records.purchase),
        url("note_erase", records.note),
        url("busy_remove", records.busy),
        url("avoid_remove", records.avoided),
    ):
        assert page.goto(address).ok
        assert_fine_on_every_screen(page)

    # Sent empty, each of these comes back with all its fields and an error.
    for address in (
        *map(url, ("task_add", "note_add", "busy_add", "ceiling", "avoid_add")),
        url("task_rescheduled", records.problem),
        url("note_edit", records.note),
        url("thread", records.thread),
    ):
        page.goto(address)
        page.locator("main :is(textarea, [type=text])").first.clear()
        with page.expect_navigation():
            page.get_by_role("main").get_by_role("button").click()
        expect(page.get_by_role("alert")).to_be_focused()
        assert_fine_on_every_screen(page)

    page.get_by_label("Your answer").fill("Yes, at noon")
    page.get_by_role("button", name="Send the answer").click()
    expect(page.get_by_role("main")).to_contain_text("Answered today")
