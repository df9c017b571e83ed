"""Fields and forms that several pages share. Each says how to put its own mistakes right."""

from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy

from access.console.forms import as_field_error
from access.languages import figure
from access.text import MAX_TEXT_LENGTH, clean_text
from access.viewer import current_viewer
from items.amounts import MAX_QUANTITY
from items.drafts import checked_place, with_member
from items.language.places import borrower_in, fate_in
from items.lookup.mentions import checked_name
from items.moments import EARLIEST_YEAR

HOUSEHOLD = "household"
NOT_OFFERED = gettext_lazy("Choose from the options shown.")

_LEAST_COUNT = 0.001
_NOT_A_DAY = gettext_lazy("Enter a real date, with its day, month and year.")


def person_choices(*, past: bool = False) -> list[tuple[str, str]]:
    roster = current_viewer().roster
    return [(one.pk, one.name) for one in (roster.people if past else roster.active_people)]


class Select(forms.ChoiceField):
    default_error_messages = {"invalid_choice": NOT_OFFERED, "required": NOT_OFFERED}

    def __init__(self, *, required: bool = False, **options: Any) -> None:
        super().__init__(required=required, **options)


class Checkboxes(Select, forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple


class DayField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    default_error_messages = {"invalid": _NOT_A_DAY, "required": _NOT_A_DAY}
    default_validators = [
        MinValueValidator(date(EARLIEST_YEAR, 1, 1), _NOT_A_DAY),
        MaxValueValidator(date(2999, 12, 31), _NOT_A_DAY),
    ]

    def __init__(self, *, required: bool = False, **options: Any) -> None:
        super().__init__(required=required, input_formats=["%Y-%m-%d"], **options)


class CountField(forms.FloatField):
    def __init__(self, *, allows_none: bool = False, **options: Any) -> None:
        sentence = gettext_lazy("Enter a number above 0, up to %(most)s.")
        if allows_none:
            sentence = gettext_lazy("Enter a number from 0 to %(most)s.")
        # Fields are built at import, before the reader's language is known.
        advice = lazy(lambda: sentence % {"most": figure(MAX_QUANTITY)}, str)()
        errors = dict.fromkeys(["required", "invalid", "min_value", "max_value"], advice)
        least = 0 if allows_none else _LEAST_COUNT
        super().__init__(min_value=least, max_value=MAX_QUANTITY, error_messages=errors, **options)


class WordsField(forms.CharField):
    """Text that a service will check again; checking it here ties a refusal to its field."""

    widget: forms.Widget = forms.TextInput({"autocomplete": "off", "maxlength": MAX_TEXT_LENGTH})

    def check(self, text: str) -> object:
        return clean_text(text, what="text")

    def validate(self, value: str) -> None:
        super().validate(value)
        if value:
            with as_field_error():
                self.check(value)


class UnitField(WordsField):
    def __init__(self) -> None:
        super().__init__(
            label=gettext_lazy("Unit (optional)"),
            help_text=gettext_lazy("Such as kg or ml. Leave it empty for a plain count."),
            required=False,
        )


class SearchField(WordsField):
    widget = forms.SearchInput({"autocomplete": "off", "maxlength": MAX_TEXT_LENGTH})

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)


class NameField(WordsField):
    default_error_messages = {"required": gettext_lazy("Enter a name.")}

    def check(self, text: str) -> object:
        return checked_name(text)


class PlaceField(WordsField):
    default_error_messages = {
        "required": gettext_lazy("Enter a place, such as “in the hall drawer”.")
    }

    def check(self, text: str) -> object:
        # The report is asked about when it is submitted.
        if fate_in(text) or borrower_in(text):
            return text
        return checked_place(with_member(current_viewer(), text))


class SweepForm(forms.Form):
    """Its choices are the items that are there now."""

    items = Checkboxes(
        label=gettext_lazy("Things"),
        error_messages={
            "invalid_choice": gettext_lazy(
                "Something that you ticked is no longer here. Check the list again."
            )
        },
    )
    location = PlaceField(label=gettext_lazy("Where are they now?"), required=False)

    def clean_items(self) -> list[str]:
        ticked: list[str] = self.cleaned_data["items"]
        if not ticked:
            raise forms.ValidationError(gettext_lazy("Tick at least one thing."))
        return ticked


class PlaceNameForm(forms.Form):
    location = PlaceField(
        label=gettext_lazy("New name"),
        help_text=gettext_lazy("As you would say it: “in the office”."),
    )


class ExtensionForm(forms.Form):
    due = DayField(label=gettext_lazy("Due back"), required=True)
