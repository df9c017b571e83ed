"""The pages about items. Each write calls a service."""
