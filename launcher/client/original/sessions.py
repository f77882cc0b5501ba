"""Sessions and moves on an original server, with numbered updates made from its bare states."""

import threading
from dataclasses import dataclass

from launcher.client.account.identity import Identity
from launcher.client.api.routes import Api, route
from launcher.client.errors import ClientError, ClientReason, Unreachable
from launcher.client.original.settling import settled
from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.protocol.sessions import (
    GameState,
    Move,
    MoveResult,
    Result,
    Session,
    SessionOptions,
    Status,
    Update,
)

_NO_GAPS = "On this server, the seats must be filled from the first, with no gaps."
# Its only player's leaving would delete the session.
_ALONE = "On this server you can change seats once someone else has sat down."
_STARTED = "The game has already started."
_NO_CHANGE = "That move changed nothing, so it was probably not allowed."


def has_no_gaps(session: Session) -> bool:
    """Whether the seats are exactly 0 to n-1. With any others, a state crashes the server."""
    seats = sorted(player.player_id for player in session.players)
    return bool(seats) and seats == list(range(len(seats)))


@dataclass
class Positions:
    """What has been seen of one session."""

    update: Update
    # The seats and names last seen while the game could still go on.
    seated: dict[int, str]
    # Set once it has broken down. The server forgets a session that everyone has left.
    broken: Session | None = None

    @classmethod
    def of(cls, session_id: str) -> "Positions":
        return cls(Update(session_id=session_id, version=0), {})

    def breakdown(self, session: Session, user_id: str) -> str:
        """Why a running game cannot go on, or nothing. The original itself would wait for ever."""
        if session.status != Status.RUNNING:
            return ""
        now = {player.player_id: player.user for player in session.players}
        left = {seat: name for seat, name in self.seated.items() if seat not in now}
        if self.update.views and not session.seats_of(user_id):
            return "You left the game."
        if left or not has_no_gaps(session):
            who = " and ".join(left.values()) or "A player"
            return f"{who} left, and this server cannot go on without them."
        self.seated = {seat: user.display_name for seat, user in now.items()}
        return ""

    def advance(self, session: Session, user_id: str, state: GameState | None) -> Update:
        """Takes in a reading. `state` is None where it could not, or must not, be read."""
        if self.update.result is not None:
            return self.update
        note = self.breakdown(session, user_id)
        if state is None:
            views, is_over = self.update.views, bool(note) or session.status == Status.FINISHED
        else:
            views = dict.fromkeys(session.seats_of(user_id), state.state)
            is_over = bool(note) or state.is_terminal
        # Its `winners` lists the losers too.
        result = Result(winners=[], decided=False, note=note) if is_over else None
        if (views, result) != (self.update.views, self.update.result):
            self.update = Update(
                session_id=session.session_id,
                version=self.update.version + 1,
                views=views,
                result=result,
            )
        return self.update


