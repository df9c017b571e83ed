"""Things that are told in one voice and asked for in another, as a recogniser hears them."""
