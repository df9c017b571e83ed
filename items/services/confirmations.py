"""Two calls for what cannot be taken back: the question, then its answer."""

from access.ids import keyed_hash
from access.viewer import Viewer
from access.writing import writing_as
from items.models import Confirmation, Item


def confirm(viewer: Viewer, *, question: object, item: Item | None, confirmed: bool) -> bool:
    """True, once, if this link was just asked this question. Otherwise it counts as asked now.

    ``question`` is any JSON value that differs whenever the spoken question would.
    """
    fingerprint = keyed_hash(question, viewer.member_id, item and (item.pk, item.revision))
    with writing_as(viewer):
        asked = Confirmation.objects.filter(fingerprint=fingerprint)
        was_asked = asked.filter(Confirmation.fresh()).exists()
        asked.delete()
        if confirmed and was_asked:
            return True
        Confirmation.objects.create(link=viewer.own_link(), item=item, fingerprint=fingerprint)
        return False
