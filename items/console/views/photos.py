"""Taking a photo of an item or a place, describing it, and serving it."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.console.views import FormPage
from access.errors import NotFound
from access.text import MAX_TEXT_LENGTH
from access.viewer import Viewer
from items.console.views.base import ItemPage
from items.images import MAX_UPLOAD_BYTES
from items.models import Item, Photo
from items.selectors.locations import Location, get_location
from items.selectors.photos import (
    get_photo,
    photos_of_item,
    photos_of_place,
    subjects_of,
    taken_with,
)
from items.services import photos
from items.services.secrets import warn_if_named
from items.wording.written import item_url, photo_alt, photo_caption


class UploadForm(forms.Form):
    photo = forms.FileField(
        label=gettext_lazy("Photo"),
        help_text=gettext_lazy("A JPEG, PNG or WebP picture. Its location data is not kept."),
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp"}),
        error_messages={"required": gettext_lazy("Choose a photo, or take one.")},
    )


class DescriptionForm(forms.Form):
    description = forms.CharField(
        label=gettext_lazy("Description"),
        help_text=gettext_lazy(
            "A screen reader says this in place of the photo: “Three keys on a red ribbon”."
        ),
        max_length=MAX_TEXT_LENGTH,
        required=False,
    )


def shown(viewer: Viewer, some: list[Photo]) -> list[dict[str, str]]:
    return [{"id": photo.pk, "alt": photo_alt(viewer, photo)} for photo in some]


def item_album(viewer: Viewer, item: Item) -> dict[str, Any]:
    add_url = reverse("console:item_photos", args=[item.pk])
    return {"photos": shown(viewer, photos_of_item(item.pk)), "add_url": add_url}


def place_album(viewer: Viewer, location: Location) -> dict[str, Any]:
    add_url = reverse("console:place_photos", args=[location.id])
    return {"photos": shown(viewer, photos_of_place(viewer, location.path)), "add_url": add_url}


def jpeg(request: HttpRequest, photo_id: str) -> HttpResponse:
    """Like every console page it is never cached, so hiding an item hides its photo at once."""
    return HttpResponse(get_photo(photo_id).jpeg, "image/jpeg")


class UploadPage(FormPage):
    template_name = "console/items/photo_add.html"
    form_class = UploadForm
    button = gettext_lazy("Add photo")
    done = gettext_lazy("Photo saved. You can describe it for anyone who can’t see it.")
    # Reading a picture is slow, so the service takes the lock afterwards.
    posts_under_lock = False

    def add(self, upload: bytes) -> Photo:
        raise NotImplementedError

    def act(self, form: UploadForm) -> None:
        photo = self.add(form.cleaned_data["photo"].read(MAX_UPLOAD_BYTES + 1))
        self.success_url = reverse("console:photo", args=[photo.pk])


class ItemPhotosPage(ItemPage, UploadPage):
    title = gettext_lazy("Add a photo of %(item)s")

    def get_cancel_url(self) -> str:
        return item_url(self.item)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        # A place with nothing in it has no page, so this is the way to its photos.
        of_places = list(taken_with(self.item.pk).exclude(place="").defer("jpeg"))
        return super().get_context_data(of_places=shown(self.viewer, of_places), **kwargs)

    def add(self, upload: bytes) -> Photo:
        return photos.add_item_photo(self.viewer, item=self.item, upload=upload)


class PlacePhotosPage(UploadPage):
    title = gettext_lazy("Add a photo of this place")

    def prepare(self) -> None:
        self.location = get_location(self.viewer, self.kwargs["place_id"])
        if self.location.is_borrower:
            raise NotFound(_("That is a person."))

    def get_cancel_url(self) -> str:
        return reverse("console:place", args=[self.location.id])

    def add(self, upload: bytes) -> Photo:
        return photos.add_place_photo(self.viewer, location_id=self.location.id, upload=upload)


class PhotoPage(FormPage):
    template_name = "console/items/photo.html"
    form_class: type[forms.BaseForm] = DescriptionForm
    way_back = gettext_lazy("Back")
    done = gettext_lazy("Saved.")

    def prepare(self) -> None:
        self.photo = get_photo(self.kwargs["photo_id"])
        self.subjects = list(subjects_of(self.photo))

    def get_success_url(self) -> str:
        return reverse("console:places") if self.photo.place else item_url(self.subjects[0].item)

    def get_title(self) -> str:
        return photo_caption(self.viewer, self.photo)

    def get_initial(self) -> dict[str, Any]:
        return {"description": self.photo.description}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            photo=self.photo,
            alt=photo_alt(self.viewer, self.photo),
            is_secret=all(row.made_while_hidden for row in self.subjects),
            may_change=photos.may_change(self.viewer, self.photo),
            **kwargs,
        )

    def act(self, form: DescriptionForm) -> None:
        viewer, photo, words = self.viewer, self.photo, form.cleaned_data["description"]
        warn_if_named(viewer, self.subjects[0].item, words, before=photo.description)
        photos.describe_photo(viewer, photo=photo, description=words)


class RemovePhotoPage(PhotoPage):
    template_name = "console/form.html"
    form_class = forms.Form
    intro = gettext_lazy("It will be erased for everyone. This cannot be undone.")
    button = gettext_lazy("Remove")
    is_dangerous = True
    done = gettext_lazy("Removed.")

    def get_title(self) -> str:
        return _("Remove this photo?")

    def act(self, form: Any) -> None:
        photos.remove_photo(self.viewer, photo=self.photo)
