"""The game window's process and the `cavoke` object."""
