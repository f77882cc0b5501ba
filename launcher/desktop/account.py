"""Who the player is on the current server."""

import threading
from collections.abc import Callable
from urllib.parse import urlsplit

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtGui import QDesktopServices, QGuiApplication

from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.avatars import AVATARS, known_avatar
from launcher.protocol.games import Capability
from launcher.protocol.lengths import MAX_NAME_LENGTH
from launcher.protocol.users import MIN_PASSWORD_LENGTH
from launcher.system.text import printable
from launcher.windowing.view_model import ViewModel

_LONGEST_PROVIDER = 60


class Account(ViewModel):
    # Requests to this connection now go out as someone else.
    userChanged = Signal(object)

    def __init__(
        self, parent: QObject, servers: Servers, shell: Shell, server_list: ServerList
    ) -> None:
        super().__init__(
            parent,
            name=servers.profile.display_name,
            avatar=servers.profile.avatar,
            avatars=list(AVATARS),
            onThisComputer=False,
            accountName="",
            hasPassword=False,
            provider="",
            providerHost="",
            link="",
            linkCopied=False,
            browserMissing=False,
            offered=False,
            exposed=False,
            task="",
            busy=False,
            problem="",
            longestName=MAX_NAME_LENGTH,
            shortestPassword=MIN_PASSWORD_LENGTH,
        )
        self._servers = servers
        self._shell = shell
        self._server_list = server_list
        self._told = ""
        self._tasks = Tasks(self, in_order=True)
        self._browsing = Tasks(self, in_order=True)
        self._stop_browsing = threading.Event()
        server_list.switched.connect(lambda: self.begin(""))
        server_list.switched.connect(self._show_identity)
        server_list.answered.connect(self._show_identity)
        shell.pageOpened.connect(lambda: self.begin(""))
        # A sign-in can end while a game is open.
        shell.pageOpened.connect(lambda: self._show_identity())

    @Slot(str)
    def rename(self, name: str) -> None:
        def work() -> str:
            self._servers.rename(name)
            return self._servers.profile.display_name

        def renamed(tidied: str) -> None:
            self.show(name=tidied)
            self._shell.say(self.tr("Others now see you as {name}.").format(name=tidied))

        self._tasks.run(work, renamed, self._shell.say)

    @Slot(str)
    def chooseAvatar(self, avatar: str) -> None:
        self.show(avatar=avatar)
        self._tasks.run(lambda: self._servers.choose_avatar(avatar), ignore, self._shell.say)

    @Slot(str)
    def begin(self, task: str) -> None:
        """Show the sheet for a task, or with none, put it away."""
        self._stop_browsing.set()
        if task == "browser":
            self._sign_in_with_browser()
        elif task == "delete" and not self.shown["hasPassword"]:
            self._shell.ask(
                self.tr("Delete your data?"),
                self.tr("Your games and ratings here go for good. Those from elsewhere stay."),
                self.tr("Delete"),
                lambda: self._perform(task),
            )
        else:
            self.show(task=task, problem="")

    @Slot(str, str, str)
    def submit(self, name: str, password: str, new_password: str) -> None:
        self._perform(self.shown["task"], name, password, new_password)

    @Slot()
    def signOut(self) -> None:
        self._perform("signOut")

    @Slot()
    def copyLink(self) -> None:
        QGuiApplication.clipboard().setText(self.shown["link"])
        self.show(linkCopied=True)

    def _sign_in_with_browser(self) -> None:
        connection = self._server_list.connection
        if connection is None or (offer := connection.info.single_sign_on) is None:
            return
        cancel = self._stop_browsing = threading.Event()
        user_id = connection.me.user_id

        def open_link(link: str) -> None:
            if not cancel.is_set():
                has_opened = QDesktopServices.openUrl(QUrl.fromEncoded(link.encode()))
                host = urlsplit(link).netloc
                self.show(link=link, providerHost=host, browserMissing=not has_opened)

        def done(_: object) -> None:
            self._succeeded(connection, user_id, self.tr("Signed in."))
            self._shell.raiseWanted.emit()

        def failed(problem: str) -> None:
            if not cancel.is_set():
                self.show(problem=problem)

        self.show(task="browser", problem="", link="", linkCopied=False, browserMissing=False)
        relayed = self._browsing.relay(open_link)
        sign_in = connection.identity.sign_in_with_browser
        self._browsing.run(lambda: sign_in(offer, relayed, cancel), done, failed)

    def _perform(self, task: str, name: str = "", password: str = "", new: str = "") -> None:
        connection = self._server_list.connection
        if connection is None or self.shown["busy"]:
            return
        identity, user_id = connection.identity, connection.me.user_id
        steps: dict[str, tuple[Callable[[], object], str]] = {
            "register": (lambda: identity.register(name, password), self.tr("Account created.")),
            "signIn": (lambda: identity.sign_in(name, password), self.tr("Signed in.")),
            "changePassword": (
                lambda: identity.change_password(password, new),
                self.tr("Password changed."),
            ),
            "signOut": (identity.sign_out, self.tr("Signed out. You are a guest again.")),
            "delete": (
                lambda: identity.delete_account(password),
                self.tr("Deleted. You start afresh as a guest."),
            ),
        }
        work, success = steps[task]
        self.show(busy=True, problem="")
        self._tasks.run(work, lambda _: self._succeeded(connection, user_id, success), self._failed)

    def _succeeded(self, connection: Connection, earlier_user_id: str, message: str) -> None:
        self.show(busy=False, task="")
        self._show_identity()
        self._shell.say(message)
        if connection.me.user_id != earlier_user_id:
            self.userChanged.emit(connection)

    def _failed(self, problem: str) -> None:
        self.show(busy=False, problem=problem)
        if not self.shown["task"]:
            self._shell.say(problem)

    def _show_identity(self) -> None:
        connection = self._server_list.connection
        self.show(offered=self._server_list.can(Capability.ACCOUNTS), accountName="")
        if connection is None:
            return
        offer = connection.info.single_sign_on
        self.show(
            name=connection.me.display_name,
            onThisComputer=connection.is_local,
            accountName=connection.me.account_name,
            hasPassword=bool(connection.me.account_name) and not connection.me.single_sign_on,
            provider=printable(offer.name, keep="")[:_LONGEST_PROVIDER] if offer else "",
            exposed=connection.exposes_passwords,
        )
        # An account's may have been chosen on another computer.
        if connection.me.account_name and not self._tasks.is_busy:
            self.show(avatar=known_avatar(connection.me.avatar))
        if connection.identity.notice not in ("", self._told):
            self._told = connection.identity.notice
            self._shell.say(self._told)
