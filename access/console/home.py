"""The pages about the whole household: home, settings, and switching to another."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django import forms
from django.db import DatabaseError
from django.urls import reverse, reverse_lazy
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _

from access import hooks
from access.console.forms import HouseholdForm, switch
from access.console.households import choose_household, memberships_of
from access.console.views import FormPage, Page
from access.db.locks import without_waiting
from access.errors import Busy
from access.models import Member, Visit
from access.services.households import change_settings


class HomePage(Page):
    template_name = "console/home.html"
    title = _("Home")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        sections = hooks.run("home", self.viewer)
        needs_attention = any(section.needs_attention for section in sections)
        headline = next((section.headline for section in sections if section.headline), "")
        return super().get_context_data(
            sections=sections, needs_attention=needs_attention, headline=headline
        )


class SwitchForm(forms.Form):
    household = forms.ChoiceField(
        label=_("Which household do you want to see?"),
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(
            ["required", "invalid_choice"], _("Choose one of your households.")
        ),
    )


class SwitchPage(FormPage):
    posts_under_lock = False
    title = _("Switch household")
    form_class = SwitchForm
    button = _("Switch")
    success_url = reverse_lazy("console:index")

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form()
        households = [member.household for member in memberships_of(self.request)]
        form.fields["household"].choices = [(one.pk, one.name) for one in households]
        form.initial["household"] = self.viewer.household_id
        return form

    def act(self, form: SwitchForm) -> None:
        choose_household(self.request, form.cleaned_data["household"])


#: Coming back sooner than this continues a visit, so that its news is still there to read.
PAUSE = timedelta(minutes=30)


def note_visit(member: Member) -> Visit:
    now = timezone.now()
    visit = Visit.objects.filter(member=member).first() or Visit(member=member, seen_at=now)
    if now - visit.seen_at > PAUSE:
        visit.previous_at = visit.seen_at
    visit.seen_at = now
    # If this is not saved, the same news is shown next time, which is better than an error.
    with suppress(Busy, DatabaseError), without_waiting():
        visit.save()
    return visit


class SettingsForm(HouseholdForm):
    forgets_by_voice = switch(
        _("Allow forgetting by voice"),
        _("Forgetting erases an item for good. With this off, it can be done only on these pages."),
    )
    hides_borrowers = switch(
        _("Hide borrowers’ names"),
        _(
            "Ordinary members and shared speakers aren’t told who has, had or booked a thing, or "
            "who reported on it. Caregivers and the thing’s owner still are, and members see their "
            "own loans. A name in a place or a note still shows."
        ),
    )


class SettingsPage(FormPage):
    title = _("Household settings")
    template_name = "console/people/settings.html"
    caregivers_only = True
    form_class = SettingsForm
    done = _("The settings are saved.")
    success_url = reverse_lazy("console:settings")

    def get_initial(self) -> dict[str, Any]:
        return {name: getattr(self.viewer.household, name) for name in SettingsForm.base_fields}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        sections = hooks.run("settings", self.viewer)
        return super().get_context_data(sections=sections, **kwargs)

    def get_cancel_url(self) -> str:
        return reverse("console:index")

    def act(self, form: SettingsForm) -> None:
        if form.has_changed():
            change_settings(self.viewer, **form.cleaned_data)
            # The page that follows is in the new language, so its message must be too.
            translation.activate(self.viewer.account.language or form.cleaned_data["language"])
