"""How many rooms and games one user may have at a time."""

from dataclasses import dataclass

from launcher.protocol.errors import Reason
from launcher.server.model.errors import Refused
from launcher.server.model.settings import ServerSettings
from launcher.server.store.rooms import RoomStore


@dataclass
class Quotas:
    store: RoomStore
    settings: ServerSettings

    async def allow_another_room(self, user_id: str) -> None:
        most = int(self.settings.max_rooms_per_user)
        if len(await self.store.rooms_of(user_id)) >= most:
            raise Refused(Reason.FULL, f"You are in {most} rooms already. Leave one first.")

    async def allow_another_game(self, user_id: str) -> None:
        most = int(self.settings.max_games_per_user)
        if len(await self.store.unfinished_sessions_of(user_id)) >= most:
            raise Refused(Reason.FULL, f"You have {most} unfinished games. Finish or leave one.")
