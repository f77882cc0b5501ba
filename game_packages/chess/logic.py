"""Chess. Seat 0 is White."""

from random import Random

from bot import bot_move as bot_move
from fen import START
from game import CHECKMATE, Game
from notation import read_move, uci
from pgn import export as export
from views import public_view as public_view
from views import view as view
from views import view_text as view_text

from launcher.rules import GameOver, IllegalMove, InvalidSettings


def validate_settings(settings: dict[str, str], seats: list[int]) -> None:
    if len(seats) != 2:
        raise InvalidSettings("Chess needs two players.")
    _new_game(settings)


def init_state(settings: dict[str, str], seats: list[int], rng: Random) -> Game:
    return _new_game(settings)


def apply_move(game: Game, seat: int, move: str, rng: Random) -> Game | GameOver[Game]:
    if seat != game.seat:
        raise IllegalMove("It is not your turn.")
    game.play(read_move(game.position, move))
    if not game.ending:
        return game
    return GameOver(game, [seat] if game.ending == CHECKMATE else [], reason=game.ending)


def on_flag(game: Game, seat: int, rng: Random) -> GameOver[Game]:
    loses = game.position.can_mate(white=seat == 1)
    game.ending = "Out of time" if loses else "Out of time, but no mate was possible"
    return GameOver(game, [1 - seat] if loses else [], reason=game.ending)


def turn(game: Game) -> int:
    return game.seat


def legal_moves(game: Game, seat: int) -> list[str]:
    if seat != game.seat or game.ending:
        return []
    return sorted(map(uci, game.position.legal_moves()))


def describe_move(before: Game, seat: int, move: str, after: Game) -> str:
    return after.sans[-1]


def _new_game(settings: dict[str, str]) -> Game:
    fen = settings.get("fen", "")
    if not isinstance(fen, str):
        raise InvalidSettings("The starting position must be text.")
    game = Game.from_fen(fen.strip() or START)
    if game.ending:
        raise InvalidSettings("The game is already over in that starting position.")
    return game
