"""Every account page and error state in Chromium, checked with axe."""

import pytest
from playwright.sync_api import expect

from access.services.invitations import invite
from access.updates.mail import send_due_mail
from tests.access.accounts.steps import NEW_PASSWORD, PASSWORD, link_in
from tests.support.browser import assert_fine_on_every_screen, sign_in


@pytest.fixture
def page(new_page, live_server, settings):
    settings.PUBLIC_URL = live_server.url
    return new_page(base_url=live_server.url)


def check(page, heading):
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    assert_fine_on_every_screen(page)


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).click()


def choose_password(page, password=NEW_PASSWORD):
    page.get_by_label("New password").fill(password)
    page.get_by_label("Type it again").fill(password)


def test_signing_in_and_being_locked_out(page, login):
    page.goto("/accounts/")
    check(page, "Sign in to Custody")
    press(page, "Sign in")
    check(page, "Sign in to Custody")
    expect(page.get_by_role("alert")).to_be_focused()
    expect(page.get_by_label("Username")).to_have_accessible_description(
        "Error: Enter your username."
    )
    for _ in range(5):
        sign_in(page, "alex", "a wrong one")
    check(page, "Please wait")
    press(page, "Help with signing in", "link")
    check(page, "Help with signing in")


def test_looking_after_a_login_after_signing_in_by_keyboard(page, login):
    page.goto("/accounts/")
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("Alex ")
    page.keyboard.press("Tab")
    page.keyboard.type(f"{PASSWORD}\n")
    press(page, "Change your email address", "link")
    press(page, "Save")
    check(page, "Your email address")
    page.goto("/accounts/password/")
    press(page, "Change password")
    check(page, "Change your password")
    page.get_by_label("Current password").fill(PASSWORD)
    choose_password(page)
    press(page, "Change password")
    expect(page.get_by_role("status")).to_contain_text("Your password is changed")
    check(page, "Your login")
    page.goto("/accounts/logout/")
    check(page, "Sign out")
    press(page, "Sign out")
    page.context.clear_cookies()
    press(page, "Sign in")
    check(page, "That form has expired")


def test_accepting_an_invitation(page, home, carol):
    nora = home.add("<b>Nora</b>" + "a" * 45, managed=True).member
    url = invite(carol.viewer(), member=nora)
    requests = []
    page.on("request", lambda request: requests.append(request))
    page.goto(url)
    check(page, "Join Maple Street")
    expect(page.get_by_text(nora.name)).to_be_visible()
    press(page, "I already have a Custody login", "link")
    press(page, "Sign in and join")
    check(page, "Join Maple Street")
    press(page, "Make a new login instead", "link")
    choose_password(page, "1234")
    press(page, "Join the household")
    check(page, "Join Maple Street")
    choose_password(page)
    press(page, "Join the household")
    referrers = [request.headers.get("referer", "") for request in requests]
    assert any(referrers)
    assert not [referrer for referrer in referrers if "invitation" in referrer]
    page.goto(url)
    expect(page.get_by_text("You have already sent that form.")).to_be_visible()
    page.goto("/accounts/")
    check(page, "Your login")
    page.context.clear_cookies()
    page.goto(url)
    check(page, "This invitation no longer works")


def test_resetting_a_password(page, login, settings, mailoutbox):
    settings.SENDS_MAIL = True
    page.goto("/accounts/reset/")
    press(page, "Send the link")
    check(page, "Reset your password")
    page.get_by_label("Email address").fill(login.email)
    press(page, "Send the link")
    check(page, "Check your email")
    send_due_mail()
    page.goto(link_in(mailoutbox[0]))
    press(page, "Change password")
    check(page, "Choose a new password")
    choose_password(page)
    press(page, "Change password")
    page.goto(link_in(mailoutbox[0]))
    check(page, "This link no longer works")
    page.goto("/nowhere")
    check(page, "Page not found")
