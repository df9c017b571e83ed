"""A household's choices for a file, kept so that its next edition is read in the same way."""

from dataclasses import replace

from pydantic import TypeAdapter

from access.scope import viewing_as
from access.viewer import Viewer
from items.models import ImportChoices
from items.transfer.importer.choices import Choices
from items.transfer.importer.table import Table

_MOST_KEPT = 50
_CHOICES_JSON = TypeAdapter(Choices)


def as_last_time(viewer: Viewer, table: Table) -> Table:
    """The table with the choices made for these headers, though some have moved, come or gone."""
    here = {token: column for column, token in enumerate(table.header_tokens)}
    with viewing_as(viewer):
        saved = max(
            ImportChoices.objects.order_by("-pk"),
            key=lambda one: _likeness(one.headers, table),
            default=None,
        )
    if saved is None or _likeness(saved.headers, table) <= 0.5:
        return table
    choices = _CHOICES_JSON.validate_python(saved.choices)
    moved = ((here.get(saved.headers[n]), field) for n, field in choices.columns.items())
    choices = replace(choices, columns={n: field for n, field in moved if n is not None})
    return replace(table.choosing(choices), is_as_last_time=choices != Choices())


def remember_choices(viewer: Viewer, table: Table, *, is_secret: bool) -> None:
    saved = list(ImportChoices.objects.order_by("-pk"))
    outdated = [one for one in saved if one.headers == table.header_tokens]
    ImportChoices.objects.filter(pk__in=[one.pk for one in outdated + saved[_MOST_KEPT:]]).delete()
    if (choices := table.corrections) != Choices():
        ImportChoices.unscoped.create(
            household_id=viewer.household_id,
            kept_for=viewer.member if is_secret else None,
            headers=table.header_tokens,
            choices=_CHOICES_JSON.dump_python(choices, mode="json"),
        )


def _likeness(headers: list[str], table: Table) -> float:
    then, now = set(headers), set(table.header_tokens)
    return len(then & now) / len(then | now)
