"""A game's QML in this process, wired straight to its rules, from a state of the test's own."""

from random import Random

from pydantic_core import to_json
from PySide6.QtCore import QTimer

from launcher.game_window.cavoke_object import CavokeObject
from launcher.protocol.table import GameFrame, GamePlayer, GameResult
from launcher.protocol.window import PlaySound
from launcher.rules import GameOver, IllegalMove
from launcher.rules.endings import by_seat, decide
from launcher.windowing.sound_files import sound_in

NAMES = [
    *("Ann", "Bo", "Maximiliana-Theodora %2", "<b>Femi</b>", "Ярослав"),
    *("Hugo", "Ines", "Jun", "张伟", "ليلى"),
]


class StagedGame:
    def __init__(self, stage, folder, logic, state, seats, seat=0, size=(540, 560)):
        self.stage, self.logic, self.state, self.seat = stage, logic, state, seat
        self.sounds, self.result = [], None
        self._seats, self._client = list(seats), folder / "client"
        engine = stage.view.engine()
        self._cavoke = CavokeObject(engine, self._receive, self._frame())
        engine.rootContext().setContextProperty("cavoke", self._cavoke)
        stage.load(self._client / "app.qml", size).settle()

    def move(self, seat, move):
        self._apply(seat, move)
        self.show()
        self.stage.settle()

    def show(self):
        self._cavoke.show(self._frame())

    def _apply(self, seat, move):
        outcome = self.logic.apply_move(self.state, seat, move, Random(0))
        self.state = outcome.state if isinstance(outcome, GameOver) else outcome
        if isinstance(outcome, GameOver):
            given = by_seat(outcome.scores, self._seats), by_seat(outcome.ranks, self._seats)
            winners, ranks = decide(self._seats, (), outcome.winners, *given)
            places = ranks and {str(seat): rank for seat, rank in ranks.items()}
            self.result = GameResult(winners, ranks=places, reason=outcome.reason)

    def _frame(self):
        logic, state, seat = self.logic, self.state, self.seat
        turn = logic.turn(state) if hasattr(logic, "turn") else self._seats
        turn = [turn] if isinstance(turn, int) else turn
        view = logic.view(state, seat) if seat >= 0 else logic.public_view(state)
        my_turn = seat in turn and not self.result
        return GameFrame(
            state=view if isinstance(view, str) else to_json(view).decode(),
            body="",
            seat=seat,
            players=[GamePlayer(each, NAMES[each], bot=each % 3 == 1) for each in self._seats],
            turn=turn,
            my_turn=my_turn,
            legal_moves=logic.legal_moves(state, seat) if my_turn else [],
            result=self.result,
        )

    def _receive(self, message):
        if isinstance(message, PlaySound):
            self.sounds.append(sound_in(self._client, message.path).stem)
            return
        try:
            self._apply(self.seat, message.move)
        except IllegalMove as refusal:
            self._cavoke.refuse(str(refusal))
        QTimer.singleShot(0, self.show)
