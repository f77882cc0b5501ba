"""Chess's QML in this process, wired straight to the rules."""

import json

from launcher.game_window.cavoke_object import CavokeObject
from launcher.protocol.table import GameFrame, GamePlayer, GameResult
from launcher.protocol.window import PlaySound
from launcher.windowing.sound_files import sound_in
from tests.games.chess.rules import FOLDER, logic, play, start

PLAYERS = [GamePlayer(0, "Ann"), GamePlayer(1, "<b>Maximiliana-Theodora</b> %2", bot=True)]


class Seated:
    """`frame` holds further fields of the `GameFrame`."""

    def __init__(self, stage, fen="", seat=0, size=(540, 620), **frame):
        self.stage, self.game, self.seat, self.frame = stage, start(fen), seat, frame
        self.sent, self.sounds = [], []
        engine = stage.view.engine()
        self.cavoke = CavokeObject(engine, self._receive, self._frame())
        engine.rootContext().setContextProperty("cavoke", self.cavoke)
        stage.load(FOLDER / "client" / "app.qml", size)
        stage.settle()

    def play(self, moves):
        for move in moves.split():
            if over := play(self.game, move):
                self.frame["result"] = GameResult(list(over.winners), reason=over.reason)
            self.show()

    def show(self, **frame):
        self.frame |= frame
        self.cavoke.show(self._frame())
        self.stage.settle()

    def square(self, name):
        return self.stage.point(f"board{'87654321'.index(name[1]) * 8 + 'abcdefgh'.index(name[0])}")

    def click(self, *names):
        for name in names:
            self.stage.click(self.square(name))

    def _frame(self):
        moves = [] if "result" in self.frame else logic.legal_moves(self.game, self.seat)
        return GameFrame(
            state=json.dumps(logic.view(self.game, self.seat if self.seat >= 0 else None)),
            body="",
            seat=self.seat,
            players=PLAYERS,
            turn=[self.game.seat],
            my_turn=bool(moves),
            legal_moves=moves,
            **self.frame,
        )

    def _receive(self, message):
        if isinstance(message, PlaySound):
            self.sounds.append(sound_in(FOLDER / "client", message.path).stem)
        else:
            self.sent.append(message.move)
