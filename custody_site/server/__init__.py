"""Running the ASGI application as a server."""
