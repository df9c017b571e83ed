"""Form fields for care's words and times. Each says how to put its own mistakes right."""

from datetime import date, time
from typing import Any

from django import forms

from access.errors import Refusal
from access.text import MAX_TEXT_LENGTH
from access.viewer import current_viewer
from care import limits
from items.console.forms.fields import DayField, WordsField, person_choices
from items.moments import Moment


class TextField(WordsField):
    """``what`` names it in a refusal, and ``if_empty`` asks for it."""

    def __init__(
        self, *, what: str, if_empty: str = "", limit: int = MAX_TEXT_LENGTH, **options: Any
    ) -> None:
        super().__init__(required=bool(if_empty), error_messages={"required": if_empty}, **options)
        self.what, self.limit = what, limit
        self.widget.attrs["maxlength"] = limit

    def check(self, text: str) -> object:
        if not any(character.isalnum() for character in text):
            raise forms.ValidationError(f"Use some letters or numbers in the {self.what}.")
        return limits.checked_text(" ".join(text.split()), what=self.what, limit=self.limit)


class ClockField(forms.TimeField):
    widget = forms.TimeInput({"type": "time"})
    default_error_messages = {"invalid": "Enter a time, such as 17:30."}

    def __init__(self, *, if_empty: str = "", **options: Any) -> None:
        messages = {"required": if_empty}
        super().__init__(required=bool(if_empty), error_messages=messages, **options)


class RequiredDayField(DayField):
    default_error_messages = {"required": "Enter a day."}

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.required = self.widget.is_required = True


class AmountField(WordsField):
    widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})
    default_error_messages = {"required": "Enter an amount, such as 25."}

    def __init__(self, *, what: str, **options: Any) -> None:
        super().__init__(**options)
        self.what = what

    def check(self, text: str) -> object:
        return limits.checked_amount(text, what=self.what)


class DueForm(forms.Form):
    day: DayField = DayField(label="Due on (optional)")
    time = ClockField(label="At (optional)", help_text="Leave it empty for any time that day.")

    def clean(self) -> None:
        day, clock = self.cleaned_data.get("day"), self.cleaned_data.get("time")
        if clock and not day and "day" not in self.errors:
            self.add_error("day", "Enter the day as well as the time.")
        self.cleaned_data["due"] = moment_of(day, clock, blaming="day") if day else None


def other_people_choices() -> list[tuple[str, str]]:
    return [one for one in person_choices() if one[0] != current_viewer().member_id]


def assignee_choices() -> list[tuple[str, str]]:
    return [("", "The household"), *person_choices()]


def moment_of(day: date, clock: time | None, *, blaming: str) -> Moment:
    """On the household's clock. With no time, it is some time in that day."""
    text = f"{day}T{clock:%H:%M}" if clock else str(day)
    try:
        return limits.checked_due(current_viewer(), text)
    except Refusal:
        raise forms.ValidationError({blaming: "That day is too far off. Check its year."}) from None
