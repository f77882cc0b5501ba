"""The switches that let friends on other launchers reach this one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Slot

from launcher.client.errors import ClientError
from launcher.client.servers.servers import Servers
from launcher.client.storage.friends import StoredFriends
from launcher.desktop.background import Tasks
from launcher.desktop.error_messages import explain
from launcher.desktop.relay_question import RelayQuestion
from launcher.desktop.shell import Shell
from launcher.windowing.view_model import ViewModel


class ReachSwitch(ViewModel):
    def __init__(self, parent: QObject, servers: Servers, shell: Shell) -> None:
        super().__init__(parent, on=False, usesRelay=False, busy=False, problem="", refusal="")
        self._servers = servers
        self._relay_question = RelayQuestion(self, servers.relays, shell)
        self._tasks = Tasks(self, in_order=True)

    def follow(self, stored: StoredFriends) -> None:
        problem = self._servers.reach.problem
        self.show(
            on=stored.lets_friends_reach,
            usesRelay=stored.uses_relay,
            problem=explain(problem) if problem else "",
        )

    @Slot(bool)
    def turn(self, on: bool) -> None:
        self._switch(self._servers.reach.turn_on if on else self._servers.reach.turn_off)

    @Slot(bool)
    def useRelay(self, is_wanted: bool) -> None:
        switch = partial(self._switch, partial(self._servers.reach.use_relay, is_wanted))
        try:
            relay = self._servers.relays.own()[0] if is_wanted else ""
        except ClientError as error:
            self.show(refusal=explain(error))
        else:
            self._relay_question.ask_first(relay, self.tr("Use it"), switch)

    def _switch(self, work: Callable[[], None]) -> None:
        self.show(busy=True, refusal="")
        self._tasks.run(
            work, lambda _: self.show(busy=False), lambda why: self.show(busy=False, refusal=why)
        )
