"""The confined process with the studio's window and every seat's copy of the game."""
