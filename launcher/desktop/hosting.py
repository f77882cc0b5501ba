"""Whether a room of this computer is open to the network."""

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.connection import Connection
from launcher.client.hosting import Hosted
from launcher.client.servers import Servers
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.shell import Shell
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Status
from launcher.windowing.view_model import ViewModel


class Hosting(ViewModel):
    # The connection and the hosted room.
    roomWanted = Signal(object, object)

    def __init__(self, parent: QObject, servers: Servers, shell: Shell) -> None:
        super().__init__(parent, roomId="", code="", limit="", everHosted=[])
        self._servers = servers
        self._shell = shell
        self._codes: dict[str, str] = {}
        self._tasks = Tasks(self, in_order=True)
        servers.host.on_change = self._tasks.relay(self._changed)

    def start(self, room: Room) -> None:
        self._codes[room.room_id] = room.invite_code
        self.show(everHosted=list(self._codes))
        self._tasks.run(lambda: self._servers.host.start(room.room_id), ignore, self._shell.say)

    @Slot()
    def stop(self) -> None:
        room_id = self.shown["roomId"]

        def cuts_off_players() -> bool:
            local = self._servers.local()
            session = local.api.get_room(room_id).session
            if session is None or session.status is not Status.RUNNING:
                return False
            people = {player.user.user_id for player in session.players if not player.is_bot}
            return bool(people - {local.me.user_id})

        self._tasks.run(cuts_off_players, self._confirm_stop, lambda _: self._stop())

    def _confirm_stop(self, cuts_off_players: bool) -> None:
        if not cuts_off_players:
            self._stop()
            return
        self._shell.ask(
            self.tr("Stop hosting?"),
            self.tr("Your friends are playing. They lose their seats unless you host again soon."),
            self.tr("Stop"),
            self._stop,
        )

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
