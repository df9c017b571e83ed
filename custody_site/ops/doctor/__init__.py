"""Checking a running server, from outside, against what Amazon publishes for Alexa+ add-ons."""
