"""The launcher's side of the game windows: starting them, feeding them and checking on them."""
