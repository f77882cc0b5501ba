"""Has a game window's process draw a game once, with no display."""

import asyncio
import base64
import json
import queue
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from launcher.authoring.frames import Showing, pretend_session
from launcher.authoring.offline import OfflineGame, Replayed
from launcher.authoring.scenario import ScenarioError
from launcher.authoring.tables import fitted, new_scenario
from launcher.authoring.translating import language_problem
from launcher.packages.clients import unpack_client
from launcher.packages.dependencies import read_source
from launcher.packages.errors import PackageError
from launcher.packages.languages import translation_in
from launcher.packages.reader import read_package
from launcher.packages.settings import settings_problem
from launcher.protocol.base import Settings
from launcher.protocol.games import GameInfo
from launcher.protocol.preferences import default_preferences
from launcher.protocol.scenario import Scenario
from launcher.protocol.scene import Scene
from launcher.protocol.sessions import GameState, Result, Update
from launcher.protocol.table import SPECTATOR, GameFrame
from launcher.protocol.translation import Translation
from launcher.protocol.window import FromWindow, Open, Picture, Show
from launcher.rules.loading import open_logic
from launcher.system.display import NO_DISPLAY
from launcher.windowing.process import WindowProcess

_ONE_PIXEL_EACH = {"QT_SCALE_FACTOR": "1", "QT_SCREEN_SCALE_FACTORS": "1", "QT_FONT_DPI": "96"}
_MAX_PICTURE_BYTES = 2**27
_MAX_SECONDS = 120
_EXAMPLE = '{"state": "X   O    ", "is_terminal": false}'


class SnapshotError(Exception):
    """Its text is fit for the user."""


class BadOption(SnapshotError):
    """The fault is in what was asked for, and not in the game."""


@dataclass(frozen=True)
class Replay:
    """The position to run the rules to."""

    # With None, the start of a game with the usual players and settings.
    scenario: Scenario | None
    # With None, the last.
    step: int | None
    native: bool = False


def take_snapshot(
    path: Path,
    shown: str | Replay | None,
    seat: int,
    size: list[int],
    dark: bool,
    preferences: Settings | None = None,
    language: str = "",
    touch: bool = False,
) -> tuple[bytes, list[str]]:
    """The PNG, and the errors that the game ran into after it had loaded."""
    with tempfile.TemporaryDirectory(
        prefix="cavoke-snapshot-", ignore_cleanup_errors=True
    ) as folder:
        try:
            bundle = unpack_client(path, Path(folder))
        except PackageError as error:
            raise SnapshotError(str(error)) from None
        words = _translation(bundle, language)
        frame: GameFrame | None
        if isinstance(shown, Replay):
            frame = _replayed_frame(path, shown, seat, preferences, words)
        else:
            frame = _frame(_game_at(path), shown, seat, preferences)
        state = Show(dark=dark, reduced_motion=True, touch=touch, game=frame, texts=words.texts)
        picture = _draw(Open(str(bundle), size), state)
    if not picture.png_base64:
        raise SnapshotError("\n".join(["The game did not load.", *picture.problems]))
    try:
        return base64.b64decode(picture.png_base64), picture.problems
    except ValueError:
        raise SnapshotError("The game sent something that is not a picture.") from None


