"""Playing in a terminal. No Qt."""
