"""The studio's own side with real rules, and a record of what it sends in place of a window."""

import asyncio
import contextlib
import json
import shutil
import sys
import threading
import time

import pytest

from launcher.authoring.scenario import save_scenario
from launcher.authoring.studio import link
from launcher.authoring.studio.options import Options
from launcher.authoring.studio.studio import Studio
from launcher.protocol import studio
from launcher.protocol import window as messages
from launcher.protocol.scenario import Scenario, ScenarioStep
from launcher.protocol.table import SPECTATOR
from tests.fixtures.declaring import declaring_files
from tests.support.made_games import write_files
from tests.support.running_studio import COUNTER
from tests.support.sample_games import build_original_style_game, serve_original_style_logic


class Window:
    last_output = ""
    loaded = None

    def __init__(self):
        self.panels, self.seats, self.lines, self.refusals = {}, None, [], []

    def listen(self, on_message, on_end):
        self.ask, self.end = on_message, on_end

    def send(self, message):
        match message:
            case studio.ShowPanels(values):
                self.panels |= values
            case studio.ShowSeats():
                self.seats = message.seats
                if message.load_number != self.loaded:
                    self.loaded = message.load_number
                    self.ask(studio.Loaded(self.loaded, every_seat=True))
            case studio.LogLine():
                self.lines.append(message.text)
            case studio.Refuse(_, reason):
                self.refusals.append(reason)

    def stop(self):
        pass

    def view(self, seat=0):
        return json.loads(self.seats[seat].frame.state)

    async def until(self, condition):
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(30):
                while not condition():
                    await asyncio.sleep(0.01)
        assert condition(), self.lines

    async def shows(self, **values):
        await self.until(lambda: values.items() <= self.panels.items())

    async def says(self, part):
        await self.until(lambda: any(part in line for line in self.lines))


@pytest.fixture
def drive(tmp_path, monkeypatch):
    def drive(script, path=COUNTER, **options):
        async def run():
            (scratch := tmp_path / "scratch").mkdir()
            running = asyncio.create_task(Studio(Options(path, **options), scratch).run())
            try:
                await window.until(
                    lambda: window.panels.get("problem", {}).get("title") or window.seats
                )
                await script(window)
            finally:
                window.end("")
                await running

        window = Window()
        monkeypatch.setattr(link, "WatchedProcess", lambda *_: window)
        asyncio.run(run())

    return drive


@pytest.mark.parametrize("kind", ["executable", "service"])
def test_stepping_back_never_runs_logic_that_has_its_own_dice(kind, drive, tmp_path):
    async def script(window):
        views = [window.view()]
        for seat in (0, 1):
            window.ask(messages.PlayMove("2", seat))
            await window.shows(step=seat + 1)
            views.append(window.view())
        assert len({view["luck"] for view in views}) == 3
        for step in (0, 2, 1):
            window.ask(messages.Seek(step))
            await window.shows(step=step)
            assert window.view() == views[step]
        assert window.seats[-1].frame is None
        if kind == "executable":
            await window.says("about to move in")

    with contextlib.ExitStack() as stack:
        where = (
            ("EXTERNAL", stack.enter_context(serve_original_style_logic()))
            if kind == "service"
            else ()
        )
        drive(script, build_original_style_game(tmp_path / "race", *where), native=True)


def test_wishes_out_of_bounds_change_nothing_and_reach_no_file(drive, tmp_path):
    outside = tmp_path / "outside.json"
    save_scenario(Scenario(game_id="counter", seed="outside", seats=[0, 1]), outside)

    async def script(window):
        for wish in (
            studio.LoadScenario(str(outside.with_suffix(""))),
            studio.SaveScenario("mine"),
            studio.SaveScenario("MINE"),
            studio.SaveScenario(".."),
            studio.NewGame(None, 99, None),
            studio.TypeUpdate("{}"),
            studio.Leave(7),
            studio.Inspect(7, False),
            studio.SwitchBranch(7),
            messages.Seek(-5),
            messages.PlaySound(str(outside)),
            messages.PlayMove("1", 7),
            messages.PlayMove("1", SPECTATOR),
            messages.PlayMove("1" * 20_000, 0),
        ):
            window.ask(wish)
        await window.until(lambda: len(window.refusals) == 2)
        await window.shows(
            scenarios=["mine", "MINE-2", "scenario"], seed="5", lastStep=0, players=2
        )
        for part in ("There is no scenario named", "2 to 10 players, not 99", "not a small WAV"):
            await window.says(part)

    drive(script, seed="5")


def test_latency_holds_back_moves_and_views_in_order(drive):
    async def script(window):
        # The loop's clock is put forward by hand.
        loop, ahead = asyncio.get_running_loop(), 0
        loop.time = lambda: time.monotonic() + ahead
        window.ask(studio.SetLatency(10_000))
        await window.shows(latencyMs=10_000)
        window.ask(messages.PlayMove("2", 0))
        window.ask(studio.SetLatency(0))
        window.ask(studio.SetPaused(True))
        await window.shows(paused=True, step=0)
        window.ask(messages.PlayMove("1", 1))
        await asyncio.sleep(0)
        ahead = 10
        await window.until(lambda: window.view()["count"] == 3)

    drive(script)


