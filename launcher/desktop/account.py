"""Who the player is on the current server."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.servers import Servers
from launcher.desktop.background import Tasks
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.base import MAX_NAME_LENGTH
from launcher.protocol.games import Capability
from launcher.protocol.users import MIN_PASSWORD_LENGTH
from launcher.windowing.view_model import ViewModel


class Account(ViewModel):
    # Requests to this connection now go out as someone else.
    userChanged = Signal(object)

    def __init__(
        self, parent: QObject, servers: Servers, shell: Shell, server_list: ServerList
    ) -> None:
        super().__init__(
            parent,
            name=servers.profile.display_name,
            accountName="",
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
        server_list.switched.connect(self._show_identity)
        server_list.answered.connect(self._show_identity)
        shell.pageOpened.connect(lambda: self.begin(""))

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
    def begin(self, task: str) -> None:
        """Show the password form for a task, or with none, put it away."""
        if task == "delete" and not self.shown["accountName"]:
            self._shell.ask(
                self.tr("Delete your data?"),
                self.tr("Your history and ratings on this server go for good."),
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

        def done(_: object) -> None:
            self.show(busy=False, task="")
            self._show_identity()
            self._shell.say(success)
            if connection.me.user_id != user_id:
                self.userChanged.emit(connection)

        self.show(busy=True, problem="")
        self._tasks.run(work, done, self._failed)

    def _failed(self, problem: str) -> None:
        self.show(busy=False, problem=problem)
        if not self.shown["task"]:
            self._shell.say(problem)

    def _show_identity(self) -> None:
        connection = self._server_list.connection
        self.show(offered=self._server_list.can(Capability.ACCOUNTS), accountName="")
        if connection is None:
            return
        self.show(
            name=connection.me.display_name,
            accountName=connection.me.account_name,
            exposed=connection.exposes_passwords,
        )
        if connection.identity.notice not in ("", self._told):
            self._told = connection.identity.notice
            self._shell.say(self._told)
