"""Last Card's QML in this process, wired straight to the rules, for positions that are rare."""

from pydantic_core import to_json
from PySide6.QtCore import QTimer

from launcher.game_window.cavoke_object import CavokeObject
from launcher.protocol.window import GameFrame, GamePlayer, GameResult, LogEntry, PlaySound
from launcher.rules import IllegalMove
from launcher.windowing.sounds import sound_in
from tests.games.lastcard.positions import FOLDER, logic

NAMES = [
    *("Ann", "Bo", "Maximiliana-Theodora %2", "张伟", "Ярослав"),
    *("<b>Femi</b>", "ليلى", "Hugo", "Ines", "Jun"),
]


class Seated:
    def __init__(self, stage, position, seat=0, size=(540, 560)):
        self.stage, self.position, self.seat = stage, position, seat
        self.sounds = []
        engine = stage.view.engine()
        self.cavoke = CavokeObject(engine, self._receive, self._frame())
        engine.rootContext().setContextProperty("cavoke", self.cavoke)
        stage.load(FOLDER / "client" / "app.qml", size)

    def move(self, seat, move):
        self.position.move(seat, move)
        self.show()

    def show(self, result=None):
        self.cavoke.show(self._frame(result))
        self.stage.settle()

    def click_card(self, card):
        index = self.stage.item("hand").property("cards").index(card)
        self.stage.click(self.stage.corner(f"hand{index}"))

    def _frame(self, result=None):
        state, winners = self.position.state, self.position.winners
        turn = [] if result else logic.turn(state)
        return GameFrame(
            state=to_json(self.position.view(self.seat)).decode(),
            body="",
            seat=self.seat,
            players=[GamePlayer(seat, NAMES[seat], bot=seat % 3 == 1) for seat in state.seats],
            turn=turn,
            my_turn=self.seat in turn,
            log=[LogEntry(by, text.get(self.seat, text[None])) for by, text in self.position.log],
            result=result or (winners and GameResult(winners)),
        )

    def _receive(self, message):
        if isinstance(message, PlaySound):
            self.sounds.append(sound_in(FOLDER / "client", message.path).stem)
            return
        try:
            self.position.move(self.seat, message.move)
        except IllegalMove as refusal:
            self.cavoke.refuse(str(refusal))
        QTimer.singleShot(0, lambda: self.cavoke.show(self._frame()))
