"""The digest and the calendar. Apps add their parts in ``access.updates.parts``."""
