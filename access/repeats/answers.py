"""What a form was answered with, in a shape that can be stored and given again."""

from typing import Self

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from pydantic import BaseModel


class Browser(BaseModel):
    """The cookies that tell one browser, and one signing-in, from another."""

    session: str
    csrf: str

    @classmethod
    def of(cls, request: HttpRequest, after: HttpResponse | None = None) -> Self:
        given = {name: cookie.value for name, cookie in after.cookies.items()} if after else {}
        cookies = request.COOKIES | given
        return cls(
            session=cookies.get(settings.SESSION_COOKIE_NAME, ""),
            csrf=cookies.get(settings.CSRF_COOKIE_NAME, ""),
        )


class Answer(BaseModel, ser_json_bytes="base64", val_json_bytes="base64"):
    status: int
    headers: dict[str, str]
    cookies: list[str]
    content: bytes
    #: Signing in changes the cookies, and a second tap can leave before or after they arrive.
    senders: list[Browser]

    @classmethod
    def of(cls, request: HttpRequest, response: HttpResponse) -> Self:
        return cls(
            status=response.status_code,
            headers=dict(response.headers),
            cookies=[cookie.OutputString() for cookie in response.cookies.values()],
            content=response.content,
            senders=[Browser.of(request), Browser.of(request, after=response)],
        )

    @property
    def destination(self) -> str:
        return self.headers.get("Location", "")

    def as_response(self) -> HttpResponse:
        response = (
            HttpResponseRedirect(self.destination, status=self.status, headers=self.headers)
            if self.destination
            else HttpResponse(self.content, status=self.status, headers=self.headers)
        )
        for cookie in self.cookies:
            response.cookies.load(cookie)
        return response
