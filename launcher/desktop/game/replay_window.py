"""The window of a finished game's replay. Nothing in it reaches the server."""

from launcher.desktop.game.playback import Playback
from launcher.desktop.game.window import GameWindow
from launcher.protocol import table
from launcher.protocol.sessions import Replay


class ReplayWindow(GameWindow):
    _playback: Playback

    def _begin(self) -> None:
        self._tasks.run(
            lambda: self.connection.api.get_replay(self.session_id), self._take, self.ended.emit
        )

    def _take(self, replay: Replay) -> None:
        if replay.format > Replay.model_fields["format"].default:
            self.ended.emit(self.tr("This replay needs a newer version of the launcher."))
        elif not replay.steps:
            self.ended.emit(self.tr("Nothing of this game was recorded."))
        else:
            self._playback = Playback(replay)
            self._fetch(replay.session)

    def _state(self) -> table.Show:
        return self._playback.show()

    def _grant(self, wish: table.FromWindow) -> None:
        match wish:
            case table.Seek(step):
                self._playback.seek(step)
            case table.SwitchSeat(seat):
                self._playback.switch_to(seat)
            case table.PlayMove():
                self.tell(table.MoveRefused(self.tr("This is a replay.")))
        self.refresh()
