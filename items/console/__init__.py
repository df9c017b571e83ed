"""The console's pages about items. ``items.admin`` adds them to the site."""
