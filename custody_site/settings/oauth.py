"""Account linking, by django-oauth-toolkit."""

from django.conf import global_settings

OAUTH2_PROVIDER_APPLICATION_MODEL = "access.Application"
OAUTH2_PROVIDER_ACCESS_TOKEN_MODEL = "access.AccessToken"
OAUTH2_PROVIDER_REFRESH_TOKEN_MODEL = "access.RefreshToken"
OAUTH2_PROVIDER_GRANT_MODEL = "access.Grant"
OAUTH2_PROVIDER_ID_TOKEN_MODEL = "access.IDToken"

# Lifetimes and rules are in access/oauth/; docs/reference/linking.md explains them.
OAUTH2_PROVIDER = {
    "OAUTH2_VALIDATOR_CLASS": "access.oauth.validator.Validator",
    "CLIENT_SECRET_HASHER": "client_secret",
    "ACCESS_TOKEN_EXPIRE_SECONDS": 3600,
    "AUTHORIZATION_CODE_EXPIRE_SECONDS": 300,
    "REFRESH_TOKEN_REUSE_PROTECTION": True,
    # Plain http is for loopback addresses alone, which Application allows by itself.
    "ALLOWED_REDIRECT_URI_SCHEMES": ["https"],
    "ALLOW_LOCALHOST_LOOPBACK": True,
    "COMPLIANT_BCP_RFC9700_ACCESS_TOKEN_TRANSPORT": True,
    "COMPLIANT_BCP_RFC9700_AUTHZ_RESPONSE_ISS": True,
    "COMPLIANT_BCP_RFC9700_IMPLICIT_GRANT": True,
    "COMPLIANT_BCP_RFC9700_PASSWORD_GRANT": True,
    "COMPLIANT_BCP_RFC9700_PKCE_METHOD": True,
    "COMPLIANT_BCP_RFC9700_TOKEN_STORAGE": True,
}

# Passwords keep the first, slow hasher.
PASSWORD_HASHERS = [*global_settings.PASSWORD_HASHERS, "access.oauth.hashers.ClientSecretHasher"]
