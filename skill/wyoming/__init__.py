"""Custody as a conversation agent for Home Assistant, over the Wyoming protocol."""
