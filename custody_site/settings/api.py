"""The REST API at /api/v1/, and the size of a request."""

REST_FRAMEWORK = {
    # A view that forgets to extend items.api.base.ScopedView lets nobody in.
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    # A refusal can quote its input, and half a surrogate pair cannot be written as UTF-8.
    "UNICODE_JSON": False,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Custody",
    "DESCRIPTION": "A household's things, and what people have reported about them.",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    # Choices stay inline, since several fields called "event_type" have different ones.
    "POSTPROCESSING_HOOKS": [],
}

# An import stays in memory, and travels from preview to confirmation in the form itself, so that
# no copy of it is kept. custody_site.server.bodylimit holds other requests to much less.
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = 49 * 1024 * 1024
