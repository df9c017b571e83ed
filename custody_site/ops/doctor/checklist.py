"""The rules, in the order in which Alexa+ meets them."""

from collections.abc import Callable, Iterator

from custody_site.ops.doctor import endpoint, oauth, site
from custody_site.ops.doctor.findings import Conclusion, Finding, Verdict
from custody_site.ops.doctor.target import Target

CHECKLIST: dict[str, Callable[[Target], None]] = {
    "The address is https, on port 443": site.uses_https,
    "The database answers": site.database_answers,
    "The resource metadata names this /mcp": oauth.resource_metadata,
    "The authorization server offers S256 and all three grants": oauth.server_metadata,
    "The token endpoint refuses an unknown client within 4.5 s": oauth.unknown_client_is_refused,
    "A client gets a service token": oauth.service_token_is_issued,
    "No token is issued for another server": oauth.foreign_resource_is_refused,
    "The handshake works at each protocol version": endpoint.versions_are_echoed,
    "The six tools are listed with their schemas": endpoint.tools_are_listed,
    "/mcp refuses GET and foreign origins": endpoint.transport_is_guarded,
    "A call with no valid token gets 401": endpoint.strangers_are_refused,
    "A call with a service token gets 401": endpoint.service_token_calls_no_tool,
    "A 401 carries no challenge": endpoint.refusal_is_bare,
    "The login page opens": oauth.login_page_opens,
    "A member's call is answered within 500 ms": endpoint.calls_are_quick,
    "The listing's pages and pictures are served": site.listing_is_served,
}


def examine(target: Target) -> Iterator[Finding]:
    """Raises `Failed`, before any finding, if no Custody answers at the address."""
    site.is_custody(target)
    for rule, check in CHECKLIST.items():
        try:
            check(target)
        except Conclusion as conclusion:
            yield Finding(rule, conclusion.verdict, conclusion.args)
        else:
            yield Finding(rule, Verdict.OK)
