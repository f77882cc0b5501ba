"""Looking for a player by name, on every server at once."""

from functools import partial

from PySide6.QtCore import QObject, Slot

from launcher.desktop.background import Tasks
from launcher.desktop.friends.rows import FriendRows
from launcher.desktop.list_watch import ListWatch
from launcher.protocol.users import User
from launcher.system.text import tidy_line
from launcher.windowing.view_model import Entry, Rows, ViewModel


class NameSearch(ViewModel):
    def __init__(self, parent: QObject, watch: ListWatch, rows: FriendRows) -> None:
        super().__init__(parent, found=Rows(), sought="", busy=False, problem="")
        self._watch = watch
        self._rows = rows
        self._found: list[Entry] = []
        self._unanswered = 0
        self._tasks = Tasks(self)

    @Slot(str)
    def find(self, typed: str) -> None:
        name = tidy_line(typed)
        asked = [each for each in self._watch.connections.values() if name and not each.is_host]
        self._tasks.drop_pending()
        self._found, self._unanswered = [], len(asked)
        self.show(found=[], sought=name, busy=bool(asked), problem="")
        for connection in asked:
            find = partial(connection.api.find_users, name)
            self._tasks.run(find, partial(self._heard, connection.key), self._failed)

    def _heard(self, server: str, users: list[User]) -> None:
        self._found += [self._rows.user(server, user) for user in users]
        self._unanswered -= 1
        self.show(found=self._found, busy=self._unanswered > 0)

    def _failed(self, problem: str) -> None:
        self._unanswered -= 1
        self.show(problem=problem, busy=self._unanswered > 0)
