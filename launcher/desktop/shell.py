"""The frame around the pages: which one shows, passing messages, and questions."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot

from launcher.windowing.view_model import ViewModel


class Shell(ViewModel):
    said = Signal(str)
    pageOpened = Signal(str)
    raiseWanted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(
            parent,
            page="catalog",
            section="catalog",
            warning="",
            asking=False,
            question="",
            consequence="",
            verb="",
            harmless=False,
        )
        self._confirmed: Callable[[], object] | None = None

    @property
    def page(self) -> str:
        return str(self.shown["page"])

    @Slot(str)
    def go(self, page: str) -> None:
        self.show(page=page, section="catalog" if page == "game" else page)
        self.pageOpened.emit(page)

    def say(self, message: str) -> None:
        self.said.emit(message)

    @Slot(str)
    def warn(self, message: str) -> None:
        """Stays until the user dismisses it, or this is called with no message."""
        self.show(warning=message)

    def ask(
        self,
        question: str,
        consequence: str,
        verb: str,
        then: Callable[[], object],
        *,
        harmless: bool = False,
    ) -> None:
        """Call `then` if the user confirms. A question on the screen is never swapped for another.

        Otherwise a game window could slip its "Resign?" under a click meant for something else.
        """
        if self._confirmed is None:
            self._confirmed = then
            self.show(question=question, consequence=consequence, verb=verb, harmless=harmless)
            self.show(asking=True)
            self.raiseWanted.emit()

    @Slot(bool)
    def answer(self, confirmed: bool) -> None:
        then, self._confirmed = self._confirmed, None
        self.show(asking=False)
        if confirmed and then:
            then()
