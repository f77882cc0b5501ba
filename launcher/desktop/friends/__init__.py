"""The Friends page."""
