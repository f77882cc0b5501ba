import io
from random import Random

import chess
import chess.pgn
import pytest

from launcher.rules import IllegalMove, InvalidSettings
from tests.games.chess.rules import logic, play, start

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
# The usual test positions, whose counts are well known.
PERFT = {
    "": [20, 400, 8902, 197_281],
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -": [48, 2039, 97_862],
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -": [14, 191, 2812, 43_238],
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1": [6, 264, 9467],
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8": [44, 1486, 62_379],
}
ABOUT = {"players": {0: "Ann", 1: "Bo"}, "reason": "", "date": "2027-01-01", "clock": None}


def ending_by_python_chess(board):
    endings = {
        "Checkmate": board.is_checkmate,
        "Stalemate": board.is_stalemate,
        "Insufficient material": board.is_insufficient_material,
        "Fifty moves": board.is_fifty_moves,
        "Threefold repetition": board.is_repetition,
    }
    return next((name for name, holds in endings.items() if holds()), "")


@pytest.mark.parametrize(("fen", "counts"), PERFT.items())
def test_perft(fen, counts):
    positions = [start(fen).position]
    for count in counts[:-1]:
        positions = [each.after(move) for each in positions for move in each.legal_moves()]
        assert len(positions) == count
    assert sum(len(each.legal_moves()) for each in positions) == counts[-1]


def agree_on_a_random_game(fen, rng):
    game, board = start(fen), chess.Board(fen or chess.STARTING_FEN)
    while not game.ending:
        moves = logic.legal_moves(game, game.seat)
        assert moves == sorted(move.uci() for move in board.legal_moves)
        move = chess.Move.from_uci(rng.choice(moves))
        san = board.san(move)
        over = play(game, rng.choice([san, move.uci()]))
        board.push(move)
        assert logic.describe_move(None, 1 - game.seat, move.uci(), game) == san
        assert (game.fen, game.ending) == (board.fen(), ending_by_python_chess(board))
    about = ABOUT | {"winners": list(over.winners), "reason": over.reason}
    saved = chess.pgn.read_game(io.StringIO(logic.export(game, about)[1]))
    assert not saved.errors
    assert list(saved.mainline_moves()) == board.move_stack
    assert saved.end().board().fen() == board.fen()
    assert saved.headers["Result"] == (board.result() if board.is_checkmate() else "1/2-1/2")
    return over.reason


@pytest.mark.parametrize("fen", [*PERFT, CASTLES.replace(" w ", " b ")])
def test_random_games_agree_with_python_chess(fen):
    for seed in range(2):
        agree_on_a_random_game(fen, Random(seed))


def test_what_can_mate_agrees_with_python_chess():
    rng, position = Random(0), start().position
    for _ in range(1500):
        pieces = ["K", "k", *rng.choices("PNNBBBRQpnnbbbrq", k=rng.randrange(5))]
        placed = dict(zip(rng.sample(range(64), len(pieces)), pieces, strict=True))
        ours = position._replace(board="".join(placed.get(square, ".") for square in range(64)))
        board = chess.Board(None)
        board.set_piece_map({at ^ 56: chess.Piece.from_symbol(it) for at, it in placed.items()})
        for white in (True, False):
            assert ours.can_mate(white) != board.has_insufficient_material(white), board.fen()


@pytest.mark.parametrize(
    ("fen", "moves", "winners", "reason"),
    [
        ("", "f3 e5 g4 Qh4", [1], "Checkmate"),
        ("7k/8/8/6Q1/8/8/8/K7 w - -", "Qg6", [], "Stalemate"),
        ("7k/8/8/8/8/8/r7/KB6 w - -", "Bxa2", [], "Insufficient material"),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra2", [], "Fifty moves"),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8", [0], "Checkmate"),
        ("", "Nf3 Nf6 Ng1 Ng8 " * 2, [], "Threefold repetition"),
        # The first time, both sides could still castle.
        (CASTLES, "Ke2 Ke7 Ke1 Ke8 " * 2 + "Ke2 Ke7", [], "Threefold repetition"),
        # The first time, the pawn could be taken en passant. Not so if the taker is pinned.
        ("4k3/8/8/8/3p4/8/4P3/K7 w - -", "e4 " + "Kd8 Kb1 Ke8 Ka1 " * 2 + "Kd8", [], "Threefold"),
        ("3k4/8/8/8/3p4/8/4P3/K2R4 w - -", "e4 " + "Kc8 Kb1 Kd8 Ka1 " * 2, [], "Threefold"),
    ],
)
def test_endings(fen, moves, winners, reason):
    game = start(fen)
    over = play(game, moves)
    assert list(over.winners) == winners and over.reason.startswith(reason)
    assert logic.legal_moves(game, game.seat) == []


def test_a_flag_loses_unless_the_other_side_cannot_mate():
    fen = "7k/8/8/8/8/8/8/KQ6 w - -"
    assert logic.on_flag(start(fen), 1, Random(0)).winners == [0]
    assert logic.on_flag(start(fen), 0, Random(0)).winners == []


BISHOP_OR_PAWN = "4k3/6P1/8/8/8/2n5/1P1B4/R3K1NR w KQ - 0 1"


