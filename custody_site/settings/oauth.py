"""Account linking, by django-oauth-toolkit."""

OAUTH2_PROVIDER_APPLICATION_MODEL = "access.Application"
OAUTH2_PROVIDER_ACCESS_TOKEN_MODEL = "access.AccessToken"
OAUTH2_PROVIDER_REFRESH_TOKEN_MODEL = "access.RefreshToken"
OAUTH2_PROVIDER_GRANT_MODEL = "access.Grant"
OAUTH2_PROVIDER_ID_TOKEN_MODEL = "access.IDToken"
