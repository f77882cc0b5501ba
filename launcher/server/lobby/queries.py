"""Reading rooms and games, once or as they change."""

import time
from contextlib import suppress
from dataclasses import dataclass

from launcher.packages.reader import Package
from launcher.protocol.base import Settings
from launcher.protocol.errors import Reason
from launcher.protocol.games import Feature, GameInfo
from launcher.protocol.rooms import Activity, Room, RoomSummary
from launcher.protocol.sessions import (
    Export,
    GameState,
    LogLine,
    Replay,
    Session,
    Status,
    TextView,
    Update,
)
from launcher.protocol.translation import with_names
from launcher.rules.engine import Position
from launcher.server.cluster.presence import Seen
from launcher.server.lobby.attendance import Attendance
from launcher.server.model import access
from launcher.server.model.errors import NoSuchSession, Refused
from launcher.server.model.records import RoomRecord, SessionRecord
from launcher.server.play.history import log_fields, standing_steps
from launcher.server.play.live_rooms import LiveRooms
from launcher.server.play.referee import Referee
from launcher.server.play.room import LiveRoom, LiveSession
from launcher.server.play.starter import refusing_on_failure
from launcher.server.play.subscribers import Hub
from launcher.server.play.time_limits import Turn, turn_of
from launcher.server.play.views import Views, game_state

_MOST_LISTED = 100


