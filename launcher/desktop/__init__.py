"""View models of the launcher window, and the game windows that it starts."""
