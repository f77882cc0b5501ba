"""How Python state reaches QML: `view.name` for values, and `entry` in a list's delegate."""

from typing import Any

from PySide6.QtCore import (
    Property,
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Signal,
)
from PySide6.QtQml import QQmlPropertyMap

Entry = dict[str, Any]
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
# Qt.UserRole. Importing `Qt` builds all its enums, which the first screen cannot wait for.
_ENTRY_ROLE = 0x100


class Rows(QAbstractListModel):
    """A list that changes in place, so that delegates keep their focus and open menus."""

    countChanged = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Entry] = []

    count = Property(int, lambda self: len(self._entries), notify=countChanged)

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self._entries)

    def roleNames(self) -> dict[int, QByteArray]:
        return {_ENTRY_ROLE: QByteArray(b"entry")}

    def data(self, index: _Index, role: int = _ENTRY_ROLE) -> Entry | None:
        return self._entries[index.row()] if index.isValid() else None

    def replace(self, entries: list[Entry]) -> None:
        before, after = len(self._entries), len(entries)
        if after < before:
            self.beginRemoveRows(_ROOT, after, before - 1)
            del self._entries[after:]
            self.endRemoveRows()
        for row, entry in enumerate(entries[:before]):
            if entry != self._entries[row]:
                self._entries[row] = entry
                self.dataChanged.emit(self.index(row), self.index(row))
        if after > before:
            self.beginInsertRows(_ROOT, before, after - 1)
            self._entries += entries[before:]
            self.endInsertRows()
        if after != before:
            self.countChanged.emit()


class ViewModel(QObject):
    """`view` starts with every name that QML may read, and `show` changes them."""

    def __init__(self, parent: QObject, **view: Any) -> None:
        super().__init__(parent)
        self._view = QQmlPropertyMap.create(self)
        self.shown = view
        for name, value in view.items():
            if isinstance(value, QObject):
                value.setParent(self)
            self._view.insert(name, value)

    view = Property(QObject, lambda self: self._view, constant=True)

    def adopt(self, name: str, rows: Rows) -> None:
        """Take over a list that is on the screen already, so that its delegates stay."""
        rows.setParent(self)
        self.shown[name] = rows
        self._view.insert(name, rows)

    def show(self, **changes: Any) -> None:
        for name, value in changes.items():
            if isinstance(self.shown[name], Rows):
                self.shown[name].replace(value)
            elif value != self.shown[name]:
                self.shown[name] = value
                self._view.insert(name, value)
