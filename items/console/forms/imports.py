"""The console's import forms."""

import base64
from typing import Any

from django import forms

from access.errors import Invalid
from items.transfer.formats.dates import DateOrder
from items.transfer.importer.headers import LABELS, Field
from items.transfer.importer.table import Table, read_table
from items.transfer.problems import MAX_BYTES, MAX_ROWS, quoted


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Your file",
        help_text=f"CSV, Excel (.xlsx) or JSON, up to {MAX_BYTES >> 20} MB and {MAX_ROWS:,} rows.",
        error_messages={"required": "Choose a file.", "empty": "The file is empty."},
    )


class ReviewForm(forms.Form):
    """Carries the file itself from one preview to the next, so that the server keeps no copy."""

    content = forms.CharField(widget=forms.HiddenInput)
    date_order = forms.ChoiceField(
        label="Date order",
        required=False,
        choices=[
            ("", "Work it out from the file"),
            (DateOrder.DAY_FIRST.value, "Day first: 03/04 is 3 April"),
            (DateOrder.MONTH_FIRST.value, "Month first: 03/04 is March 4"),
        ],
    )

    def __init__(self, data: Any, table: Table) -> None:
        super().__init__(data)
        self.table = table
        recognised = {column: field for field, column in table.columns.items()}
        for column, header in enumerate(table.headers):
            example = next((c for _, cells in table.body for c in cells[column:][:1] if c), "")
            if header or example:
                self.fields[_name(column)] = _column_field(
                    header[:80] or f"Column {column + 1}", example, recognised.get(column)
                )

    @classmethod
    def for_upload(cls, content: bytes) -> "ReviewForm":
        table = read_table(content)
        choices = {_name(column): field.value for field, column in table.columns.items()}
        return cls({"content": base64.urlsafe_b64encode(content).decode(), **choices}, table)

    @classmethod
    def sent_back(cls, data: Any) -> "ReviewForm":
        try:
            content = base64.urlsafe_b64decode(data["content"])
        except ValueError:
            raise Invalid("The file did not come back whole. Please choose it again.") from None
        return cls(data, read_table(content))

    def clean(self) -> None:
        seen = set()
        for column, field in self._chosen().items():
            if field and field in seen:
                self.add_error(_name(column), "Two columns are read as the same thing. Choose one.")
            seen.add(field)

    @property
    def chosen_table(self) -> Table:
        return self.table.with_columns(self._chosen())

    @property
    def chosen_order(self) -> DateOrder | None:
        order = self.cleaned_data["date_order"]
        return DateOrder(order) if order else None

    @property
    def choices(self) -> str:
        """All that was chosen, to tell whether it is still what was previewed."""
        return ",".join(self.data.get(name, "") for name in self.fields if name != "content")

    def _chosen(self) -> dict[int, Field | None]:
        values = (self.cleaned_data.get(_name(n)) for n in range(len(self.table.headers)))
        return {column: Field(value) if value else None for column, value in enumerate(values)}


def _name(column: int) -> str:
    return f"column_{column + 1}"


def _column_field(label: str, example: str, recognised: Field | None) -> forms.ChoiceField:
    labels = {recognised: recognised.replace("_", " ").capitalize()} if recognised else {}
    return forms.ChoiceField(
        label=label,
        help_text=f"For example, {quoted(example)}" if example else "",
        required=False,
        choices=[("", "Leave out"), *((f.value, text) for f, text in (labels | LABELS).items())],
    )