@dataclass
class Queries:
    rooms: LiveRooms
    views: Views
    hub: Hub
    referee: Referee
    attendance: Attendance

    async def room(self, live_room: LiveRoom, user_id: str, poll: bool = False) -> Room:
        access.require_member(live_room.record, user_id)
        if poll:
            self.hub.polled(live_room.id, user_id)
        return await self.views.room(live_room.record, live_room.current)

    async def invited_room(self, live_room: LiveRoom, user_id: str, key: str) -> Room:
        room = live_room.record
        access.require_may_enter(room, user_id, key)
        return await self.views.room(room, live_room.current, with_chat=user_id in room.members)

    async def summary(self, live_room: LiveRoom) -> RoomSummary:
        live = live_room.current
        return await self.views.summary(live_room.record, live.record if live else None)

    async def current_game(self, live_room: LiveRoom) -> list[GameInfo]:
        return [package.info for package in await self.current_packages(live_room)]

    async def current_packages(self, live_room: LiveRoom) -> list[Package]:
        """The version at the room's table, and that of a tournament which is under way."""
        live, room = live_room.current, live_room.record
        records = [live.record] if live else []
        records += [room.tournament.table] if room.tournament and room.is_in_tournament else []
        hashes = dict.fromkeys(record.package_hash for record in records)
        return [await self.referee.starter.catalog.version(each) for each in hashes]

    async def listed_rooms(self) -> list[RoomSummary]:
        # A room that nobody is looking at is no place to send a stranger.
        seen = await self.hub.presence.in_listed_rooms()
        room_ids = await self.rooms.store.listed_among(seen.place_ids())
        alive: list[tuple[RoomRecord, SessionRecord | None]] = []
        while room_ids and len(alive) < _MOST_LISTED:
            found = await self.rooms.store.rooms(room_ids[:_MOST_LISTED])
            alive += [each for each in found if _is_open(each[0], seen)]
            del room_ids[:_MOST_LISTED]
        return [await self.views.summary(room, session) for room, session in alive[:_MOST_LISTED]]

    async def session(self, live: LiveSession, user_id: str) -> Session:
        _require_may_watch(live, user_id)
        return await self.views.session(live)

    async def poll(self, user_id: str, session_id: str) -> None:
        """Count the user as present, if they belong there."""

        async def note(live: LiveSession) -> None:
            _require_may_watch(live, user_id)
            self.hub.polled(session_id, user_id)
            await self.attendance.welcome(live, user_id)

        with suppress(Refused):
            await self.rooms.change_session(session_id, note)

    async def update(self, live: LiveSession, user_id: str, public: bool) -> Update:
        _require_may_watch(live, user_id)
        return await self.views.latest(live, "" if public else user_id)

    async def state(
        self, user_id: str, session_id: str, wanted_seat: int | None, with_legal_moves: bool
    ) -> GameState:
        async def look(live: LiveSession) -> tuple[LiveSession, SessionRecord, Position, int]:
            access.require_player(live.record, user_id)
            seat = live.record.own_seat(user_id, wanted_seat, live.position.game.turn)
            return live, live.record, live.position, seat

        # The rules are asked outside the lock, so that a reader holds up no move.
        live, record, position, seat = await self.rooms.change_session(session_id, look)
        with refusing_on_failure(record):
            moves = await self._legal_moves(live, position, seat) if with_legal_moves else None
        return game_state(record, position, seat, moves)

    async def text(self, user_id: str, session_id: str, wanted_seat: int | None) -> TextView:
        async def look(live: LiveSession) -> tuple[LiveSession, Position, int | None]:
            _require_may_watch(live, user_id)
            record, seat = live.record, None
            if Feature.TEXT not in record.features:
                raise Refused(Reason.INVALID, "This game has no text view.")
            position = live.position
            if wanted_seat is not None or record.visible_seats(user_id):
                seat = record.own_seat(user_id, wanted_seat, position.game.turn)
            return live, position, seat

        live, position, seat = await self.rooms.change_session(session_id, look)
        with refusing_on_failure(live.record):
            text = await (await self.referee.engine(live)).view_text(position, seat)
            moves = None if seat is None else await self._legal_moves(live, position, seat)
        return TextView(version=position.version, text=text, legal_moves=moves)

    async def replay(self, live: LiveSession, user_id: str, all_hands: bool) -> Replay:
        record = live.record
        access.require_player(record, user_id)
        if record.status is not Status.FINISHED:
            raise Refused(Reason.INVALID, "A game can be replayed once it has finished.")
        if all_hands and not record.can_show_all_hands:
            raise Refused(Reason.FORBIDDEN, "This game keeps the other players' views secret.")
        seats = sorted(record.seats) if all_hands else record.seats_of(user_id)
        steps = await self.rooms.store.steps(record.id)
        if steps[0].position.version:
            gone = "This server has removed the game's replay because of its age. Its result stays."
            raise Refused(Reason.REPLAY_REMOVED, gone)
        return await self.views.replay(live, steps, seats)

    async def log(self, user_id: str, session_id: str) -> list[LogLine]:
        async def look(live: LiveSession) -> tuple[SessionRecord, int]:
            _require_may_watch(live, user_id)
            return live.record, live.version

        record, version = await self.rooms.change_session(session_id, look)
        if Feature.DESCRIBE_MOVE not in record.features:
            return []
        # Read outside the lock. The user may have left before a later step.
        steps = [
            s for s in await self.rooms.store.steps(session_id) if s.position.version <= version
        ]
        seats = record.visible_seats(user_id)
        lines = (log_fields(step, seats) for step in standing_steps(steps))
        return [LogLine(**fields) for fields in lines if fields]

    async def export(self, user_id: str, session_id: str) -> Export:
        async def look(live: LiveSession) -> LiveSession:
            access.require_player(live.record, user_id)
            if Feature.EXPORT not in live.record.features:
                raise Refused(Reason.INVALID, "This game has nothing to export.")
            if live.record.status is not Status.FINISHED:
                raise Refused(Reason.INVALID, "A game can be exported once it has finished.")
            return live

        live = await self.rooms.change_session(session_id, look)
        session, result = (
            await self.views.session(live),
            await self.views.result(live.record, live.position),
        )
        assert result
        names = {each.player_id: each.user.display_name for each in session.players}
        about: Settings = {
            "players": {str(seat): name for seat, name in names.items()},
            "winners": [*result.winners] if result.decided else None,
            "reason": with_names(result.reason, names) if result.reason else result.note,
            "date": time.strftime("%Y-%m-%d", time.gmtime(live.record.started_at)),
            "clock": session.clock.model_dump() if session.clock else None,
        }
        with refusing_on_failure(live.record):
            name, text = await (await self.referee.engine(live)).export(live.position, about)
        return Export(name=name[-200:], text=text)

    async def activity(self, user_id: str, only_room: str | None = None) -> Activity:
        async def if_running(live: LiveSession) -> tuple[Session, Turn | None] | None:
            record = live.record
            if only_room not in (None, record.room_id) or not record.can_be_resumed_by(user_id):
                return None
            turn = turn_of(user_id, record, live.step, self.rooms.clock.now())
            return await self.views.session(live), turn

        rooms, running = [], []
        for room_id in await self.rooms.store.rooms_of(user_id):
            if only_room in (None, room_id):
                with suppress(Refused):
                    rooms.append(await self.rooms.change_room(room_id, self.room, user_id))
        for session_id in await self.rooms.store.unfinished_sessions_of(user_id):
            with suppress(NoSuchSession):
                if found := await self.rooms.change_session(session_id, if_running):
                    running.append(found)
        turns = sorted(turn for _, turn in running if turn)
        return Activity(
            rooms=rooms,
            running=[session for session, _ in running],
            your_turn=[turn.session_id for turn in turns],
            seconds_left={turn.session_id: turn.limit for turn in turns if turn.limit is not None},
        )

    async def _legal_moves(
        self, live: LiveSession, position: Position, seat: int
    ) -> list[str] | None:
        if Feature.LEGAL_MOVES not in live.record.features:
            return None
        return await (await self.referee.engine(live)).legal_moves(position, seat)


def _is_open(room: RoomRecord, seen: Seen) -> bool:
    places = (room.id, *room.table_ids)
    return not room.locked and any(seen.has(place, one) for place in places for one in room.members)


def _require_may_watch(live: LiveSession, user_id: str) -> None:
    access.require_may_watch(live.record, live.room_record, user_id)
