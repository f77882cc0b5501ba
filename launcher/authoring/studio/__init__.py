"""`cavoke dev`. This side holds the game; `window/` is the confined process that shows it."""
