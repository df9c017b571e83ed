"""The questions left for the household, and answering them."""

from typing import Any

from django import forms
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.console.views import FormPage
from access.viewer import Viewer
from care import limits
from care.console.audience import AudienceForm
from care.console.base import CareList, TextField
from care.models import Message, Thread
from care.rights import manages
from care.selectors.questions import get_thread, notes_answering
from care.selectors.suggestions import suggestions
from care.services.questions import answer, ask
from care.wording import written
from items.console.timeline import Line
from items.wording.written import person


class ThreadList(CareList):
    title = gettext_lazy("Questions")
    change_list_template = "console/care/threads.html"
    empty_text = gettext_lazy(
        "Nobody has left a question. Ask one here, or through a linked assistant."
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Thread]:
        return Thread.objects.order_by(F("answered_at").desc(nulls_first=True), "asked_at", "pk")

    def line(self, viewer: Viewer, row: Thread) -> Line:
        return written.thread_line(viewer, row)


class QuestionForm(AudienceForm):
    question = TextField(
        label=gettext_lazy("Your question"),
        what="question",
        if_empty=gettext_lazy("Write your question."),
        limit=limits.MAX_MESSAGE_LENGTH,
        widget=forms.Textarea({"rows": 3}),
    )


class AskPage(FormPage):
    """A new question, or a follow-up if the address has a thread."""

    template_name = "console/care/change.html"
    intro = gettext_lazy("It alerts nobody, so don’t use it in an emergency.")
    form_class = QuestionForm
    button = gettext_lazy("Leave the question")
    done = gettext_lazy("Your question is waiting for an answer.")

    def prepare(self) -> None:
        thread_id = self.kwargs.get("thread_id")
        self.thread = get_thread(thread_id) if thread_id else None
        self.title = _("Ask a follow-up question") if self.thread else _("Ask the household")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        lines = _message_lines(self.viewer, self.thread) if self.thread else []
        return super().get_context_data(lines=lines, **kwargs)

    def get_success_url(self) -> str:
        if self.thread:
            return reverse("console:thread", args=[self.thread.pk])
        return reverse("console:threads")

    def act(self, form: QuestionForm) -> None:
        question = " ".join(form.cleaned_data["question"].split())
        left, earlier_answer = ask(
            self.viewer,
            question=question,
            thread_id=self.kwargs.get("thread_id"),
            audience=form.audience(),
        )
        self.thread = left
        if earlier_answer and not left:
            self.thread, self.done = earlier_answer.thread, gettext_lazy("That was answered today.")


class AnswerForm(AudienceForm):
    text = TextField(
        label=gettext_lazy("Your answer"),
        what="answer",
        if_empty=gettext_lazy("Write your answer."),
        limit=limits.MAX_MESSAGE_LENGTH,
        help_text=gettext_lazy(
            "It will be spoken when they ask for replies. A short one is heard whole."
        ),
        widget=forms.Textarea({"rows": 3}),
    )


class ThreadPage(FormPage):
    template_name = "console/care/thread.html"
    form_class = AnswerForm
    button = gettext_lazy("Send the answer")
    done = gettext_lazy("Your answer is saved.")

    def prepare(self) -> None:
        self.thread = get_thread(self.kwargs["thread_id"])

    def get_title(self) -> str:
        if self.thread.is_waiting and self.thread.asker_id == self.viewer.member_id:
            return _("Your question")
        return _("Answer a question") if self.thread.is_waiting else _("An answered question")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        lines = _message_lines(self.viewer, self.thread)
        found = notes_answering(self.thread, is_follow_up=len(lines) > 1)
        notes = found.notes[:1] if found and self.thread.is_waiting else []
        offer = written.note_lines(self.viewer, notes)
        for one in suggestions(self.viewer, question__thread=self.thread):
            line, sources = written.suggestion_lines(self.viewer, one)
            kwargs |= {"tried": one.answer, "suggested": [line], "sources": sources}
            offer = [note for note in offer if note not in sources]
        return super().get_context_data(lines=lines, offer=offer, **kwargs)

    def get_success_url(self) -> str:
        return reverse("console:threads")

    def act(self, form: AnswerForm) -> None:
        spoken = " ".join(form.cleaned_data["text"].split())
        answer(self.viewer, thread_id=self.thread.pk, text=spoken, audience=form.audience())


def _message_lines(viewer: Viewer, thread: Thread) -> list[Line]:
    def line(message: Message) -> Line:
        deed = (
            _("Answered by %(name)s %(when)s.")
            if message.is_answer
            else _("Asked by %(name)s %(when)s.")
        )
        detail = deed % {
            "name": person(viewer, message.author_id),
            "when": written.when(message.at),
        }
        detail += written.origin(message)
        record = message if message.is_answer else thread
        detail = f"{detail} {written.audience_words(viewer, record)}".strip()
        if manages(viewer, record) and (message.is_answer or not message.position):
            page = "answer_audience" if message.is_answer else "thread_audience"
            detail = format_html(
                "{} {}", detail, written.link(page, record.pk, _("Who can see this"))
            )
        return Line(message.text, detail)

    return [line(message) for message in thread.messages.all()]
