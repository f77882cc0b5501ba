"""Cavoke Launcher: the desktop app, the server and the rules API for turn-based games."""

__version__ = "0.1.0"
