"""The studio's window: hands the studio's values to its QML, and the author's requests back."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QGuiApplication

from launcher.authoring.phone_sizes import PHONE_SIZES
from launcher.authoring.studio.window.console import Console
from launcher.authoring.studio.window.seat_copies import SeatCopies
from launcher.game_window.guarded_engine import load_screen
from launcher.protocol import studio
from launcher.protocol import window as messages
from launcher.protocol.games import GameInfo
from launcher.protocol.lines import Message
from launcher.protocol.translation import Translation
from launcher.windowing.settings_form import SettingsForm
from launcher.windowing.view_model import Entry, Rows, ViewModel

_NO_TILE = {"seat": 0, "name": "", "role": "", "level": "", "blank": ""}
_NO_TILE |= {"team": "", "score": "", "rank": 0}
_NO_TILE |= dict.fromkeys(("bot", "toMove", "won", "left"), False)


def _first_values() -> dict[str, Any]:
    texts = "title path status headline seed note scenarioFolder inspectedText inspectedBlank"
    numbers = "tileCount players branch step lastStep lastGoodStep"
    return {
        **dict.fromkeys([*texts.split(), "exportName", "exportText"], ""),
        **dict.fromkeys([*numbers.split(), "paceMs", "latencyMs"], 0),
        **dict.fromkeys(("dark", "reducedMotion", "bare", "paused", "onlyChanges"), False),
        **{name: [] for name in ("seats", "branches", "botLevels", "legalMoves", "scenarios")},
        **dict.fromkeys(("finished", "hasLog", "hasExport", "hasPreferences"), False),
        **{name: [] for name in ("playerCounts", "offers")},
        **{name: Rows() for name in ("tiles", "steps", "inspected", "moveLog")},
        "clocks": {},
        "phoneSizes": [list(size) for size in PHONE_SIZES],
        "subject": studio.WHOLE_STATE,
        "timer": {"what": "", "seconds": 0, "running": False},
        "notice": {"number": 0, "text": ""},
        "problem": {"title": "", "text": "", "detail": "", "step": 0},
    }


class StudioWindow(ViewModel):
    received = Signal(object)

    def __init__(self, clients: Path, send: Callable[[Message], None]) -> None:
        application = QCoreApplication.instance()
        assert application
        super().__init__(application, **_first_values())
        self._send = send
        self._console = Console(self, clients)
        self._form = SettingsForm(self)
        self._form.edited.connect(lambda: send(studio.NewGame(None, None, self._form.settings)))
        self._preferences = chosen = SettingsForm(self)
        chosen.edited.connect(lambda: send(studio.SetPreferences(chosen.settings)))
        self._copies = SeatCopies(clients, send)
        self._copies.quitAsked.connect(self._note_quit)
        self._system_is_dark = _system_is_dark()
        self._engine = self._copies.guards.create_engine(self)
        self._steps: list[Entry] = []
        self._pending: dict[str, Any] = {}
        self._show_soon = QTimer(self, singleShot=True, interval=0)
        self._show_soon.timeout.connect(self._show_pending)
        self.received.connect(self._handle, Qt.ConnectionType.QueuedConnection)

    @Slot(str)
    def send(self, request: str) -> None:
        self._send(studio.decode_request(request.encode(errors="replace")))

    @Slot(str)
    def copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)

    @Slot()
    def close(self) -> None:
        QCoreApplication.exit()

    def _handle(self, message: studio.ToStudioWindow) -> None:
        match message:
            case studio.ShowPanels(values):
                self._pending |= values
                self._show_soon.start()
            case studio.ShowSteps(kept, added):
                self._steps = self._pending["steps"] = self._steps[:kept] + added
                self._show_soon.start()
            case studio.ShowSeats():
                # A seat needs its tile before its game.
                if "tiles" in self._pending:
                    self._show_pending()
                self._copies.show(message)
            case studio.LogLine():
                self._console.add(message)
            case studio.Refuse(seat, reason):
                self._copies.refuse(seat, reason)
            case messages.Ping():
                self._send(messages.Pong())

    def _show_pending(self) -> None:
        values, self._pending = self._pending, {}
        if theme := values.pop("theme", ""):
            values["dark"] = self._system_is_dark if theme == "system" else theme == "dark"
        if form := values.pop("form", None):
            self._form.words = Translation(form[2])
            self._form.load(GameInfo.model_validate(form[0]), form[1])
        if preferences := values.pop("preferences", None):
            self._preferences.words = Translation(preferences[2])
            self._preferences.load_preferences(*preferences[:2])
        if tiles := values.get("tiles"):
            # Tiles are hidden rather than removed, since a game's items go only later.
            spare = [_NO_TILE] * (self.shown["tiles"].count - len(tiles))
            values |= {"tiles": tiles + spare, "seats": tiles, "tileCount": len(tiles)}
        self.show(**values)
        if values.keys() & {"dark", "reducedMotion"}:
            self._copies.set_look(self.shown["dark"], self.shown["reducedMotion"])
        if not self._engine.rootObjects():
            parts = {"copies": self._copies, "log": self._console, "form": self._form}
            load_screen(
                self._engine,
                "studio/StudioWindow.qml",
                model=self,
                preferences=self._preferences,
                **parts,
            )

    def _note_quit(self) -> None:
        text = "The game called Qt.quit(), which would close a player's window."
        self._console.add(studio.LogLine("game", text, "warning"))


def _system_is_dark() -> bool:
    hints = QGuiApplication.styleHints()
    for_games = hints.colorScheme()
    hints.unsetColorScheme()
    is_dark = hints.colorScheme() == Qt.ColorScheme.Dark
    hints.setColorScheme(for_games)
    return is_dark
