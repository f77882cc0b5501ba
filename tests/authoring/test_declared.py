"""What a game declares, in Match, scenarios, simulate, check, snapshot, logic and pack."""

import asyncio
import json
import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from launcher.authoring import Match, simulate
from launcher.authoring.check import check_package
from launcher.authoring.check.config import check_config
from launcher.authoring.check.declarations import declaration_problems
from launcher.authoring.frames import Showing
from launcher.authoring.logic_service_commands import Commands
from launcher.authoring.offline import OfflineGame
from launcher.authoring.pack import rules_alone
from launcher.authoring.pack_original import pack_original
from launcher.authoring.scenario import load_scenario, save_scenario
from launcher.packages.reader import read_package
from launcher.protocol.scenario import Scenario, ScenarioStep
from launcher.protocol.table import LogEntry
from launcher.rules import IllegalMove, InvalidSettings
from launcher.rules.external.commands import CommandLogic
from launcher.rules.python.logics import InProcessLogic
from tests.authoring.problems import assert_named
from tests.fixtures.declaring import declaring_files
from tests.support.commands import cavoke
from tests.support.made_games import game_files, program_files, write_files

CLOCK = {"bank": 60, "increment": 2}
TEAMS = {"players_num": 4, "teams": [[0, 2], [1, 3]], "player_counts": [2, 4]}
ENDING = """
def legal_moves(state, seat):
    return [] if seat != turn(state) else ["1", "2"] if len(state["at"]) < 4 else ["end"]
"""


@pytest.fixture
def game_with(tmp_path):
    def game_with(rules="", **config):
        files = declaring_files(**{"clock": CLOCK} | config)
        files["logic.py"] += rules
        return write_files(tmp_path / "game", files)

    return game_with


def offline(folder, seats=(0, 1), through=lambda logic, info: (logic, info)):
    info = read_package(folder).info
    logic = InProcessLogic(folder, features=info.features)
    return OfflineGame(*through(logic, info), list(seats), "7")


def test_match_keeps_time_scores_and_the_log(game_with):
    match = Match(game_with(**TEAMS), players=4)
    match.wait(5)
    match.move(0, "2")
    match.wait(1.5)
    assert (match.now, match.state["at"], match.scores[0]) == (6.5, [5], 2)
    assert match.clocks == {0: 57, 1: 58.5, 2: 60, 3: 60}
    match.move(1, "1")
    assert match.log(1) == ["scored", "scored secret-1"] and match.log() == ["scored"] * 2
    match.take_back(1)
    assert (match.turn, match.log(1), match.clocks[1]) == ([1], ["scored"], 60)
    with pytest.raises(IllegalMove, match="no move to take back"):
        match.take_back(1)
    with pytest.raises(IllegalMove, match="only after its end"):
        match.export()
    match.move(1, "end")
    assert (match.winners, match.reason) == ([0, 2], "Counted")
    assert match.ranks == {0: 1, 1: 2, 2: 1, 3: 2}
    name, text = match.export()
    assert name == "game.txt" and "'winners': [0, 2]" in text and "0: 'Ada'" in text
    with pytest.raises(InvalidSettings, match="for 2 or 4 players"):
        Match(game_with(**TEAMS), players=3)
    with pytest.raises(InvalidSettings, match="uneven teams"):
        Match(game_with(**TEAMS), seats=[0, 2])


def test_a_flag_falls_in_a_match(game_with):
    game = game_with()
    usual, drawn, going_on = (Match(game, settings={"flag": f}) for f in ("usual", "draw", "go on"))
    usual.wait(61)
    assert usual.winners == [1] and "Ada ran out of time" in usual.export()[1]
    drawn.flag(0)
    assert (drawn.finished, drawn.winners, drawn.reason, drawn.now) == (True, [], "Flag", 60)
    going_on.wait(75)
    assert (going_on.finished, going_on.clocks[0]) == (False, 5)
    with pytest.raises(IllegalMove, match="clock is not running"):
        going_on.flag(1)
    going_on.agree_draw()
    assert going_on.reason == "Draw by agreement"


