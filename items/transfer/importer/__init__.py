"""From rows of text to saved items: read, match, plan, apply."""
