"""Keeping in step with the other processes on one database."""