def test_a_scenario_replays_its_times_and_new_steps_exactly(game_with, tmp_path):
    game, file = offline(game_with()), tmp_path / "a.json"
    steps = [
        ScenarioStep(seat=0, move="roll"),
        ScenarioStep(seat=1, move="roll"),
        ScenarioStep(kind="takeback", seat=1),
        ScenarioStep(seat=1, move="2"),
        ScenarioStep(kind="flag", seat=0),
        ScenarioStep(kind="draw"),
    ]

    async def play():
        await game.start({"flag": "go on"})
        for step in steps:
            game.now += 1.23456
            await game.take(step)

    asyncio.run(play())
    scenario = Scenario(game_id="made", seed="7", seats=[0, 1], settings={"flag": "go on"})
    for count, version in ((2, 1), (6, 2)):
        save_scenario(scenario.model_copy(update={"steps": game.steps[:count]}), file)
        assert json.loads(file.read_text())["format"] == version
    replayed = asyncio.run(offline(game_with()).replay(load_scenario(file)))
    assert replayed.played[-1].position == game.position

    frames = Showing(replayed.played[4], game.info, [0, 1], {}).frames()
    assert frames[0].legal_moves == ["1", "2"] and frames[1].legal_moves == []
    assert frames[1].log == [LogEntry(0, "scored"), LogEntry(1, "scored secret-2")]
    assert frames[1].clocks["1"] == {"seconds": 60.77, "running": False}


def test_simulate_reports_scores_ranks_teams_and_reasons(game_with):
    game = game_with(ENDING, **TEAMS)
    two, four = simulate(game, games=4).tables
    assert (two.label, four.label, four.reasons) == ("2 players", "4 players", {"Counted": 4})
    assert four.teams == {"0+2": four.wins[0], "1+3": four.wins[1]}
    assert all(1 <= score <= 2 for score in four.scores) and four.ranks[0] == four.ranks[2]
    said = cavoke("simulate", game, "--games", 2)
    assert all(part in said for part in ("mean score", "mean rank", "0+2: ", "100% Counted"))
    assert "for 2 or 4 players, not 3" in cavoke("simulate", game, "--players", 3, exit_code=2)


@pytest.mark.parametrize("function", ["on_flag(state, seat, rng)", "export(state, about)"])
def test_simulate_tries_what_play_never_reaches(function, game_with):
    with pytest.raises(AssertionError, match=f"crashed in {function.partition('(')[0]}"):
        simulate(game_with(f"{ENDING}def {function}: return 1 / 0"), games=1)


@pytest.mark.parametrize(
    ("line", "leak"),
    [
        ("move", "which move was made"),
        ('str(after["cards"][seat])', "something that redeal changes"),
        ('move + str(after["cards"][seat])', "something that redeal changes"),
        ('{None: "bid", seat: move + str(after["cards"][seat])}', None),
    ],
)
def test_simulate_notes_a_log_that_says_more_than_the_views(line, leak, tmp_path):
    rules = f"""
def init_state(settings, seats, rng): return {{"bids": {{}}, "cards": [rng.random(), rng.random()]}}
def turn(state): return len(state["bids"])
def legal_moves(state, seat): return list("123456") if seat == turn(state) else []
def view(state, seat): return [state["bids"].get(seat), state["cards"][seat]]
def apply_move(state, seat, move, rng):
    if move not in legal_moves(state, seat): raise IllegalMove("No.")
    state["bids"][seat] = move
    return GameOver(state) if seat else state
def redeal(state, seat, rng):
    state["cards"][1 - seat] = rng.random()
    return state
def describe_move(before, seat, move, after): return {line}
"""
    files = game_files(rules, players_num=2, min_players=2, features=["describe_move"])
    notes = simulate(write_files(tmp_path, files), games=3).notes
    assert leak in " ".join(notes) if leak else notes == []


def test_check_names_each_bad_declaration_and_function(tmp_path):
    rules = """from launcher.rules import now
def scores(state): return breakpoint()
def on_flag(state, seat, rng): pass
def exprot(state, about): pass
"""
    config = {
        "teams": [[0, 7]],
        "offers": ["resign"],
        "clock": {"bank": 60},
        "dependencies": ["chess"],
        "features": ["on_flag", "export"],
        "preferences_schema": {"properties": {"a": {}, "b": {"type": "integer", "default": "x"}}},
    }
    translations = {"client/languages/es.json": '{"Take %1": "Toma"}', "client/languages/a.txt": ""}
    game = write_files(tmp_path, game_files(rules, **config) | translations)
    assert_named(
        check_package(game),
        *(
            ("config.json:1: warning", "declaration", words)
            for words in ('"teams" must', '"offers" must', '"dependencies" must', "whose turn")
        ),
        ("config.json:1: warning", "declaration", '"a" has no "default"'),
        ("config.json:1: warning", "declaration", "refuses its own defaults"),
        ("logic.py:7: warning", "feature", "now() fails"),
        ("logic.py:8: warning", "feature", "does not call scores"),
        ("logic.py:8: warning", "breakpoint", "--debug"),
        ("logic.py:10: warning", "typo", "def export(state, about)"),
        ("logic.py: warning", "feature", 'lists "export"'),
        ("client/languages/es.json: warning", "translation", "Use %1"),
        ("client/languages/a.txt: warning", "translation", "not named for a language"),
    )
    write_files(tmp_path, game_files("def on_flag(state): pass", features=["on_flag"]))
    [wrong] = [each for each in check_package(game) if each.is_error]
    assert (wrong.code, wrong.fix) == ("signature", "Write def on_flag(state, seat, rng).")


