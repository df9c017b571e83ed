"""The questions left for the household, and answering them."""

from typing import Any

from django import forms
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from access.console.views import FormPage
from access.viewer import Viewer
from care import limits
from care.console import wording
from care.console.base import CareList
from care.console.fields import TextField
from care.models import Message, Thread
from care.selectors.questions import get_thread
from care.services.questions import answer
from items.console.timeline import Line
from items.console.wording import person


class ThreadList(CareList):
    title = "Questions"
    empty_text = "Nobody has left a question. Say “ask the household” to a linked assistant."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Thread]:
        return Thread.objects.order_by(F("answered_at").desc(nulls_first=True), "asked_at", "pk")

    def line(self, viewer: Viewer, row: Thread) -> Line:
        return wording.thread_line(viewer, row)


class AnswerForm(forms.Form):
    text = TextField(
        label="Your answer",
        what="answer",
        if_empty="Write your answer.",
        limit=limits.MAX_MESSAGE_LENGTH,
        help_text="It will be spoken once, when they ask for replies. A short one is heard whole.",
        widget=forms.Textarea({"rows": 3}),
    )


class ThreadPage(FormPage):
    template_name = "console/care/thread.html"
    form_class = AnswerForm
    button = "Send the answer"
    done = "Your answer is saved."

    def prepare(self) -> None:
        self.thread = get_thread(self.kwargs["thread_id"])

    def get_title(self) -> str:
        return "Answer a question" if self.thread.is_waiting else "An answered question"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        lines = [self._line(message) for message in self.thread.messages.all()]
        return super().get_context_data(lines=lines, **kwargs)

    def get_success_url(self) -> str:
        return reverse("console:threads")

    def act(self, form: AnswerForm) -> None:
        spoken = " ".join(form.cleaned_data["text"].split())
        answer(self.viewer, thread_id=self.thread.pk, text=spoken)

    def _line(self, message: Message) -> Line:
        deed = "Answered" if message.is_answer else "Asked"
        author = person(self.viewer, message.author_id)
        return Line(message.text, f"{deed} by {author} {wording.when(message.at)}.")