@pytest.mark.parametrize(
    ("typed", "san"),
    [
        *[(typed, "bxc3") for typed in ("bxc3", "bc3", "b2c3", "B2C3", "b2xc3")],
        *[(typed, "Bxc3") for typed in ("Bxc3", "Bc3", "d2c3", "Bd2xc3")],
        *[(typed, "Nf3") for typed in ("nf3", "NF3", " g1 f3 ", "Ng1-f3!?")],
        *[(typed, "g8=Q+") for typed in ("g8=Q", "g8q+", "g7g8q")],
        ("be3", "Be3"),
        ("B4", "b4"),
    ],
)
def test_moves_are_read_in_either_notation(typed, san):
    game = start(BISHOP_OR_PAWN)
    logic.apply_move(game, 0, typed, Random(0))
    assert game.sans == [san]


@pytest.mark.parametrize("typed", ["O-O-O", "0-0-0", "ooo", "e1c1"])
def test_castling_is_read(typed):
    game = start(CASTLES)
    play(game, typed)
    assert game.fen == "r3k2r/8/8/8/8/8/8/2KR3R b kq - 1 1"


@pytest.mark.parametrize(
    ("fen", "typed", "reason"),
    [
        *[("", typed, "Write a move") for typed in ("", "hello", "e9", "♞f3", "e4" * 8000)],
        *[("", typed, "None of your pieces") for typed in ("e5", "e7e5", "Bb3", "bb3", "e4q")],
        (BISHOP_OR_PAWN, "c3", "None of your pieces"),
        (BISHOP_OR_PAWN, "g8", "what the pawn becomes"),
        (BISHOP_OR_PAWN, "O-O", "cannot castle"),
        (BISHOP_OR_PAWN, "O-O-O", "cannot castle"),
        (BISHOP_OR_PAWN, "Ke2", "king in check"),
        ("4k3/8/8/8/8/8/4K3/R6R w - -", "Rd1", "More than one piece"),
        ("4k3/8/8/8/8/8/8/4R1K1 b - -", "O-O", "cannot castle"),
    ],
    ids=lambda text: text[:12],
)
def test_a_refusal_says_why(fen, typed, reason):
    game = start(fen)
    with pytest.raises(IllegalMove, match=reason):
        logic.apply_move(game, game.seat, typed, Random(0))
    assert game == start(fen)


def test_only_the_side_to_move_may():
    assert logic.legal_moves(start(), 1) == []
    with pytest.raises(IllegalMove, match="not your turn"):
        logic.apply_move(start(), 1, "e4", Random(0))


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        (7, "must be text"),
        ("start", "must be in FEN"),
        ("4k3/8/8/8/8/8/4K2R w - -", "eight ranks"),
        ("4k3/8/8/8/8/8/8/4K2RR w - -", "eight ranks"),
        ("8/8/8/8/8/8/8/4K2R w - -", "one king"),
        ("4k2P/8/8/8/8/8/8/4K3 w - -", "A pawn cannot"),
        ("4k2R/8/8/8/8/8/8/4K3 w - -", "in check"),
        ("4k3/8/8/8/8/8/8/4K2R w Q -", "right to castle"),
        ("4k3/8/8/3P4/8/8/8/4K3 w - e6", "en passant"),
        ("4k3/8/8/8/8/8/8/4K3 w - -", "already over"),
    ],
)
def test_a_bad_starting_position_is_named(fen, reason):
    with pytest.raises(InvalidSettings, match=reason):
        logic.validate_settings({"fen": fen}, [0, 1])


def test_a_starting_position_may_allow_en_passant():
    game = start(" 4k3/8/8/3Pp3/8/8/8/4K3  w - e6 0 30\n")
    play(game, "dxe6")
    assert (game.fen, game.captured) == ("4k3/8/4P3/8/8/8/8/4K3 b - - 0 30", "p")


def test_pgn_keeps_names_as_text_and_numbers_from_the_start():
    game = start("4k3/8/8/8/8/8/8/4K2R b K - 3 12")
    play(game, "Kd7 O-O Ke6")
    about = ABOUT | {
        "players": {0: 'A "B"\n\\', 1: "张伟"},
        "winners": None,
        "reason": "} left",
        "clock": {"bank": 300.0, "increment": 3.0},
    }
    name, text = logic.export(game, about)
    assert name == "chess-2027-01-01.pgn"
    assert text.splitlines()[2:] == [
        '[Date "2027.01.01"]',
        '[Round "-"]',
        r'[White "A \"B\" \\"]',
        '[Black "张伟"]',
        '[Result "*"]',
        '[TimeControl "300+3"]',
        '[SetUp "1"]',
        '[FEN "4k3/8/8/8/8/8/8/4K2R b K - 3 12"]',
        "",
        "12... Kd7 13. O-O Ke6 {) left} *",
    ]


def test_the_text_view_shows_each_player_their_own_side():
    game = start()
    play(game, "e4 d5 exd5 e6 Bb5+")
    black, public = (logic.view_text(logic.view(game, seat)).splitlines() for seat in (1, None))
    assert black[0] == "1  R  N  .  K  Q  B  N  R    White, in capitals: Player 1"
    assert black[1].endswith("Has taken p") and "[B]" in black[4]
    assert black[-2] == "1. e4 d5 2. exd5 e6 3. Bb5+"
    assert black[-1].startswith("> Black is in check. Type a move")
    assert public[0].startswith("8  r  n  b  q  k") and public[-1] == "Black is in check."