def _replayed_frame(
    path: Path, replay: Replay, seat: int, preferences: Settings | None, words: Translation
) -> GameFrame:
    try:
        package = read_source(path)
        info = package.info
        scenario = fitted(info, replay.scenario or new_scenario(info, "0", None, None))
    except PackageError as error:
        raise SnapshotError(str(error)) from None
    except ScenarioError as error:
        raise BadOption(str(error)) from None
    if (replay.step or 0) > len(scenario.steps):
        raise BadOption(f"--step must be from 0 to {len(scenario.steps)}, the scenario's last.")
    if seat not in (*scenario.seats, SPECTATOR):
        raise BadOption(f"--seat must be one of {scenario.seats}, or -1.")
    scenario = scenario.model_copy(update={"steps": scenario.steps[: replay.step]})

    async def run() -> Replayed:
        logic = open_logic(package, native=replay.native)
        try:
            return await OfflineGame(logic, info, scenario.seats, scenario.seed).replay(scenario)
        finally:
            await logic.close()

    replayed = asyncio.run(run())
    if (cause := replayed.stopped_by) is not None:
        number = len(replayed.played)
        what = f"Step {number} ({scenario.steps[number - 1].words})" if number else "The start"
        raise SnapshotError(f"{what} failed: {cause}\n{getattr(cause, 'detail', '')}".strip())
    chosen = _checked(info, preferences)
    last, seats, settings = replayed.played[-1], scenario.seats, scenario.settings
    showing = Showing(last, info, seats, settings, preferences=chosen, translation=words)
    if (frame := showing.frames()[seat]) is None:
        raise BadOption("These rules give no public view, so a spectator sees nothing.")
    return frame


def _translation(bundle: Path, language: str) -> Translation:
    if language and (problem := language_problem(bundle, language)):
        raise BadOption(problem)
    return translation_in(bundle, [language] if language else [])


def _checked(game: GameInfo, preferences: Settings | None) -> Settings:
    chosen = default_preferences(game.preferences_schema) | (preferences or {})
    if preferences and (problem := settings_problem(game.preferences_schema, chosen)):
        raise BadOption(f"The game's schema refuses these preferences. {problem}.")
    return chosen


def _game_at(path: Path) -> GameInfo:
    try:
        return read_package(path).info
    except PackageError:
        # A bare client says nothing of its seats or settings.
        return GameInfo(id="", display_name="", players_num=2)


def _read_body(text: str) -> tuple[GameState, dict[str, Any]]:
    try:
        body = json.loads(text.removeprefix("\ufeff"))
        if isinstance(body, dict) and isinstance(body.get("state"), dict | list):
            body["state"] = json.dumps(body["state"])
        return GameState.model_validate(body), {"is_terminal": False, **body}
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        cause = f"{where}: {problem['msg']}" if where else "It is not an object"
        raise BadOption(f"--update must look like {_EXAMPLE}. {cause}.") from None
    except (ValueError, RecursionError) as error:
        raise BadOption(f"--update is not valid JSON: {error}") from None


def _frame(
    game: GameInfo, text: str | None, seat: int, preferences: Settings | None
) -> GameFrame | None:
    if game.id and seat >= game.players_num:
        raise BadOption(f"--seat must be below {game.players_num}, this game's seat count.")
    state, body = (GameState(state=""), None) if text is None else _read_body(text)
    seats = range(max(game.usual_players, seat + 1))
    session = pretend_session(game, seats, game.default_settings)
    result = Result(winners=[n for n in seats if str(n) in (state.winners or ())])
    update = Update(
        session_id="",
        version=0,
        public_view=state.state,
        result=result if state.is_terminal else None,
    )
    frame = Scene(session, update, seat).frame(True, None, _checked(game, preferences))
    return frame and replace(frame, body=json.dumps(body) if body else "")


def _draw(order: Open, state: Show) -> Picture:
    outcome: queue.SimpleQueue[Picture | str] = queue.SimpleQueue()

    def keep_picture(message: FromWindow) -> None:
        if isinstance(message, Picture):
            outcome.put(message)

    process = WindowProcess({**NO_DISPLAY, **_ONE_PIXEL_EACH}, _MAX_PICTURE_BYTES)
    process.listen(keep_picture, outcome.put)
    process.send(order)
    process.send(state)
    try:
        answer = outcome.get(timeout=_MAX_SECONDS)
    except queue.Empty:
        raise SnapshotError("The game took too long to draw.") from None
    finally:
        process.stop()
    if isinstance(answer, str):
        ending = answer or "The game closed its window before it was drawn."
        raise SnapshotError(f"{ending}\n{process.last_output}".strip())
    return answer
