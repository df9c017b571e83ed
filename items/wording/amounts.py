"""How much there is of a thing, in words: "six", "1.5 kg", "two rolls"."""

from access.agreement import Words
from access.languages import figure
from items.amounts import MEASURES, Quantity
from items.language import active_language
from items.wording.text import gettext as _
from items.wording.text import ngettext, number


def amount_words(quantity: Quantity, unit: str = "") -> str:
    """As it is said."""
    if unit in MEASURES or not isinstance(quantity, int):
        return written_amount(quantity, unit)
    return _with_unit(number(quantity), quantity, unit)


def written_amount(quantity: Quantity, unit: str = "") -> str:
    digits = f"{quantity:.3f}".rstrip("0").rstrip(".") if quantity >= 0.001 else f"{quantity:g}"
    return _with_unit(Words(figure(digits), ["one"] * (quantity == 1)), quantity, unit)


def _with_unit(count: str, quantity: Quantity, unit: str) -> str:
    return _("%(count)s %(unit)s", count=count, unit=_unit_words(quantity, unit)) if unit else count


def _unit_words(quantity: Quantity, unit: str) -> str:
    count = 1 if quantity == 1 else 2
    # A speech engine would read these symbols as letters, or as another word.
    if unit == "l":
        return ngettext("litre", "litres", count)
    if unit == "in":
        return ngettext("inch", "inches", count)
    if unit == "pt":
        return ngettext("pint", "pints", count)
    if unit in MEASURES or count == 1:
        return unit
    return str(active_language().numbers.plural_unit(unit))
