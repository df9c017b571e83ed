"""Backing up, restoring, and moving from SQLite to PostgreSQL. See docs/running/backup.md."""
