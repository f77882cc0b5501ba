"""Has a game window's process draw a game once, with no display."""

import base64
import json
import queue
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from launcher.authoring.frames import pretend_session
from launcher.packages.clients import unpack_client
from launcher.packages.errors import PackageError
from launcher.packages.reader import read_package
from launcher.protocol.games import GameInfo
from launcher.protocol.scene import Scene
from launcher.protocol.sessions import GameState, Result, Update
from launcher.protocol.window import FromWindow, GameFrame, Open, Picture, Show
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


def take_snapshot(
    path: Path, update: str | None, seat: int, size: list[int], dark: bool
) -> tuple[bytes, list[str]]:
    """The PNG, and the errors that the game ran into after it had loaded."""
    with tempfile.TemporaryDirectory(
        prefix="cavoke-snapshot-", ignore_cleanup_errors=True
    ) as folder:
        try:
            bundle = unpack_client(path, Path(folder))
        except PackageError as error:
            raise SnapshotError(str(error)) from None
        frame = _frame(_game_at(path), update, seat)
        picture = _draw(Open(str(bundle), size), Show(dark=dark, reduced_motion=True, game=frame))
    if not picture.png_base64:
        raise SnapshotError("\n".join(["The game did not load.", *picture.problems]))
    try:
        return base64.b64decode(picture.png_base64), picture.problems
    except ValueError:
        raise SnapshotError("The game sent something that is not a picture.") from None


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


def _frame(game: GameInfo, text: str | None, seat: int) -> GameFrame | None:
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
    frame = Scene(session, update, seat).frame(may_move=True)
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
