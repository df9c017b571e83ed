"""The open loops of shared care: notes, tasks, hand-overs, questions and purchases."""
