"""What is about the database, and not about people."""
