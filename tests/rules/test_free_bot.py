import json
import textwrap
from pathlib import Path
from random import Random

import psutil
import pytest

from launcher.rules.python.hidden_fields import unshown_fields
from launcher.rules.python.rollout import Budget, Rollout
from tests.support.direct_rules import DirectRules
from tests.support.made_games import game_files, write_files
from tests.support.sample_games import SECRETS_GAME
from tests.support.workers import stored

FOUR_IN_A_ROW = (Path(__file__).parent.parent / "fixtures" / "four_in_a_row.py").read_text()
COUNTED = Budget(seconds=60, steps=4000)
# One guess at a number that nobody sees. Half of the time it is 3.
GUESSING = """
def pick(rng): return rng.choice([0, 1, 2, 3, 3, 3])
def init_state(settings, seats, rng): return {"secret": pick(rng)}
def view(state, seat): return {"you": seat, "highest": 3}
def legal_moves(state, seat): return list("0123") * (seat == 0)
def apply_move(state, seat, move, rng): return GameOver(state, [int(int(move) != state["secret"])])
"""


@pytest.fixture
def rules_of(tmp_path):
    def rules_of(*parts):
        source = "\n".join(map(textwrap.dedent, parts))
        rules = DirectRules.from_folder(write_files(tmp_path, game_files(source)))
        rules.search_budget = COUNTED
        return rules

    return rules_of


def after(rules, columns):
    game = rules.start({}, [0, 1], 0)
    for column in columns:
        game = rules.move(game.state, [0, 1], game.turn[0], column, 0)
    return game.state


def choices(rules, state, seat=0, seats=(0, 1), tries=8):
    state = state if isinstance(state, str) else json.dumps(state)
    return [rules.bot_move(state, seat, "", seed, seats) for seed in range(tries)]


def test_it_takes_a_win_and_blocks_one(rules_of):
    rules = rules_of(FOUR_IN_A_ROW)
    assert choices(rules, after(rules, "050505"), tries=2) == ["0"] * 2
    assert choices(rules, after(rules, "051565"), tries=2) == ["5"] * 2


def test_each_of_three_seats_plays_for_itself_and_no_turn_function_is_needed(rules_of):
    # Whoever is named may crown themselves, or name the last seat, who must crown seat 0.
    rules = rules_of("""
        def view(state, seat): return state
        def legal_moves(state, seat):
            return {0: ["2", "4"], 2: ["win 2", "win 0"], 4: ["win 0"]}[seat] * (seat == state)
        def apply_move(state, seat, move, rng):
            return GameOver(state, [int(move[-1])]) if "win" in move else int(move)
    """)
    assert set(choices(rules, 0, seats=[0, 2, 4])) == {"4"}


def test_chance_and_ticks_are_weighed_with_its_own_dice(rules_of):
    rules = rules_of("""
        def view(state, seat): return state
        def legal_moves(state, seat): return ["20", "70", "40"] * (seat == 0 and not state)
        def apply_move(state, seat, move, rng): return int(move)
        def wake_after(state): return 1 if state else None
        def tick(state, rng): return GameOver(state, [int(rng.randrange(100) >= state)])
    """)
    assert set(choices(rules, 0)) == {"70"}


def test_with_a_redeal_it_plays_the_odds_and_not_the_secret(rules_of):
    rules = rules_of(GUESSING, "def redeal(state, seat, rng): return {'secret': pick(rng)}")
    assert {move for n in range(4) for move in choices(rules, {"secret": n}, tries=2)} == {"3"}


def test_without_one_its_moves_owe_nothing_to_the_secret(rules_of):
    rules = rules_of(GUESSING)
    guesses = [choices(rules, {"secret": secret}) for secret in range(4)]
    assert guesses == [guesses[0]] * 4 and len(set(guesses[0])) > 1


@pytest.mark.parametrize(
    ("view", "unshown"),
    [
        ("state", []),
        ("{'columns': state.columns, 'you': seat}", []),
        ("{'game': {'cells': state.columns}, 'you': seat}", []),
        ("__import__('json').dumps({'board': state.columns})", []),
        ("{'columns': state.columns if seat else None}", ["columns"]),
        ("{'columns': [[d if d == seat else 9 for d in c] for c in state.columns]}", ["columns"]),
        ("{'heights': [len(column) for column in state.columns]}", ["columns"]),
    ],
)
def test_a_field_is_secret_unless_every_view_holds_a_copy(rules_of, view, unshown):
    rules = rules_of(FOUR_IN_A_ROW, f"def view(state, seat): return {view}")
    game = Rollout(rules.functions, [0, 1], Random(0), COUNTED)
    assert unshown_fields(game, rules.states, after(rules, "")) == unshown


def test_a_fault_in_an_imagined_line_is_avoided_and_nothing_is_printed(rules_of, capsys):
    rules = rules_of("""
        def view(state, seat): return state
        def legal_moves(state, seat): return ["0", "1"] * (seat == 0)
        def apply_move(state, seat, move, rng):
            print("thinking")
            return GameOver(state + 0 // int(move))
    """)
    assert set(choices(rules, 0, tries=3)) == {"1"}
    assert capsys.readouterr().out == ""


def test_it_answers_in_a_game_without_end_and_with_no_time(rules_of):
    rules = rules_of("def legal_moves(state, seat): return ['a', 'b']")
    for rules.search_budget in (Budget(seconds=0.02), Budget(seconds=0)):
        assert choices(rules, 0, tries=1)[0] in ("a", "b")


def test_it_thinks_in_workers_of_its_own_and_only_when_there_is_a_choice(run, logic_of):
    def workers():
        return set(psutil.Process().children())

    before, secrets = workers(), logic_of(SECRETS_GAME)
    game = run(secrets.start({"passes": 1}, [0, 1], 0))
    assert run(secrets.bot_move(game.state, 0, "", "", 0, [0, 1])) == "pass"
    assert len(workers() - before) == 1
    # The worker's clock counts its readings, so that no stall can cut the thinking short.
    open_rules = GUESSING + textwrap.dedent("""
        import itertools, time
        time.monotonic = itertools.count(step=0.001).__next__
        def view(state, seat): return state
    """)
    before, guessing = workers(), logic_of(game_files(open_rules))
    assert run(guessing.bot_move(stored({"secret": 1}), 0, "", "", 0, [0, 1])) == "1"
    assert len(workers() - before) == 2


def test_it_never_asks_whose_turn_it_is_in_a_finished_game(rules_of):
    rules = rules_of("""
        def init_state(settings, seats, rng): return {"played": []}
        def turn(state): return [0, 1][len(state["played"])]
        def legal_moves(state, seat): return ["a", "b"] * (seat == turn(state))
        def apply_move(state, seat, move, rng):
            state["played"].append(move)
            return GameOver(state, [int(state["played"][0] == "a")]) if seat else state
    """)
    assert choices(rules, after(rules, ""), tries=2) == ["b", "b"]
