import pytest
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpResponse
from django.urls import path

from custody_site import urls

FAULTS = {400: BadRequest, 403: PermissionDenied, 404: Http404, 500: RuntimeError}


def view(request, status):
    if status in FAULTS:
        raise FAULTS[status]("the diary is under the mattress")
    return HttpResponse()


urlpatterns = [path("<int:status>", view), *urls.urlpatterns]
pytestmark = pytest.mark.urls(__name__)


@pytest.mark.parametrize("status", FAULTS)
def test_an_error_page_is_custodys_own_and_tells_nothing(client, status):
    client.raise_request_exception = False
    response = client.get(f"/{status}")
    assert response.status_code == status
    assert "Go to the start page" in response.text
    assert "mattress" not in response.text
    assert "script-src 'self'" in response["Content-Security-Policy"]


def test_any_signed_in_page_is_never_stored(client, login):
    assert "Cache-Control" not in client.get("/200")
    client.force_login(login)
    assert "no-store" in client.get("/200")["Cache-Control"]
