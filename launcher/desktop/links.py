"""Links to rooms and libraries that reach the launcher from outside, as from a browser."""

import sys

from PySide6.QtCore import QCoreApplication, QEvent, QFileSystemWatcher, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent

from launcher.client.errors import ClientError
from launcher.client.invites.codes import Invite, parse_invite, spaced_code
from launcher.client.invites.relays import Relays
from launcher.client.storage.handover import Handover
from launcher.client.storage.profile import Profile
from launcher.desktop.models import Models
from launcher.desktop.relay_question import RelayQuestion
from launcher.protocol.library_link import parse_library_link

_TAKE_OVER_MS = 2000


class Links(QObject):
    """Any web page can send a link, so its server hears nothing until the player has agreed."""

    def __init__(self, models: Models, profile: Profile) -> None:
        super().__init__(models)
        self._shell = models.shell
        self._joining = models.joining
        self._get_games = models.getting.get_games
        self._relays = Relays(profile)
        self._relay_question = RelayQuestion(self, self._relays, models.shell)
        handover = self._handover = Handover(profile)
        self.destroyed.connect(lambda: handover.close())
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._collect)
        self._attend()
        # macOS starts no second process, but sends an event. Elsewhere a filter only costs time.
        if sys.platform == "darwin" and (application := QCoreApplication.instance()):
            application.installEventFilter(self)

    def follow(self, text: str) -> None:
        if not text:
            return
        if link := parse_library_link(text):
            self._get_games.follow(link)
            return
        try:
            invite = parse_invite(text)
        except ClientError as error:
            self._shell.say(error.message)
            return
        if not (invite.addresses or invite.host):
            self._find(invite.text)
        elif self._shell.shown["asking"]:
            self._shell.say(self.tr("Answer this question, then open the link again."))
        else:
            self._ask(invite)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.url().scheme() == "cavoke":
            self.follow(event.url().toString())
            return True
        return False

    def _ask(self, invite: Invite) -> None:
        if invite.host:
            consequence = self.tr(
                "The link leads to room {code} on someone's computer. "
                "They will see your name, and can send you a game to play."
            )
        else:
            consequence = self.tr(
                "The link leads to room {code} on {server}. "
                "That server will see your name, and can send you a game to play."
            )
        servers = ", ".join(address.authority for address in invite.addresses)
        consequence = consequence.format(code=spaced_code(invite.code), server=servers)
        if relay := invite.relay(self._relays):
            consequence += f"\n\n{self._relay_question.explain(relay)}"

        def agree() -> None:
            if relay:
                self._relays.agree(relay)
            self._find(invite.text)

        question = self.tr("Follow this invite?")
        self._shell.ask(question, consequence, self.tr("Join"), agree, harmless=True)

    def _find(self, invite: str) -> None:
        self._shell.go("join")
        self._joining.find(invite)

    def _attend(self) -> None:
        if self._handover.attend():
            self._watcher.addPath(str(self._handover.folder))
            self._collect()
        else:
            # Another launcher of this profile gets the links, for as long as it is open.
            QTimer.singleShot(_TAKE_OVER_MS, self, self._attend)

    def _collect(self) -> None:
        for text in self._handover.collect():
            self._shell.raiseWanted.emit()
            self.follow(text)
