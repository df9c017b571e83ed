"""/mcp: from a request to a tool's reply."""