@pytest.mark.parametrize(
    ("config", "code", "words"),
    [
        ({"min_players": 3, "player_counts": [2, 3]}, "declaration", 'has 2, which is below "min'),
        ({"teams": [[0, 1, 2]]}, "declaration", "every seat in one team"),
        (TEAMS | {"player_counts": [3, 4]}, "declaration", "has 3, which cannot make equal"),
        ({"player_counts": "2"}, "declaration", '"player_counts" must be'),
        ({"clock": {"bank": "long"}}, "declaration", '"clock" must be'),
        ({"preferences_schema": []}, "declaration", '"preferences_schema" must be'),
        ({"preferences_schema": {"properties": {"a": {"type": 1}}}}, "declaration", "not valid"),
        ({"dependencies": ["chess==1.11.2"]}, "declaration", "there is no logic.py"),
        ({"libraries": []}, "typo", 'Did you mean "dependencies"?'),
        ({"preferences": {}}, "typo", 'Did you mean "preferences_schema"?'),
    ],
)
def test_check_warns_of_a_key_that_cannot_do_what_it_says(config, code, words):
    written = program_files("#!/bin/sh\n", **{"features": ["turn"]} | config)
    assert_named(config_problems(written), ("config.json:1: warning", code, words))


def test_check_guesses_a_misspelt_feature_and_part_of_a_clock():
    written = game_files(features=["on_flg"], clock={"bank": 60, "incremant": 1})["config.json"]
    _, problems = check_config({"config.json": written.encode()})
    fixes = [problem.fix for problem in problems if problem.code == "typo"]
    assert fixes == ['Did you mean "on_flag"?', 'Did you mean "increment"?']


def test_check_warns_of_roles_that_have_no_public_view():
    problems = config_problems(game_files("def roles(public): pass", features=["roles"]))
    assert_named(problems, ("config.json:1: warning", "declaration", "Define public_view"))


def config_problems(written):
    files = {name: text.encode() for name, text in written.items()}
    config, problems = check_config(files)
    return [*problems, *declaration_problems(files, config, rules_alone(files, config).info)]


def test_snapshot_runs_the_rules_to_a_step(game_with, tmp_path):
    game = game_with(preferences_schema={"properties": {"blue": {"default": 0}}})
    app = """import QtQuick
Rectangle { color: Qt.rgba(cavoke.scores[0] / 255, qsTr("0") / 255, cavoke.preferences.blue, 1) }"""
    write_files(game, {"client/app.qml": app, "client/languages/es.json": '{"0": "9"}'})
    steps = [ScenarioStep(seat=seat, move=move) for seat, move in ((0, "200"), (1, "1"), (1, "1"))]
    save_scenario(Scenario(game_id="made", seed="1", seats=[0, 1], steps=steps), tmp_path / "s")
    command = ("snapshot", game, "-o", tmp_path / "a.png", "--scenario", tmp_path / "s")
    cavoke(*command, "--step", 1, "--preferences", "{blue: 1}", "--language", "es-MX")
    assert QImage(tmp_path / "a.png").pixelColor(9, 9).getRgb() == (200, 9, 255, 255)
    assert "Step 3 (seat 1 plays '1') failed: It is not" in cavoke(*command, exit_code=1)
    assert "from 0 to 3" in cavoke(*command, "--step", 4, exit_code=2)
    assert "only en, es" in cavoke(*command, "--language", "fr", exit_code=2)


