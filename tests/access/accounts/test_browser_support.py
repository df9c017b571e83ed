"""The browser fixtures catch what they promise to, and leave the process usable."""

import asyncio

import pytest

from access.models import User
from tests.support.browser import assert_accessible, assert_fits

PAGE = '<!DOCTYPE html><html lang="en"><title>Test</title>{}'


def test_the_orm_and_asyncio_work_between_browser_calls(page, db):
    for number in range(2):
        page.set_content(PAGE.format(f"<p>{number}</p>"))
        assert not User.objects.exists()
        assert asyncio.run(asyncio.sleep(0, "ran")) == "ran"
        assert page.inner_text("p") == str(number)


def test_an_inaccessible_page_is_caught(page):
    page.set_content(PAGE.format("<label>Name <input></label>"))
    assert_accessible(page)
    assert_fits(page)
    page.set_content(PAGE.format('<input size="900">'))
    with pytest.raises(AssertionError, match="label"):
        assert_accessible(page)
    with pytest.raises(AssertionError, match="too wide"):
        assert_fits(page)


def test_a_policy_violation_is_noted(page):
    policy = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'">"""
    with page.expect_console_message():
        page.set_content(PAGE.format(f"{policy}<script>1</script>"))
    assert "Content Security Policy" in page.problems[0]
    page.close()
    page.problems.clear()
