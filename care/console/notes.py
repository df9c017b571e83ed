"""Notes: finding, writing, erasing and downloading them."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy

from access.console.lists import FilterForm
from access.console.views import ConfirmationPage, FormPage, Page
from access.viewer import Viewer
from care import limits
from care.console.audience import AudienceForm
from care.console.base import CareList, TextField
from care.models import Note
from care.rights import manages, require_manager
from care.selectors.notes import get_note, newest_notes, notes_with
from care.services.notes import add_note, edit_note, erase_note
from care.transfer import notes_archive
from care.wording.written import audience_labels, note_detail
from items.console.forms import SearchField
from items.console.views.transfer import download


class NoteFilter(FilterForm):
    q = SearchField(label=gettext_lazy("Words in the note"))

    def narrow(self, rows: QuerySet[Any]) -> QuerySet[Note]:
        return notes_with(self.cleaned_data["q"]) if self.cleaned_data["q"] else rows


class NoteList(CareList):
    title = gettext_lazy("Notes")
    filter_form = NoteFilter
    change_list_template = "console/care/notes.html"
    empty_text = gettext_lazy(
        "There are no notes yet. Add one here, or ask a linked assistant to keep one."
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Note]:
        return newest_notes()

    def line(self, viewer: Viewer, row: Note) -> dict[str, Any]:
        return {
            "note": row,
            "detail": note_detail(viewer, row),
            "labels": audience_labels(viewer, row),
            "manages": manages(viewer, row),
        }


class NoteForm(AudienceForm):
    text = TextField(
        label=gettext_lazy("Note"),
        what="note",
        if_empty=gettext_lazy("Write the note."),
        limit=limits.MAX_NOTE_LENGTH,
        widget=forms.Textarea({"rows": 6}),
    )


class AddPage(FormPage):
    title = gettext_lazy("Add a note")
    form_class = NoteForm
    button = gettext_lazy("Add the note")
    done = gettext_lazy("Added.")
    success_url = reverse_lazy("console:notes")

    def act(self, form: NoteForm) -> None:
        add_note(self.viewer, text=form.cleaned_data["text"], audience=form.audience())


class _NotePage(ConfirmationPage):
    """Changes a note only if it is still as the page showed it."""

    template_name = "console/care/note_change.html"
    success_url = reverse_lazy("console:notes")
    stale_message = gettext_lazy(
        "The note changed while this page was open, so nothing was done. "
        "Read it again, and go ahead if you still want to."
    )

    def prepare(self) -> None:
        self.note = get_note(self.kwargs["note_id"])
        require_manager(self.viewer, self.note)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(note=self.note, **kwargs)

    def basis(self) -> object:
        note = self.note
        return note.text, note.reach, note.is_private, note.hidden_from


class EditPage(_NotePage):
    title = gettext_lazy("Edit a note")
    intro = gettext_lazy("Its old wording is not kept.")
    form_class = NoteForm
    done = gettext_lazy("Saved.")

    def get_form_kwargs(self) -> dict[str, Any]:
        return {
            **super().get_form_kwargs(),
            "record": self.note,
            "initial": {"text": self.note.text},
        }

    def act(self, form: NoteForm) -> None:
        text = form.cleaned_data["text"]
        edit_note(self.viewer, note_id=self.note.public_id, text=text, audience=form.audience())


class ErasePage(_NotePage):
    title = gettext_lazy("Erase this note?")
    intro = gettext_lazy("It will be gone for everybody, and can’t be brought back.")
    button = gettext_lazy("Erase for good")
    way_back = gettext_lazy("Keep the note")
    is_dangerous = True
    done = gettext_lazy("The note is erased.")

    def act(self, form: forms.Form) -> None:
        erase_note(self.viewer, note_id=self.note.public_id)


class ExportPage(Page):
    title = gettext_lazy("Export notes")
    template_name = "console/care/notes_export.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.GET.get("format") == "zip":
            return download(notes_archive(self.viewer), "application/zip", "custody-notes.zip")
        return self.render_to_response(self.get_context_data(count=Note.objects.count()))
