"""A game's move log, put together from its updates."""

from collections.abc import Iterable

from launcher.protocol.sessions import LogLine, Update


class MoveLog:
    """An update carries only its own line, so after a missed one the whole log must be read."""

    def __init__(self, updates: Iterable[Update] = (), *, is_kept: bool = True) -> None:
        """A game that describes no moves has no log to miss."""
        self._is_kept = is_kept
        self.has_gap = False
        self._version = -1
        self._lines: dict[int, LogLine] = {}
        # What has come since the whole log was asked for. None while it is not being read.
        self._meanwhile: list[Update] | None = None
        for update in updates:
            self.take(update)

    @property
    def lines(self) -> list[LogLine]:
        """Oldest first, and never ahead of the position."""
        return [self._lines[version] for version in sorted(self._lines) if version <= self._version]

    @property
    def is_being_read(self) -> bool:
        return self._meanwhile is not None

    @property
    def is_whole(self) -> bool:
        return not (self.has_gap or self.is_being_read)

    def take(self, update: Update) -> None:
        self.has_gap |= self._is_kept and update.version > self._version + 1
        self._version = update.version
        self._apply(update)
        if self._meanwhile is not None:
            self._meanwhile.append(update)

    def begin_reading(self) -> None:
        self.has_gap, self._meanwhile = False, []

    def end_reading(self, whole: list[LogLine] | None) -> None:
        """With None the reading failed, and the gap stays."""
        meanwhile, self._meanwhile = self._meanwhile or [], None
        if whole is None:
            self.has_gap = True
            return
        self._lines = {line.version: line for line in whole}
        for update in meanwhile:
            self._apply(update)

    def differs_for(self, seat: int, other: int) -> bool:
        return any(line.own.get(seat) != line.own.get(other) for line in self._lines.values())

    def _apply(self, update: Update) -> None:
        if (back_to := update.back_to) is not None:
            self._lines = {
                version: line
                for version, line in self._lines.items()
                if not back_to < version < update.version
            }
        if update.log:
            self._lines[update.log.version] = update.log
