"""The games of a soak run: how each is played, and what its views must go on showing."""

import json
from pathlib import Path

LEDGER_GAME = Path(__file__).parents[1] / "fixtures" / "games" / "ledger"


class Ledger:
    """People, bots and ticks all write at once. Its rules would take any move twice."""

    id = "ledger"
    lines = 20

    def __init__(self, ticks):
        self.settings = {"ticks": ticks, "bot_lines": self.lines}
        self.bot = {}

    def choose(self, view, seat, made, rng):
        if len(made) > self.lines:
            return None
        return str(len(made)) if len(made) < self.lines else "sign"

    def marks(self, view):
        """What has happened so far. Nothing may leave this list, or be in it twice."""
        return json.loads(view)

    def mark_of(self, seat, move):
        return f"{seat}:{move}"


class TicTacToe:
    id = "tictactoe"

    def __init__(self):
        self.settings = {"board_size": 5}
        self.bot = {"level": "easy"}

    def choose(self, view, seat, made, rng):
        if len(self.marks(view)) % 2 != seat:
            return None
        return "XO"[seat] + str(rng.choice([n for n, mark in enumerate(view) if mark == " "]))

    def marks(self, view):
        return [f"{mark}{square}" for square, mark in enumerate(view) if mark != " "]

    def mark_of(self, seat, move):
        return move


class Bingo:
    """A speed round, which the server plays by itself."""

    id = "bingo"

    def __init__(self):
        self.settings = {"draw_ms": 100, "auto": True}
        self.bot = {}

    def choose(self, view, seat, made, rng):
        return None

    def marks(self, view):
        return json.loads(view)["called"]
