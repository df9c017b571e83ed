"""From a spoken or typed name to the item that it means."""
