"""The forms of the pages about items."""
