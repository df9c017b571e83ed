"""Whether a large household is answered as quickly as a small one."""
