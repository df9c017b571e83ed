"""Erasing an item and everything that mentions it."""

from collections.abc import Iterator, Sequence

from django.db import models
from django.utils.translation import gettext as _

from access import hooks
from access.db.scrub import scrub_after_commit
from access.errors import Confirm, Forbidden
from access.models import AuditEntry
from access.services.audit import audit
from access.viewer import Source, Viewer
from items.language.names import fold
from items.models import Event, Item, OpenQuestion, PhotoSubject
from items.rights import require_manager
from items.services.calls import ChangeKind, remember_change, replies_about_several
from items.services.history import editing_as
from items.services.photos import erase_subjects


class NotErased(RuntimeError):
    """A row outlived its item; the transaction is rolled back rather than claim otherwise."""


class AskToForget(Confirm):
    def __init__(self, item: Item) -> None:
        super().__init__(_("Forget that for good?"))
        self.item = item


def forget(viewer: Viewer, *, item: Item) -> None:
    with editing_as(viewer, item) as (viewer, item):
        require_manager(viewer, item)
        if viewer.source == Source.VOICE and not viewer.household.forgets_by_voice:
            raise Forbidden(
                _("Your household has turned off forgetting by voice. Please use the console.")
            )
        if viewer.link:
            viewer.agrees(AskToForget(item), item.version)
        if not item.is_hidden:
            audit(viewer, AuditEntry.Kind.ITEM_REMOVED)
        erase(item)
        remember_change(viewer, ChangeKind.ITEM_FORGOTTEN)


def erase(*items: Item) -> None:
    """The one way that items go, for a caller that holds the lock and has checked the right.

    They are all of one household.
    """
    ids = [item.pk for item in items]
    _delete_questions_that_name(items)
    replies_about_several(*items).delete()
    erase_subjects(PhotoSubject.unscoped.filter(item__in=ids))
    hooks.run("erasing", items)
    Item.unscoped.filter(pk__in=ids).delete()
    if any(rows.exists() for rows in (Item.unscoped.filter(pk__in=ids), *rows_about(*items))):
        raise NotErased
    scrub_after_commit()


def _delete_questions_that_name(items: Sequence[Item]) -> None:
    # A question about another item keeps the near name that was said, which may be one of these.
    other_names = Event.unscoped.filter(item__in=items).exclude(other_name="")
    names = [*(item.name for item in items), *other_names.values_list("other_name", flat=True)]
    keys = {item.key for item in items} | {*map(fold, names)}
    questions = OpenQuestion.unscoped.filter(link__household=items[0].household_id).exclude(
        item=None
    )
    stale = [question.pk for question in questions if fold(question.basis["wording"]) in keys]
    questions.filter(pk__in=stale).delete()


def rows_about(*items: Item) -> Iterator[models.QuerySet[models.Model]]:
    """Every table's rows that belong to the items, hidden ones too."""
    ids = [item.pk for item in items]
    for relation in Item._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel):
            yield relation.field.model._base_manager.filter(**{f"{relation.field.name}__in": ids})
