"""Whether a room of this computer is open to friends, and from how far."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication

from launcher.client.errors import ClientError
from launcher.client.servers.connection import Connection
from launcher.client.servers.hosting import Hosted
from launcher.client.servers.servers import Servers
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.error_messages import explain
from launcher.desktop.relay_question import RelayQuestion
from launcher.desktop.shell import Shell
from launcher.protocol.local import Route
from launcher.protocol.relays import PUBLIC_RELAYS
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Departure, Status
from launcher.windowing.view_model import ViewModel

_NO_PHONES = {"phoneLink": "", "phoneQr": [], "phones": 0, "phonesProblem": ""}


class Hosting(ViewModel):
    # The connection and the hosted room.
    roomWanted = Signal(object, object)
    quitWanted = Signal()
    changed = Signal()

    def __init__(self, parent: QObject, servers: Servers, shell: Shell) -> None:
        super().__init__(
            parent,
            **dict.fromkeys(["roomId", "code", "limit", "warning"], ""),
            **dict.fromkeys(["internetCode", "internetHelp", "internetProblem"], ""),
            internet=False,
            reachingRelay=False,
            openingToPhones=False,
            **_NO_PHONES,
            routes={},
            everHosted=[],
        )
        self._servers = servers
        self._shell = shell
        self._relay_question = RelayQuestion(self, servers.relays, shell)
        self._is_ending = False
        self._tasks = Tasks(self, in_order=True)
        servers.host.on_change = self._tasks.relay(self._changed)

    def start(self, room: Room) -> None:
        self._host(room, self._servers.host.start)

    def resume(self, connection: Connection, room: Room) -> None:
        """For a room that the player has come back to, if friends are in mid-game there."""
        # A challenge's room needs no code, and hosting it would open this computer to strangers.
        is_for_guests = connection.is_local and not room.from_challenge
        if is_for_guests and not self.shown["roomId"] and _friends_play(room, connection):
            self._host(room, self._servers.host.resume)

    def _host(self, room: Room, begin: Callable[[str], object]) -> None:
        self.show(everHosted=[*self.shown["everHosted"], room.room_id])
        self._tasks.run(lambda: begin(room.room_id), ignore, self._shell.warn)

    @Slot()
    def openToInternet(self) -> None:
        def failed(problem: str) -> None:
            self.show(reachingRelay=False, internetProblem=problem)

        def reach_relay() -> None:
            # It is queued behind any start, which has then said why it failed.
            if self._servers.host.hosted:
                self._servers.host.open_to_internet()

        def begin() -> None:
            self.show(reachingRelay=True, internetProblem="")
            self._tasks.run(reach_relay, lambda _: failed(""), failed)

        try:
            relay = self._servers.relays.own()[0]
        except ClientError as error:
            failed(explain(error))
        else:
            self._relay_question.ask_first(relay, self.tr("Invite"), begin)

    @Slot()
    def closeToInternet(self) -> None:
        def close() -> None:
            self._tasks.run(self._servers.host.close_to_internet, ignore, self._shell.say)

        hosted = self._servers.host.hosted
        if hosted and set(hosted.status.routes.values()) - {Route.NETWORK}:
            self._shell.ask(
                self.tr("Stop inviting over the internet?"),
                self.tr("Friends who joined that way lose their connection."),
                self.tr("Stop"),
                close,
            )
        else:
            close()

    @Slot()
    def copyInternetCode(self) -> None:
        QGuiApplication.clipboard().setText(self.shown["internetCode"])
        self._shell.say(self.tr("Code copied."))

    @Slot()
    def openToPhones(self) -> None:
        def ended(problem: str) -> None:
            self.show(openingToPhones=False, phonesProblem=problem)

        def open_page() -> None:
            # It is queued behind any start, which has then said why it failed.
            if self._servers.host.hosted:
                self._servers.host.open_to_phones()

        self.show(openingToPhones=True, phonesProblem="")
        self._tasks.run(open_page, lambda _: ended(""), ended)

    @Slot()
    def closeToPhones(self) -> None:
        def close() -> None:
            self._tasks.run(self._servers.host.close_to_phones, ignore, self._shell.say)

        if self.shown["phones"]:
            self._shell.ask(
                self.tr("Stop letting phones join?"),
                self.tr("Friends who play on a phone lose their connection."),
                self.tr("Stop"),
                close,
            )
        else:
            close()

    @Slot()
    def copyPhoneLink(self) -> None:
        QGuiApplication.clipboard().setText(self.shown["phoneLink"])
        self._shell.say(self.tr("Address copied."))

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
        code = self.shown["code"]

        def enter() -> tuple[Connection, Room]:
            local = self._servers.local()
            # Joining again is harmless, and lets a host who left come back.
            return local, local.api.join_room(code)

        self._tasks.run(enter, lambda found: self.roomWanted.emit(*found), self._shell.say)

    def _changed(self, hosted: Hosted | None) -> None:
        self.changed.emit()
        if hosted is None:
            self.show(roomId="", internet=False, internetProblem="", warning="", routes={})
            self.show(**_NO_PHONES)
            return
        status, limit, warning = hosted.status, "", hosted.denial
        if not hosted.on_a_network:
            limit = self.tr("No network was found, so only this computer can join.")
        elif not hosted.discoverable:
            limit = self.tr("This network hides hosts, so send your friends the link.")
        if status.refuses_codes:
            warning = self.tr(
                "Someone keeps trying wrong codes. Send friends the link, or make a new code."
            )
        routes = {
            Route.NETWORK: self.tr("Nearby"),
            Route.DIRECT: self.tr("Direct"),
            Route.RELAY: self.tr("By relay"),
        }
        self.show(
            roomId=status.room_id,
            code=status.code,
            limit=limit,
            warning=warning,
            routes={user_id: routes[route] for user_id, route in status.routes.items()}
            | dict.fromkeys(status.on_phones, self.tr("On a phone")),
            internetCode=hosted.internet_code,
            phones=len(status.on_phones),
        )
        if (link := hosted.phone_link) != self.shown["phoneLink"]:
            # Imported late, as the first window does not need it.
            from launcher.client.invites.qr import qr_rows

            self.show(phoneLink=link, phoneQr=qr_rows(link) if link else [])
        if status.relay or self.shown["internet"]:
            self._show_relay(status.relay, status.relay_is_down)

    def _show_relay(self, relay: str, is_down: bool) -> None:
        if relay in PUBLIC_RELAYS:
            words = self.tr("Friends anywhere type this code or open the link. It uses {relay}.")
        else:
            words = self.tr(
                "Friends anywhere open the link. The code is for those who have {relay} in "
                "Settings too."
            )
        down = self.tr("The relay does not answer, so friends cannot get through. Trying again…")
        self.show(
            internet=bool(relay),
            internetHelp=words.format(relay=self._relay_question.name(relay)),
            internetProblem=down if is_down else "",
        )


def _friends_play(room: Room, local: Connection) -> bool:
    if room.tournament and room.tournament.is_under_way:
        return True
    if room.session is None or room.session.status is not Status.RUNNING:
        return False
    players = room.session.players
    people = {p.user.user_id for p in players if not p.is_bot or p.departure is Departure.DROPPED}
    return bool(people - {local.me.user_id})
