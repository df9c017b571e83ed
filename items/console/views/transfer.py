"""The console's import and export pages."""

import codecs
from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.http import content_disposition_header

from access.console.site import console
from access.console.views import FormPage, Page
from access.errors import Refusal
from items.console.forms.imports import ReviewForm, UploadForm
from items.models import Item
from items.transfer.export import export_csv, export_json
from items.transfer.importer.apply import import_table
from items.transfer.importer.plan import Outcome, Plan
from items.transfer.importer.preview import file_notices, preview_line, summary
from items.transfer.problems import MAX_BYTES, BadRows

SHOWN_ROWS = 100


class ImportPage(FormPage):
    """One address for the upload, each preview, and the import itself."""

    title = "Import items"
    template_name = "console/transfer/upload.html"
    form_class = UploadForm
    button = "Preview"
    posts_under_lock = False
    success_url = reverse_lazy("console:items")

    def get_form(self, form_class: Any = None) -> Any:
        if "content" in self.request.POST:
            # It was read once already. If it came back damaged, the file is asked for again.
            with suppress(Refusal):
                return ReviewForm.sent_back(self.request.POST)
        return super().get_form(form_class)

    def form_invalid(self, form: forms.Form) -> HttpResponse:
        return self._page(form) if isinstance(form, ReviewForm) else super().form_invalid(form)

    def act(self, form: forms.Form) -> HttpResponse:
        if isinstance(form, ReviewForm):
            # The button's value is what was previewed, so changed choices get a preview first.
            return self._run(form, dry_run=self.request.POST.get("confirm") != form.choices)
        review = ReviewForm.for_upload(form.cleaned_data["file"].read(MAX_BYTES + 1))
        return self._run(review, dry_run=True) if review.is_valid() else self._page(review)

    def _run(self, form: ReviewForm, *, dry_run: bool) -> HttpResponse:
        try:
            plan = import_table(
                self.viewer.account,
                form.chosen_table,
                dry_run=dry_run,
                date_order=form.chosen_order,
            )
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            problems = refusal.problems if isinstance(refusal, BadRows) else []
            return self._page(form, problems=problems[:SHOWN_ROWS], problem_count=len(problems))
        if dry_run:
            return self._page(form, **self._preview(form, plan))
        messages.success(self.request, f"Your file is imported: {summary(plan)}.")
        return redirect(self.get_success_url())

    def _preview(self, form: ReviewForm, plan: Plan) -> dict[str, Any]:
        changes = [step for step in plan.steps if step.outcome != Outcome.UNCHANGED]
        remarks = [*file_notices(form.chosen_table), *sorted(plan.skipped + plan.remarks)]
        return {
            "layout": plan.layout,
            "summary": summary(plan),
            "lines": [preview_line(self.viewer, step) for step in changes[:SHOWN_ROWS]],
            "change_count": len(changes),
            "remarks": remarks[:SHOWN_ROWS],
            "remark_count": len(remarks),
        }

    def _page(self, form: ReviewForm, **context: Any) -> HttpResponse:
        self.template_name = "console/transfer/preview.html"
        context = self.get_context_data(form=form, title="Check before importing", **context)
        return self.render_to_response(context)


class ExportPage(Page):
    title = "Export items"
    template_name = "console/transfer/export.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        match request.GET.get("format"):
            case "csv":
                # Without the mark, Excel reads UTF-8 as Windows-1252.
                content = codecs.BOM_UTF8 + export_csv(self.viewer).encode()
                return download(content, "text/csv; charset=utf-8", "custody-items.csv")
            case "json":
                content = export_json(self.viewer).encode()
                return download(content, "application/json", "custody-items.json")
        sections = console.sections("export", self.viewer)
        context = self.get_context_data(count=Item.objects.count(), sections=sections)
        return self.render_to_response(context)


def download(content: bytes, content_type: str, filename: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=filename)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


console.add_page("import/", ImportPage.as_view(), name="import")
console.add_page("export/", ExportPage.as_view(), name="export")
