"""A double tap on each form that the URL patterns lead to, whichever app added it."""

from urllib.parse import urlsplit

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.core import mail
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import resolve
from django.utils.http import urlsafe_base64_encode

from access.models import Submission
from access.oauth.clients import register_client
from access.services import invitations, members, phones
from access.services.members import grant_trust
from access.services.updates import choose_digest
from access.updates.mail import VERIFY, link_to
from items.models import Event, Item
from planning.models import Booking
from tests.access.accounts.steps import NEW_PASSWORD, whole_database
from tests.access.console.browsing import PASSWORD, with_password
from tests.access.oauth.flow import REDIRECT_URI, App
from tests.access.repeats.forms import Forms, addresses_of, before_the_answer, browser, routes
from tests.care.console.household import fill, ref
from tests.items.console.visitor import Visitor, item_called, place, url
from tests.planning.steps import kit
from tests.support.pictures import photograph, picture

TYPED = {
    **dict.fromkeys(["password", "old_password"], PASSWORD),
    **dict.fromkeys(["new_password1", "new_password2"], NEW_PASSWORD),
    **dict.fromkeys(["day", "due", "use_by"], "2026-03-20"),
    "username": "carol",
    "email": "carol@example.org",
    "location": "in the loft",
    "redirects": REDIRECT_URI,
    "start": "09:00",
    "end": "10:00",
    "amount": "5",
    "quantity": "1",
    "add": "my lamps",
}


@pytest.fixture
def pages(home, clock, settings, monkeypatch):
    """For each route, the addresses to try, in a household that has one of everything."""
    settings.SENDS_MAIL = True
    settings.MCP_TOOLSETS = ["core", "care", "planning"]
    carol, login = home.carol, home.carol.member.user
    login.is_staff, login.username, login.email = True, "carol", TYPED["email"]
    with_password(login)
    dana, erin = home.add("Dana", caregiver=True), home.add("Erin", caregiver=True)
    with_password(dana.member.user)
    with_password(home.sam.member.user)
    grant_trust(carol.viewer(), caregiver=erin.member)
    newcomer = members.add_member(carol.viewer(), name="Nina", role="member", managed=False)
    invitation = urlsplit(invitations.invite(carol.viewer(), member=newcomer)).path
    elsewhere = type(home)(name="Elm Road")
    second = members.add_member(elsewhere.carol.viewer(), name="Caz", role="member", managed=False)
    joining = urlsplit(invitations.invite(elsewhere.carol.viewer(), member=second)).path
    client = register_client("Alexa", [REDIRECT_URI]).client
    carol.put("my torch", "in the hall")
    carol.report("checked_out", "my tent", holder_id="Pat")
    carol.call("update_kit", kit="camping", add=["my tent"])
    carol.call("reserve_item", item_name="my torch", starts_at="2026-03-13")
    visitor = Visitor(carol)
    visitor.send("item_add", name="my lamps", location="in the den", quantity=3)
    visitor.send("loan_extend", item_called("tent"), due="2026-03-14")
    digest = choose_digest(home.sam.viewer(), frequency="daily", address="sam@example.org")
    login.refresh_from_db()
    code = phones.offer_pairing(carol.viewer(), member=home.nora.member, label="Phone")
    monkeypatch.setitem(TYPED, "code", str(code))

    things = [
        *Item.unscoped.order_by("name"),
        photograph(carol, "torch"),
        *(kit(carol, "camping"), Booking.unscoped.get()),
        *vars(fill(home)).values(),
        *(newcomer, dana.member, erin.member, home.sam.member, carol.member, carol.link),
        *(home.household, client, home.sam.member.user, place(carol, "in the hall")),
        *(ref(event.public_id) for event in Event.unscoped.all()),
    ]
    ids = list(dict.fromkeys(str(thing.pk) for thing in things))
    # These forms are never sent: their scripts call /mcp.
    scripted = ("/simulator/", "/talk/")
    plain = (route for route in routes() if "^" not in route and route not in scripted)
    found = {route: addresses_of(route, ids) for route in plain}
    reset = f"{urlsafe_base64_encode(str(login.pk).encode())}/"
    return login, found | {
        "/digest/confirm/<token>/": [urlsplit(link_to(VERIFY, digest)).path],
        "/pair/<secret>/": [urlsplit(code.url).path],
        "consent": [App(None, client.client_id, None).address()],
        "/accounts/invitation/<secret>/": [invitation],
        "/accounts/invitation/<secret>/join/": [f"{joining}join/"],
        "reset": [f"/accounts/reset/{reset}{default_token_generator.make_token(login)}/"],
        "/console/care/hand-overs/plan/": [url("hand_over_plan", to=home.sam.member.pk)],
        "access": [url("item_access_confirm", item_called("torch"), visibility="private")],
    }


def attempts(form):
    """Ways to fill it in: the usual fields, all of them, or either of those with one changed."""
    usual = {name: TYPED[name] for name in form.blanks if name in TYPED}
    others = {name: first or "walnut" for name, first in form.blanks.items() if name not in TYPED}
    if "file" in others:
        others["file"] = SimpleUploadedFile("things.csv", b"name,place\nrake,in the shed\n")
    if "photo" in others:
        others["photo"] = SimpleUploadedFile("torch.jpg", picture())
    everything = usual | others
    fillings = [usual, everything, {"name": "Maple Street"}]
    fillings += [usual | {name: value} for name, value in others.items()]
    fillings += [{n: v for n, v in everything.items() if n != left_out} for left_out in everything]
    for button in form.buttons:
        for filling in fillings:
            yield filling | form.given | button


def post(client, address, fields):
    for name in fields.keys() & {"file", "photo"}:
        fields[name].seek(0)
    return client.post(address, fields)


def tap_twice(client, form, *, is_second_step=False):
    """Whether the form could be made to do its work."""
    for fields in attempts(form):
        early = before_the_answer(client)
        first = post(client, form.action, fields)
        assert first.status_code < 500, form.action
        if first.status_code >= 400 or b'role="alert"' in first.getvalue():
            continue
        if not Submission.objects.exists():
            # It only showed something, such as a preview, whose own form does the work.
            if not is_second_step and tap_twice(client, Forms(first).all[-1], is_second_step=True):
                return True
            continue
        done = whole_database(), len(mail.outbox)
        for sender in (early, client):
            second = post(sender, form.action, fields)
            assert (whole_database(), len(mail.outbox)) == done, form.action
            assert (second.status_code, second.get("Location"), second.content) == (
                (first.status_code, first.get("Location"), first.content)
            ), form.action
            for name, cookie in first.cookies.items():
                assert second.cookies[name].value == cookie.value, form.action
        return True
    return False


@pytest.mark.once
def test_each_form_does_its_work_once(pages):
    login, routes_and_addresses = pages
    signed_in, worked = browser(login), {}
    for addresses in routes_and_addresses.values():
        for address in addresses:
            with transaction.atomic():
                client = before_the_answer(signed_in)
                page = client.get(address, follow=address.startswith("/accounts/reset/"))
                forms = Forms(page).all if page.status_code == 200 else []
                for form in (form for form in forms if form.buttons):
                    route = resolve(urlsplit(form.action).path).route
                    if not worked.get(route):
                        with transaction.atomic():
                            worked[route] = tap_twice(before_the_answer(client), form)
                            transaction.set_rollback(True)
                transaction.set_rollback(True)
            if forms and worked.get(resolve(page.wsgi_request.path).route):
                break
    refused = [route for route, did in worked.items() if not did]
    assert not refused, f"Add to TYPED what these need: {refused}"
    assert len(worked) > 50, sorted(worked)
