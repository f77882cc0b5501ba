"""Turns what the server says of a live game into what a front end shows. It knows no Qt."""

import time
from collections.abc import Callable
from dataclasses import replace

from launcher.client.play.offers import Offers
from launcher.client.play.pausing import agreed_pause, pace_in_words
from launcher.client.play.seating import Seating
from launcher.client.play.standings import outlook
from launcher.protocol.games import Feature
from launcher.protocol.move_log import MoveLog
from launcher.protocol.rooms import Room
from launcher.protocol.scene import Scene, listed
from launcher.protocol.sessions import Bank, Departure, Session, Update
from launcher.protocol.table import SPECTATOR, ChatEntry, Curtain, Hurry, Panel, SeatCard
from launcher.protocol.window import Show
from launcher.protocol.words import translate


def _fresh_table(session: Session) -> tuple[MoveLog, Seating]:
    log = MoveLog(is_kept=Feature.DESCRIBE_MOVE in session.features)
    return log, Seating(session.hidden_information, log)


class PanelModel:
    """`modern` is False on an original server, which has no chat, rematch or resigning."""

    def __init__(
        self,
        session: Session,
        user_id: str,
        modern: bool,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._user_id = user_id
        self._modern = modern
        self._clock = clock
        self._load_number = 0
        self.update: Update | None = None
        self._update_heard_at = 0.0
        self.log, self.seating = _fresh_table(session)
        self.room: Room | None = None
        self.link_problem = ""
        self.words: Callable[[str], str] = str
        # Why the server no longer lets us watch.
        self.gone = ""
        self.may_pause = False
        # We watch a game whose room we are not in.
        self.is_outside = False
        self._pause_was_refused = False
        self.session = session
        self._session_heard_at = clock()

    def take_session(self, session: Session) -> None:
        if session.session_id != self.session.session_id:
            self._load_number += 1
            self.update = None
            self.log, self.seating = _fresh_table(session)
        elif (asked := self.session.pause) and not agreed_pause(self.session):
            self._pause_was_refused = session.pause is None and asked.by.user_id == self._user_id
        self.session, self._session_heard_at = session, self._clock()

    def take_update(self, update: Update) -> None:
        if update.session_id == self.session.session_id:
            if self.update is None or update.version != self.update.version:
                self._pause_was_refused = False
            self.update, self._update_heard_at = update, self._clock()
            self.log.take(update)
            self.seating.follow(update)

    @property
    def has_position(self) -> bool:
        return self.update is not None

    @property
    def is_finished(self) -> bool:
        return self.update is not None and self.update.result is not None

    @property
    def is_our_turn(self) -> bool:
        update = self.update
        return update is not None and any(seat in update.views for seat in update.turn or ())

    @property
    def is_awaited(self) -> bool:
        """Whether we play with other people, for whom the server would give our seat away."""
        players = self.session.players
        people = {one.user.user_id for one in players if not (one.is_bot or one.departure)}
        is_on = self._modern and not (self.is_finished or self.gone)
        keeps_seats = self.session.days_per_turn or agreed_pause(self.session)
        return is_on and not keeps_seats and self._user_id in people and len(people) > 1

    @property
    def is_in_tournament(self) -> bool:
        """Whether this game is one of a tournament's."""
        tournament = self.room and self.room.tournament
        matches = [match for each in tournament.rounds for match in each] if tournament else []
        return any(self.session.session_id in match.session_ids for match in matches)

    @property
    def offers(self) -> Offers:
        return Offers(self._scene(), self._user_id, self.may_pause)

    def objection_to_move(self, seat: int) -> str:
        """Why the window may not move as `seat`. Empty when that is for the server to judge."""
        if self.gone:
            return self.gone
        if self.seating.seat == SPECTATOR:
            return translate("Panel", "You are watching this game.")
        if self.is_finished:
            return translate("Panel", "The game is over.")
        if agreed_pause(self.session):
            return translate("Panel", "The game is paused.")
        if seat != self.seating.seat or self.seating.curtain_is_down:
            return translate("Panel", "The turn has passed to another seat.")
        return ""

    def show(self) -> Show:
        scene, passing_to = self._scene(), self.seating.behind_curtain
        update, offers = scene.update, Offers(scene, self._user_id, self.may_pause)
        is_paused = agreed_pause(self.session) is not None and not self.is_finished
        log = scene.log(self.log.lines, public=passing_to is not None)
        may_move = not (self.gone or is_paused)
        game = scene.frame(may_move, log) if passing_to is None else None
        headline, mood = scene.verdict() if update.result else scene.turn_line()
        if is_paused:
            headline, mood = translate("Panel", "Paused"), "paused"
        playing = bool(update.views) and not self.is_finished and not self.gone
        rematch, rematch_note = self._rematch(scene)
        back_label = (
            translate("Panel", "Back to room")
            if self.session.room_id and not (self.gone or self.is_outside)
            else translate("Panel", "Back to games")
        )
        nothing_public = translate(
            "Panel",
            "This game shows its table only to its players. The panel tells you how it goes.",
        )
        panel = Panel(
            title=scene.title,
            headline=headline if self.has_position else translate("Panel", "Starting…"),
            detail=self._detail(scene),
            mood=mood,
            finished=self.is_finished,
            link_problem=self.gone or self.link_problem,
            seats=self._cards(scene),
            can_resign=playing and self._modern,
            hurry=self._hurry(scene) if playing else None,
            can_offer=offers.buttons() if playing else [],
            offer=None if self.is_finished or self.gone else offers.card(),
            can_save=self.is_finished and Feature.EXPORT in self.session.features and not self.gone,
            rematch=rematch,
            rematch_note=rematch_note,
            back_label=back_label if self.has_position and not playing else "",
            waiting_text=nothing_public if self.has_position and not (game or playing) else "",
            curtain=None if passing_to is None else Curtain(passing_to, scene.name(passing_to)),
            reactions=self._reactions(),
        )
        return Show(self._load_number, game=game, panel=panel, chat=self._chat(), log=log)

    def _scene(self) -> Scene:
        """With the banks as they stand now."""
        update = self.update or Update(session_id=self.session.session_id, version=0)
        if update.clocks:
            clocks = {seat: self._run_on(bank) for seat, bank in update.clocks.items()}
            update = update.model_copy(update={"clocks": clocks})
        passing_to = self.seating.behind_curtain
        seat = self.seating.seat if passing_to is None else passing_to
        return Scene(self.session, update, seat, self.words)

    def _run_on(self, bank: Bank) -> Bank:
        runs = bank.running and not (self.session.paused or self.is_finished)
        left = self._left_of(bank.seconds, self._update_heard_at if runs else self._clock())
        return Bank(seconds=round(left or 0, 2), running=runs)

    def _detail(self, scene: Scene) -> str:
        if scene.update.result:
            return scene.ending
        offers = Offers(scene, self._user_id)
        if pause := agreed_pause(self.session):
            left = self._left_of(pause.seconds_left, self._session_heard_at)
            return offers.pausing.news(pause, left or 0)
        if self.session.paused and not self.session.days_per_turn:
            return translate("Panel", "Paused until the other players can reach the game.")
        news = [offers.news(), self._nudge_note(scene)]
        if self._pause_was_refused and not self.session.pause:
            news.insert(0, translate("Panel", "The game was not paused."))
        if any(news):
            return " ".join(filter(None, news))
        if self.session.paused:
            return translate("Panel", "Time stands still while a player is away.")
        if self.has_position and scene.seat == SPECTATOR:
            return translate("Panel", "You are watching.")
        if scene.passes_and_plays and scene.update.turn is None:
            return translate("Panel", "Switch seats below to take turns.")
        return pace_in_words(days) if (days := self.session.days_per_turn) else ""

    def _nudge_note(self, scene: Scene) -> str:
        if (nudge := self.session.nudge) is None:
            return ""
        if not any(seat in scene.update.views for seat in nudge.seats):
            return translate("Panel", "A nudge was sent.") if nudge.then else ""
        note = {
            "start_clock": translate("Panel", "{name} nudged you, and may soon start a clock."),
            "call_off": translate("Panel", "{name} nudged you, and may soon call the game off."),
        }.get(nudge.then, translate("Panel", "{name} has started a clock on this turn."))
        return note.format(name=nudge.by.display_name)

    def _hurry(self, scene: Scene) -> Hurry | None:
        ours, turn, nudge = scene.update.views, scene.update.turn, self.session.nudge
        if self.session.paused:
            return None
        if nudge is None:
            idle = [p.player_id for p in scene.players if p.can_be_nudged]
            is_awaited = any(seat not in ours and (turn is None or seat in turn) for seat in idle)
            return Hurry("nudge", translate("Panel", "Nudge")) if is_awaited else None
        labels = {
            "start_clock": translate("Panel", "Start a clock"),
            "call_off": translate("Panel", "Call off"),
        }
        if nudge.then not in labels or any(seat in ours for seat in nudge.seats):
            return None
        left = self._left_of(nudge.seconds_left, self._session_heard_at)
        return Hurry(nudge.then, labels[nudge.then], left or 0)

    def _cards(self, scene: Scene) -> list[SeatCard]:
        cards = scene.cards(self.seating.choices(), live=True)
        if self.session.days_per_turn:
            # With days to move, to be away is nothing to warn of.
            left = {player.player_id for player in scene.players if player.departure}
            cards = [replace(card, absent=card.seat in left) for card in cards]
        if self.is_finished or self.session.paused:
            return cards
        graces = {player.player_id: player.grace_seconds_left for player in scene.players}

        def timed(card: SeatCard) -> SeatCard:
            # The sooner of the turn's clock and the bank, for a seat whose time runs.
            left = self._left_of(scene.update.seconds_left.get(card.seat), self._update_heard_at)
            if left is not None:
                card = replace(card, clock_seconds=left, clock_runs=True)
            return replace(
                card, grace_seconds=self._left_of(graces[card.seat], self._session_heard_at)
            )

        return list(map(timed, cards))

    def _left_of(self, seconds: float | None, heard_at: float) -> float | None:
        if seconds is None:
            return None
        # The ceiling also keeps out infinity, which JSON cannot carry.
        return max(0.0, min(1e7, seconds - (self._clock() - heard_at)))

    def _rematch(self, scene: Scene) -> tuple[str, str]:
        mine = [player for player in scene.players if player.user.user_id == self._user_id]
        if self.is_finished and self.is_in_tournament and self.room and self.room.tournament:
            return "", outlook(self.room.tournament, self._user_id)
        if not (self._modern and self.is_finished and mine) or self.gone:
            return "", ""
        others = [p for p in scene.players if p not in mine and (p.departure or not p.is_bot)]
        if self.room is not None:
            members = {member.user_id for member in self.room.members}
            staying = [player for player in others if player.user.user_id in members]
            if others and not staying:
                names = listed([scene.name(player.player_id) for player in others])
                return "", translate("Panel", "{names} left the room.").format(names=names)
            others = staying
        # As on the server, a larger game does not wait for someone who dropped out.
        if len(scene.players) > 2:
            staying = [p for p in others if p.wants_rematch or p.departure != Departure.DROPPED]
            if others and not staying:
                names = listed([scene.name(player.player_id) for player in others])
                return "", translate("Panel", "{names} dropped out.").format(names=names)
            others = staying
        keen = [scene.name(player.player_id) for player in others if player.wants_rematch]
        silent = [scene.name(player.player_id) for player in others if not player.wants_rematch]
        if mine[0].wants_rematch:
            note = translate("Panel", "Waiting for {names}…").format(names=listed(silent))
            return "agreed", note if silent else ""
        note = translate("Panel", "{names} would like a rematch.").format(names=listed(keen))
        return "open", self.session.rematch_question or (note if keen else "")

    def _reactions(self) -> list[str]:
        if self.is_finished:
            first = [translate("Panel", "Good game!"), translate("Panel", "Well played!")]
        else:
            first = [translate("Panel", "Nice move!"), translate("Panel", "Oops!")]
        return [*first, translate("Panel", "Thanks!")]

    def _chat(self) -> list[ChatEntry] | None:
        if self.room is None or self.gone or not self._modern:
            return None
        # There is nobody to talk to in a room of one, unless someone has said something.
        if len(self.room.members) < 2 and not self.room.chat:
            return None
        return [
            ChatEntry(line.user.display_name, line.text, line.user.user_id == self._user_id)
            for line in self.room.chat
        ]
