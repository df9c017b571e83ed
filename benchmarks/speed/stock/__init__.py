"""The stock baseline: django-mcp-server as its README sets it up, with one cheap tool."""
