"""Wire shapes and message kinds, defined once for both ends."""
