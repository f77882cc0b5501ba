"""What the player is told before a relay is first used."""

from collections.abc import Callable
from urllib.parse import urlsplit

from PySide6.QtCore import QObject

from launcher.client.invites.relays import Relays
from launcher.desktop.shell import Shell
from launcher.protocol.relays import PUBLIC_RELAYS


class RelayQuestion(QObject):
    def __init__(self, parent: QObject, relays: Relays, shell: Shell) -> None:
        super().__init__(parent)
        self._relays = relays
        self._shell = shell

    def name(self, relay: str) -> str:
        if relay in PUBLIC_RELAYS:
            return self.tr("iroh's public relay (run by n0, its makers)")
        return self.tr("the relay at {address}").format(address=urlsplit(relay).netloc)

    def explain(self, relay: str) -> str:
        return self.tr(
            "The game goes through {relay}. It is encrypted, so the relay cannot read names, "
            "codes or cards. The relay and the computer at the other end do see your IP address."
        ).format(relay=self.name(relay))

    def ask_first(self, relay: str, verb: str, then: Callable[[], object]) -> None:
        """Calls `then` at once if there is no relay, or the player has agreed to it before."""
        if not relay or self._relays.is_agreed(relay):
            then()
            return

        def agree() -> None:
            self._relays.agree(relay)
            then()

        question = self.tr("Play through a relay?")
        self._shell.ask(question, self.explain(relay), verb, agree, harmless=True)
