"""The main paths at 390 px, with scripts off."""

from playwright.sync_api import expect

from items.demo import seed_demo
from items.models import Item
from tests.access.console.browsing import browser_for, follow, press

PHONE = {"width": 390, "height": 664}


def test_the_daily_paths(new_page, live_server):
    login = seed_demo().members(manager="unscoped").get(name="Alex").user
    page = browser_for(new_page, live_server, login, viewport=PHONE, java_script_enabled=False)
    main = page.get_by_role("main")
    page.goto("/console/")
    assert page.get_by_role("banner").bounding_box()["height"] <= 72
    for tab in page.get_by_role("navigation", name="Main").get_by_role("link").all():
        assert tab.bounding_box()["y"] > PHONE["height"] - 72

    page.get_by_label("Find something").fill("kitchen")
    press(page, "Find")
    third = main.get_by_role("listitem").nth(2).bounding_box()
    assert third["y"] + third["height"] < PHONE["height"] - 60

    follow(page, "Items")
    for name in ("Print labels", "Import", "Export"):
        expect(main.get_by_role("link", name=name)).to_be_in_viewport()
    expect(page.get_by_label("State")).to_be_hidden()
    main.get_by_text("Filters").click()
    page.get_by_label("State").select_option("Missing")
    press(page, "Apply")
    expect(main).to_contain_text("Filters: Missing")

    follow(page, "Places")
    for place in (
        "In the study",
        "On the desk in the study",
        "In the drawer on the desk in the study",
    ):
        follow(page, place)
    follow(page, "Tick all 2")
    page.get_by_label("Where are they now?").fill("in the safe")
    press(page, "Move the ticked things")
    follow(page, "In the safe")
    follow(page, "Rename this place")
    page.get_by_label("New name").fill("in the strongbox")
    press(page, "Rename")
    expect(main).to_contain_text("In the strongbox")

    follow(page, "Loans")
    press(page, "One more week (Hedge trimmer)")
    expect(main).not_to_contain_text("Overdue")
    press(page, "Returned (Cordless drill)")
    assert Item.unscoped.get(name="cordless drill").status == "in_place"

    follow(page, "History")
    press(page, "Sign out")
    expect(page).to_have_title("Sign in | Custody")


def test_with_large_text_a_loans_buttons_do_not_touch(new_page, live_server):
    login = seed_demo().members(manager="unscoped").get(name="Alex").user
    page = browser_for(new_page, live_server, login, viewport=PHONE)
    page.goto("/console/loans/")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    row = page.get_by_role("main").get_by_role("listitem").first
    upper, lower = (button.bounding_box() for button in row.get_by_role("button").all())
    assert lower["y"] - (upper["y"] + upper["height"]) >= 8
