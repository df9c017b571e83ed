"""The care toolset's voice: its tools, their speech, and the sentences that reach them."""
