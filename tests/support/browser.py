"""A pytest plugin that drives Chromium, and checks pages with axe.

def test_signing_in(page, server):
    page.goto(f"{server.url}/accounts/login/")
    assert_accessible(page)

A page fails its test if it broke the content security policy or logged an error. A test that
provokes one checks `page.problems`, and clears it.
"""

import asyncio
import contextlib
import functools
import inspect
import os
import shutil

import pytest

# The headless shell comes first: it runs the same engine for half the processor time.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # No page lives long enough to repay V8's optimising compilers.
    "--js-flags=--no-opt --no-maglev --min-semi-space-size=32",
]
# Long, so that a busy machine fails no test.
PATIENCE_MS = 30_000
WCAG_A_AND_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PHONE = {"width": 320, "height": 640}
DESKTOP = {"width": 1200, "height": 800}

RUN_AXE = """async (options) => (await axe.run(options)).violations.flatMap((violation) =>
    violation.nodes.map((node) => `${violation.id} at ${node.html}: ${node.failureSummary}`))"""
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`Content Security Policy: ${event.violatedDirective} ${event.blockedURI}`))"""


def _chromium():
    candidates = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else PROGRAMS
    if found := next(filter(None, map(shutil.which, candidates)), None):
        return found
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop("Chromium was not found. Put it on PATH, or set CHROMIUM to its path.")


def _running(loop, function):
    @functools.wraps(function)
    def call(*arguments, **keywords):
        before = asyncio._get_running_loop()
        asyncio._set_running_loop(loop)
        try:
            return function(*arguments, **keywords)
        finally:
            asyncio._set_running_loop(before)

    return call


def _confine(loop):
    """Let Playwright's event loop count as running only while a call to Playwright lasts.

    Its sync API leaves the loop marked as running. Django would then refuse queries and hand out
    other connections, and asyncio.run() would refuse to start, for the rest of the process.
    """
    from playwright._impl import _sync_base
    from playwright.sync_api import _generated

    for module in (_sync_base, _generated):
        for cls in vars(module).values():
            if inspect.isclass(cls) and cls.__module__ == module.__name__:
                for name, member in list(vars(cls).items()):
                    if isinstance(member, property):
                        setattr(cls, name, member.getter(_running(loop, member.fget)))
                    elif inspect.isfunction(member):
                        setattr(cls, name, _running(loop, member))
    asyncio._set_running_loop(None)


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    program = _chromium()
    playwright = sync_playwright().start()
    loop = asyncio.get_running_loop()
    _confine(loop)
    try:
        with playwright.chromium.launch(executable_path=program, args=FLAGS) as chromium:
            yield chromium
    finally:
        _running(loop, playwright.stop)()


@pytest.fixture
def new_page(browser):
    """Opens pages that share no cookies. Keywords go to Playwright's `new_context`."""
    problems = []

    def note(message):
        # Chromium logs the status of a refused page too; that is for the test to judge.
        refused_page = "status of 4" in message.text and message.location["url"] in visited
        if message.type == "error" and not refused_page:
            problems.append(f"{message.text} ({message.location['url']})")

    def open_page(**options):
        context = stack.enter_context(browser.new_context(**options))
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("request", lambda sent: sent.is_navigation_request() and visited.add(sent.url))
        context.on("console", note)
        context.on("weberror", lambda failure: problems.append(str(failure.error)))
        page = context.new_page()
        page.problems = problems
        return page

    visited = set()
    with contextlib.ExitStack() as stack:
        yield open_page
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(new_page):
    return new_page()


def assert_accessible(page):
    """No WCAG 2.2 A or AA violation that axe can find."""
    from axe_playwright_python.base import AXE_SCRIPT

    if not page.evaluate("'axe' in window"):
        page.evaluate(f"{AXE_SCRIPT}\n;null")
    options = {"runOnly": {"type": "tag", "values": WCAG_A_AND_AA}, "resultTypes": ["violations"]}
    violations = page.evaluate(RUN_AXE, options)
    assert not violations, "\n".join([page.url, *violations])


def assert_fine_on_every_screen(page):
    """Accessible and not too wide, on a dark phone and a light desktop, with one page load."""
    for viewport, color_scheme in ((PHONE, "dark"), (DESKTOP, "light")):
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=color_scheme)
        assert_accessible(page)
        assert_fits(page)


def assert_fits(page):
    """The page needs no sideways scrolling at its present width."""
    overflow = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    assert overflow <= 0, f"{page.url} is {overflow} px too wide"


def sign_in(page, username, password):
    """Fill in and send the login form that the page is showing."""
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill(password)
    with page.expect_navigation():
        page.get_by_role("button", name="Sign in").click()
