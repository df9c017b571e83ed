"""Every page at 320 px, with axe, in a household whose names are markup."""

from contextlib import nullcontext

from access.models import Household, Link, Member, Trust
from access.services.members import grant_trust
from tests.access.console.browsing import MARKUP, browser_for, check, follow, press


def test_every_page_is_accessible_and_shows_names_as_text(new_page, live_server, home, carol):
    dana, erin = home.add("Dana", caregiver=True), home.add("Erin", caregiver=True)
    grant_trust(carol.viewer(), caregiver=dana.member)
    for model, column in ((Household, "name"), (Member, "name"), (Link, "label")):
        model.unscoped.update(**{column: MARKUP})
    page = browser_for(new_page, live_server, carol.member.user)
    nora, sam = (f"people/{person.member.pk}" for person in (home.nora, home.sam))
    for path in (
        *("people", nora, sam, f"{sam}/role", f"{sam}/deactivate", f"{sam}/invite"),
        *("devices", f"devices/{carol.link.pk}/unlink", "privacy"),
        f"privacy/trust/{erin.member.pk}",
        f"privacy/stop-trusting/{dana.member.pk}",
        f"{nora}/invite",
    ):
        page.goto(f"/console/{path}/")
        assert MARKUP in page.text_content("body")
        check(page)
    press(page, "Make the invitation link")
    check(page)

    page.emulate_media(color_scheme="dark")
    for path, button in (("people/add", "Add"), (f"{sam}/profile", "Save"), ("settings", "Save")):
        page.goto(f"/console/{path}/")
        check(page)
        page.fill("[name=name]", "")
        press(page, button)
        assert page.title().startswith("Error: ")
        check(page)


def test_a_member_trusts_a_caregiver_by_keyboard_alone(new_page, live_server, alex, carol):
    page = browser_for(new_page, live_server, alex.member.user)
    page.goto("/console/")
    for wanted in ("Menu", "Your privacy", "Trust Carol", "Trust this caregiver"):
        for _ in range(25):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.innerText") == wanted:
                break
        with nullcontext() if wanted == "Menu" else page.expect_navigation():
            page.keyboard.press("Enter")
    assert "can now find your private items" in page.get_by_role("status").inner_text()
    assert Trust.unscoped.filter(member=alex.member, caregiver=carol.member).exists()


def test_an_invitation_can_be_copied_and_survives_a_reload(new_page, live_server, carol, nora):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = browser_for(new_page, live_server, carol.member.user, permissions=clipboard)
    page.goto(f"/console/people/{nora.member.pk}/")
    follow(page, "Offer a login")
    press(page, "Make the invitation link")
    link = page.get_by_label("Invitation link").input_value()
    page.get_by_role("button", name="Copy the invitation link").click()
    page.get_by_text("Copied.").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == link

    page.reload()
    assert page.inner_text("h1") == "Nora"
    assert page.goto(link[link.index("/accounts/") :]).ok
