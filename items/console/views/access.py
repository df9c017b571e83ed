"""Changing who can find an item, and forgetting it. Each is confirmed first."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.errors import Invalid, NotFound
from access.models import Member
from access.viewer import Viewer
from items.console.forms import Checkboxes, Select
from items.console.views.base import ItemConfirmationPage, ItemFormPage
from items.console.views.owners import HIDDEN_PAST
from items.console.whereabouts import booking_notices
from items.language.hearing import heard_name
from items.models import Item, Visibility
from items.services.forgetting import forget
from items.services.sharing import change_owner, check_access, owner_once_hidden, set_access
from items.wording import written

_ALL_BUT = "all_but"
_HISTORY_NOTICE = gettext_lazy(
    "The household’s history will say that you forgot or hid an item, but not which."
)


class AccessForm(forms.Form):
    visibility = Select(
        label=gettext_lazy("Access"),
        required=True,
        widget=forms.RadioSelect,
        choices={
            Visibility.SHARED: gettext_lazy("Shared: everyone in the household"),
            Visibility.PRIVATE: gettext_lazy("Private: the owner and caregivers they trust"),
            Visibility.RESTRICTED: gettext_lazy("Restricted: as private, and people you choose"),
            _ALL_BUT: gettext_lazy("Hidden from people you choose, and from shared speakers"),
        },
    )
    chosen = Checkboxes(label=gettext_lazy("For either of the last two, which people?"))
    give_back = forms.BooleanField(
        label=gettext_lazy("If you share it, make it the household’s"),
        help_text=gettext_lazy(
            "Otherwise it stays a personal item, even if it was the household’s before."
        ),
        required=False,
    )

    def __init__(self, viewer: Viewer, item: Item, **options: Any) -> None:
        super().__init__(**options)
        people = viewer.roster.active_people
        owner = owner_once_hidden(viewer, item)
        self.others = [person for person in people if person != owner]
        chosen: Any = self.fields["chosen"]
        chosen.choices = [(person.pk, person.name) for person in self.others]
        if not item.is_hidden:
            del self.fields["give_back"]

    def clean_chosen(self) -> list[Member]:
        if self.cleaned_data.get("visibility") not in (Visibility.RESTRICTED, _ALL_BUT):
            return []
        if not self.cleaned_data["chosen"]:
            raise forms.ValidationError(_("Choose at least one person, or make it private."))
        return [person for person in self.others if person.pk in self.cleaned_data["chosen"]]

    def clean_give_back(self) -> bool:
        is_shared = self.cleaned_data.get("visibility") == Visibility.SHARED
        return is_shared and self.cleaned_data["give_back"]

    def access(self) -> dict[str, Any]:
        """The arguments for ``set_access``."""
        given = self.cleaned_data
        if given["visibility"] == _ALL_BUT:
            return {
                "visibility": Visibility.RESTRICTED,
                "chosen": [],
                "hidden_from": given["chosen"],
            }
        return {"visibility": Visibility(given["visibility"]), "chosen": given["chosen"]}


class AccessPage(ItemFormPage):
    title = gettext_lazy("Who can find %(item)s?")
    form_class = AccessForm
    button = gettext_lazy("Continue")
    managers_only = True

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "viewer": self.viewer, "item": self.item}

    def get_initial(self) -> dict[str, Any]:
        chosen = self.item.permissions.values_list("member_id", flat=True)
        return {"visibility": self.item.visibility, "chosen": list(chosen)}

    def act(self, form: AccessForm) -> HttpResponse:
        given = form.cleaned_data
        # Checked before the confirmation page, so that a refusal is shown on this form.
        check_access(self.viewer, item=self.item, **form.access())
        query = {"visibility": given["visibility"], "chosen": [one.pk for one in given["chosen"]]}
        if given.get("give_back"):
            query["give_back"] = "on"
        return redirect(reverse("console:item_access_confirm", args=[self.item.pk], query=query))


class ConfirmAccessPage(ItemConfirmationPage):
    title = gettext_lazy("Change who can find %(item)s?")
    button = gettext_lazy("Change access")
    done = gettext_lazy("Access has been changed.")
    managers_only = True

    def prepare(self) -> None:
        super().prepare()
        choice = AccessForm(self.viewer, self.item, data=self.request.GET)
        if not choice.is_valid():
            raise NotFound
        self.choice = choice.access()
        try:
            self.access = check_access(self.viewer, item=self.item, **self.choice)
        except Invalid:
            raise NotFound from None
        self.gives_back = choice.cleaned_data.get("give_back", False)

    def consequences(self) -> list[str]:
        is_shared = self.access.visibility == Visibility.SHARED
        sentences = self._if_shared() if is_shared else self._if_hidden()
        return [*sentences, *_loan_notice(self.viewer, self.item)]

    def _if_shared(self) -> list[str]:
        everyone = written.people(self.viewer, self.viewer.roster.active_people)
        who = (
            _(
                "Everyone in the household will be able to find them: %(people)s, "
                "and anyone who talks to a shared speaker."
            )
            if heard_name(self.item.name, self.item.language).is_plural
            else _(
                "Everyone in the household will be able to find it: %(people)s, "
                "and anyone who talks to a shared speaker."
            )
        )
        sentences = [
            who % {"people": everyone},
            _("They will see the current place, but no report or note made while it was hidden."),
        ]
        if self.gives_back:
            sentences += [_("It will belong to the household."), str(HIDDEN_PAST)]
        return sentences

    def _if_hidden(self) -> list[str]:
        viewer, item, access = self.viewer, self.item, self.access
        finders = access.finders or []
        if heard_name(item.name, item.language).is_plural:
            some = _("Only %(people)s will be able to find them. Shared speakers will not.")
            nobody = _("Nobody here will be able to find them. Shared speakers will not.")
        else:
            some = _("Only %(people)s will be able to find it. Shared speakers will not.")
            nobody = _("Nobody here will be able to find it. Shared speakers will not.")
        sentences = [some % {"people": written.people(viewer, finders)} if finders else nobody]
        if trusted := [person for person in access.hidden_from if person in finders]:
            people = written.people(viewer, trusted)
            sentences.append(
                _("It cannot be hidden from %(people)s: its owner trusts them with it.")
                % {"people": people}
            )
        if item.owner_id != access.owner.pk:
            sentences.append(_("This item will become yours, rather than the household’s."))
        if not item.is_hidden:
            sentences.append(str(_HISTORY_NOTICE))
        return [*sentences, *booking_notices(viewer, item)]

    def act(self, form: Any) -> None:
        item = set_access(self.viewer, item=self.item, **self.choice)
        if self.gives_back:
            change_owner(self.viewer, item=item, owner=None)
        # A caregiver can hide the item of somebody who has left, even from themselves.
        if not Item.objects.filter(pk=self.item.pk).exists():
            self.success_url = reverse("console:items")


class ForgetPage(ItemConfirmationPage):
    title = gettext_lazy("Forget %(item)s?")
    button = gettext_lazy("Forget for good")
    is_dangerous = True
    done = gettext_lazy("The item has been forgotten.")
    managers_only = True

    def consequences(self) -> list[str]:
        sentences = [
            _(
                "Its names, places, notes, photos and whole history will be erased, and nobody "
                "will be able to find it. This cannot be undone."
            ),
            *_loan_notice(self.viewer, self.item),
            *booking_notices(self.viewer, self.item),
        ]
        if not self.item.is_hidden:
            sentences.append(str(_HISTORY_NOTICE))
        return [*sentences, _("Backups, and your assistant’s own history, are not changed.")]

    def act(self, form: Any) -> None:
        forget(self.viewer, item=self.item)
        self.success_url = reverse("console:items")


def _loan_notice(viewer: Viewer, item: Item) -> list[str]:
    loan = next(iter(item.state.loans), None)
    if loan is None:
        return []
    sentence = (
        _("%(item)s are on loan to %(borrower)s.")
        if heard_name(item.name, item.language).is_plural
        else _("%(item)s is on loan to %(borrower)s.")
    )
    names = {
        "item": written.item_phrase(viewer, item),
        "borrower": written.voice_of(viewer).borrower(loan),
    }
    return [capfirst(sentence % names)]
