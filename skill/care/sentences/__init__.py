"""What the care toolset's sentences hold: tasks, repeats and prices."""