def test_served_rules_give_what_they_give_directly(game_with):
    class Channel:
        def __init__(self, routes):
            self.routes = routes

        async def send(self, command, argument):
            route = {"INIT": "init_state", "MOVE": "apply_move"}.get(command, command.lower())
            return json.dumps(await self.routes[f"/{route}"](argument.encode()))

    def served(logic, info):
        commands = Commands(logic, info)
        features = commands.config["features"]
        told = info.model_copy(update={"features": features})
        return CommandLogic(Channel(commands.routes), features), told

    async def outcomes(game, last):
        await game.start({"flag": "draw"})
        for step in (ScenarioStep(seat=0, move="2", at=4.5), last):
            await game.take(step)
        end, about = game.position.game, {"players": {"0": "Ada"}}
        text = (await game.engine.export(game.position, about))[1].partition("}")[0]
        return end.winners, end.scores, end.reason, end.views, game.played.log(), text

    folder = game_with(**TEAMS)
    for last in (ScenarioStep(seat=1, move="end"), ScenarioStep(kind="flag", seat=1)):
        direct = asyncio.run(outcomes(offline(folder, range(4)), last))
        assert asyncio.run(outcomes(offline(folder, range(4), served), last)) == direct


def test_the_original_is_told_what_it_can_be(game_with, tmp_path):
    out = tmp_path / "out"
    messages = " ".join(each.message for each in pack_original(game_with(**TEAMS), out))
    for lack in ("clocks", "offers", "scores", "log", "export", "teams", "time"):
        assert f"no {lack}" in messages

    def ask(command, **argument):
        given = f"{command} {json.dumps(argument)}".encode()
        return json.loads(
            subprocess.check_output([sys.executable, "-IS", out / "logic"], input=given)
        )

    assert not ask("VALIDATE", settings={}, occupied_positions=[0, 1, 2])["success"]
    game = ask("INIT", settings={"flag": ""}, occupied_positions=[0, 1, 2, 3])
    for seat, move in enumerate(["1", "2", "end"]):
        game = ask("MOVE", player_id=seat, move=move, global_state=game["global_state"])
    assert game["winners"] == [1, 3]


def test_simulate_prints_and_stops_only_with_debug(game_with):
    stop = """
def export(state, about):
    print("hello"); secret = 6 * 7
    breakpoint()
    return "", ""
"""
    game = game_with(ENDING + stop)
    said = cavoke("simulate", game, "--games", 1, exit_code=1)
    assert "add --debug" in said
    command = [sys.executable, "-m", "launcher", "simulate", game, "--debug"]
    done = subprocess.run(command, input="p secret\nq\n", capture_output=True, encoding="utf-8")
    assert "hello" in done.stdout and "(Pdb) 42" in done.stdout
    assert os.path.normcase(game) in done.stdout
    assert (done.returncode, done.stderr) == (1, "Stopped in the debugger.\n")


def test_translate_collects_the_texts_and_keeps_what_is_there(tmp_path):
    rules = """
def apply_move(state, seat, move, rng):
    if move: raise IllegalMove(f"Only {state} of {seat} left." if seat else "No.")
    return GameOver(state, reason="Done")
"""
    files = game_files(rules, default_settings={"board_size": 3}) | {
        "client/app.qml": "Text { text: qsTr('Take \\\"%1\\\"') // qsTr('Gone')\n}",
        "client/languages/es.json": '{"No.": "Non.", "Old": "Viejo"}',
    }
    game = write_files(tmp_path, files)
    assert "5 added, 5 still" in cavoke("translate", game, "es")
    new = ["Made", "Board size", 'Take "%1"', "Only %1 of %2 left.", "Done"]
    written = json.loads((game / "client/languages/es.json").read_text())
    assert written == {"No.": "Non.", "Old": "Viejo"} | dict.fromkeys(new, "")
    assert "not a language's code" in cavoke("translate", game, "../x", exit_code=1)


def test_translate_follows_names_to_the_lists_of_any_module(tmp_path):
    rules = """
import words
from words import REFUSALS
UNUSED = ["Never shown"]
def apply_move(state, seat, move, rng):
    if move: raise IllegalMove(REFUSALS.get("key", "No."))
    return GameOver(state, reason=words.ENDINGS[state])
def colour(state): return words.COLOURS[state] if state else colour(1)
def describe_move(before, seat, move, after): return f"chose {colour(after)}"
"""
    words = """
REFUSALS = {"key": "Too many."}
ENDINGS: tuple[str, ...] = ("Won", "Drawn")
COLOURS = "red blue".split()
"""
    game = write_files(tmp_path, game_files(rules) | {"words.py": words})
    cavoke("translate", game, "es")
    written = json.loads((game / "client/languages/es.json").read_text())
    assert set(written) == {"Made", "Too many.", "No.", "Won", "Drawn", "chose %1", "red", "blue"}
