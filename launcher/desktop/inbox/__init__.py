"""One inbox over all of the player's servers: its page, its notifications and Next game."""
