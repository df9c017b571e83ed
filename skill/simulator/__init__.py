"""The voice simulator. Its page is an MCP client, and nothing here reads or writes an item."""
