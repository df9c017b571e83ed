"""Two calls for what cannot be taken back: the question, then its answer."""

from access.ids import keyed_hash
from access.viewer import Viewer
from access.writing import writing_as
from items.models import Confirmation, Item


def confirm(viewer: Viewer, *, question: object, item: Item | None, confirmed: bool) -> bool:
    """True, once, if this link was just asked this question. Otherwise it counts as asked now.

    ``question`` is any JSON value that differs whenever the spoken question would.
    """
    version = item and (item.pk, item.revision, item.chosen_category, item.notes)
    fingerprint = keyed_hash(question, viewer.member_id, version)
    with writing_as(viewer):
        Confirmation.objects.exclude(Confirmation.fresh()).delete()
        was_asked, _ = Confirmation.objects.filter(fingerprint=fingerprint).delete()
        if confirmed and was_asked:
            return True
        Confirmation.objects.create(link=viewer.own_link(), item=item, fingerprint=fingerprint)
        return False
