"""The web page that tells a visitor what the server is, and how to join it."""

import asyncio
import time
from dataclasses import dataclass, field

from launcher import __version__
from launcher.protocol.games import GameInfo, supports_bots
from launcher.protocol.library_link import LibraryLink
from launcher.protocol.users import LeaderboardRow
from launcher.server.model.errors import Refused
from launcher.server.services import Services
from launcher.system.web_pages import render_page

_LEADERS_SHOWN = 5
_FRESH_SECONDS = 2
_UNITS = (("d", 86_400), ("h", 3600), ("min", 60))


@dataclass(frozen=True)
class _Records:
    # None while the database does not answer.
    games_in_progress: int | None = None
    leaderboards: list[tuple[GameInfo, list[LeaderboardRow]]] = field(default_factory=list)


class Overview:
    def __init__(self, services: Services, started_at: float) -> None:
        self._services = services
        self._started_at = started_at
        self._records = _Records()
        self._stale_at = 0.0
        self._reading = asyncio.Lock()

    async def page(self, address: str) -> str:
        games = [package.info for package in self._services.catalog.packages()]
        # Anyone may ask for this page, so however many do, the database is asked once.
        async with self._reading:
            if (began := time.monotonic()) >= self._stale_at:
                self._records = await self._read(games)
                took = time.monotonic() - began
                self._stale_at = began + max(_FRESH_SECONDS, 10 * took)
        return render_page(
            "page.html",
            name=self._services.settings.name,
            version=__version__,
            address=address,
            link_to=lambda game_id: LibraryLink(address, game_id).text,
            launcher_url=self._services.settings.launcher_url,
            uptime=spoken_duration(time.time() - self._started_at),
            players_online=self._services.presence.count_people(),
            games=games,
            in_browser=self._services.settings.browser_seats > 0,
            records=self._records,
            supports_bots=supports_bots,
        )

    async def _read(self, games: list[GameInfo]) -> _Records:
        services = self._services
        if not await services.is_ready():
            return _Records()
        try:
            boards = [
                (game, rows)
                for game in games
                if (rows := await services.statistics.leaderboard(game.id, _LEADERS_SHOWN))
            ]
            return _Records(await services.rooms.store.running_count(), boards)
        except Refused:
            return _Records()


def spoken_duration(seconds: float) -> str:
    """Its two largest units, as "3 d 4 h"."""
    parts: list[str] = []
    left = max(int(seconds), 0)
    for unit, size in _UNITS:
        count, left = divmod(left, size)
        if count or parts:
            parts.append(f"{count} {unit}")
    return " ".join(parts[:2]) or f"{left} s"
