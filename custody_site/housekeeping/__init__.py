"""Clearing away what has expired, without the operator having to remember."""
