from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_delete

from access import hooks


class CareConfig(AppConfig):
    """Always installed, so that its data is still backed up and erased while its tools are off."""

    name = "care"

    def ready(self) -> None:
        from care.services.audiences import hide_earlier_records_from
        from care.services.suggestions import erase_answers_about

        hooks.register("becoming_a_carer", hide_earlier_records_from)
        hooks.register("erasing", erase_answers_about)
        post_delete.connect(_purge_erased_notes, sender="access.Household")


def _purge_erased_notes(**unused: Any) -> None:
    from care.selectors.notes import purge_index

    purge_index()
