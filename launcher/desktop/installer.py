"""Installing one game: its download, the warning, the load check and any consent."""

import threading
import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from launcher.client.http.transport import Progress
from launcher.client.libraries.fetching import Fetched
from launcher.client.servers.consents import Consents
from launcher.client.storage.local_games import install, install_warning, needs_own_warning
from launcher.desktop.background import Tasks
from launcher.desktop.language import Language
from launcher.desktop.shell import Shell
from launcher.packages.bundled import is_bundled
from launcher.packages.errors import CannotConfine
from launcher.packages.layout import LogicKind
from launcher.windowing.view_model import ViewModel

# None if there turns out to be nothing new.
Fetch = Callable[[Progress, threading.Event], Fetched | None]
Then = Callable[[], object]

_PROGRESS_SECONDS = 0.05


class Installer(ViewModel):
    """`stage` is "fetching", "checking" or empty. A failure stays in `problem` until dismissed."""

    changed = Signal()
    sandboxWanted = Signal()

    def __init__(self, parent: QObject, shell: Shell, language: Language) -> None:
        super().__init__(parent, stage="", name="", gameId="", progress=0.0, problem="")
        self._shell = shell
        self._language = language
        self._cancel = threading.Event()
        self._fetching = Tasks(self)
        self._checking = Tasks(self)

    def get(
        self,
        name: str,
        game_id: str,
        fetch: Fetch,
        then: Then = lambda: None,
        *,
        was_warned: bool = False,
    ) -> None:
        """`name` stands for the game until it has come. `then` follows only a success."""
        if self._is_taken():
            return
        cancel = self._cancel = threading.Event()
        report = self._fetching.relay(lambda share: self.show(progress=share))
        reported_at = 0.0

        def progress(received: int, size: int) -> None:
            nonlocal reported_at
            if size and time.monotonic() - reported_at > _PROGRESS_SECONDS:
                reported_at = time.monotonic()
                report(min(1.0, received / size))

        def work() -> tuple[Fetched, str] | None:
            if (fetched := fetch(progress, cancel)) is None:
                return None
            if was_warned and not needs_own_warning(fetched.package, fetched.origin):
                return fetched, ""
            return fetched, install_warning(fetched.package, fetched.origin)

        self.show(stage="fetching", name=name, gameId=game_id, progress=0.0, problem="")
        self._fetching.run(work, partial(self._warn, then), self._failed)

    @Slot(str)
    def fail(self, problem: str) -> None:
        """For a failure on the way to an install. With no text, it dismisses the last."""
        self.show(problem=problem)

    @Slot()
    def cancel(self) -> None:
        self._cancel.set()
        self._fetching.drop_pending()
        self.show(stage="", problem="")

    def _warn(self, then: Then, outcome: tuple[Fetched, str] | None) -> None:
        self.show(stage="")
        if outcome is None:
            self._shell.say(self.tr("{game} is up to date.").format(game=self.shown["name"]))
            return
        fetched, warning = outcome
        if not warning:
            self._install(fetched, then)
            return
        info = fetched.package.info
        game = f"{self._language.name_of(info)} {info.version}".strip()
        self._ask(
            self.tr("Install {game}?").format(game=game),
            warning,
            self.tr("Install"),
            partial(self._install, fetched, then),
        )

    def _install(self, fetched: Fetched, then: Then, *, has_agreed: bool = False) -> None:
        if self._is_taken():
            return
        package, origin = fetched.package, fetched.origin
        name = self._language.name_of(package.info)
        cancel = self._cancel = threading.Event()

        def work() -> str:
            if has_agreed:
                Consents().give_for_rules(package)
            try:
                install(package, origin, cancel)
            except CannotConfine as reason:
                return str(reason)
            return ""

        def done(unconfined_since: str) -> None:
            if not cancel.is_set():
                self.show(stage="")
            # Cancel may have come too late.
            if not unconfined_since:
                self.changed.emit()
                self._shell.say(self.tr("{game} is installed.").format(game=name))
                then()
            elif not cancel.is_set():
                self._ask_for_consent(fetched, then, unconfined_since)

        if package.logic_kind is LogicKind.PYTHON and not is_bundled(package):
            self.sandboxWanted.emit()
        self.show(stage="checking", name=name, gameId=package.info.id, progress=0.0, problem="")
        self._checking.run(work, done, lambda why: None if cancel.is_set() else self._failed(why))

    def _ask_for_consent(self, fetched: Fetched, then: Then, reason: str) -> None:
        warning = self.tr(
            "It comes from {path}, and this system cannot confine it. {reason}. They could "
            "do whatever you can on this computer: read, change or send away your files, and "
            "start programs. Run it only if you trust its author."
        )
        self._ask(
            self.tr("Run {game} unconfined?").format(
                game=self._language.name_of(fetched.package.info)
            ),
            warning.format(path=fetched.origin.label, reason=reason),
            self.tr("Run it"),
            partial(self._install, fetched, then, has_agreed=True),
        )

    def _ask(self, question: str, consequence: str, verb: str, then: Then) -> None:
        """A download may end while another question is on the screen. This one then follows."""
        if not self._shell.ask(question, consequence, verb, then):
            again = partial(self._ask, question, consequence, verb, then)
            self._shell.answered.connect(
                lambda: QTimer.singleShot(0, self, again), Qt.ConnectionType.SingleShotConnection
            )

    def _is_taken(self) -> bool:
        if self.shown["stage"]:
            busy = self.tr("Wait for {game} to be installed, or cancel that.")
            self._shell.say(busy.format(game=self.shown["name"]))
        return bool(self.shown["stage"])

    def _failed(self, problem: str) -> None:
        name = self.shown["name"]
        self.show(stage="", problem=problem if name in problem else f"{name}: {problem}")
        # It may have been asked for in a game's window.
        self._shell.raiseWanted.emit()
