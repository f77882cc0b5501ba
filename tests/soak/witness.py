"""The promises that a soak run holds the server to."""

from collections import Counter


class Broken(Exception):
    """The server broke a promise."""


class Witness:
    """All that one seat was told in one game. Each method raises if the server goes back on it."""

    def __init__(self, game, seat):
        self.game = game
        self.seat = seat
        self.acknowledged = []
        self.view = None
        self.is_over = False
        self._views = {}

    def sees(self, update):
        """`update` must have been read after the last acknowledgement."""
        version, view = update["version"], update["views"][str(self.seat)]
        marks = self.game.marks(view)
        if twice := [mark for mark, count in Counter(marks).items() if count > 1]:
            raise Broken(f"Applied twice: {twice}")
        promised = [self.game.mark_of(self.seat, move) for move in self.acknowledged]
        if lost := [mark for mark in promised if mark not in marks]:
            raise Broken(f"Lost after being acknowledged: {lost}")
        shown = self.game.marks(self.view) if self._views else []
        if lost := [mark for mark in shown if mark not in marks]:
            raise Broken(f"Lost after being shown: {lost}")
        if version < max(self._views, default=0) or self._views.setdefault(version, view) != view:
            raise Broken(f"Version {version} came after a later one, or has changed.")
        self.view, self.is_over = view, bool(update.get("result"))

    def reads(self, replay):
        steps = replay["steps"]
        views = {step["update"]["version"]: step["update"]["views"] for step in steps}
        if list(views) != list(range(len(steps))):
            raise Broken(f"The replay skips or repeats a version: {list(views)}")
        moves = [step["move"] for step in steps if step.get("seat") == self.seat]
        if moves != self.acknowledged:
            raise Broken(f"The replay has {moves} where {self.acknowledged} were acknowledged.")
        for version, view in self._views.items():
            if views.get(version) != {str(self.seat): view}:
                raise Broken(f"The replay's version {version} is not what was shown.")
        if (result := steps[-1]["update"]["result"])["note"] or not result["decided"]:
            raise Broken(f"The game did not end by its rules: {result}")
