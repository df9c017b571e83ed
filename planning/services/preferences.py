from django.utils.translation import gettext as _

from access.errors import Forbidden
from access.text import clean_text
from access.viewer import Viewer
from access.writing import writing_as
from planning.models import Preferences
from planning.selectors import preferences


def set_town(viewer: Viewer, *, town: str) -> None:
    with writing_as(viewer) as viewer:
        if not viewer.is_caregiver:
            raise Forbidden(_("Only a caregiver can do that. Please ask one."))
        town = clean_text(town, what="town")
        if town != preferences().town:
            # The old town's forecast goes with it.
            Preferences(household=viewer.household, town=town).save()
