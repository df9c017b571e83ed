"""The console's import and export pages."""

import asyncio
import base64
import codecs
import zlib
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from functools import partial
from subprocess import CalledProcessError
from typing import Any, TypeVar, cast

from django import forms
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.urls import reverse_lazy
from django.utils.http import content_disposition_header
from django.utils.translation import get_language, gettext_lazy, ngettext, override
from django.utils.translation import gettext as _

from access import hooks
from access.console.views import ConfirmationPage, FormPage, Page
from access.errors import Invalid
from access.languages import figure
from items.console.import_review import Review, review_file
from items.models import Item
from items.transfer.background import in_own_process
from items.transfer.export import export_for
from items.transfer.files import is_brief
from items.transfer.importer.apply import own_imports, reversal_of, take_back
from items.transfer.problems import MAX_BYTES, MAX_ROWS, MAX_UPLOAD_BYTES

T = TypeVar("T")

#: With more items than this, even a short file takes long to match, and an export to write.
FEW_ITEMS = 500
#: A proxy gives up on a response that stays silent.
_HEARTBEAT_SECONDS = 5
_RESULT_MARK = "<!-- result -->"


def _is_long(request: HttpRequest, *, is_brief: bool) -> bool:
    """Whether the work would hold up the others who share this server."""
    return isinstance(request, ASGIRequest) and (not is_brief or Item.objects.count() > FEW_ITEMS)


def _result_of(work: Callable[[], T], *, is_long: bool) -> T:
    return in_own_process(work).result() if is_long else work()


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Your file"),
        error_messages={
            "required": gettext_lazy("Choose a file."),
            "empty": gettext_lazy("The file is empty."),
        },
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["file"].help_text = _(
            "CSV, .xlsx, .xls, .ods or JSON, up to %(size)s MB and %(rows)s rows. "
            "Custody's own export can be up to %(export)s MB."
        ) % {"size": MAX_BYTES >> 20, "rows": figure(MAX_ROWS), "export": MAX_UPLOAD_BYTES >> 20}

    def clean_file(self) -> bytes:
        content: bytes = self.cleaned_data["file"].read(MAX_UPLOAD_BYTES + 1)
        if len(content) > MAX_UPLOAD_BYTES:
            message = _(
                "The file is over %(size)s MB. If it is Custody's own export, "
                "whoever runs this server can import it with the import_items command."
            )
            raise forms.ValidationError(message % {"size": MAX_UPLOAD_BYTES >> 20})
        return content


class ReviewForm(forms.Form):
    """Carries the file itself from one preview to the next, so that the server keeps no copy."""

    content = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, content: bytes, review: Review) -> None:
        packed = base64.urlsafe_b64encode(zlib.compress(content, level=1)).decode()
        super().__init__({"content": packed, **review.answers})
        if review.refusal:
            self.add_error(None, review.refusal)


class CarriedFileForm(forms.Form):
    """A ``ReviewForm`` that has come back. Its other fields are read along with the file."""

    def file(self) -> bytes:
        unpacker = zlib.decompressobj()
        try:
            packed = base64.urlsafe_b64decode(self.data["content"])
            content = unpacker.decompress(packed, MAX_UPLOAD_BYTES + 1)
        except (ValueError, zlib.error):
            content = b""
        if not unpacker.eof:
            raise Invalid(_("The file did not come back whole. Please choose it again."))
        return content


