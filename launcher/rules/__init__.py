"""What a game's `logic.py` imports. The other modules here call that logic."""

from launcher.rules.api import GameOver, IllegalMove, InvalidSettings, now

__all__ = ["GameOver", "IllegalMove", "InvalidSettings", "now"]
