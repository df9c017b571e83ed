"""The REST API at /api/v1/. docs/api.md describes it."""
