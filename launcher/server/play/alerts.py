"""Telling people that they are wanted at a game, wherever they are connected."""

from collections.abc import Iterable

from launcher.protocol.live import Alert, encode
from launcher.server.cluster.peers import Peers
from launcher.server.model.records import SessionRecord
from launcher.server.play.subscribers import Hub
from launcher.server.store.notifications import Audience
from launcher.server.users.users import Users

_TOPIC = "alert"
# A package may give its game a name of any length, and a notice to peers must stay small.
_LONGEST_GAME_NAME = 200


class AlertSender:
    def __init__(self, hub: Hub, users: Users, peers: Peers) -> None:
        self._hub = hub
        self._users = users
        self._peers = peers
        peers.listen(_TOPIC, self._deliver, Audience.USER)

    async def started(self, session: SessionRecord, by: str, also_in_room: bool = False) -> None:
        """Those who are in the room see its current session start there."""
        unaware = {seat.user_id for seat in session.seats.values() if seat.unseen}
        away = [
            one for one in unaware if also_in_room or not self._hub.is_present(session.room_id, one)
        ]
        await self._send("started", session, by, away)

    async def nudged(self, session: SessionRecord, by: str, seats: list[int]) -> None:
        await self._send("nudged", session, by, {session.seats[seat].user_id for seat in seats})

    async def _send(self, kind: str, session: SessionRecord, by: str, to: Iterable[str]) -> None:
        for user_id in to:
            alert = Alert(
                kind=kind,
                session_id=session.id,
                room_id=session.room_id,
                game_name=session.game_name[:_LONGEST_GAME_NAME],
                by=(await self._users.named([by]))[by].display_name,
            )
            self._peers.tell_all(_TOPIC, user_id, encode(alert))

    def _deliver(self, _sender: str, user_id: str, text: str) -> None:
        self._hub.send_to(user_id, text.encode())
