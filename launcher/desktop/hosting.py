"""Whether a room of this computer is open to the network."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.servers.connection import Connection
from launcher.client.servers.hosting import Hosted
from launcher.client.servers.servers import Servers
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.shell import Shell
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Departure, Status
from launcher.windowing.view_model import ViewModel


class Hosting(ViewModel):
    # The connection and the hosted room.
    roomWanted = Signal(object, object)
    quitWanted = Signal()

    def __init__(self, parent: QObject, servers: Servers, shell: Shell) -> None:
        super().__init__(parent, roomId="", code="", limit="", everHosted=[])
        self._servers = servers
        self._shell = shell
        self._codes: dict[str, str] = {}
        self._is_ending = False
        self._tasks = Tasks(self, in_order=True)
        servers.host.on_change = self._tasks.relay(self._changed)

    def start(self, room: Room) -> None:
        self._host(room, self._servers.host.start)

    def resume(self, connection: Connection, room: Room) -> None:
        """For a room that the player has come back to, if friends are in mid-game there."""
        if connection.is_local and not self.shown["roomId"] and _friends_play(room, connection):
            self._host(room, self._servers.host.resume)

    def _host(self, room: Room, begin: Callable[[str], object]) -> None:
        self._codes[room.room_id] = room.invite_code
        self.show(everHosted=list(self._codes))
        self._tasks.run(lambda: begin(room.room_id), ignore, self._shell.say)

    @Slot()
    def stop(self) -> None:
        self._unless_friends_play(self.tr("Stop hosting?"), self.tr("Stop"), self._stop)

    @Slot(result=bool)
    def allowsQuitting(self) -> bool:
        """If not, `quitWanted` may follow. Someone who insists is never held up."""
        if not self.shown["roomId"] or self._is_ending or self._shell.shown["asking"]:
            return True
        self._unless_friends_play(self.tr("Quit Cavoke?"), self.tr("Quit"), self._quit)
        return False

    def _unless_friends_play(self, question: str, verb: str, end: Callable[[], None]) -> None:
        room_id, self._is_ending = self.shown["roomId"], True

        def friends_play() -> bool:
            local = self._servers.local()
            return _friends_play(local.api.get_room(room_id), local)

        def decide(must_ask: bool) -> None:
            self._is_ending = False
            if must_ask:
                self._ask(question, verb, end)
            else:
                end()

        self._tasks.run(friends_play, decide, lambda _: decide(False))

    def _ask(self, question: str, verb: str, end: Callable[[], None]) -> None:
        self._shell.ask(
            question,
            self.tr("Your friends are playing. The game pauses until you come back to it."),
            verb,
            end,
        )

    def _quit(self) -> None:
        self._is_ending = True
        self.quitWanted.emit()

    def _stop(self) -> None:
        self._tasks.run(self._servers.host.stop, ignore, self._shell.say)

    @Slot()
    def openRoom(self) -> None:
        room_id = self.shown["roomId"]

        def enter() -> tuple[Connection, Room]:
            local = self._servers.local()
            # Joining again is harmless, and lets a host who left come back.
            return local, local.api.join_room(self._codes[room_id])

        self._tasks.run(enter, lambda found: self.roomWanted.emit(*found), self._shell.say)

    def _changed(self, hosted: Hosted | None) -> None:
        if hosted is None:
            self.show(roomId="")
            return
        limit = ""
        if not hosted.on_a_network:
            limit = self.tr("No network was found, so only this computer can join.")
        elif not hosted.discoverable:
            limit = self.tr("This network hides hosts, so send your friends the link.")
        self.show(roomId=hosted.room_id, code=self._codes[hosted.room_id], limit=limit)


def _friends_play(room: Room, local: Connection) -> bool:
    if room.session is None or room.session.status is not Status.RUNNING:
        return False
    players = room.session.players
    people = {p.user.user_id for p in players if not p.is_bot or p.departure is Departure.DROPPED}
    return bool(people - {local.me.user_id})
