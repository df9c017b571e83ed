"""Runs the Agent Skill's evals against the built-in parser or a language model."""
