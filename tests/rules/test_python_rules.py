import json

import pytest

from launcher.rules import IllegalMove, InvalidSettings
from launcher.rules.logic import LogicFailed
from tests.support.direct_rules import DirectRules
from tests.support.made_games import game_files, write_files
from tests.support.sample_games import SECRETS_GAME

SEATS = [0, 2]


@pytest.fixture
def rules_of(tmp_path_factory):
    def rules_of(source, **siblings):
        files = game_files(source) | {f"{name}.py": text for name, text in siblings.items()}
        return DirectRules.from_folder(write_files(tmp_path_factory.mktemp("game"), files))

    return rules_of


def test_a_whole_game_with_an_empty_seat():
    rules = DirectRules.from_folder(SECRETS_GAME)
    with pytest.raises(InvalidSettings, match="at least two"):
        rules.validate({"passes": 1}, [0])
    game = rules.start({"passes": 1}, SEATS, 7)
    assert game == rules.start({"passes": 1}, SEATS, 7) != rules.start({"passes": 1}, SEATS, 8)
    assert (game.turn, game.may_act, game.public_view, game.views[1]) == ([0], (), None, "")
    assert json.loads(game.views[2])["secret"] not in game.views[0]
    with pytest.raises(IllegalMove, match="not your turn"):
        rules.move(game.state, SEATS, 2, "pass", 1)
    assert [rules.bot_move(game.state, seat, "", 1) for seat in SEATS] == ["pass", None]
    game = rules.move(game.state, SEATS, 0, "pass", 1)
    game = rules.move(game.state, SEATS, 2, "claim", 2)
    assert (game.finished, game.winners, game.turn) == (True, [2], [])


def test_a_typed_state_comes_back_as_itself(rules_of):
    rules = rules_of("""
        from dataclasses import dataclass
        from enum import Enum
        @dataclass
        class State:
            hands: "dict[int, list[Card]]"
            seen: set[tuple[int, int]]
        class Suit(Enum):
            RED = 1
        @dataclass(frozen=True)
        class Card:
            suit: Suit
        def init_state(settings, seats, rng) -> "State | GameOver[State]":
            return State({2: [Card(Suit.RED)]}, {(1, 2)})
        def apply_move(state, seat, move, rng):
            return GameOver(state, [seat] if state == init_state(0, 0, 0) else [])
    """)
    assert rules.move(rules.start({}, SEATS, 0).state, SEATS, 2, "", 0).winners == [2]


def test_unannotated_rules_keep_plain_json(rules_of):
    rules = rules_of("def init_state(*_): return {'a': [1, None, 'é']}")
    assert json.loads(rules.start({}, SEATS, 0).views[0]) == {"a": [1, None, "é"]}


@pytest.mark.parametrize(
    "source",
    [
        "def init_state(*_): return {1: 'canary'}",
        "def init_state(*_) -> dict: return {'canary': (1, 2)}",
        "def init_state(*_) -> list[int]: return ['canary']",
        "def init_state(*_) -> list[int]: return [None]",
        "class State: pass\ndef init_state(*_) -> State: return State()",
        "def init_state(*_) -> 'Missing': return 1",
    ],
)
def test_in_json_form_a_state_that_would_not_survive_is_refused(rules_of, source):
    with pytest.raises(LogicFailed, match="Annotate init_state") as failure:
        rules_of(source).start({}, SEATS, 0, "json")
    assert "canary" not in str(failure.value)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def apply_move(*_): raise KeyError('canary')", "crashed in apply_move"),
        ("def apply_move(*_): raise SystemExit('canary')", "crashed in apply_move"),
        ("def apply_move(*_): pass", "apply_move must return the state"),
        ("def apply_move(*_): return GameOver(1, ['canary'])", "seats as winners"),
        ("def view(*_): raise IllegalMove('canary')", "crashed in view"),
        ("def view(*_): return {'canary': object()}", "view must return"),
        ("def turn(state): return 'canary'", "turn must return"),
        ("def turn(state): return 1", "seat that is empty"),
        ("def legal_moves(*_): return 'canary'", "legal_moves must return"),
        ("def legal_moves(*_): yield {}['canary']", "crashed in legal_moves"),
        ("def wake_after(state): return float('nan')", "makes no sense"),
        ("raise ValueError('canary')", "failed to load"),
    ],
)
def test_faults_are_named_without_the_secrets(rules_of, source, message):
    with pytest.raises(LogicFailed, match=message) as failure:
        rules_of(source).move("0", SEATS, 0, "go", 0)
    assert "canary" not in str(failure.value)
    assert failure.value.detail


def test_returning_false_does_not_pass_for_valid_settings(rules_of):
    with pytest.raises(LogicFailed, match="raise InvalidSettings"):
        rules_of("def validate_settings(*_): return False").validate({}, SEATS)


@pytest.mark.parametrize(
    ("source", "turn", "may_act"),
    [
        ("", None, (0, 2)),
        ("def turn(state): return 0", [0], (2,)),
        ("def turn(state): return {2, 1}", [1, 2], (0,)),
        ("def turn(state): return None", [], (0, 2)),
    ],
)
def test_who_may_act_out_of_turn(rules_of, source, turn, may_act):
    rules = rules_of(f"def legal_moves(state, seat): return [] if seat == 1 else ['go']\n{source}")
    game = rules.start({}, [0, 1, 2], 0)
    assert (game.turn, game.may_act) == (turn, may_act)


def test_a_bot_gets_the_view_as_a_value_and_may_wait(rules_of):
    rules = rules_of("""
        def view(state, seat): return {seat}
        def bot_move(view, legal_moves, level, rng):
            return f"{view} {legal_moves} {level}" if 0 in view else None
    """)
    assert [rules.bot_move("0", seat, "hard", 0) for seat in SEATS] == ["{0} [] hard", None]


def test_games_with_siblings_of_one_name_stay_apart(rules_of):
    source = "from helper import view"
    games = [rules_of(source, helper=f"def view(*_): return '{word}'") for word in ("a", "b")]
    assert [rules.start({}, [0], 0).views for rules in games] == [["a"], ["b"]]
