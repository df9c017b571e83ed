"""The household's people: the list, and a page for each."""

from typing import Any

from django.contrib.admin import display
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse

from access.console.lists import ListAdmin
from access.console.people import selectors, wording
from access.console.people.audit import changes_context
from access.console.views import Page
from access.models import Member
from access.scope import current_viewer
from access.services.invitations import obstacle_to_inviting


class MemberAdmin(ListAdmin):
    slug = "people"
    title = "People"
    change_list_template = "console/people/list.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return selectors.members_with_logins()

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return ["person", "kind", *(["standing"] if current_viewer().is_caregiver else [])]

    @display(description="Name")
    def person(self, member: Member) -> str:
        name = f"{member.name} (you)" if member == current_viewer().member else member.name
        return wording.link_to(reverse("console:person", args=[member.pk]), name)

    @display(description="Role")
    def kind(self, member: Member) -> str:
        return wording.role_of(member) if member.is_active else "No longer here"

    @display(description="Status")
    def standing(self, member: Member) -> str:
        return wording.standing_of(member)


class PersonPage(Page):
    template_name = "console/people/person.html"

    def prepare(self) -> None:
        self.member = selectors.member_by_id(self.kwargs["member_id"])

    def get_title(self) -> str:
        return self.member.name

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        member, viewer = self.member, self.viewer
        is_me = member == viewer.member
        context = super().get_context_data(member=member, is_me=is_me, role=wording.role_of(member))
        if not (is_me or viewer.is_caregiver):
            return context
        return {
            **context,
            **changes_context(self, selectors.changes_to(member)),
            "shows_details": True,
            "standing": wording.standing_of(member),
            "has_joined": wording.has_joined(member),
            "may_manage": viewer.is_caregiver and member.is_active,
            "may_invite": viewer.is_caregiver and obstacle_to_inviting(member) is None,
            "devices": selectors.live_links().filter(member=member),
        }
