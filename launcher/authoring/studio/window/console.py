"""The console's lines: the studio's own, and all that Qt and the game's QML print."""

import contextlib
import os
import re
import time
from collections import deque
from pathlib import Path

from PySide6.QtCore import (
    QMessageLogContext,
    QObject,
    Qt,
    QTimer,
    QtMsgType,
    QUrl,
    Signal,
    Slot,
    qInstallMessageHandler,
)

from launcher.game_window.guarded_engine import REFUSED_FOLDER
from launcher.protocol.studio import LogLine
from launcher.windowing.view_model import Entry, Rows, ViewModel

_MOST_LINES = 600
_LONGEST_LINE = 4000
# Every seat says the same, at about the same time.
_RECENT_LINES = 8
_RECENT_SECONDS = 3
# Qt says this now and then when a Timer stops with nothing else animating. No game is to blame.
_QTS_OWN = "QUnifiedTimer::stopAnimationDriver: driver is not running"
_ERROR = re.compile(
    r"\b\w*Error\b|Syntax error|is not a type|not installed|[Ee]xpected token|non-existent property"
)


class Console(ViewModel):
    _woken = Signal()

    def __init__(self, parent: QObject, clients: Path) -> None:
        super().__init__(parent, lines=Rows(), latest="", troubles=0, total=0)
        folder = QUrl.fromLocalFile(clients)
        spellings = (folder.toString(), bytes(folder.toEncoded().data()).decode())
        self._copy_url = re.compile(f"({'|'.join(map(re.escape, spellings))})/\\d+/")
        self._incoming: deque[LogLine] = deque(maxlen=_MOST_LINES)
        self._lines: list[Entry] = []
        self._sources: list[str] = []
        self._flush_soon = QTimer(self, singleShot=True, interval=80)
        self._flush_soon.timeout.connect(self._flush)
        self._woken.connect(self._wake, Qt.ConnectionType.QueuedConnection)
        qInstallMessageHandler(self._on_message)

    def add(self, line: LogLine) -> None:
        """From any thread."""
        self._incoming.append(line)
        if len(self._incoming) == 1:
            self._woken.emit()

    @Slot(list)
    def showOnly(self, sources: list[str]) -> None:
        self._sources = sources
        self._flush()

    @Slot()
    def clear(self) -> None:
        self._lines = []
        self._flush()

    @Slot(result=str)
    def asText(self) -> str:
        return "\n".join(line["text"] for line in self._chosen())

    @Slot()
    def _wake(self) -> None:
        if not self._flush_soon.isActive():
            self._flush_soon.start()

    def _on_message(self, kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        if text == _QTS_OWN:
            return
        is_plain = kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
        if not is_plain:
            # So that the studio can quote a crashed window's last words.
            with contextlib.suppress(OSError):
                os.write(2, f"{text}\n".encode(errors="replace"))
        if context.file and self._copy_url.match(context.file) and context.file not in text:
            text = f"{context.file}:{context.line}: {text}"
        text = self._copy_url.sub("", text).replace(REFUSED_FOLDER, "(outside the game) ")
        tone = "plain" if is_plain else "error" if _ERROR.search(text) else "warning"
        self.add(LogLine("game", text[:_LONGEST_LINE].rstrip(), tone))

    def _flush(self) -> None:
        while self._incoming:
            self._append(self._incoming.popleft())
        if len(self._lines) > _MOST_LINES:
            # In one go, since each trim redraws every line.
            del self._lines[: -_MOST_LINES * 2 // 3]
        self.show(
            lines=self._chosen(),
            latest=self._lines[-1]["text"].partition("\n")[0] if self._lines else "",
            troubles=sum(line["tone"] != "plain" for line in self._lines),
            total=len(self._lines),
        )

    def _append(self, line: LogLine) -> None:
        now = time.time()
        recent = _RECENT_LINES if line.source == "game" else 1
        for place in range(len(self._lines))[-recent:]:
            earlier = self._lines[place]
            is_same = (earlier["source"], earlier["text"]) == (line.source, line.text)
            if is_same and now - earlier["at"] < _RECENT_SECONDS:
                self._lines[place] = earlier | {"times": earlier["times"] + 1, "at": now}
                return
        said = {"source": line.source, "text": line.text, "tone": line.tone}
        self._lines.append(said | {"times": 1, "at": now, "clock": time.strftime("%H:%M:%S")})

    def _chosen(self) -> list[Entry]:
        return [
            line for line in self._lines if not self._sources or line["source"] in self._sources
        ]
