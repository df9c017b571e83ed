"""The household's people: the list, a page for each, and every change to one."""

from typing import Any

from django import forms
from django.contrib.admin import display
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from access import hooks, selectors, wording
from access.console.forms import MANAGED, AddForm, CaredForForm, ProfileForm, RoleForm
from access.console.lists import ListAdmin
from access.console.views import FormPage, Page
from access.errors import Forbidden
from access.models import AuditEntry, Member, Role
from access.services import invitations, links, members
from access.viewer import current_viewer

CHANGES_PER_PAGE = 20


def changes_context(view: Page, entries: QuerySet[AuditEntry]) -> dict[str, Any]:
    """What ``console/people/changes.html`` needs."""
    page = Paginator(entries, CHANGES_PER_PAGE).get_page(view.request.GET.get("page"))
    changes = [(wording.describe(entry, view.viewer), entry.at) for entry in page]
    return {"page": page, "changes": changes}


class MemberAdmin(ListAdmin):
    slug = "people"
    title = _("People")
    change_list_template = "console/people/list.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return selectors.members_with_logins()

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return ["person", "kind", *(["standing"] if current_viewer().is_caregiver else [])]

    @display(description=_("Name"))
    def person(self, member: Member) -> str:
        is_me = member == current_viewer().member
        name = _("%(name)s (you)") % {"name": member.name} if is_me else member.name
        return wording.link_to(reverse("console:person", args=[member.pk]), name)

    @display(description=_("Role"))
    def kind(self, member: Member) -> str:
        return wording.role_of(member) if member.is_active else gettext("No longer here")

    @display(description=_("Status"))
    def standing(self, member: Member) -> str:
        return wording.login_status(member)


class PersonPage(Page):
    template_name = "console/people/person.html"

    def prepare(self) -> None:
        self.member = selectors.member_by_id(self.kwargs["member_id"])

    def get_title(self) -> str:
        return self.member.name

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        member, viewer = self.member, self.viewer
        is_me = member == viewer.member
        context = super().get_context_data(
            member=member,
            is_me=is_me,
            role=wording.role_of(member),
            may_link=links.may_link(viewer, member),
        )
        if not (is_me or viewer.is_caregiver):
            return context
        return {
            **context,
            **changes_context(self, selectors.changes_to(member)),
            "shows_details": True,
            "sections": hooks.run("own_page", viewer) if is_me else [],
            "standing": wording.login_status(member),
            "has_joined": wording.has_joined(member),
            "may_manage": viewer.is_caregiver and member.is_active,
            "may_invite": viewer.is_caregiver and invitations.obstacle_to_inviting(member) is None,
            "devices": selectors.live_links().filter(member=member),
        }


class AddPage(FormPage):
    title = _("Add someone")
    caregivers_only = True
    form_class = AddForm
    button = _("Add")
    done = _("Added to the household.")

    def act(self, form: AddForm) -> None:
        name, kind = form.cleaned_data["name"], form.cleaned_data["kind"]
        role = Role.MEMBER if kind == MANAGED else Role(kind)
        self.added = members.add_member(self.viewer, name=name, role=role, managed=kind == MANAGED)

    def get_success_url(self) -> str:
        return reverse("console:person", args=[self.added.pk])

    def get_cancel_url(self) -> str:
        return reverse("console:people")


class MemberFormPage(FormPage):
    """A form about the active member in the path. ``%(name)s`` in the title is their name."""

    caregivers_only = True

    def prepare(self) -> None:
        self.member = members.active_member(self.kwargs["member_id"])

    def get_title(self) -> str:
        return self.title % {"name": self.member.name}

    def get_success_url(self) -> str:
        return reverse("console:person", args=[self.member.pk])

    def is_my_role_irreplaceable(self) -> bool:
        """Whether the page is about the viewer, and no other caregiver has joined."""
        return self.member == self.viewer.member and not selectors.has_successor(self.member)


class ProfilePage(MemberFormPage):
    title = _("Name and speech for %(name)s")
    caregivers_only = False
    form_class = ProfileForm
    done = _("Saved.")

    def prepare(self) -> None:
        super().prepare()
        if self.member != self.viewer.member and not self.viewer.is_caregiver:
            raise Forbidden(_("Only a caregiver can change somebody else’s name or speech."))

    def get_initial(self) -> dict[str, Any]:
        return {name: getattr(self.member, name) for name in ProfileForm.SAVED}

    def act(self, form: ProfileForm) -> None:
        profile = {name: form.cleaned_data[name] for name in ProfileForm.SAVED}
        members.change_profile(self.viewer, member=self.member, **profile)
        if self.member == self.viewer.member:
            # The page that follows is in the new language, so its message must be too.
            translation.activate(profile["language"] or self.viewer.household.language)


class RolePage(MemberFormPage):
    title = _("Change the role of %(name)s")
    template_name = "console/people/role.html"
    form_class = RoleForm
    done = _("The role is saved.")

    def prepare(self) -> None:
        super().prepare()
        if self.member.user_id is None:
            raise Forbidden(_("Only a person with a login of their own can change role."))

    def get_initial(self) -> dict[str, Any]:
        return {"role": self.member.role}

    def act(self, form: RoleForm) -> None:
        members.change_role(self.viewer, member=self.member, role=Role(form.cleaned_data["role"]))


class CaredForPage(MemberFormPage):
    title = _("Is %(name)s cared for?")
    form_class = CaredForForm
    done = _("Saved.")

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form()
        form.initial["cared_for"] = self.member.is_cared_for
        if not self.member.is_cared_for:
            del form.fields["opens_the_past"]
        return form

    def act(self, form: CaredForForm) -> None:
        members.mark_cared_for(self.viewer, member=self.member, **form.cleaned_data)


class InvitePage(MemberFormPage):
    title = _("Invite %(name)s")
    template_name = "console/people/invite.html"
    button = _("Make the invitation link")

    def prepare(self) -> None:
        super().prepare()
        if obstacle := invitations.obstacle_to_inviting(self.member):
            raise Forbidden(obstacle)

    def act(self, form: forms.Form) -> HttpResponse:
        context = self.get_context_data(
            title=_("Send this link to %(name)s") % {"name": self.member.name},
            invitation_url=invitations.invite(self.viewer, member=self.member),
            days=invitations.LIFETIME.days,
            next_url=self.get_success_url(),
        )
        return TemplateResponse(self.request, "console/people/invited.html", context)


class DeactivatePage(MemberFormPage):
    title = _("Deactivate %(name)s?")
    template_name = "console/people/deactivate.html"
    button = _("Deactivate")
    is_dangerous = True
    done = _("Deactivated. Their access has ended.")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        ending = selectors.live_links().filter(pk__in=selectors.links_ending_with(self.member))
        sections = hooks.run("deactivate", self.viewer, self.member)
        return super().get_context_data(devices=ending, sections=sections, **kwargs)

    def act(self, form: forms.Form) -> None:
        members.deactivate_member(self.viewer, member=self.member)

    def get_success_url(self) -> str:
        return "/" if self.member == self.viewer.member else reverse("console:people")

    def get_cancel_url(self) -> str:
        return super().get_success_url()


class ReactivatePage(MemberFormPage):
    title = _("Reactivate %(name)s?")
    template_name = "console/people/reactivate.html"
    button = _("Reactivate")
    done = _("Reactivated. Any devices need to be linked again.")

    def prepare(self) -> None:
        self.member = selectors.member_by_id(self.kwargs["member_id"])

    def act(self, form: forms.Form) -> None:
        members.reactivate_member(self.viewer, member=self.member)
