"""Importing a file of items, and exporting them. docs/import-export.md gives the rules."""
