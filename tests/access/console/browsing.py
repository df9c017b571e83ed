"""Reading and posting pages as a signed-in person."""

import re

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from access.models import AuditEntry, Member, User
from tests.support.browser import PHONE, assert_accessible, assert_fits

PASSWORD = "plum tractor window"
MARKUP = "<img src=x>{0}"


def signed_in(who):
    """A test client for a login, or for one of the cast."""
    client = Client()
    client.force_login(who if isinstance(who, User) else who.member.user)
    return client


def with_password(login):
    login.set_password(PASSWORD)
    login.save()
    return login


def stored(person):
    return Member.unscoped.get(pk=person.member.pk)


def audited():
    entries = AuditEntry.unscoped.order_by("at")
    return list(entries.values_list("kind", "actor__name", "subject__name"))


def shown_once(response, name):
    return re.search(rf'<textarea id="{name}"[^>]*>([^<]+)', response.text)[1]


def queries_for(client, path):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200
    return len(queries)


def browser_for(new_page, server, login, **options):
    page = new_page(base_url=server.url, **{"viewport": PHONE, **options})
    session = signed_in(login).cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
    return page


def press(page, name):
    _choose(page, "button", name)


def follow(page, name):
    _choose(page, "link", name)


def _choose(page, role, name):
    """Opens the menu first, if it is not on the page."""
    target = page.get_by_role(role, name=name, exact=True)
    if not target.count():
        page.locator(".menu summary").click()
    with page.expect_navigation():
        target.first.click()


def check(page):
    assert_accessible(page)
    assert_fits(page)
    assert not page.locator("main img").count(), "a name became markup"
