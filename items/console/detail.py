"""An item's own page."""

from typing import Any

from django.core.paginator import Paginator
from django.utils.text import capfirst

from access.console.site import console
from items.console import wording
from items.console.base import ItemPage
from items.console.finding import twins_of
from items.console.timeline import Selection, Timeline
from items.console.undoing import undoable_report
from items.console.whereabouts import whereabouts
from items.models import Visibility
from items.rights import manages, reader_of
from items.selectors import audience
from items.state import Place

LINES_PER_PAGE = 20


class DetailPage(ItemPage):
    template_name = "console/items/detail.html"

    def get_title(self) -> str:
        return wording.item_title(self.viewer, self.item)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        viewer, item = self.viewer, self.item
        home = item.state.home.seen_by(reader_of(viewer, item))
        listed = [Place(row.location, row.reporter_id) for row in item.listed_places.order_by("pk")]
        timeline: Any = Timeline(viewer, Selection(items=[item]), links_items=False)
        return super().get_context_data(
            now=whereabouts(viewer, item),
            owner=wording.person(viewer, item.owner_id) if item.owner_id else "the household",
            home=home and wording.place_words(viewer, home),
            aliases=item.aliases.order_by("pk"),
            listed=[wording.place_words(viewer, place) for place in listed],
            category=capfirst(item.category.replace("_", " ")),
            notes=item.notes_for(viewer),
            audience=self._audience(),
            manages=manages(viewer, item),
            can_undo=undoable_report(viewer, item) is not None,
            twins=twins_of(viewer, item),
            sections=console.sections("item", viewer, item),
            page=Paginator(timeline, LINES_PER_PAGE).get_page(self.request.GET.get("page")),
        )

    def _audience(self) -> str:
        viewer, item = self.viewer, self.item
        if not item.is_hidden or item.owner_id is None:
            return "Everyone in the household"
        # Whom the owner trusts or has chosen is not for the chosen to know.
        if not manages(viewer, item):
            return "Only some people, including you"
        members = viewer.roster.by_id
        chosen_ids = set(item.permissions.values_list("member_id", flat=True))
        chosen = [member for member in members.values() if member.pk in chosen_ids]
        finders = audience(members[item.owner_id], Visibility(item.visibility), chosen)
        return f"Only {wording.people(viewer, finders)}"
