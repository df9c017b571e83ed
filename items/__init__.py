"""What is known about things, and who may know it."""
