"""Encrypted connections between launchers, on iroh. Only hosting and joining import its modules."""
