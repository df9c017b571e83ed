"""Guided searches, one place at a time."""
