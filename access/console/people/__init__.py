"""The console's pages for people, trust, linked devices and the household's settings."""
