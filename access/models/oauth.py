"""django-oauth-toolkit's tables, swapped so that every code and token names its link."""

from urllib.parse import urlsplit

from django.db import models
from oauth2_provider import models as toolkit

from access.models.link import Link


class Application(toolkit.AbstractApplication):
    class Meta:
        verbose_name = "OAuth client"

    @property
    def is_confidential(self) -> bool:
        return bool(self.client_type == self.CLIENT_CONFIDENTIAL)

    def allows_grant_type(self, *grant_types: str) -> bool:
        # Alexa+ may use one client id for both tiers.
        is_service = self.is_confidential and self.GRANT_CLIENT_CREDENTIALS in grant_types
        return is_service or self.authorization_grant_type in grant_types

    def get_allowed_schemes(self) -> list[str]:
        # Registration admits http only for loopback addresses.
        return ["https", "http"]

    def redirect_uri_allowed(self, uri: str) -> bool:
        try:
            return urlsplit(uri).port != 0 and super().redirect_uri_allowed(uri)
        except ValueError:
            return False


class Grant(toolkit.AbstractGrant):
    link = models.ForeignKey(Link, models.CASCADE, related_name="grants")

    def is_spent(self) -> bool:
        # A link has one code, and its tokens come from nowhere else.
        return self.link.refresh_tokens.exists()


class AccessToken(toolkit.AbstractAccessToken):
    # A service token has no link, and so reaches no household.
    link = models.ForeignKey(
        Link, models.CASCADE, null=True, blank=True, related_name="access_tokens"
    )


class RefreshToken(toolkit.AbstractRefreshToken):
    link = models.ForeignKey(Link, models.CASCADE, related_name="refresh_tokens")


class IDToken(toolkit.AbstractIDToken):
    """Never issued; the toolkit's tables refer to each other, so all are swapped together."""
