"""A room's tournament. Its tables are sessions of the room, beside the room's own.

So they share the room's lock, and a result is stored together with what it means for the rounds.
"""

import random
from functools import partial

from msgspec.structs import replace

from launcher.protocol.errors import Reason
from launcher.protocol.sessions import Departure, Status
from launcher.protocol.tournaments import TournamentOptions
from launcher.server.lobby import seating
from launcher.server.model import access, rounds
from launcher.server.model.errors import Refused
from launcher.server.model.ids import new_id
from launcher.server.model.records import RoomRecord, SessionRecord, TournamentRecord, new_seed
from launcher.server.model.settings import ServerSettings
from launcher.server.model.tally import tally_with
from launcher.server.model.timers import Timers
from launcher.server.play.alerts import AlertSender
from launcher.server.play.live_rooms import LiveRooms
from launcher.server.play.referee import Referee
from launcher.server.play.room import LiveRoom, RoomEvent
from launcher.server.store.changes import Change

_MOST_PLAYERS = 64


class Tournaments:
    def __init__(
        self,
        rooms: LiveRooms,
        referee: Referee,
        alerts: AlertSender,
        timers: Timers,
        settings: ServerSettings,
    ) -> None:
        self._rooms = rooms
        self._clock = rooms.clock
        self._referee = referee
        self._starter = referee.starter
        self._alerts = alerts
        self._settings = settings
        rooms.before_commit.append(self._bring_up_to_date)
        rooms.on_event.append(self._after_change)
        rooms.peers.on_loss.append(lambda _peer: timers.soon("tournaments", self.resume))

    async def resume(self) -> None:
        """Take up the breaks whose time no process may be keeping."""
        for room_id in await self._rooms.store.due_rooms():
            self._set_timer(room_id, 0)

    async def start(
        self, live_room: LiveRoom, user_id: str, game_id: str, options: TournamentOptions
    ) -> None:
        room, current = live_room.record.draft(), live_room.current
        access.require_room_host(room, user_id)
        access.require_no_tournament(room)
        if current and current.record.status is Status.RUNNING:
            raise Refused(Reason.FORBIDDEN, "This room's game has not finished.")
        players = _entrants(room, current.record if current else None, options.player_ids)
        room.tournament = TournamentRecord(
            format=options.format,
            table=await self._table(room, game_id, options),
            players=random.sample(players, len(players)),
            break_seconds=options.break_seconds,
        )
        await live_room.commit(Change(room=room))

    async def start_games(self, live_room: LiveRoom) -> None:
        """Those that are due, one commit each."""
        while (tournament := live_room.record.tournament) and rounds.unplayed(tournament):
            if (tournament.break_until or 0) > self._clock.now():
                self._set_timer(live_room.id, tournament.break_until)
                return
            try:
                await self._start_game(live_room)
            except Refused as refusal:
                if refusal.reason is Reason.UNAVAILABLE:
                    raise
                await _cut_short(live_room, f"A game could not start. {refusal}")

    async def leave(self, live_room: LiveRoom, user_id: str) -> None:
        """Resigns their game in it. They stay in the room."""
        access.require_member(live_room.record, user_id)
        room = live_room.record.draft()
        if user_id not in (tournament := _running(room)).players:
            raise Refused(Reason.INVALID, "You are not playing in this tournament.")
        tournament.left = sorted({*tournament.left, user_id})
        table = live_room.table_of(user_id)
        await live_room.commit(Change(room=room))
        if table and table is not live_room.current:
            await self._referee.resign(table, user_id, Departure.RESIGNED)

    async def end(self, live_room: LiveRoom, user_id: str) -> None:
        """Running games go on, or a host who is losing could end theirs."""
        access.require_room_host(live_room.record, user_id)
        await _cut_short(live_room, "The host ended the tournament.")

    async def _table(
        self, room: RoomRecord, game_id: str, options: TournamentOptions
    ) -> SessionRecord:
        package = await self._starter.catalog.find(game_id)
        if 2 not in package.info.allowed_counts:
            raise Refused(Reason.INVALID, "A tournament needs a game that two can play.")
        table = seating.new_session(package, room.host_id, room.id)
        await self._starter.apply_options(table, options)
        if options.turn_seconds is None and not table.turn_seconds:
            # One table that stood still would hold up everyone.
            seating.limit_turns(table, self._settings.quick_match_turn_seconds)
        seating.seat_opponents(table, package.info, list(room.members)[:2], 2)
        if obstacle := await self._starter.why_not_startable(table):
            raise Refused(Reason.INVALID_SETTINGS, obstacle)
        table.seats = {}
        return table

    def _bring_up_to_date(self, live_room: LiveRoom, change: Change) -> None:
        room = change.room or live_room.record_if_any
        if not (room and room.tournament and room.is_in_tournament):
            return
        running = room.tournament.running_ids
        ended = [s for s in change.sessions if s.status is Status.FINISHED and s.id in running]
        if not (ended or change.room):
            return
        change.room = room = room.draft()
        tournament = room.tournament
        assert tournament
        if ended and change.step:
            rounds.note_result(tournament, ended[0], change.step.position.game.winners)
            room.tally = tally_with(room, ended[0], change.step)
        # Whoever leaves the room after the end keeps their place.
        if not tournament.is_finished:
            gone = [one for one in tournament.players if one not in room.members]
            tournament.left = sorted({*tournament.left, *gone})
        rounds.move_on(tournament)
        if not rounds.unplayed(tournament):
            tournament.break_until = None
        elif ended and tournament.break_until is None:
            tournament.break_until = self._clock.now() + tournament.break_seconds

    def _after_change(self, event: RoomEvent) -> None:
        room = event.room.record_if_any
        if event.has_new_record and room and room.tournament:
            is_due = rounds.unplayed(room.tournament)
            self._set_timer(room.id, (room.tournament.break_until or 0) if is_due else None)

    def _set_timer(self, room_id: str, at: float | None) -> None:
        self._clock.set_timer(("tournament", room_id), at, partial(self._wake, room_id))

    async def _wake(self, room_id: str) -> None:
        await self._rooms.change_room(room_id, self.start_games)

    async def _start_game(self, live_room: LiveRoom) -> None:
        room = live_room.record.draft()
        tournament = _running(room)
        match = rounds.unplayed(tournament)[0]
        session = replace(tournament.table.draft(), id=new_id(), seed=new_seed())
        game = await self._starter.game_of(session)
        seating.seat_opponents(session, game, rounds.seat_order(tournament, match), 2)
        step = await self._starter.begin(session)
        match.session_ids.append(session.id)
        match.is_playing = True
        await live_room.commit(Change(room=room, sessions=[session], step=step))
        await self._alerts.started(session, room.host_id, also_in_room=True)


def _running(room: RoomRecord) -> TournamentRecord:
    if room.tournament is None or room.tournament.is_finished:
        raise Refused(Reason.INVALID, "No tournament is running in this room.")
    return room.tournament


async def _cut_short(live_room: LiveRoom, why: str) -> None:
    room = live_room.record.draft()
    tournament = _running(room)
    tournament.is_finished, tournament.note = True, why
    await live_room.commit(Change(room=room))


def _entrants(
    room: RoomRecord, current: SessionRecord | None, named: list[str] | None
) -> list[str]:
    if named is None:
        # Opening a room asks for no seat, so its host counts unless they have stood up.
        named = room.wanting_seats() if current else [room.host_id, *room.wanting_seats()]
    players = list(dict.fromkeys(named))
    if not set(players).issubset(room.members):
        raise Refused(Reason.NOT_FOUND, "One of those players is not in the room.")
    if not 2 <= len(players) <= _MOST_PLAYERS:
        raise Refused(Reason.INVALID, f"A tournament needs from 2 to {_MOST_PLAYERS} players.")
    return players
