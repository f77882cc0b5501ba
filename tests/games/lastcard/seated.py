"""Last Card's QML on a `Position`, for those that are rare."""

from dataclasses import replace

from launcher.protocol.table import GameResult, LogEntry
from tests.games.lastcard.positions import FOLDER, logic
from tests.games.staged_game import StagedGame


class Seated(StagedGame):
    def __init__(self, stage, position, seat=0, size=(540, 560)):
        self.position = position
        super().__init__(stage, FOLDER, logic, position.state, position.state.seats, seat, size)

    def show(self, result=None):
        self.result = result or self.result
        super().show()
        self.stage.settle()

    def click_card(self, card):
        index = self.stage.item("hand").property("cards").index(card)
        self.stage.click(self.stage.corner(f"hand{index}"))

    def _apply(self, seat, move):
        winners = self.position.move(seat, move).winners
        self.result = winners and GameResult(winners)

    def _frame(self):
        self.state = self.position.state
        log = [LogEntry(by, text.get(self.seat, text[None])) for by, text in self.position.log]
        return replace(super()._frame(), log=log)
