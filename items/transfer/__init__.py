"""Importing a file of items, and exporting them. docs/using/import-export.md gives the rules."""
