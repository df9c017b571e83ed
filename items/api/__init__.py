"""The REST API at /api/v1/. docs/reference/api.md describes it."""
