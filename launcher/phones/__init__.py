"""Playing in a browser: the page, and a hidden window for each of its seats."""
