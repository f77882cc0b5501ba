"""The card games put their log's lines together from clauses, which `translate` cannot find."""

import re
from random import Random

import pytest

from launcher.packages.languages import translation_in
from launcher.rules import GameOver
from launcher.system.folders import BUNDLED_GAMES
from tests.support.direct_rules import DirectRules


def lines_of_random_games(folder, settings, seats):
    rules, rng = DirectRules.from_folder(folder), Random(0)
    logic = rules.module
    state = logic.init_state(settings, seats, rng)
    for _ in range(400):
        seat = logic.turn(state)[0]
        move = rng.choice(logic.legal_moves(state, seat))
        outcome = logic.apply_move(rules.states.store(state)[1], seat, move, rng)
        after = outcome.state if isinstance(outcome, GameOver) else outcome
        told = logic.describe_move(state, seat, move, after)
        yield from filter(None, told.values() if isinstance(told, dict) else [told])
        state = logic.init_state(settings, seats, rng) if after is not outcome else after


@pytest.mark.parametrize(
    ("game", "settings", "players"),
    [("lastcard", {"match": True}, 3), ("doudizhu", {"deals": 2}, 3), ("spades", {}, 4)],
)
def test_no_english_is_left_in_a_chinese_log(game, settings, players):
    folder = BUNDLED_GAMES / game
    chinese = translation_in(folder / "client", ["zh"])
    lines = set(lines_of_random_games(folder, settings, list(range(players))))
    assert len(lines) > 50
    said = map(chinese, sorted(lines))
    assert [line for line in said if re.search("[a-z]", line.replace("Player", ""))] == []
