"""Sentences for the care toolset, which are read only when `Context.has_care` is set."""
