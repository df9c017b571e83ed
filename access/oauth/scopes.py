"""What each tier is granted, whatever it asks for."""

from collections.abc import Collection

from oauthlib.oauth2 import InvalidScopeError

from access.tokens import RESOURCES_SCOPE, SERVICE_SCOPE, TOOLS_SCOPE

LINK_SCOPES = (TOOLS_SCOPE, RESOURCES_SCOPE)


def for_link(requested: Collection[str]) -> list[str]:
    """Always the tools: no client asks again for more, so a link without them would be useless."""
    if TOOLS_SCOPE in requested and RESOURCES_SCOPE not in requested:
        return [TOOLS_SCOPE]
    return list(LINK_SCOPES)


def for_service(requested: Collection[str]) -> list[str]:
    if SERVICE_SCOPE not in requested and any(scope in requested for scope in LINK_SCOPES):
        raise InvalidScopeError(f"This grant gives only the scope {SERVICE_SCOPE}.")
    return [SERVICE_SCOPE]
