"""A long list of cards, of which QML gets only those in view."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Property, QModelIndex, Signal, Slot

from launcher.windowing.view_model import Entry, Rows

_ROOT = QModelIndex()


class CardRows(Rows):
    """For CardGrid.qml. Each entry gains its `place` in the whole list, or -1 if spare."""

    totalChanged = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._items: Sequence[Any] = []
        self._card_of: Callable[[Any], Entry] = dict
        # Until the grid knows its size.
        self._in_view = range(12)
        self._left_at = self._opens_at = 0.0

    total = Property(int, lambda self: len(self._items), notify=totalChanged)

    def replace(self, entries: list[Entry]) -> None:
        self.show(entries, dict)

    def show(self, items: Sequence[Any], card_of: Callable[[Any], Entry]) -> None:
        """`card_of` is asked only about the items in view."""
        self._items, self._card_of = items, card_of
        self._fill()
        self.totalChanged.emit()

    @Slot(int, int)
    def look(self, first: int, count: int) -> None:
        """Cards that stay in view keep their delegates, and so the keyboard focus."""
        before, self._in_view = self._places(), range(first, first + count)
        after = self._places()
        if after.start in before and (gone := after.start - before.start):
            self.beginRemoveRows(_ROOT, 0, gone - 1)
            del self._entries[:gone]
            self.endRemoveRows()
        elif before and before.start in after and (come := before.start - after.start):
            self.beginInsertRows(_ROOT, 0, come - 1)
            self._entries[:0] = map(self._card, after[:come])
            self.endInsertRows()
        self._fill()
        self.countChanged.emit()

    @Slot(float)
    def leaveAt(self, scrolled: float) -> None:
        """For a card's page, from which `comeBack` leads to the same place."""
        self._left_at = scrolled

    @Slot()
    def comeBack(self) -> None:
        self._opens_at = self._left_at

    @Slot(result=float)
    def opensAt(self) -> float:
        scrolled, self._opens_at, self._left_at = self._opens_at, 0.0, 0.0
        return scrolled

    def _fill(self) -> None:
        """Spare cards are hidden and kept, since making them again takes longer than a frame."""
        cards = [self._card(place) for place in self._places()]
        spares = self._entries[len(cards) : len(self._in_view)]
        super().replace([*cards, *(spare | {"place": -1} for spare in spares)])

    def _places(self) -> range:
        return range(len(self._items))[self._in_view.start : self._in_view.stop]

    def _card(self, place: int) -> Entry:
        return self._card_of(self._items[place]) | {"place": place}
