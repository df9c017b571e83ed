"""What the care pages share: their lists, and fields that say how to put a mistake right."""

from datetime import date, time
from typing import Any, TypeVar

from django import forms
from django.core.paginator import Page
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from access.console.lists import ListAdmin
from access.errors import NotFound, Refusal
from access.text import MAX_TEXT_LENGTH, field_name
from access.viewer import Viewer, current_viewer
from care import limits
from items.console.forms import DayField, WordsField, person_choices
from items.drafts import checked_due
from items.moments import Moment

Row = TypeVar("Row", bound=Model)

_LISTS = {
    "tasks": gettext_lazy("Tasks"),
    "approvals": gettext_lazy("Approvals"),
    "threads": gettext_lazy("Questions"),
    "notes": gettext_lazy("Notes"),
    "busy_times": gettext_lazy("Busy times"),
    "hand_overs": gettext_lazy("Hand-overs"),
}


def row_or_404(rows: QuerySet[Row], pk: str) -> Row:
    row = rows.filter(pk=pk).first()
    if row is None:
        raise NotFound(_("There is no such record."))
    return row


class CareList(ListAdmin):
    """One of the lists under the Care tab. Its template gets a ``line`` for each row."""

    change_list_template = "console/care/list.html"

    def line(self, viewer: Viewer, row: Any) -> object:
        raise NotImplementedError

    def list_context(self, request: HttpRequest, page: Page[Any]) -> dict[str, Any]:
        return {
            "lists": [(reverse(f"console:{name}"), label) for name, label in _LISTS.items()],
            "lines": [self.line(current_viewer(), row) for row in page],
        }


class TextField(WordsField):
    """``what`` names it in a refusal, and ``if_empty`` asks for it."""

    def __init__(
        self,
        *,
        what: str,
        if_empty: StrOrPromise = "",
        limit: int = MAX_TEXT_LENGTH,
        **options: Any,
    ) -> None:
        super().__init__(required=bool(if_empty), error_messages={"required": if_empty}, **options)
        self.what, self.limit = what, limit
        self.widget.attrs["maxlength"] = limit

    def check(self, text: str) -> object:
        if not any(character.isalnum() for character in text):
            raise forms.ValidationError(
                _("Use some letters or numbers in the %(what)s.") % {"what": field_name(self.what)}
            )
        return limits.checked_text(" ".join(text.split()), what=self.what, limit=self.limit)


class ClockField(forms.TimeField):
    widget = forms.TimeInput({"type": "time"})
    default_error_messages = {"invalid": gettext_lazy("Enter a time, such as 17:30.")}

    def __init__(self, *, if_empty: StrOrPromise = "", **options: Any) -> None:
        messages = {"required": if_empty}
        super().__init__(required=bool(if_empty), error_messages=messages, **options)


class RequiredDayField(DayField):
    default_error_messages = {"required": gettext_lazy("Enter a day.")}

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.required = self.widget.is_required = True


class AmountField(WordsField):
    widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})
    default_error_messages = {"required": gettext_lazy("Enter an amount, such as 25.")}

    def __init__(self, *, what: str, **options: Any) -> None:
        super().__init__(**options)
        self.what = what

    def check(self, text: str) -> object:
        return limits.checked_amount(text, what=self.what)


class DueForm(forms.Form):
    day: DayField = DayField(label=gettext_lazy("Due on (optional)"))
    time = ClockField(
        label=gettext_lazy("At (optional)"),
        help_text=gettext_lazy("Leave it empty for any time that day."),
    )

    def clean(self) -> None:
        day, clock = self.cleaned_data.get("day"), self.cleaned_data.get("time")
        if clock and not day and "day" not in self.errors:
            self.add_error("day", _("Enter the day as well as the time."))
        self.cleaned_data["due"] = moment_of(day, clock, blaming="day") if day else None


def other_people_choices() -> list[tuple[str, str]]:
    return [one for one in person_choices() if one[0] != current_viewer().member_id]


def assignee_choices() -> list[tuple[str, str]]:
    return [("", _("The household")), *person_choices()]


def moment_of(day: date, clock: time | None, *, blaming: str) -> Moment:
    """On the household's clock. With no time, it is some time in that day."""
    text = f"{day}T{clock:%H:%M}" if clock else str(day)
    try:
        return checked_due(current_viewer(), text)
    except Refusal:
        raise forms.ValidationError(
            {blaming: _("That day is too far off. Check its year.")}
        ) from None
