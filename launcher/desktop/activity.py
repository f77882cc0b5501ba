"""The running games and rooms to continue, on every server that the player uses."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.rooms import Activity, Room
from launcher.protocol.sessions import Session, Status
from launcher.windowing.view_model import Entry, Rows, ViewModel


@dataclass(frozen=True)
class _Item:
    connection: Connection
    session: Session | None
    room: Room | None
    our_turn: bool

    @property
    def running(self) -> bool:
        return self.session is not None and self.session.status == Status.RUNNING


class ActivityList(ViewModel):
    # The connection, and the session or room.
    resumed = Signal(object, object)
    # A connection on which the player is in a room.
    roomFound = Signal(object)

    def __init__(
        self, parent: QObject, servers: Servers, shell: Shell, server_list: ServerList
    ) -> None:
        super().__init__(parent, entries=Rows())
        self._servers = servers
        self._shell = shell
        self._server_list = server_list
        self._by_server: dict[str, list[_Item]] = {}
        self._items: list[_Item] = []
        self._tasks = Tasks(self)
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

    @Slot(int)
    def resume(self, index: int) -> None:
        item = self._items[index]
        if item.room:
            self.resumed.emit(item.connection, item.room)
        if item.running:
            self.resumed.emit(item.connection, item.session)

    def _heard(self, answer: tuple[Connection, Activity]) -> None:
        connection, activity = answer
        if activity.rooms:
            self.roomFound.emit(connection)
        in_rooms = {room.session_id for room in activity.rooms}
        self._by_server[connection.key] = [
            *(
                _Item(connection, room.session, room, room.session_id in activity.your_turn)
                for room in activity.rooms
            ),
            *(
                _Item(connection, session, None, session.session_id in activity.your_turn)
                for session in activity.running
                if session.session_id not in in_rooms
            ),
        ]
        self._keep_only(set(self._by_server))

    def _keep_only(self, keys: set[str]) -> None:
        self._by_server = {key: self._by_server[key] for key in sorted(keys)}
        items = [item for listed in self._by_server.values() for item in listed]
        self._items = sorted(items, key=lambda item: (not item.running, not item.our_turn))
        self.show(entries=[self._entry(item) for item in self._items])

    def _entry(self, item: _Item) -> Entry:
        words = self._server_list.words_by_id(item.session.game_id if item.session else "")
        game_name = words(item.session.game_name) if item.session else ""
        if item.session and item.running:
            title, about = game_name, self._company(item.session, item.connection)
        else:
            title, about = item.room.display_name if item.room else "", game_name
        turn = self.tr("Your turn") if item.our_turn else ""
        details = [turn, about, self._server_list.name_of(item.connection)]
        return {
            "gameId": item.session.game_id if item.session else "",
            "gameName": game_name,
            "running": item.running,
            "ourTurn": item.our_turn,
            "title": title,
            "detail": " · ".join(filter(None, details)),
        }

    def _company(self, session: Session, connection: Connection) -> str:
        others = [
            player.user.display_name
            for player in session.players
            if player.user.user_id != connection.me.user_id
        ]
        if others:
            return self.tr("With {names}").format(names=", ".join(others))
        return self.tr("Pass and play") if len(session.players) > 1 else ""
