"""The lobby: who waits for each game, and which games anyone can watch."""

from dataclasses import dataclass

from launcher.protocol.live import LobbyPush
from launcher.protocol.lobby import GameLobby, Lobby
from launcher.protocol.sessions import GameInPlay
from launcher.server.cluster.presence import Presence
from launcher.server.lobby.lists import Reading
from launcher.server.lobby.queries import Queries
from launcher.server.lobby.quick_match import Matchmaking
from launcher.server.model import access

_MOST_SHOWN_OF_A_GAME = 10
# Only so many of the latest games are looked at, however busy the server is.
_MOST_GAMES_READ = 300


@dataclass
class GoingsOn:
    queries: Queries
    matchmaking: Matchmaking
    presence: Presence

    async def lobby(self) -> Lobby:
        named = self.queries.views.users.named
        waiting, watchable = await self.matchmaking.waiting(), await self._watchable()
        rooms = [
            room
            for room in await self.queries.listed_rooms()
            if room.free_seats and not room.playing
        ]
        games = {}
        for game_id in sorted({*waiting, *watchable, *(room.game_id for room in rooms)}):
            user_ids = waiting.get(game_id, [])
            games[game_id] = GameLobby(
                waiting_count=len(user_ids),
                waiting=[*(await named(user_ids[:_MOST_SHOWN_OF_A_GAME])).values()],
                rooms=[room for room in rooms if room.game_id == game_id][:_MOST_SHOWN_OF_A_GAME],
                watchable=watchable.get(game_id, []),
            )
        return Lobby(online=self.presence.count_people(), games=games)

    async def read(self, _owner: str) -> Reading:
        return Reading(LobbyPush(**dict(await self.lobby())))

    async def _watchable(self) -> dict[str, list[GameInPlay]]:
        found: dict[str, list[GameInPlay]] = {}
        running = await self.queries.rooms.store.running(None, _MOST_GAMES_READ)
        running = [each for each in running if access.is_public(*each)]
        seen = await self.presence.in_rooms({record.room_id or record.id for record, _ in running})
        for record, _ in sorted(running, key=lambda each: -each[0].started_at):
            if any(seen.has(record.id, one) for one in record.people_playing()):
                shown = found.setdefault(record.game_id, [])
                if len(shown) < _MOST_SHOWN_OF_A_GAME:
                    shown.append(await self.queries.views.game_in_play(record, can_watch=True))
        return found
