"""The simulator and /talk/. Each page is an MCP client, and nothing here writes an item."""
