"""Each kind of fault, planted and named with its line."""

import asyncio

import pytest

from launcher.authoring import simulate
from launcher.authoring.offline import OfflineGame
from launcher.authoring.scenario import load_scenario
from launcher.authoring.simulation.confined import simulate_confined
from launcher.authoring.simulation.plan import Plan, plan_configurations
from launcher.authoring.simulation.report import saved_failure
from launcher.packages.reader import read_package
from launcher.rules.python.logics import InProcessLogic
from launcher.system.children import shell_words

CRASH_ON_A_RARE_MOVE = """
def apply_move(state, seat, move, rng):
    if state.count >= 9 and move == "3":
        raise KeyError("trump")  # here
    return sound_move(state, seat, move)
"""

FAULTS = {
    "a crash": ("Crash", "KeyError: 'trump'", CRASH_ON_A_RARE_MOVE),
    "a crash on loading": ("Crash", "failed to load", "import not_installed  # here"),
    "a crash in validating": (
        "Crash",
        "KeyError: 'size'",
        "def validate_settings(settings, seats): settings['size']  # here",
    ),
    "a crash when seats have gaps": (
        "Crash",
        "IndexError",
        "def view(state, seat): return state.order[seat]  # here",
    ),
    "a crash on leaving": ("Crash", "leaves", "def on_leave(state, seat, rng): 1 / 0  # here"),
    "a crash in a tick": (
        "Crash",
        ". tick",
        "def wake_after(state): return 1\ndef tick(state, rng): 1 / 0  # here",
    ),
    "no end": (
        "Never ends",
        "after 200 steps",
        """
        def apply_move(state, seat, move, rng):  # here
            state.count = 0
            return sound_move(state, seat, move)
        """,
    ),
    "a turn without a move": (
        "Stuck",
        "has no legal move",
        """
        def legal_moves(state, seat):  # here
            return ["1"] if seat == turn(state) and state.count < 4 else []
        """,
    ),
    "nobody to move": (
        "Stuck",
        "nobody moves",
        """
        def turn(state): return state.order[0] if state.count < 4 else None
        def legal_moves(state, seat): return ["1"] if seat == turn(state) else []  # here
        """,
    ),
    "a refused move": (
        "Legal move refused",
        "was refused '3': Too many.",
        """
        def apply_move(state, seat, move, rng):
            if move == "3" and state.count > 5:
                raise IllegalMove("Too many.")  # here
            return sound_move(state, seat, move)
        """,
    ),
    "an unchecked turn": (
        "Move accepted out of turn",
        "has no legal move, yet",
        "def apply_move(state, seat, move, rng): return add(state, move)  # here",
    ),
    **{
        name: (
            "State lost in storage",
            told,
            f"""
            def apply_move(state, seat, move, rng):  # here
                {change}
                return sound_move(state, seat, move)
            """,
        )
        for name, change, told in [
            ("a generator", "state.extra[1] = (n for n in ())", "state.extra[1] is a generator"),
            (
                "a class that forgets",
                "State.__getstate__ = lambda s: {**vars(s), 'extra': {}}; state.extra[1] = 2",
                "state.extra was {1: 2} and is now {}",
            ),
        ]
    },
    "the global dice": (
        "Not repeatable",
        "state.hands[0] was",
        """
        def init_state(settings, seats, rng) -> State:  # here
            return State(seats, {seat: random.getrandbits(50) for seat in seats})
        """,
    ),
    "state in a global": (
        "Not repeatable",
        "keep nothing in globals",
        """
        seen = []
        def apply_move(state, seat, move, rng):  # here
            seen.append(move)
            state.extra["moves"] = len(seen)
            return sound_move(state, seat, move)
        """,
    ),
    "a leaking view": (
        "Leak",
        "view['all']",
        "def view(state, seat): return {'all': sum(state.hands.values())}  # here",
    ),
    "a leaking public view": (
        "Leak",
        "public_view[",
        "def public_view(state): return state.hands  # here",
    ),
    "leaking moves": (
        "Leak",
        "legal_moves[0]",
        """
        def legal_moves(state, seat):  # here
            return [str(1 + state.hands[state.order[1]] % 3)] if seat == turn(state) else []
        """,
    ),
    "moves that are no text": (
        "Bad answer",
        "legal_moves must return",
        "def legal_moves(state, seat): return [1]  # here",
    ),
    "an empty seat's turn": ("Bad answer", "is empty", "def turn(state): return 7  # here"),
    "blank text": ("Bad answer", "view_text must", "def view_text(view): return ' '  # here"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_named(game_with, marked_place, name):
    kind, told, rules = FAULTS[name]
    folder = game_with(rules)
    with pytest.raises(AssertionError) as failure:
        simulate(folder, max_steps=200)
    said = str(failure.value)
    assert said.splitlines()[0] == f"{kind} at {marked_place(folder)}"
    assert told in said
    assert "launcher" not in said.partition("To see it")[0]


@pytest.mark.parametrize("name", FAULTS)
def test_webassembly_finds_it_too(game_with, marked_place, monkeypatch, name):
    monkeypatch.setenv("CAVOKE_WEBASSEMBLY", "1")
    kind, told, rules = FAULTS[name]
    package = read_package(folder := game_with(rules))
    tables = plan_configurations(package)
    plan = Plan(
        game=package.info, configurations=tables, bots={}, games=10, checks="full", max_steps=200
    )
    fault = asyncio.run(simulate_confined(package, plan)).fault
    assert (fault.kind, fault.place) == (kind, marked_place(folder))
    assert told in saved_failure(fault, folder)


@pytest.mark.parametrize(
    ("bot", "kind"), [("'9'", "Legal move refused"), ("None", "Stuck"), ("1 / 0", "Crash")]
)
def test_a_faulty_bot_is_named(game_with, bot, kind):
    folder = game_with(f"def bot_move(view, legal_moves, level, rng): return {bot}")
    with pytest.raises(AssertionError, match=f"^{kind} at logic.py"):
        simulate(folder, bots=True)


@pytest.mark.parametrize("checks", ["full", "basic"])
def test_the_replay_is_shrunk_and_fails_again(game_with, cavoke_home, checks):
    folder = game_with(CRASH_ON_A_RARE_MOVE.replace("state.count >= 9", "state.count == 12"))
    with pytest.raises(AssertionError) as failure:
        simulate(folder, checks=checks, games=30)
    [file] = (cavoke_home / "data" / "scenarios" / "made").iterdir()
    assert shell_words("cavoke", "dev", str(folder), "--scenario", str(file)) in str(failure.value)
    assert f"dev {folder}" not in str(failure.value)
    scenario = load_scenario(file)
    assert scenario.note.startswith("Crash at logic.py")
    info = read_package(folder).info
    game = OfflineGame(InProcessLogic(folder), info, scenario.seats, scenario.seed)
    again = asyncio.run(game.replay(scenario))
    assert len(again.played) == len(scenario.steps)
    assert "trump" in again.stopped_by.detail


def test_steps_that_do_not_matter_are_left_out(game_with, saved_steps):
    folder = game_with("""
        def legal_moves(state, seat): return [*"0" * 30, "1"] if seat == turn(state) else []
        def view(state, seat): return 1 / (2 - state.count)
    """)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        simulate(folder, checks="basic")
    moves = [step["move"] for step in saved_steps()]
    assert moves.count("1") == 2 and len(moves) <= 4


def test_a_fault_with_too_few_players_points_at_the_config(game_with):
    folder = game_with("def view(state, seat): return state.order[1]", min_players=0)
    with pytest.raises(AssertionError, match='set "min_players"'):
        simulate(folder)
