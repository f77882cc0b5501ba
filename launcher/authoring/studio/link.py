"""The studio's end of the pipe: starts the window, and sends it only what is new."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Callable
from pathlib import Path

from launcher.authoring.studio.panels import Values
from launcher.protocol import studio
from launcher.protocol.window import Open
from launcher.system.rate_limit import RateLimit
from launcher.windowing.process import WatchedProcess

_KEPT_LINES = 300
_LONGEST_LINE = 4000


class WindowLink:
    def __init__(
        self,
        clients: Path,
        on_request: Callable[[studio.Request], None],
        on_end: Callable[[str], None],
    ) -> None:
        self.process: WatchedProcess[studio.Request] | None = None
        # How long a move takes to reach the rules, and a view to reach its seat.
        self.latency_seconds = 0.0
        self._clients = clients
        self._on_request = on_request
        self._on_end = on_end
        self._loop = asyncio.get_running_loop()
        self._lines: deque[studio.LogLine] = deque(maxlen=_KEPT_LINES)
        self._delayed: deque[Callable[[], None]] = deque()
        self._printing = RateLimit(per_second=100, burst=500)
        self._is_dropping = False
        self._printed = b""
        self._values: Values = {}
        self._steps: list[Values] = []
        self._seats: studio.ShowSeats | None = None

    def open(self) -> None:
        """Start a window, which is given the console so far."""
        self._values, self._steps, self._seats = {}, [], None
        self.process = WatchedProcess("studio", studio.decode_request)
        self.process.listen(
            lambda request: self._soon(lambda: self._on_request(request)),
            lambda problem: self._soon(lambda: self._on_end(problem)),
        )
        self.process.send(Open(str(self._clients)))
        for line in self._lines:
            self.process.send(line)

    def close(self) -> None:
        if self.process:
            self.process.stop()

    def show_panels(self, values: Values) -> None:
        changed = {name: value for name, value in values.items() if self._values.get(name) != value}
        self._values |= changed
        if changed:
            self._send(studio.ShowPanels(changed))

    def show_steps(self, rows: list[Values]) -> None:
        if rows != self._steps:
            same = [old == new for old, new in zip(self._steps, rows, strict=False)]
            kept, self._steps = [*same, False].index(False), rows
            self._send(studio.ShowSteps(kept, rows[kept:]))

    def show_seats(self, seats: studio.ShowSeats) -> None:
        before, self._seats = self._seats, seats
        if before is None or before.load_number != seats.load_number:
            self._send(seats)
        elif seats != before:
            self.after_latency(lambda: self._send_if_current(seats))

    def refuse(self, seat: int, reason: str) -> None:
        self.after_latency(lambda: self._send(studio.Refuse(seat, reason)))

    def after_latency(self, action: Callable[[], None]) -> None:
        """Nothing overtakes, even when the latency has just been lowered."""
        if not (self.latency_seconds or self._delayed):
            action()
            return
        self._delayed.append(action)
        self._loop.call_later(self.latency_seconds, lambda: self._delayed.popleft()())

    def log(self, source: str, text: str, tone: str = "plain") -> None:
        self._lines.append(line := studio.LogLine(source, text[:_LONGEST_LINE], tone))
        self._send(line)

    def log_printed(self, chunk: bytes) -> None:
        """What the rules print comes in pieces of any size."""
        *lines, rest = (self._printed + chunk).split(b"\n")
        self._printed = rest[:_LONGEST_LINE]
        for line in lines:
            was_dropping, self._is_dropping = self._is_dropping, not self._printing.take()
            if not self._is_dropping:
                self.log("rules", line.decode(errors="replace").rstrip())
            elif not was_dropping:
                self.log("studio", "The rules print too fast to show every line.", "warning")

    def _send_if_current(self, seats: studio.ShowSeats) -> None:
        if self._seats and self._seats.load_number == seats.load_number:
            self._send(seats)

    def _send(self, message: studio.ToStudioWindow) -> None:
        if self.process:
            self.process.send(message)

    def _soon(self, action: Callable[[], None]) -> None:
        # The window's threads may outlast the loop.
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(action)
