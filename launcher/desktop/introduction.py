"""Asks a player who still has a made-up name what to call them, before they meet other people."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Slot

from launcher.client.servers.servers import Servers
from launcher.desktop.account import Account
from launcher.desktop.background import Tasks
from launcher.windowing.view_model import ViewModel


class Introduction(ViewModel):
    def __init__(self, parent: QObject, servers: Servers, account: Account) -> None:
        super().__init__(parent, asking=False, name="", busy=False, problem="")
        self._servers = servers
        self._account = account
        self._then: Callable[[], object] = lambda: None
        self._was_asked = False
        self._tasks = Tasks(self)

    def first(self, then: Callable[[], object] = lambda: None) -> None:
        """Calls `then` at once if the player has a name, and otherwise when they have answered."""
        profile = self._servers.profile
        if self._was_asked or not profile.has_made_up_name:
            then()
            return
        self._then, self._was_asked = then, True
        self.show(name=profile.display_name, problem="", asking=True)

    @Slot(str)
    def submit(self, name: str) -> None:
        def work() -> str:
            self._servers.rename(name)
            return self._servers.profile.display_name

        def renamed(tidied: str) -> None:
            self._account.show(name=tidied)
            self.skip()

        if not self.shown["busy"]:
            self.show(busy=True, problem="")
            self._tasks.run(work, renamed, lambda problem: self.show(busy=False, problem=problem))

    @Slot()
    def skip(self) -> None:
        """They go on under the name that they have."""
        then, self._then = self._then, lambda: None
        self.show(asking=False, busy=False)
        then()
