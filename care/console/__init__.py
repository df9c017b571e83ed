"""The care toolset's console pages. ``care.admin`` adds them; every write calls a service."""