def test_a_failing_scenario_waits_for_the_save_that_mends_it(drive, tmp_path):
    game = shutil.copytree(COUNTER, tmp_path / "game")
    sound = (game / "logic.py").read_text()
    (game / "logic.py").write_text("def (")
    steps = [ScenarioStep(seat=0, move="1"), ScenarioStep(seat=1, move="2")]
    settings = {"goal": 9, "ticking": False}
    scenario = Scenario(game_id="counter", seed="1", seats=[0, 1], steps=steps, settings=settings)

    async def script(window):
        assert "logic.py" in window.panels["problem"]["text"]
        (game / "logic.py").write_text(sound.replace("+= int(move)", "+= 1 // (2 - int(move))"))
        await window.shows(step=1, lastStep=2)
        assert window.panels["problem"]["text"].startswith("logic.py:29: ZeroDivisionError")

        (game / "logic.py").write_text(sound + "import absent")
        await window.says("the old ones stay for now. logic.py:57: ModuleNotFoundError")
        assert window.view()["count"] == 1

        (game / "logic.py").write_text(sound)
        await window.until(lambda: window.view()["count"] == 3)
        await window.until(lambda: window.panels["problem"]["title"] == "")

        config = game / "config.json"
        config.write_text(config.read_text().replace('"ticking": false', '"ticking": true'))
        await window.until(lambda: window.panels["timer"]["what"] == "Tick")
        assert (window.panels["step"], window.panels["form"][1]["goal"]) == (2, 9)

    drive(script, game, scenario=scenario)


def test_a_bot_takes_the_seat_of_one_who_leaves_until_the_step_is_undone(drive):
    async def script(window):
        window.ask(studio.SetPace(0))
        window.ask(studio.Leave(0))
        await window.shows(step=2, headline="Ben to move")
        assert window.panels["tiles"][0]["bot"]
        window.ask(messages.Seek(0))
        await window.shows(step=0, lastStep=2)
        assert not window.panels["tiles"][0]["bot"]

    drive(script, players=3)


def test_a_folder_that_a_build_replaces_is_still_watched(drive, tmp_path):
    game = shutil.copytree(COUNTER / "client", tmp_path / "game")

    async def script(window):
        window.ask(studio.TypeUpdate('{"state": "\\ud800", "winners": ["1"], "is_terminal": true}'))
        await window.shows(headline="Ben won")
        shutil.rmtree(game)
        await window.says("There is no folder or zip")
        shutil.copytree(COUNTER / "client", game)
        await window.until(lambda: not window.panels["problem"]["title"])
        (game / "qmldir").write_text("plugin native")
        await window.says("may not load a native plugin")

    drive(script, game)


def test_a_folder_that_goes_with_no_word_from_the_watch_is_missed(drive, tmp_path):
    game = shutil.copytree(COUNTER / "client", tmp_path / "project" / "game")

    async def script(window):
        game.parent.rename(tmp_path / "renamed")
        await window.says("There is no folder or zip")

    drive(script, game)


def test_a_step_passes_over_bots_that_wait_and_stops_at_one_that_fails(drive, tmp_path):
    game = shutil.copytree(COUNTER, tmp_path / "game")
    with (game / "logic.py").open("a") as rules:
        rules.write("def turn(state): return None\n")
        rules.write("def bot_move(view, moves, level, rng): assert not view['count']\n")

    async def script(window):
        window.ask(studio.SetPlayer([0, 1], ""))
        window.ask(studio.StepTimer())
        await window.until(lambda: window.view()["count"] == 10)
        window.ask(studio.StepTimer())
        await window.says("The bot in seat 0 failed. logic.py:58: AssertionError")
        window.ask(messages.Seek(0))
        await window.shows(step=0, lastStep=1)

    drive(script, game, settings={"ticking": True})


def test_with_debug_the_rules_stop_while_the_studio_goes_on(drive, tmp_path, monkeypatch):
    files = declaring_files()
    files["logic.py"] += "def export(state, about): print('at last'); breakpoint(); return 'a', 'b'"
    stopped, continued = threading.Event(), threading.Event()
    monkeypatch.setattr(sys, "breakpointhook", lambda: stopped.set() or continued.wait(30))

    async def script(window):
        for wish in (messages.PlayMove("end", 0), studio.Export()):
            window.ask(wish)
        await window.until(stopped.is_set)
        await window.says("at last")
        window.ask(studio.SetDark(True))
        await window.shows(theme="dark", exportName="")
        continued.set()
        await window.shows(exportName="a")

    drive(script, write_files(tmp_path / "game", files), debug=True)
