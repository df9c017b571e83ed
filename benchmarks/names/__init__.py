"""How often a name reaches the right item, the wrong one, or a needless question."""
