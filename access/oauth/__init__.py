"""OAuth 2.1 account linking, on django-oauth-toolkit's tables and oauthlib's grants."""
