"""Notes: finding, writing, erasing and downloading them."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Page as Paginated
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse_lazy

from access.console.lists import FilterForm
from access.console.views import FormPage, Page
from access.errors import Invalid
from access.ids import keyed_hash
from access.models import Member
from access.viewer import Viewer, current_viewer
from care import limits
from care.console.base import CareList
from care.console.fields import TextField, other_people_choices
from care.console.wording import hidden_from, note_detail
from care.export import notes_archive
from care.fulltext import notes_with
from care.models import Note
from care.rights import manages_note, require_note_manager
from care.selectors.notes import get_note, load_exclusions, newest_notes, subjects_who_can_find
from care.services.notes import add_note, edit_note, erase_note
from items.console.forms.fields import Checkboxes, SearchField
from items.console.views.transfer import download


class NoteFilter(FilterForm):
    q = SearchField(label="Words in the note")

    def narrow(self, rows: QuerySet[Any]) -> QuerySet[Note]:
        return notes_with(self.cleaned_data["q"]) if self.cleaned_data["q"] else rows


class NoteList(CareList):
    title = "Notes"
    filter_form = NoteFilter
    change_list_template = "console/care/notes.html"
    empty_text = "There are no notes yet. Add one here, or ask a linked assistant to keep one."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Note]:
        return newest_notes()

    def list_context(self, request: HttpRequest, page: Paginated[Any]) -> dict[str, Any]:
        load_exclusions(list(page))
        return super().list_context(request, page)

    def line(self, viewer: Viewer, row: Note) -> dict[str, Any]:
        return {
            "note": row,
            "detail": note_detail(viewer, row),
            "hidden_from": hidden_from(viewer, row),
            "manages": manages_note(viewer, row),
        }


class NoteForm(forms.Form):
    text = TextField(
        label="Note",
        what="note",
        if_empty="Write the note.",
        limit=limits.MAX_NOTE_LENGTH,
        widget=forms.Textarea({"rows": 6}),
    )
    private = forms.BooleanField(
        label="Keep it private",
        required=False,
        help_text="Only its writer, and the caregivers they trust, can then find it.",
    )
    hidden_from = Checkboxes(
        label="Hide it from (optional)",
        choices=other_people_choices,
        help_text="They won’t hear or see it, and nor will shared speakers. Everybody else can.",
    )

    def clean_hidden_from(self) -> list[Member]:
        return [current_viewer().roster.by_id[pk] for pk in self.cleaned_data["hidden_from"]]


class AddPage(FormPage):
    title = "Add a note"
    form_class = NoteForm
    button = "Add the note"
    done = "Added."
    success_url = reverse_lazy("console:notes")

    def act(self, form: NoteForm) -> None:
        note = add_note(self.viewer, **form.cleaned_data)
        if subjects_who_can_find(self.viewer, note):
            warning = "Somebody whom the note names can hear it. Edit it to hide it from them."
            messages.warning(self.request, warning)


class _NotePage(FormPage):
    """Changes a note only if it is still as the page showed it."""

    template_name = "console/care/note_change.html"
    success_url = reverse_lazy("console:notes")
    is_stale = False

    def carry_out(self, form: Any) -> None:
        raise NotImplementedError

    def prepare(self) -> None:
        self.note = get_note(self.kwargs["note_id"])
        require_note_manager(self.viewer, self.note)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        # A form sent back for a mistake keeps the version that its writer last saw.
        seen = None if self.is_stale else self.request.POST.get("shown")
        return super().get_context_data(note=self.note, shown=seen or self._version(), **kwargs)

    def act(self, form: Any) -> None:
        self.is_stale = self.request.POST.get("shown") != self._version()
        if self.is_stale:
            raise Invalid(
                "The note changed while this page was open, so nothing was done. "
                "Read it again, and go ahead if you still want to."
            )
        self.carry_out(form)

    def _version(self) -> str:
        note = self.note
        return keyed_hash(note.public_id, note.text, note.is_private, sorted(note.hidden_from_ids))


class EditPage(_NotePage):
    title = "Edit a note"
    intro = "Its old wording is not kept."
    form_class = NoteForm
    done = "Saved."

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form()
        form.initial = {
            "text": self.note.text,
            "private": self.note.is_private,
            "hidden_from": list(self.note.hidden_from_ids),
        }
        # Those who have left stay on the list, or saving would show it to them if they came back.
        form.fields["hidden_from"].choices = [
            (one.pk, one.name)
            for one in self.viewer.roster.people
            if (one.is_active or one.pk in self.note.hidden_from_ids)
            and one.pk not in (self.viewer.member_id, self.note.author_id)
        ]
        if self.note.author_id not in self.viewer.confiding_ids:
            del form.fields["private"]
        return form

    def carry_out(self, form: NoteForm) -> None:
        edit_note(self.viewer, note_id=self.note.public_id, **form.cleaned_data)


class ErasePage(_NotePage):
    title = "Erase this note?"
    intro = "It will be gone for everybody, and can’t be brought back."
    button = "Erase for good"
    way_back = "Keep the note"
    is_dangerous = True
    done = "The note is erased."

    def carry_out(self, form: forms.Form) -> None:
        erase_note(self.viewer, note_id=self.note.public_id)


class ExportPage(Page):
    title = "Export notes"
    template_name = "console/care/notes_export.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.GET.get("format") == "zip":
            return download(notes_archive(self.viewer), "application/zip", "custody-notes.zip")
        return self.render_to_response(self.get_context_data(count=Note.objects.count()))
