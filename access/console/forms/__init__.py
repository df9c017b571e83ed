"""The forms of the pages about people and the household."""
