"""Starting a game and following it, for every front end."""
