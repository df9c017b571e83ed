"""Two calls for what cannot be taken back: the question, then its answer."""

from typing import Any

from access.ids import keyed_hash
from access.viewer import Viewer
from access.writing import writing_as
from items.models import Confirmation, Item


def confirm(
    viewer: Viewer, *, question: object, item: Item | None, confirmed: bool, basis: Any = None
) -> bool:
    """True, once, if this link was just asked this question. Otherwise it counts as asked now.

    ``question`` and ``basis`` are JSON values, and one of them differs whenever the spoken question
    would. The basis is kept as it is, for ``basis_asked``, so it must hold nobody's words.
    """
    with writing_as(viewer) as viewer:
        fingerprint = _fingerprint(viewer, question, item)
        Confirmation.objects.exclude(Confirmation.fresh()).delete()
        asked = Confirmation.objects.filter(fingerprint=fingerprint)
        was_asked = basis in asked.values_list("basis", flat=True)
        asked.delete()
        if confirmed and was_asked:
            return True
        Confirmation.objects.create(
            link=viewer.own_link(), item=item, fingerprint=fingerprint, basis=basis
        )
        return False


def basis_asked(viewer: Viewer, *, question: object) -> Any:
    """What this link's open question rested on when it was asked; None if there is none."""
    fingerprint = _fingerprint(viewer, question, None)
    asked = Confirmation.objects.filter(Confirmation.fresh(), fingerprint=fingerprint)
    return asked.values_list("basis", flat=True).first()


def _fingerprint(viewer: Viewer, question: object, item: Item | None) -> str:
    version = item and (item.pk, item.revision, item.chosen_category, item.notes)
    return keyed_hash(question, viewer.member_id, version)
