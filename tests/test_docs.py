"""The manual holds together: its links lead somewhere, and the README lists every page."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[1]
INDEX = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [INDEX, ROOT / "CHANGELOG.md", ROOT / "benchmarks/README.md", *MANUAL]


def html_of(page):
    return MarkdownIt().enable("table").render(page.read_text("utf-8"))


def links_in(page):
    """Each relative link or picture, as the file and the anchor that it leads to."""
    for address in re.findall(r'<(?:a|img) [^>]*?(?:href|src)="([^"]*)"', html_of(page)):
        url = urlsplit(address)
        if not url.scheme:
            target = page.parent / unquote(url.path) if url.path else page
            yield target.resolve(), unquote(url.fragment)


def anchors_in(page):
    """The anchors that GitHub gives to the page's headings."""
    headings = re.findall(r"<h\d>(.*?)</h\d>", html_of(page))
    return {re.sub(r"<.*?>|&\w+;|[^\w -]", "", text).lower().replace(" ", "-") for text in headings}


def broken_links(page):
    return [
        (target, anchor)
        for target, anchor in links_in(page)
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    assert broken_links(page) == []


def test_a_missing_page_anchor_or_picture_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# Sam's `say`\n\n[Here](#sams-say), [gone](gone.md), [moved](page.md#old), "
        '`[code](no.md)`, [away](https://example.org) <img src="gone.png">'
    )
    broken = [(target.name, anchor) for target, anchor in broken_links(page)]
    assert broken == [("gone.md", ""), ("page.md", "old"), ("gone.png", "")]


def test_the_index_lists_every_page():
    listed = {target for target, _ in links_in(INDEX)}
    assert set(MANUAL) - listed == set()
