from enum import StrEnum


def choices_of(values: type[StrEnum]) -> list[tuple[str, str]]:
    """Field choices for an enum from a module that does not import Django."""
    return [(value.value, value.replace("_", " ").capitalize()) for value in values]
