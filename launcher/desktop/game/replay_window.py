"""The window of a finished game's replay. Nothing in it reaches the server."""

from collections.abc import Callable

from launcher.client.servers.replays import read_replay
from launcher.desktop.game.window import GameWindow
from launcher.protocol import window as messages
from launcher.protocol.games import Feature
from launcher.protocol.move_log import MoveLog
from launcher.protocol.scene import Scene
from launcher.protocol.sessions import Replay, ReplayStep, Update
from launcher.protocol.table import SPECTATOR, Panel, ReplayPosition
from launcher.protocol.window import Show
from launcher.protocol.words import translate


class Playback:
    def __init__(self, replay: Replay, user_id: str) -> None:
        self._replay = replay
        self._step = 0
        self._own_seats = replay.session.seats_of(user_id)
        has_others = any(seat not in self._own_seats for seat in replay.steps[0].update.views)
        self._all_hands = False if has_others else None
        # With all hands, the view goes to whoever has just moved, until the player picks a seat.
        self._follows_moves = False
        self._seat = min(self._update().views, default=SPECTATOR)
        self._load_number = 0

    def seek(self, step: int) -> None:
        step = max(0, min(len(self._replay.steps) - 1, step))
        was_over = self._replay.steps[self._step].update.result is not None
        # Games do not expect to come back from their end, and may have put up a final page.
        if was_over and step < self._step:
            self._load_number += 1
        self._step = step
        self._follow_move()

    def switch_to(self, seat: int) -> None:
        if seat in self._choices():
            self._seat, self._follows_moves = seat, False

    def show_all_hands(self, on: bool) -> None:
        if self._all_hands is not None:
            self._all_hands = self._follows_moves = on
            self._seat = min(self._own_seats, default=SPECTATOR)
            self._follow_move()

    def show(self, words: Callable[[str], str] = str) -> Show:
        session, step = self._replay.session, self._replay.steps[self._step]
        scene = Scene(session, self._update(), self._seat, words)
        log = scene.log(MoveLog(each.update for each in self._replay.steps[: self._step + 1]).lines)
        game, result = scene.frame(may_move=False, log=log), step.update.result
        headline, mood = scene.verdict() if result else (translate("Panel", "Replay"), "plain")
        nothing_public = translate(
            "Panel", "This game shows its table only to its players, in replays too."
        )
        panel = Panel(
            title=scene.title,
            headline=headline,
            detail=scene.ending or _caption(scene, step),
            mood=mood,
            finished=result is not None,
            seats=scene.cards(self._choices(), live=False),
            can_save=Feature.EXPORT in session.features,
            waiting_text="" if game else nothing_public,
            replay=ReplayPosition(self._step, len(self._replay.steps) - 1, self._all_hands),
        )
        return Show(load_number=self._load_number, game=game, panel=panel, log=log)

    def _update(self) -> Update:
        update = self._replay.steps[self._step].update
        if self._all_hands is not False:
            return update
        own = {seat: view for seat, view in update.views.items() if seat in self._own_seats}
        return update.model_copy(update={"views": own})

    def _follow_move(self) -> None:
        step = self._replay.steps[self._step]
        if self._follows_moves and step.seat is not None and step.seat in step.update.views:
            self._seat = step.seat

    def _choices(self) -> list[int]:
        views = self._update().views
        return [seat for seat in views if seat != self._seat and len(set(views.values())) > 1]


def _caption(scene: Scene, step: ReplayStep) -> str:
    minutes, seconds = divmod(int(max(0, min(1e7, step.seconds))), 60)
    if step.kind == "start":
        event = translate("Panel", "The game begins.")
    elif step.kind == "end":
        event = translate("Panel", "The game was called off.")
    elif step.kind == "draw":
        event = translate("Panel", "A draw was agreed.")
    elif step.kind == "takeback":
        event = translate("Panel", "A move was taken back.")
    elif step.seat is None:
        event = translate("Panel", "The game moves on.")
    elif step.kind == "leave":
        event = translate("Panel", "{name} left.").format(name=scene.name(step.seat))
    elif step.kind == "flag":
        event = translate("Panel", "{name} ran out of time.").format(name=scene.name(step.seat))
    else:
        event = translate("Panel", "{name} moved.").format(name=scene.name(step.seat))
    return f"{minutes}:{seconds:02} · {event}"


class ReplayWindow(GameWindow):
    _playback: Playback

    def _begin(self) -> None:
        self._tasks.run(
            lambda: read_replay(self.connection.api, self.session_id), self._take, self.ended.emit
        )

    def _take(self, replay: Replay) -> None:
        if replay.format > Replay.model_fields["format"].default:
            self.ended.emit(self.tr("This replay needs a newer version of the launcher."))
        elif not replay.steps:
            self.ended.emit(self.tr("Nothing of this game was recorded."))
        else:
            self._playback = Playback(replay, self.connection.me.user_id)
            self._fetch(replay.session)

    def _state(self) -> messages.Show:
        return self._playback.show(self._translation)

    def _handle(self, request: messages.FromWindow) -> None:
        match request:
            case messages.Seek(step):
                self._playback.seek(step)
            case messages.SwitchSeat(seat):
                self._playback.switch_to(seat)
            case messages.ShowAllHands(on):
                self._playback.show_all_hands(on)
            case messages.PlayMove():
                self.tell(messages.MoveRefused(self.tr("This is a replay.")))
        self.refresh()
