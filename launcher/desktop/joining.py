"""Into someone's room: by code, by link, or from the list of open rooms."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from launcher.client.errors import ClientError
from launcher.client.invites.codes import parse_invite
from launcher.client.invites.finding import Found, FoundRoom
from launcher.client.play import starting
from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.desktop.background import Tasks
from launcher.desktop.error_messages import explain
from launcher.desktop.relay_question import RelayQuestion
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.games import Capability
from launcher.protocol.rooms import Room, RoomSummary
from launcher.windowing.view_model import Entry, Rows, ViewModel

_BROWSE_AGAIN_MS = 10_000


class Joining(ViewModel):
    # The connection and the room.
    joined = Signal(object, object)

    def __init__(
        self, parent: QObject, servers: Servers, shell: Shell, server_list: ServerList
    ) -> None:
        super().__init__(
            parent,
            invite="",
            searching=False,
            problem="",
            found=Rows(),
            browsable=False,
            browsing=False,
            browseProblem="",
            listed=Rows(),
        )
        self._servers = servers
        self._shell = shell
        self._server_list = server_list
        self._relay_question = RelayQuestion(self, servers.relays, shell)
        self._found: list[Found] = []
        self._listed: list[RoomSummary] = []
        self._abandoned = threading.Event()
        self._searching = Tasks(self)
        self._browsing = Tasks(self)
        self._browse_again = QTimer(self, interval=_BROWSE_AGAIN_MS, singleShot=True)
        self._browse_again.timeout.connect(self.browse)
        shell.pageOpened.connect(self._page_opened)
        server_list.answered.connect(self.browse)

    @Slot(str)
    def find(self, invite: str) -> None:
        self._abandon_search()
        self.show(invite=invite)
        try:
            relay = parse_invite(invite).relay(self._servers.relays)
        except ClientError as error:
            self._failed(explain(error))
        else:
            self._relay_question.ask_first(relay, self.tr("Join"), partial(self._search, invite))

    def _search(self, invite: str) -> None:
        self.show(searching=True)
        connect, abandoned = self._server_list.connector(), self._abandoned

        def search() -> list[Found]:
            server = None
            # Hosts on the network can be found although the current server is away.
            with suppress(ClientError):
                server = connect() if parse_invite(invite).is_bare else None
            servers = self._servers
            return starting.find_invite(
                invite, server, abandoned, servers.lacks_consent, servers.relays
            )

        self._searching.run(search, partial(self.offer, invite), self._failed)

    def offer(self, invite: str, matches: list[Found]) -> None:
        """Whoever merely answered on the network, or would send a game at once, is shown first."""
        match = matches[0]
        is_shown = isinstance(match, FoundRoom) and match.address.url == self._server_list.key
        named = is_shown or not parse_invite(invite).is_bare
        self._found = matches
        if len(matches) == 1 and named and not match.room.playing:
            self.joinFound(0)
        else:
            found = [self._entry(each.room, each.place) for each in matches]
            self.show(searching=False, found=found)
        self.show(invite=invite)

    @Slot(int)
    def joinFound(self, index: int) -> None:
        match = self._found[index]
        join = partial(self._join, partial(starting.join, self._servers, match))
        if not (isinstance(match, FoundRoom) and self._servers.lacks_consent(match.address)):
            join()
            return
        self.show(searching=False)
        consequence = self.tr(
            "{server} does not use encryption, so others on the way could read your games "
            "there and act as you."
        )
        self._shell.ask(
            self.tr("Join without encryption?"),
            consequence.format(server=match.address.authority),
            self.tr("Join"),
            join,
        )

    @Slot(int)
    def joinListed(self, index: int) -> None:
        connect, code = self._server_list.connector(), self._listed[index].invite_code
        self._join(lambda: (connect(), connect().api.join_room(code)))

    @Slot()
    def browse(self) -> None:
        connection = self._server_list.connection
        if self._shell.page != "join" or connection is None or connection.is_local:
            return
        if connection.can(Capability.ROOM_LIST):
            self._browsing.drop_pending()
            self.show(browsable=True)
            self._browsing.run(
                connection.api.list_rooms, self._show_listed, partial(self._show_listed, [])
            )

    def _show_listed(self, rooms: list[RoomSummary], problem: str = "") -> None:
        self._listed = rooms
        self.show(
            listed=[self._entry(room) for room in rooms], browsing=False, browseProblem=problem
        )
        self._browse_again.start()

    def _join(self, enter: Callable[[], tuple[Connection, Room]]) -> None:
        self._searching.drop_pending()
        self.show(searching=True, problem="")
        self._searching.run(enter, lambda entered: self.joined.emit(*entered), self._failed)

    def _failed(self, problem: str) -> None:
        self.show(searching=False, problem=problem)

    def _abandon_search(self) -> None:
        self._abandoned.set()
        self._abandoned = threading.Event()
        self._searching.drop_pending()
        self.show(searching=False, problem="", found=[])

    def _page_opened(self) -> None:
        self._abandon_search()
        self._browsing.drop_pending()
        self.show(invite="", browsable=False, browsing=True, browseProblem="", listed=[])
        self.browse()

    def _entry(self, room: RoomSummary, place: str = "") -> Entry:
        return {
            "name": room.display_name or room.host_name,
            "hostName": room.host_name,
            "gameName": self._server_list.words_by_id(room.game_id)(room.game_name),
            "place": place,
            "freeSeats": room.free_seats,
            "playing": room.playing,
        }