class ImportPage(FormPage):
    """One address for the upload, each preview, and the import itself."""

    title = gettext_lazy("Import items")
    template_name = "console/transfer/upload.html"
    button = gettext_lazy("Preview")
    posts_under_lock = False
    success_url = reverse_lazy("console:items")

    def get_form_class(self) -> type[forms.Form]:
        return CarriedFileForm if "content" in self.request.POST else UploadForm

    def form_invalid(self, form: forms.Form, **context: Any) -> HttpResponse:
        if isinstance(form, CarriedFileForm):
            context["refusal"], form = form.non_field_errors()[0], UploadForm()
        return self.render_to_response(self.get_context_data(form=form, **context))

    def act(self, form: forms.Form) -> HttpResponse:
        if isinstance(form, CarriedFileForm):
            content = form.file()
            answers = {name: str(value) for name, value in form.data.items() if name != "content"}
        else:
            content, answers = form.cleaned_data["file"], {}
        work = partial(review_file, self.viewer.account_id, get_language(), content, answers)
        is_long = _is_long(self.request, is_brief=is_brief(content))
        if is_long and "download" not in answers:
            return self._under_way(work, content, is_saving="confirm" in answers)
        review = _result_of(work, is_long=is_long)
        if review.download:
            return download(*review.download)
        self.template_name = "console/transfer/preview.html"
        title = self.title if review.batch else _("Check before importing")
        context = {"title": title, **_shown(review, content)}
        return self.render_to_response(self.get_context_data(**context))

    def _under_way(
        self, work: Callable[[], Review], content: bytes, *, is_saving: bool
    ) -> HttpResponse:
        """The top of the page is sent at once and its result later, so no script is needed."""
        title = self.title if is_saving else _("Check before importing")
        context = self.get_context_data(form=None, title=title, is_saving=is_saving)
        page = render_to_string("console/transfer/under_way.html", context, self.request)
        top, _mark, bottom = page.partition(_RESULT_MARK)
        get_token(self.request)

        # Another thread does not inherit the request's language.
        @override(get_language())
        def result(done: Future[Review]) -> str:
            try:
                shown = _shown(done.result(), content)
            except CalledProcessError:
                shown = {}
            return render_to_string("console/transfer/result.html", context | shown, self.request)

        async def parts(running: Future[Review]) -> AsyncIterator[str]:
            yield top
            waiting = asyncio.wrap_future(running)
            # If the reader leaves, the work goes on, and so saves all of the file or none.
            while not (await asyncio.wait([waiting], timeout=_HEARTBEAT_SECONDS))[0]:
                yield "\n"
            waiting.exception()
            yield await asyncio.to_thread(result, running) + bottom

        headers = {"X-Accel-Buffering": "no"}
        response = StreamingHttpResponse(parts(in_own_process(work)), headers=headers)
        return cast(HttpResponse, response)


def _shown(review: Review, content: bytes) -> dict[str, Any]:
    return {"review": review, "form": ReviewForm(content, review)}


class ImportsPage(Page):
    title = gettext_lazy("Your imports")
    template_name = "console/transfer/imports.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(imports=own_imports(self.viewer)[:50], **kwargs)


class TakeBackPage(ConfirmationPage):
    title = gettext_lazy("Take back this import?")
    button = gettext_lazy("Take it back")
    done = gettext_lazy("The import has been taken back.")
    is_dangerous = True
    posts_under_lock = False
    success_url = reverse_lazy("console:imports")

    def prepare(self) -> None:
        self.reversal = reversal_of(self.viewer, self.kwargs["import_id"])

    def consequences(self) -> list[str]:
        removed, restored, kept = map(len, self.reversal)
        sentences = [
            (
                removed,
                ngettext(
                    "%(count)s item that it added will be erased.",
                    "%(count)s items that it added will be erased.",
                    removed,
                ),
            ),
            (
                restored,
                ngettext(
                    "%(count)s item that was here before will be as it was.",
                    "%(count)s items that were here before will be as they were.",
                    restored,
                ),
            ),
            (
                kept,
                ngettext(
                    "%(count)s item has changed since, and will stay as it is: %(names)s.",
                    "%(count)s items have changed since, and will stay as they are: %(names)s.",
                    kept,
                ),
            ),
        ]
        names = ", ".join(row.item.name for row in self.reversal.kept[:20]) + "…" * (kept > 20)
        return [
            *(
                text % {"count": figure(count), "names": names}
                for count, text in sentences
                if count
            ),
            _("Whatever else it restored, such as nicknames, will stay."),
        ]

    def act(self, form: forms.Form) -> None:
        take_back(self.viewer, self.kwargs["import_id"])


class ExportPage(Page):
    title = gettext_lazy("Export items")
    template_name = "console/transfer/export.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        match request.GET.get("format"):
            case "csv":
                # Without the mark, Excel reads UTF-8 as Windows-1252.
                content = codecs.BOM_UTF8 + self._export("csv")
                return download(content, "text/csv; charset=utf-8", "custody-items.csv")
            case "json":
                return download(self._export("json"), "application/json", "custody-items.json")
        sections = hooks.run("export", self.viewer)
        context = self.get_context_data(count=Item.objects.count(), sections=sections)
        return self.render_to_response(context)

    def _export(self, kind: str) -> bytes:
        # However few the items, their history can be long.
        is_long = _is_long(self.request, is_brief=kind == "csv")
        return _result_of(partial(export_for, self.viewer.account_id, kind), is_long=is_long)


def download(content: bytes, content_type: str, filename: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=filename)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
