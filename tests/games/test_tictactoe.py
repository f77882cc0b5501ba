from random import Random

import pytest

from launcher.authoring import simulate
from launcher.packages.reader import read_package
from launcher.rules import GameOver, IllegalMove, InvalidSettings
from launcher.system.folders import BUNDLED_GAMES
from tests.support.direct_rules import DirectRules

FOLDER = BUNDLED_GAMES / "tictactoe"


@pytest.fixture(scope="module")
def rules():
    return DirectRules.from_folder(FOLDER)


def play(rules, moves, size=3):
    game = rules.start({"board_size": size}, [0, 1], 0)
    for move in moves.split(","):
        game = rules.move(game.state, [0, 1], game.turn[0], move, 0, ["describe_move"])
    return game


def test_the_package():
    info = read_package(FOLDER).info
    assert info.features == ["turn", "legal_moves", "bot", "text", "public_view", "describe_move"]
    assert (info.hidden_information, info.offers) == (False, ["takeback"])


@pytest.mark.parametrize("bots", [False, "easy"])
def test_simulated_games_have_no_faults(bots):
    report = simulate(FOLDER, games=5, bots=bots)
    assert (report.games, report.notes, report.unchecked) == (10, [], [])


def test_moves_and_views_are_the_originals(rules):
    game = play(rules, "X4,X 0,O8")
    assert game.views == ["O   X   X"] * 2 == [game.public_view] * 2
    assert rules.module.view_text(game.views[0]).splitlines()[:5:2] == [
        " [O] |  1  |  2",
        "  3  | [X] |  5",
        "  6  |  7  | [X]",
    ]


@pytest.mark.parametrize(
    "move", ["X4", "X9", "X-1", "", "X", "XX1", "X1.0", "X²", "X" + "9" * 5000]
)
def test_bad_moves_are_refused(rules, move):
    with pytest.raises(IllegalMove):
        play(rules, f"X4,{move}")


def test_turns_and_settings_are_checked(rules):
    with pytest.raises(IllegalMove, match="not your turn"):
        rules.move(play(rules, "X4").state, [0, 1], 0, "X0", 0)
    for settings, seats in (({"board_size": 4}, [0, 1]), ({"board_size": [3]}, [0, 1]), ({}, [1])):
        with pytest.raises(InvalidSettings):
            rules.validate(settings, seats)


@pytest.mark.parametrize(
    ("size", "moves", "finished", "winners"),
    [
        (3, "0,3,1,4,8,5", True, [1]),
        (3, "0,1,2,4,3,5,7,6,8", True, []),
        (3, "0,1,2,3,4,5,7,6,8", True, [0]),
        (5, "0,5,1,6,2", False, []),
        (5, "3,20,4,21,5,22,6", False, []),
        (5, "9,0,13,1,17,2,21", True, [0]),
    ],
)
def test_endings(rules, size, moves, finished, winners):
    game = play(rules, moves, size)
    assert (game.finished, game.winners) == (finished, winners)


@pytest.mark.parametrize(
    ("size", "moves", "said", "reason"),
    [
        (3, "X4", "took the centre", ""),
        (3, "0,3,1,4,8,X5", "took the middle right", "Three in a row"),
        (3, "0,1,2,4,3,5,7,6,8", "took the bottom right", "The board is full"),
        (5, "9,0,13,1,17,2,21", "took row 5, column 2", "Four in a row"),
    ],
)
def test_the_log_and_the_reason(rules, size, moves, said, reason):
    game = play(rules, moves, size)
    assert (game.said, game.reason) == (said, reason)


def test_there_are_as_many_games_as_is_well_known(rules):
    logic, counts = rules.module, {}

    def games_from(board):
        if isinstance(board, GameOver):
            return 1
        if board not in counts:
            seat = logic.turn(board)
            moves = logic.legal_moves(board, seat)
            counts[board] = sum(games_from(logic.apply_move(board, seat, m, None)) for m in moves)
        return counts[board]

    assert games_from(" " * 9) == 255_168


class Preferring:
    """Dice that put one square first. The bot takes the first of its equals, so trying each
    square reaches every move that it could make."""

    def __init__(self, index):
        self.index = index

    def sample(self, cells, count):
        return cells[self.index :] + cells[: self.index]


@pytest.mark.parametrize("bot", [0, 1])
def test_the_hard_bot_never_loses_on_the_small_board(rules, bot):
    logic, boards, endings = rules.module, {" " * 9}, set()
    while boards:
        following = set()
        for board in boards:
            seat = logic.turn(board)
            moves = logic.legal_moves(board, seat)
            if seat == bot:
                dice = map(Preferring, range(len(moves)))
                moves = {logic.bot_move(board, moves, "hard", each) for each in dice}
            for move in moves:
                after = logic.apply_move(board, seat, move, None)
                if isinstance(after, GameOver):
                    endings.add(tuple(after.winners))
                else:
                    following.add(after)
        boards = following
    assert endings == {(), (bot,)}


def winners_between(rules, levels, size, seed):
    game, dice = rules.start({"board_size": size}, [0, 1], 0), Random(seed)
    while not game.finished:
        [seat] = game.turn
        assert rules.bot_move(game.state, 1 - seat, "hard", 0) is None
        move = rules.bot_move(game.state, seat, levels[seat], dice.getrandbits(32))
        game = rules.move(game.state, [0, 1], seat, move, 0)
    return [levels[seat] for seat in game.winners]


@pytest.mark.parametrize("size", [3, 5])
def test_the_easy_bot_can_be_beaten_and_the_hard_one_does_it(rules, size):
    orders = [("hard", "easy"), ("easy", "hard")] * 4
    winners = [w for n, order in enumerate(orders) for w in winners_between(rules, order, size, n)]
    assert set(winners) == {"hard"}
    assert len(winners) >= 4
