"""A finished game in Portable Game Notation, which every chess program reads."""

import textwrap
from typing import Any

from fen import START
from game import Game

_RESULTS = {(): "1/2-1/2", (0,): "1-0", (1,): "0-1"}


def export(game: Game, about: dict[str, Any]) -> tuple[str, str]:
    winners, clock = about["winners"], about["clock"]
    result = "*" if winners is None else _RESULTS.get(tuple(winners), "1/2-1/2")
    tags = {
        "Event": "Casual game",
        "Site": "Cavoke",
        "Date": about["date"].replace("-", "."),
        "Round": "-",
        "White": about["players"].get(0, "?"),
        "Black": about["players"].get(1, "?"),
        "Result": result,
        "TimeControl": f"{clock['bank']:.0f}+{clock['increment']:.0f}" if clock else "-",
    }
    if game.start != START:
        tags |= {"SetUp": "1", "FEN": game.start}
    reason = _one_line(about["reason"]).replace("}", ")")
    words = [*game.numbered(), *([f"{{{reason}}}"] if reason else []), result]
    moves = textwrap.fill(" ".join(words), 79, break_on_hyphens=False, break_long_words=False)
    head = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    return f"chess-{about['date']}.pgn", f"{head}\n{moves}\n"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _escaped(text: str) -> str:
    return _one_line(text).replace("\\", "\\\\").replace('"', '\\"')
