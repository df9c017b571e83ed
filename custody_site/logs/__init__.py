"""JSON logs that hold no name, place, token, query string or exception text."""
