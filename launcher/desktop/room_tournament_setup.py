"""The host's choices before a tournament. Its game and clock are those that the room has set up."""

from PySide6.QtCore import QObject, Slot

from launcher.desktop.room_view import can_invite, is_running
from launcher.desktop.room_watch import RoomWatch
from launcher.protocol.avatars import known_avatar
from launcher.protocol.games import Capability, Clock, Feature
from launcher.protocol.sessions import Session
from launcher.protocol.tournaments import Format, TournamentOptions
from launcher.windowing.view_model import Rows, ViewModel

_BREAKS = [0, 10, 30, 60, 120, 300, 600]


class TournamentSetup(ViewModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(
            parent,
            **dict.fromkeys(["offered", "asking", "busy", "getsAClock"], False),
            **dict.fromkeys(["obstacle", "problem"], ""),
            knockout=True,
            breaks=_BREAKS,
            breakSeconds=10,
            people=Rows(),
            playerCount=0,
        )
        self._watch: RoomWatch | None = None
        # The host's own choices, by user id. Of the others, those who are here play.
        self._chosen: dict[str, bool] = {}
        self._player_ids: list[str] = []

    def follow(self, watch: RoomWatch | None) -> None:
        if watch is not self._watch:
            self._watch, self._chosen = watch, {}
            self.show(asking=False, busy=False)
        if watch is None or not _may_start(watch):
            self.show(offered=False, asking=False)
            return
        members, session = watch.room.members, watch.room.session
        self._player_ids = [m.user_id for m in members if self._chosen.get(m.user_id, m.present)]
        self.show(
            offered=True,
            obstacle=self._obstacle(watch),
            getsAClock=session is not None and _lacks_a_clock(session),
            playerCount=len(self._player_ids),
            people=[
                {
                    "userId": member.user_id,
                    "name": member.display_name,
                    "avatar": known_avatar(member.avatar),
                    "present": member.present,
                    "plays": member.user_id in self._player_ids,
                }
                for member in members
            ],
        )

    @Slot()
    def open(self) -> None:
        self.show(asking=True, problem="")

    @Slot()
    def close(self) -> None:
        self.show(asking=False)

    @Slot(bool)
    def setKnockout(self, knockout: bool) -> None:
        self.show(knockout=knockout)

    @Slot(int)
    def setBreak(self, seconds: int) -> None:
        self.show(breakSeconds=seconds)

    @Slot(str, bool)
    def setPlays(self, user_id: str, plays: bool) -> None:
        self._chosen[user_id] = plays
        self.follow(self._watch)

    @Slot()
    def start(self) -> None:
        watch = self._watch
        if watch is None or (session := watch.room.session) is None or self.shown["busy"]:
            return
        options = TournamentOptions(
            format=Format.KNOCKOUT if self.shown["knockout"] else Format.ROUND_ROBIN,
            player_ids=self._player_ids,
            break_seconds=self.shown["breakSeconds"],
            settings=session.settings,
            clock=session.clock or Clock(bank=0, increment=0),
            days_per_turn=session.days_per_turn or None,
            turn_seconds=None if session.days_per_turn else session.turn_seconds or None,
        )
        api, room_id = watch.connection.api, watch.room.room_id
        self.show(busy=True, problem="")
        watch.requests.run(
            lambda: api.start_tournament(room_id, session.game_id, options),
            lambda _: self.show(busy=False, asking=False),
            lambda problem: self.show(busy=False, problem=problem),
        )

    def _obstacle(self, watch: RoomWatch) -> str:
        if watch.game and 2 not in watch.game.allowed_counts:
            return self.tr("A tournament needs a game that two can play. Change the room's game.")
        return self.tr("A tournament needs two players or more.") * (len(self._player_ids) < 2)


def _may_start(watch: RoomWatch) -> bool:
    room, connection = watch.room, watch.connection
    return (
        connection.can(Capability.TOURNAMENTS)
        and room.host_id == connection.me.user_id
        and room.session is not None
        and can_invite(room, connection)
        and not (room.among_strangers or is_running(room.session))
        and not (room.tournament and room.tournament.is_under_way)
    )


def _lacks_a_clock(session: Session) -> bool:
    return Feature.TURN in session.features and not (session.turn_seconds or session.clock)
