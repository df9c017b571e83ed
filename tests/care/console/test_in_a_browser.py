from django.conf import settings
from playwright.sync_api import expect

from tests.care.console.household import fill
from tests.care.steps import busy
from tests.items.console.visitor import Visitor, url
from tests.support.browser import assert_fine_on_every_screen

PHONE = {"width": 390, "height": 844}


def signed_in(new_page, live_server, person, **options):
    session = Visitor(person).client.cookies[settings.SESSION_COOKIE_NAME]
    page = new_page(base_url=live_server.url, **options)
    page.context.add_cookies(
        [{"name": session.key, "value": session.value, "url": live_server.url}]
    )
    return page


def test_a_shift_from_its_start_to_its_hand_over_on_a_phone(live_server, new_page, home):
    def press(*names):
        for name in names:
            main = page.get_by_role("main")
            named = {"name": name, "exact": True}
            main.get_by_role("link", **named).or_(main.get_by_role("button", **named)).click()

    busy(home.carol, "2026-03-12T17:00", "2026-03-12T19:00", label="Work")
    home.alex.report("marked_missing", "Nora's purse")
    home.alex.report("checked_out", "the saw", holder_id="Pat")
    page = signed_in(new_page, live_server, home.alex, viewport=PHONE)
    page.goto(url("tasks"))
    for text, hour in (("collect the parcel", "17:30"), ("ring the doctor", "")):
        press("Add a task")
        page.get_by_label("Task", exact=True).fill(text)
        page.get_by_label("For", exact=True).select_option(label="Alex")
        page.get_by_label("Due on").fill("2026-03-12")
        page.get_by_label("At (optional)").fill(hour)
        page.get_by_label("Urgent").set_checked(not hour)
        press("Add the task")
    press("Notes", "Add a note")
    page.get_by_label("Note", exact=True).fill("Nora was confused today")
    page.get_by_label("Nora").check()
    press("Add the note", "Questions", "Ask a question")
    page.get_by_label("Your question").fill("Who is driving on Sunday?")
    press("Leave the question", "All questions", "Approvals", "Ask to buy")
    page.get_by_label("Thing to buy").fill("bread")
    press("Put it on the list", "All tasks", "Hand-overs", "Hand over")
    page.get_by_label("Who takes over?").select_option(label="Carol")
    press("See the plan")
    page.get_by_label("Move them to when Carol is free").check()
    assert_fine_on_every_screen(page)
    press("Hand over to Carol")

    page = signed_in(new_page, live_server, home.carol, viewport=PHONE)
    page.goto(url("index"))
    expect(page.get_by_role("main")).to_contain_text("Who is driving on Sunday?")
    press("Alex handed over to you")
    headings = page.get_by_role("main").get_by_role("heading", level=2)
    expect(headings).to_have_text(["Urgent", "To do", "Missing", "Notes", "Lent"])
    for told in ("Ring the doctor", "today at 7:00", "purse", "Hidden from Nora", "With Pat"):
        expect(page.get_by_role("main")).to_contain_text(told)
    assert_fine_on_every_screen(page)


def test_every_page_is_accessible_and_fits(live_server, new_page, home):
    records = fill(home, " " + "long" * 10)
    page = signed_in(new_page, live_server, home.carol)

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
        *map(
            url,
            (
                "task_add",
                "purchase_add",
                "thread_add",
                "note_add",
                "busy_add",
                "ceiling",
                "avoid_add",
            ),
        ),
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
