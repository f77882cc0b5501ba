import json
import subprocess
import sys

import pytest

from launcher.authoring import simulate
from launcher.authoring.simulation.plan import CannotSimulate
from tests.support.made_games import game_files, write_files, write_zip
from tests.support.sample_games import SECRETS_GAME, serve_posts


def moments_of(folder, **options):
    moments = []
    simulate(folder, on_step=moments.append, **options)
    return moments


def test_every_player_count_and_preset_is_played(game_with):
    presets = [{"name": "Long", "settings": {"goal": 30}}]
    report = simulate(game_with(presets=presets), games=3)
    labels = ["2 players", "3 players", "2 players, Long", "3 players, Long"]
    assert [(table.label, sum(table.wins)) for table in report.tables] == [(n, 3) for n in labels]
    assert report.audited == sum(table.steps + table.games for table in report.tables)
    assert (report.games, report.notes, report.unchecked) == (12, [], [])


def test_a_seed_gives_the_same_games_however_deep_the_checks(game_with):
    folder = game_with()

    def games(**options):
        return [(m.move, m.views) for m in moments_of(folder, games=3, **options)]

    assert games(seed=1) == games(seed=1, checks="basic") != games(seed=2)


def test_on_step_sees_every_position(game_with):
    first, *_, last = moments = moments_of(game_with(), games=1, seats=[0, 2])
    assert (first.state.count, first.seat, first.move, first.seats) == (0, None, None, [0, 2])
    assert last.state.count == sum(int(moment.move) for moment in moments[1:])
    assert last.finished and last.winners == [last.seat]
    assert json.loads(last.views[2])["hand"] == last.state.hands[2]


def test_a_failed_check_of_ones_own_gets_a_replay(game_with, saved_steps):
    def check(moment):
        assert moment.state.count < 7, "too high"

    with pytest.raises(AssertionError, match=r"^Your check failed\n.*too high") as failure:
        simulate(game_with(), on_step=check)
    assert str(failure.value.__cause__).startswith("too high")
    assert 7 <= sum(int(step["move"]) for step in saved_steps()) <= 9


def test_it_says_what_it_could_not_check(game_with):
    report = simulate(SECRETS_GAME, games=1)
    assert "no copy of secrets" in report.unchecked[0] and "redeal(" in report.unchecked[0]
    assert "plays at random, since a search could peek at secrets" in report.notes[0]
    idle = simulate(game_with("def redeal(state, seat, rng): return state"), games=1)
    assert "redeal never changed" in idle.unchecked[0]
    assert "set to basic" in simulate(game_with(), games=1, checks="basic").unchecked[0]


def test_rules_that_never_look_at_the_seat_are_pointed_out(game_with):
    report = simulate(game_with("def legal_moves(state, seat): return ['3']"), games=1)
    assert "check the seat?" in report.notes[0]


def test_a_refused_table_is_skipped_and_told(game_with):
    folder = game_with("""
        def validate_settings(settings, seats):
            if seats != [0, 1]: raise InvalidSettings("Sit together.")
    """)
    report = simulate(folder)
    assert (report.games, report.notes) == (10, ["The rules refuse 3 players: Sit together."])
    with pytest.raises(CannotSimulate, match="Sit together"):
        simulate(folder, players=3)


def test_the_games_bot_finishes_what_random_players_cannot(game_with):
    folder = game_with("""
        def legal_moves(state, seat):
            return ["1", "-9"] if seat == turn(state) else []
        def bot_move(view, legal_moves, level, rng): return legal_moves[0]
    """)
    report = simulate(folder, games=1, players=2, checks="basic")
    assert report.tables[0].longest > 500
    assert "bot finished the games" in report.notes[0]


def test_a_zip_with_only_a_bot_is_played(tmp_path):
    rules = """
        def apply_move(state, seat, move, rng): return GameOver(state, [seat])
        def bot_move(view, legal_moves, level, rng): return "win"
    """
    report = simulate(write_zip(tmp_path / "game.zip", game_files(rules)), games=2, players=3)
    assert sum(report.tables[0].wins) == 2
    assert "Define legal_moves" in report.unchecked[0]


@pytest.mark.parametrize("checks_turns", [True, False])
def test_a_service_is_simulated(tmp_path, checks_turns):
    def answer(request, body):
        asked = json.loads(body)
        count = int(asked.get("global_state", 0))
        is_on_turn = asked.get("player_id") == count % 2
        if request.path == "/apply_move" and (is_on_turn or not checks_turns):
            count += 1
        reply = {"success": True, "moves": ["go"] * is_on_turn, "winners": [0]}
        reply |= {"is_terminal": count == 3, "global_state": str(count)}
        return 200, json.dumps(reply).encode()

    with serve_posts(answer) as url:
        files = game_files(app_type="EXTERNAL", url=url, features=["legal_moves"], players_num=2)
        del files["logic.py"]
        folder = write_files(tmp_path, files)
        if checks_turns:
            report = simulate(folder, games=2, players=2)
            assert report.tables[0].wins == [2, 0]
            assert "need rules written in Python" in report.unchecked[0]
        else:
            with pytest.raises(AssertionError, match=r"^Move accepted out of turn\n"):
                simulate(folder, players=2)


def test_importing_the_package_loads_no_simulator():
    code = "import sys, launcher.authoring; sys.exit('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
