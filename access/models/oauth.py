"""django-oauth-toolkit's tables, swapped so that every code and token names its link."""

from django.db import models
from oauth2_provider import models as toolkit

from access.models.link import Link


class Application(toolkit.AbstractApplication):
    class Meta:
        verbose_name = "OAuth client"


class Grant(toolkit.AbstractGrant):
    link = models.ForeignKey(Link, models.CASCADE, related_name="grants")


class AccessToken(toolkit.AbstractAccessToken):
    # A service token has no link, and so reaches no household.
    link = models.ForeignKey(
        Link, models.CASCADE, null=True, blank=True, related_name="access_tokens"
    )


class RefreshToken(toolkit.AbstractRefreshToken):
    link = models.ForeignKey(Link, models.CASCADE, related_name="refresh_tokens")


class IDToken(toolkit.AbstractIDToken):
    """Never issued; the toolkit's tables refer to each other, so all are swapped together."""
