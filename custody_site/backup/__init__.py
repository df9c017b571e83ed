"""Backing up, restoring, and moving from SQLite to PostgreSQL. docs/backup.md is the guide."""
