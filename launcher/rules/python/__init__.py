"""Rules written in Python."""
