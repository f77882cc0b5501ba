"""The frame around the pages: which one shows, passing messages, and questions."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, Signal, Slot

from launcher.windowing.view_model import ViewModel

# The pages that have no button of their own in the sidebar.
_SECTIONS = {"game": "catalog", "libraries": "get", "offer": "get", "history": "profile"}


def section_of(page: str) -> str:
    return _SECTIONS.get(page, page)


class Shell(ViewModel):
    said = Signal(str)
    pageOpened = Signal(str)
    raiseWanted = Signal()
    answered = Signal()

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
            # Empty while the question is in the launcher's own window.
            place=QRect(),
        )
        self._confirmed: Callable[[], object] | None = None

    @property
    def page(self) -> str:
        return str(self.shown["page"])

    @Slot(str)
    def go(self, page: str) -> None:
        self.show(page=page, section=section_of(page))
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
        place: QRect | None = None,
    ) -> bool:
        """Call `then` if the user confirms. A question on the screen is never swapped for another.

        Otherwise a game window could slip its "Resign?" under a click meant for something else.
        With a `place` on the screen, it is asked in a window of its own there.
        Returns whether it was asked.
        """
        if self._confirmed is not None:
            return False
        self._confirmed = then
        self.show(question=question, consequence=consequence, verb=verb, harmless=harmless)
        self.show(place=place or QRect(), asking=True)
        if place is None:
            self.raiseWanted.emit()
        return True

    @Slot(bool)
    def answer(self, confirmed: bool) -> None:
        then, self._confirmed = self._confirmed, None
        self.show(asking=False)
        self.answered.emit()
        if confirmed and then:
            then()
