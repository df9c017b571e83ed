"""Short dialogues, and the means to play them through the real tools."""
