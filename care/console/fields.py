"""Form fields for care's words and times. Each says how to put its own mistakes right."""

from datetime import date, time
from typing import Any

from django import forms

from access.errors import Refusal
from access.text import MAX_TEXT_LENGTH
from access.viewer import current_viewer
from care import limits
from items.console.forms.fields import DayField, WordsField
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


def moment_of(day: date, clock: time | None, *, blaming: str) -> Moment:
    """On the household's clock. With no time, it is some time in that day."""
    text = f"{day}T{clock:%H:%M}" if clock else str(day)
    try:
        return limits.checked_due(current_viewer(), text)
    except Refusal:
        raise forms.ValidationError({blaming: "That day is too far off. Check its year."}) from None
