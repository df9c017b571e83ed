"""Submissions in the database. Each is sealed with a key made from the request, never stored."""

import base64
import hashlib
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Self

from cryptography.fernet import Fernet
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils import timezone

from access.ids import keyed_hash
from access.models import Submission
from access.repeats.answers import Answer, Browser

#: A program may send its CSRF cookie as the token. That never changes, so it marks no one page.
UNMASKED_LIFETIME = timedelta(seconds=10)


class _Secret:
    """Yields an id to store, and a cipher that the id does not give away."""

    def __init__(self, *parts: object) -> None:
        self.id = keyed_hash("id", parts)
        self._cipher = Fernet(base64.urlsafe_b64encode(bytes.fromhex(keyed_hash("key", parts))))

    def seal(self, text: str) -> str:
        return self._cipher.encrypt(text.encode()).decode()

    def unseal(self, sealed: str) -> str:
        return self._cipher.decrypt(sealed).decode()


class SentForm:
    """Two requests are the same sent form if their address, token, fields and files all match."""

    def __init__(self, request: HttpRequest, token: str) -> None:
        self._address = request.get_full_path()
        self._secret = _Secret(self._address, dict(request.POST.lists()), _file_digests(request))
        self._page = keyed_hash("page", token)
        is_masked = len(token) == CSRF_TOKEN_LENGTH
        self._lifetime = Submission.LIFETIME if is_masked else UNMASKED_LIFETIME
        self._row = Submission.objects.filter(pk=self._secret.id)

    @classmethod
    def of(cls, request: HttpRequest) -> Self | None:
        token = request.POST.get("csrfmiddlewaretoken")
        return cls(request, token) if token else None

    def earlier(self) -> tuple[datetime, Answer | None] | None:
        """When it was first sent, if it was, and the answer once there is one."""
        row = self._row.filter(sent_at__gt=timezone.now() - self._lifetime).first()
        if row is None:
            return None
        text = row.sealed_answer and self._secret.unseal(row.sealed_answer)
        return row.sent_at, Answer.model_validate_json(text) if text else None

    def claim(self) -> bool:
        """Whether this request is the one that does the work. The primary key decides."""
        with suppress(IntegrityError), transaction.atomic():
            # Sending A, then B, then A from one page is a change of mind, and no repeat.
            others = Submission.objects.filter(page=self._page).exclude(pk=self._secret.id)
            expired = self._row.filter(sent_at__lte=timezone.now() - self._lifetime)
            (others.exclude(sealed_answer="") | expired).delete()
            Submission.objects.create(pk=self._secret.id, page=self._page)
            return True
        return False

    def keep(self, answer: Answer) -> None:
        fields = {"sealed_answer": self._secret.seal(answer.model_dump_json())}
        sender = answer.senders[-1]
        if sender.session and answer.destination.startswith("/"):
            origin = _Secret(sender.session, self._address)
            fields |= {"origin": origin.id, "sealed_destination": origin.seal(answer.destination)}
        self._row.update(**fields)

    def release(self) -> None:
        self._row.delete()


def destination_after(request: HttpRequest) -> str | None:
    """Where the form at this address led, if this session has lately sent it."""
    session = Browser.of(request).session
    origin = _Secret(session, request.get_full_path())
    latest = _sent_from(origin).order_by("sent_at").last() if session else None
    if latest is None:
        return None
    destination = origin.unseal(latest.sealed_destination)
    # A page with a form of its own could be gone too, and lead back here.
    return None if _sent_from(_Secret(session, destination)).exists() else destination


def _sent_from(origin: _Secret) -> QuerySet[Submission]:
    return Submission.objects.filter(Submission.fresh(), origin=origin.id)


def _file_digests(request: HttpRequest) -> list[tuple[str, str | None, str]]:
    digests = []
    for field in request.FILES:
        for file in request.FILES.getlist(field):
            digest = hashlib.sha256()
            for chunk in file.chunks():
                digest.update(chunk)
            file.seek(0)
            digests.append((field, file.name, digest.hexdigest()))
    return digests
