from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection
from django.utils import timezone

from access import tokens, viewer, writing
from access.db.prepared import prepared
from access.models import Link, Member
from access.scope import NoViewer, viewing_as
from items.language.names import fold
from items.lookup import candidates
from items.models import Item, Visibility
from items.services.details import describe


@prepared
def items_with(keys):
    return Item.objects.filter(key__in=keys).order_by("name")


def seen_by(person, *names):
    with viewing_as(person.viewer()):
        return [item.name for item in items_with([fold(name) for name in names])]


def test_each_call_has_its_own_viewer_and_arguments(alex, sam, carol, nora, kitchen, outsider):
    alex.put("the ladder", "in the garage")
    alex.put("my journal", "under the bed", private=True)
    nora.put("my letters", "in the wardrobe", private=True)
    everything = ("ladder", "journal", "letters")

    assert seen_by(alex, *everything) == ["journal", "ladder"]
    assert seen_by(sam, *everything) == seen_by(kitchen, *everything) == ["ladder"]
    assert seen_by(carol, *everything) == ["ladder", "letters"]
    assert seen_by(outsider, *everything) == []
    assert seen_by(alex, "journal") == ["journal"]
    assert seen_by(alex) == []


def test_no_row_is_remembered(alex, sam):
    alex.put("my diary", "on the desk")
    assert seen_by(sam, "diary") == ["diary"]

    alex.set_access("my diary", "private")

    assert seen_by(sam, "diary") == []


def test_constants_are_in_the_sql_so_that_a_plan_can_be_kept(db):
    hidden = prepared(
        lambda key: Item.unscoped.filter(key=key, visibility=Visibility.PRIVATE, written_key="")
    )
    sent = []

    def note_parameters(execute, sql, params, many, context):
        sent.extend(params.values())
        return execute(sql, params, many, context)

    with connection.execute_wrapper(note_parameters):
        assert hidden("50%' or ''='") == []
    assert sent == ["50%' or ''='"]


def test_a_scoped_query_still_needs_a_viewer(alex):
    seen_by(alex, "ladder")
    with pytest.raises(NoViewer):
        items_with(["ladder"])


@pytest.mark.parametrize(
    ("build", "problem"),
    [
        (lambda key: Item.unscoped.filter(name__contains=key), "changes or drops"),
        (lambda key: Item.unscoped.filter(key=key, reported_at__lt=timezone.now()), "freeze"),
        (lambda key: Item.unscoped.filter(key=key, name=str(timezone.localdate())), "freeze"),
        (lambda key: Item.unscoped.filter(key=key).values_list("reported_at"), "whole models"),
    ],
)
def test_a_query_that_cannot_be_compiled_once_is_refused(db, build, problem):
    with pytest.raises(TypeError, match=problem):
        prepared(build)("key")


@pytest.mark.parametrize(
    "call",
    [lambda: items_with(keys=["a"]), lambda: items_with([1]), lambda: items_with(timezone.now())],
)
def test_an_argument_that_is_named_or_is_not_text_is_refused(call):
    with pytest.raises(TypeError):
        call()


def contents(row):
    """Every field and annotation with its type, and likewise for the rows that came with it."""
    values = {name: (type(value), value) for name, value in vars(row).items() if name[0] != "_"}
    return values | {name: one and contents(one) for name, one in row._state.fields_cache.items()}


def assert_same_as_plain(query, *arguments):
    quick, plain = query(*arguments), list(query.__wrapped__(*arguments))
    assert sorted(quick, key=lambda row: row.pk) == sorted(plain, key=lambda row: row.pk)
    assert all(contents(row) in [*map(contents, plain)] for row in quick)
    return quick


def test_the_token_query_equals_its_plain_twin(alex):
    checksum = tokens.checksum(tokens.issue_token(alex.member))
    (token,) = assert_same_as_plain(tokens._live_tokens, checksum)
    assert token.link.household == alex.member.household

    type(token).objects.filter(pk=token.pk).update(link=None)
    assert assert_same_as_plain(tokens._live_tokens, checksum)[0].link is None
    assert assert_same_as_plain(tokens._live_tokens, "unknown") == []


def test_the_viewer_query_equals_its_plain_twin(carol, nora, outsider):
    for member in Member.unscoped.all():
        assert member in assert_same_as_plain(viewer._members, member.household_id, member.pk)


def test_the_query_for_a_writers_link_equals_its_plain_twin(alex):
    link = alex.link
    assert assert_same_as_plain(writing._live_link, link.pk) == [link]

    Link.unscoped.update(revoked_at=timezone.now())
    assert assert_same_as_plain(writing._live_link, link.pk) == []


def test_the_name_query_equals_its_plain_twin(alex, sam, carol, kitchen, outsider):
    alex.put("the ladder", "in the garage")
    alex.put("my journal", "under the bed", private=True)
    alex.report("alias_added", "the ladder", alias="steps")
    keys = [fold(name) for name in ("ladder", "journal", "steps", "nothing")]

    found = []
    for person in (alex, sam, kitchen, outsider):
        with viewing_as(person.viewer()):
            found.append(len(assert_same_as_plain(candidates._items_and_aliased, keys)))
    assert found == [3, 2, 2, 0]


@pytest.mark.parametrize(
    ("query", "arguments"),
    [
        (candidates._names_before, ["kite"]),
        (candidates._names_from, ["journal"]),
        (candidates._aliases, []),
        (candidates._all_heads, []),
        (candidates._names_under, [["journal", "diary", "ladder"]]),
        (candidates._names_with_any, [["journ", "ladd"]]),
        (candidates._keys_noted_with, [["leather"]]),
    ],
)
def test_each_query_for_near_names_equals_its_plain_twin(alex, sam, outsider, query, arguments):
    alex.put("the ladder", "in the garage")
    alex.put("my journal", "under the bed", private=True)
    alex.report("alias_added", "my journal", alias="diary")
    journal = Item.unscoped.get(name="journal")
    describe(alex.viewer(), item=journal, category=None, notes="leather")

    found = []
    for person in (alex, sam, outsider):
        with viewing_as(person.viewer()):
            found.append(query(*arguments))
            assert Counter(found[-1]) == Counter(query.__wrapped__(*arguments))
    assert ["journal" in str(rows) or "diary" in str(rows) for rows in found] == [
        True,
        False,
        False,
    ]


def test_threads_that_share_a_statement_each_get_their_own_rows(transactional_db, alex, sam):
    alex.put("my journal", "under the bed", private=True)
    sam.put("my letters", "in the wardrobe", private=True)

    def read(viewer):
        with closing(connection), viewing_as(viewer):
            return [item.name for item in items_with([fold("journal"), fold("letters")])]

    with ThreadPoolExecutor(2) as pool:
        assert (
            list(pool.map(read, [alex.viewer(), sam.viewer()] * 5))
            == [["journal"], ["letters"]] * 5
        )
