"""Finding every page, and filling in its forms as a person would."""

import copy
import itertools
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from django.test import Client
from django.urls import URLResolver, get_resolver


@dataclass
class Form:
    action: str
    #: What it would send untouched.
    given: dict = field(default_factory=dict)
    #: For each field that is empty, the first option if it has any.
    blanks: dict = field(default_factory=dict)
    buttons: list = field(default_factory=list)


class Forms(HTMLParser):
    """The forms that a page posts."""

    def __init__(self, response):
        super().__init__()
        self.address, self.all = response.wsgi_request.get_full_path(), []
        self._form = self._select = None
        self.feed(response.getvalue().decode(errors="ignore"))

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        form, name, value = self._form, has.get("name"), has.get("value", "")
        if tag == "form" and has.get("method") == "post":
            self._form = Form(has.get("action") or self.address)
            self.all.append(self._form)
        elif form is None:
            return
        elif tag == "button":
            form.buttons.append({name: value} if name else {})
        elif tag == "select":
            self._select = name
        elif tag == "option" or has.get("type") in ("radio", "checkbox"):
            name = self._select if tag == "option" else name
            if value and ("selected" in has or "checked" in has):
                form.given[name] = value
            elif value or tag != "option":
                form.blanks.setdefault(name, value or "on")
        elif tag in ("input", "textarea") and name:
            (form.given if value else form.blanks)[name] = value

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None


def form_on(client, address):
    """The page's own form, which comes after the one for signing out."""
    return Forms(client.get(address, follow=True)).all[-1]


def browser(login=None):
    client = Client(enforce_csrf_checks=True)
    if login:
        client.force_login(login)
    return client


def before_the_answer(client):
    """The same browser, as it is while the answer and its cookies are still on their way."""
    twin = browser()
    twin.cookies = copy.deepcopy(client.cookies)
    return twin


def routes(patterns=None, prefix="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        elif not getattr(pattern.callback, "csrf_exempt", False):
            yield route


def addresses_of(route, ids):
    """The route with each id that its arguments could stand for."""
    names = re.findall(r"<(?:\w+:)?(\w+)>", route)
    kinds = [name.removesuffix("_id").replace("other", "item") for name in names]
    choices = [[one for one in ids if one.startswith(kind)] or ids for kind in kinds]
    template = re.sub(r"<[^>]+>", "{}", route)
    return [template.format(*values) for values in itertools.product(*choices)]
