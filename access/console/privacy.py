"""A member's own page: whom they trust, and so who can find their private items."""

from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from access import selectors, wording
from access.agreement import filled
from access.console.members import MemberFormPage, changes_context
from access.console.views import Page
from access.errors import Forbidden
from access.services import members


class PrivacyPage(Page):
    title = _("Your privacy")
    template_name = "console/people/privacy.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        me = self.viewer.account
        others = [person for person in self.viewer.roster.people if person != me]
        trusted = selectors.trusted_caregivers(me)
        confiding = [
            person.name if person.is_active else _("%(name)s (deactivated)") % {"name": person.name}
            for person in others
            if person.pk in self.viewer.confiding_ids
        ]
        return super().get_context_data(
            trusted=trusted,
            finders=wording.listed(
                [filled(gettext("you"), {}), *(person.name for person in trusted)]
            ),
            caregivers=[person for person in others if person.is_caregiver and person.is_active],
            joined=selectors.joined_caregivers(),
            confiding=wording.listed(confiding),
            devices=selectors.live_links().filter(member__in=[me, *trusted]),
            **changes_context(self, selectors.changes_that_concern(me, trusted)),
        )


class CaregiverFormPage(MemberFormPage):
    caregivers_only = False

    def prepare(self) -> None:
        super().prepare()
        if not self.member.is_caregiver or self.member == self.viewer.member:
            raise Forbidden(_("You can trust only another person who is a caregiver."))

    def get_success_url(self) -> str:
        return reverse("console:privacy")


class TrustPage(CaregiverFormPage):
    title = _("Trust %(name)s?")
    template_name = "console/people/trust.html"
    button = _("Trust this caregiver")
    done = _("That caregiver can now find your private items.")

    def prepare(self) -> None:
        super().prepare()
        if self.member not in selectors.joined_caregivers():
            raise Forbidden(_("You can trust a caregiver once they have joined."))

    def act(self, form: forms.Form) -> None:
        members.grant_trust(self.viewer, caregiver=self.member)


class StopTrustingPage(CaregiverFormPage):
    title = _("Stop trusting %(name)s?")
    intro = _(
        "They and their devices will no longer find your private items, or manage your things. "
        "A restricted item that you chose them for stays open to them. They can see this change."
    )
    button = _("Stop trusting")
    done = _("That caregiver can no longer find your private items.")

    def act(self, form: forms.Form) -> None:
        members.withdraw_trust(self.viewer, caregiver=self.member)
