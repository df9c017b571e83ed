"""The two discovery documents. They name PUBLIC_URL, whichever host was asked."""

from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from access.oauth.cors import open_to_any_origin
from access.oauth.scopes import LINK_SCOPES
from access.oauth.server import GRANTS
from access.tokens import SERVICE_SCOPE

_AUTH_METHODS = ("client_secret_basic", "client_secret_post", "none")


@csrf_exempt
@open_to_any_origin
@require_safe
def authorization_server(request: HttpRequest) -> JsonResponse:
    """RFC 8414."""
    return JsonResponse(
        {
            "issuer": settings.PUBLIC_URL,
            "authorization_endpoint": settings.PUBLIC_URL + reverse("oauth:authorize"),
            "token_endpoint": settings.PUBLIC_URL + reverse("oauth:token"),
            "revocation_endpoint": settings.PUBLIC_URL + reverse("oauth:revoke"),
            "scopes_supported": [*LINK_SCOPES, SERVICE_SCOPE],
            "response_types_supported": ["code"],
            "response_modes_supported": ["query"],
            "grant_types_supported": list(GRANTS),
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": _AUTH_METHODS,
            "revocation_endpoint_auth_methods_supported": _AUTH_METHODS,
            "authorization_response_iss_parameter_supported": True,
        }
    )


@csrf_exempt
@open_to_any_origin
@require_safe
def protected_resource(request: HttpRequest) -> JsonResponse:
    """RFC 9728. Clients ask a person for the scopes listed here, so the service's is left out."""
    return JsonResponse(
        {
            "resource": settings.MCP_URL,
            "resource_name": "Custody",
            "authorization_servers": [settings.PUBLIC_URL],
            "scopes_supported": LINK_SCOPES,
            "bearer_methods_supported": ["header"],
        }
    )