class OriginalSessions(Api):
    def __init__(self, identity: Identity) -> None:
        super().__init__(identity)
        self._games: dict[str, GameInfo] = {}
        self._room_ids: dict[str, str] = {}
        self._positions: dict[str, Positions] = {}
        # For each session, the seats last validated and the verdict.
        self._obstacles: dict[str, tuple[list[int], str]] = {}
        # The id of a move that may have arrived, and the position that it was made in.
        self._maybe_sent: tuple[str, Update] | None = None
        # Held from checking the seats to reading the state, and over changes to either.
        self._table = threading.RLock()

    def create_session(self, game_id: str) -> Session:
        return self._once_seated(super().create_session(game_id).session_id)

    def join_session(self, session_id: str, position: int | None = None) -> Session:
        super().join_session(session_id, position)
        return self._once_seated(session_id)

    def change_role(self, session_id: str, new_role: int) -> None:
        """The server's own route for this would move the user in every game they ever played."""
        with self._table:
            session = self._read_session(session_id)
            if session.status != Status.WAITING:
                raise ClientError(_STARTED, Reason.INVALID)
            if new_role in session.seats_of(self._user_id):
                return
            if any(player.player_id == new_role for player in session.players):
                raise ClientError("That seat is taken.", Reason.INVALID)
            if len(session.players) < 2:
                raise ClientError(_ALONE, Reason.INVALID)
            self.leave_session(session_id)
            try:
                self.join_session(session_id, new_role)
            except ClientError:
                self.join_session(session_id)
                raise

    def get_session(self, session_id: str) -> Session:
        return self._positions_of(session_id).broken or self._completed(
            self._read_session(session_id)
        )

    def start(self, session_id: str, options: SessionOptions | None = None) -> None:
        if options is not None and (options.settings or options.turn_seconds):
            raise ClientError(
                "This server only plays with a game's defaults.", ClientReason.UNSUPPORTED
            )
        if not has_no_gaps(self._read_session(session_id)):
            raise ClientError(_NO_GAPS, Reason.INVALID)
        super().start(session_id)
        settled(lambda: self._read_session(session_id).status != Status.WAITING)

    def stand_up(self, session_id: str) -> None:
        if self._read_session(session_id).status != Status.WAITING:
            raise ClientError(_STARTED, Reason.INVALID)
        self.leave_session(session_id)

    def leave_session(self, session_id: str) -> None:
        def has_left() -> bool:
            try:
                return not self._read_session(session_id).seats_of(self._user_id)
            except ClientError as error:
                return error.reason == Reason.NOT_FOUND

        with self._table:
            # Leaving a finished game would erase it from the statistics.
            if self._read_session(session_id).status != Status.FINISHED:
                super().leave_session(session_id)
                settled(has_left)

    def get_state(
        self, session_id: str, legal_moves: bool | None = None, seat: int | None = None
    ) -> GameState:
        with self._table:
            if not has_no_gaps(self._read_session(session_id)):
                raise ClientError(_NO_GAPS, Reason.FORBIDDEN)
            return super().get_state(session_id).model_copy(update={"winners": None})

    def get_update(self, session_id: str, public: bool | None = None) -> Update:
        with self._table:
            positions = self._positions_of(session_id)
            if positions.update.result is not None:
                return positions.update
            session = self._read_session(session_id)
            if self._has_broken_down(session):
                return positions.update
            states: list[GameState] = []

            def read_state() -> bool:
                states.append(self.get_state(session_id))
                return True

            if has_no_gaps(session) and session.seats_of(self._user_id):
                # A game can show as started before its state does.
                settled(read_state)
            return positions.advance(session, self._user_id, states[0] if states else None)

    def send_move(self, session_id: str, move: Move) -> MoveResult:
        """Returns once the move shows, since a move sent before then would overwrite it."""
        with self._table:
            before = self.get_update(session_id)
            doubt = self._maybe_sent
            if doubt and doubt[0] == move.move_id and self._moved_on(doubt[1]):
                # The server knows no move ids, and would apply it a second time.
                return MoveResult(accepted=True)
            if before.result is not None:
                return MoveResult(accepted=False, message="The game is over.")
            try:
                self._do(route("play", session_id, "send_move"), Move(move=move.move))
                changed = self._moved_on(before)
            except Unreachable:
                self._maybe_sent = (move.move_id, before) if move.move_id else None
                raise
            return MoveResult(accepted=changed, message="" if changed else _NO_CHANGE)

    @property
    def _user_id(self) -> str:
        return self.identity.me.user_id

    def _has_broken_down(self, session: Session) -> bool:
        """If so we leave it too, since its room is free only once everyone has."""
        with self._table:
            positions = self._positions_of(session.session_id)
            if not positions.broken and positions.breakdown(session, self._user_id):
                if session.seats_of(self._user_id):
                    self.leave_session(session.session_id)
                positions.advance(session, self._user_id, None)
                positions.broken = self._described(session)
            return positions.broken is not None

    def _moved_on(self, before: Update) -> bool:
        return settled(lambda: self.get_update(before.session_id).version > before.version)

    def _read_session(self, session_id: str) -> Session:
        return super().get_session(session_id)

    def _once_seated(self, session_id: str) -> Session:
        settled(lambda: self._read_session(session_id).seats_of(self._user_id))
        return self.get_session(session_id)

    def _positions_of(self, session_id: str) -> Positions:
        return self._positions.setdefault(session_id, Positions.of(session_id))

    def _game(self, game_id: str) -> GameInfo:
        if game_id not in self._games:
            self._games[game_id] = self.get_game(game_id)
        return self._games[game_id]

    def _completed(self, session: Session) -> Session:
        self._has_broken_down(session)
        return self._positions_of(session.session_id).broken or self._described(session)

    def _described(self, session: Session) -> Session:
        """With the fields that the original does not send."""
        game = self._game(session.game_id)
        is_over = self._positions_of(session.session_id).update.result
        return session.model_copy(
            update={
                "status": Status.FINISHED if is_over else session.status,
                "room_id": self._room_ids.get(session.session_id, ""),
                "game_name": game.display_name,
                "role_names": game.role_names,
                "settings": game.default_settings,
                "obstacle": self._obstacle(session),
            }
        )

    def _obstacle(self, session: Session) -> str:
        if session.status != Status.WAITING:
            return ""
        if not session.seats_of(self._user_id):
            return "Only a seated player can start the game."
        if not has_no_gaps(session):
            return _NO_GAPS
        # Each validation starts a process on the server, so ask only when the seats change.
        seats = sorted(player.player_id for player in session.players)
        known_seats, obstacle = self._obstacles.get(session.session_id, ([], ""))
        if seats != known_seats:
            try:
                verdict = self.validate(session.session_id)
            except ClientError as error:
                if error.is_temporary:
                    raise
                return error.message
            obstacle = "" if verdict.success else verdict.message or "The game cannot start yet."
            self._obstacles[session.session_id] = (seats, obstacle)
        return obstacle
