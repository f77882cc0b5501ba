"""Numbered updates, made from the original's bare states."""

from dataclasses import dataclass

from launcher.protocol.sessions import GameState, Result, Session, Status, Update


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
