"""The running games and rooms to continue, on every server that the player uses."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.play.pausing import pace_in_words, time_left
from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.places import place_name
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.rooms import Activity, Room
from launcher.protocol.scene import listed
from launcher.protocol.sessions import Player, Session, Status
from launcher.windowing.view_model import Entry, Rows, ViewModel


@dataclass(frozen=True)
class _Item:
    connection: Connection
    session: Session | None
    room: Room | None
    our_turn: bool
    # For our turn, if it has a time limit.
    seconds_left: float | None

    @property
    def running(self) -> bool:
        return self.session is not None and self.session.status == Status.RUNNING

    @property
    def others(self) -> list[Player]:
        """People before bots."""
        players = self.session.players if self.session else []
        others = [one for one in players if one.user.user_id != self.connection.me.user_id]
        return sorted(others, key=lambda one: one.is_bot)

    @property
    def keeps_people_waiting(self) -> bool:
        return self.running and any(not (one.is_bot or one.departure) for one in self.others)

    @property
    def days_per_turn(self) -> int:
        return self.session.days_per_turn if self.session and self.running else 0

    @property
    def must_show(self) -> bool:
        """A game of days in which others are to move needs nothing of the player."""
        return self.keeps_people_waiting and (self.our_turn or not self.days_per_turn)

    @property
    def urgency(self) -> tuple[float, ...]:
        """A game against bots stands still until the player is back, so it can always wait."""
        has_company = self.room is not None and len(self.room.members) > 1
        is_live = self.keeps_people_waiting and not self.days_per_turn
        standing = is_live, self.keeps_people_waiting, has_company, self.running, self.our_turn
        return *standing, -(math.inf if self.seconds_left is None else self.seconds_left)


class ActivityList(ViewModel):
    # The connection, and the session or room.
    resumed = Signal(object, object)
    # The connection, and the ids of the room and the session that the player gives up, or "".
    dismissed = Signal(object, str, str)

    def __init__(
        self, parent: QObject, servers: Servers, shell: Shell, server_list: ServerList
    ) -> None:
        super().__init__(parent, entries=Rows(), withPeople=0)
        self._servers = servers
        self._shell = shell
        self._server_list = server_list
        self._by_server: dict[str, list[_Item]] = {}
        self._items: list[_Item] = []
        self._latest_asks: dict[str, object] = {}
        self._tasks = Tasks(self)
        self._leaving = Tasks(self)
        shell.pageOpened.connect(self.refresh)
        server_list.switched.connect(self.refresh)
        server_list.recovered.connect(self.refresh)

    def refresh(self) -> None:
        self._tasks.drop_pending()
        if self._shell.page != "catalog":
            return
        deliver = self._tasks.relay(self._heard)

        def ask_all() -> set[str]:
            answered = set()
            for connection, activity in self._servers.activity():
                answered.add(connection.key)
                deliver((connection, activity))
            return answered

        self._tasks.run(ask_all, self._keep_only, ignore)

    def refresh_on(self, connection: Connection) -> None:
        """For a server that has pushed news of the player's games."""

        def take(activity: Activity) -> None:
            if self._latest_asks.get(connection.key) is take:
                self._heard((connection, activity))

        if self._shell.page == "catalog":
            self._latest_asks[connection.key] = take
            self._tasks.run(connection.api.my_activity, take, ignore)

    @Slot(int)
    def resume(self, index: int) -> None:
        item = self._items[index]
        if item.room:
            self.resumed.emit(item.connection, item.room)
        if item.running:
            self.resumed.emit(item.connection, item.session)

    @Slot(int)
    def dismiss(self, index: int) -> None:
        item = self._items[index]
        me, title = item.connection.me.user_id, self._entry(item)["title"]
        is_playing = item.running and item.session is not None and item.session.seats_of(me)
        if is_playing and item.keeps_people_waiting:
            question, verb = self.tr("Resign {game}?").format(game=title), self.tr("Resign")
            cost = self.tr("You give up your seat in this game, and cannot take it back.")
        elif is_playing:
            question, verb = self.tr("End {game}?").format(game=title), self.tr("End it")
            cost = self.tr("This counts as resigning, and you cannot come back to the game.")
        else:
            question, verb = self.tr("Leave the room?"), self.tr("Leave")
            cost = self.tr("You need its code or link to come back.")
        if is_playing and item.room:
            cost += " " + self.tr("You also leave its room.")
        self._shell.ask(question, cost, verb, lambda: self._give_up(item))

    def _give_up(self, item: _Item) -> None:
        room_id = item.room.room_id if item.room else ""
        session_id = item.session.session_id if item.session else ""

        def leave() -> None:
            if room_id:
                self._servers.leave_room(item.connection, room_id)
            else:
                item.connection.api.leave_session(session_id)

        self.dismissed.emit(item.connection, room_id, session_id)
        self._leaving.run(leave, lambda _: self.refresh(), self._shell.say)

    def _heard(self, answer: tuple[Connection, Activity]) -> None:
        connection, activity = answer
        running = {session.session_id: session for session in activity.running}
        # In a tournament, the player's table stands for the room's own game.
        in_rooms = [
            (room.tournament and room.tournament.session_of(connection.me.user_id))
            or room.session_id
            for room in activity.rooms
        ]

        def item(session: Session | None, room: Room | None) -> _Item:
            session_id = session.session_id if session else ""
            seconds_left = activity.seconds_left.get(session_id)
            return _Item(connection, session, room, session_id in activity.your_turn, seconds_left)

        self._by_server[connection.key] = [
            *(
                item(running.get(key, room.session), room)
                for room, key in zip(activity.rooms, in_rooms, strict=True)
            ),
            *(item(each, None) for each in activity.running if each.session_id not in in_rooms),
        ]
        self._keep_only(set(self._by_server))

    def _keep_only(self, keys: set[str]) -> None:
        self._by_server = {key: self._by_server[key] for key in sorted(keys)}
        items = [item for each in self._by_server.values() for item in each]
        self._items = sorted(items, key=lambda item: item.urgency, reverse=True)
        self.show(
            entries=[self._entry(item) for item in self._items],
            withPeople=sum(item.must_show for item in items),
        )

    def _entry(self, item: _Item) -> Entry:
        words = self._server_list.words_by_id(item.session.game_id if item.session else "")
        game_name = words(item.session.game_name) if item.session else ""
        if item.session and item.running:
            title, about = game_name, self._company(item)
        else:
            title, about = item.room.display_name if item.room else "", game_name
        turn = self.tr("Your turn") if item.our_turn else ""
        place = place_name(item.connection)
        if item.days_per_turn:
            left = item.seconds_left
            time = pace_in_words(item.days_per_turn) if left is None else time_left(left)
            about = "\n".join(filter(None, [about, time]))
        return {
            "gameId": item.session.game_id if item.session else "",
            "gameName": game_name,
            "running": item.running,
            "ourTurn": item.our_turn,
            "title": title,
            "about": about,
            "detail": " · ".join(filter(None, [turn, place])),
        }

    def _company(self, item: _Item) -> str:
        names = list(dict.fromkeys(one.user.display_name for one in item.others))
        if names:
            return self.tr("With {names}").format(names=listed(names))
        return self.tr("Pass and play") if item.session and len(item.session.players) > 1 else ""
