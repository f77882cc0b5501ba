"""What players and spectators see, which is everything, as JSON and as text."""

from typing import Any

from fen import write_position
from game import Game
from squares import FILES, NAMES, SQUARES

View = dict[str, Any]


def view(game: Game, seat: int | None) -> View:
    position = game.position
    return {
        "seat": seat,
        "board": position.board,
        "turn": game.seat,
        "fen": game.fen,
        "earlier": [write_position(each) for each in game.earlier],
        "check": NAMES[position.king()] if position.in_check() else None,
        "last": {"number": len(game.sans), "uci": game.last, "san": game.sans[-1]}
        if game.sans
        else None,
        "recent": game.numbered(6),
        "captured": game.captured,
        "ending": game.ending,
    }


def public_view(game: Game) -> View:
    return view(game, None)


def view_text(view: View) -> str:
    order = -1 if view["seat"] == 1 else 1
    moved = SQUARES[view["last"]["uci"][2:4]] if view["last"] else None
    cells = [
        f"[{piece}]" if square == moved else f" {piece} "
        for square, piece in enumerate(view["board"])
    ][::order]
    ranks = "87654321"[::order]
    lines = [f"{rank} " + "".join(cells[8 * row : 8 * row + 8]) for row, rank in enumerate(ranks)]
    sides = ["Black, in small letters: Player 2", "White, in capitals: Player 1"][::order]
    hauls = [_haul(view, "QRBNP"), _haul(view, "qrbnp")][::order]
    for row, note in ((0, sides[0]), (1, hauls[0]), (6, hauls[1]), (7, sides[1])):
        lines[row] += f"   {note}"
    lines += ["   " + "  ".join(FILES[::order]), "", " ".join(view["recent"]), _prompt(view)]
    return "\n".join(line.rstrip() for line in lines)


def _haul(view: View, kinds: str) -> str:
    taken = " ".join(filter(None, (kind * view["captured"].count(kind) for kind in kinds)))
    return taken and f"Has taken {taken}"


def _prompt(view: View) -> str:
    if view["ending"]:
        return f"{view['ending']}."
    side = ("White", "Black")[view["turn"]]
    news = f"{side} is in check." if view["check"] else f"{side} to move."
    if view["seat"] != view["turn"]:
        return news
    examples = ("e4, Nf3, O-O or e2e4", "e5, Nf6, O-O or e7e5")[view["turn"]]
    return f"> {news} Type a move such as {examples}."
