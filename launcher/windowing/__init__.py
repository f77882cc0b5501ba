"""What the launcher and the studio share to run a window: its process, sounds, views and forms."""
