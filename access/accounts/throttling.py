"""The sign-in backend. Every session stores its import path, so a move would sign everyone out."""

from typing import Any

from axes.backends import AxesStandaloneBackend
from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from access.models import User


class ThrottledBackend(AxesStandaloneBackend, ModelBackend):
    """One backend for both jobs, so that `login()` never needs to be told which."""

    def authenticate(self, request: HttpRequest | None, *args: Any, **kwargs: Any) -> User | None:
        if request is not None:
            AxesStandaloneBackend.authenticate(self, request, *args, **kwargs)
        return ModelBackend.authenticate(self, request, *args, **kwargs)
