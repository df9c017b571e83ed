"""The voice surface: the MCP tools, and what they say."""
