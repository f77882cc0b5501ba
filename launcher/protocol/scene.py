"""One position as seen from one seat, and the words for it. Shared by live games and replays."""

from dataclasses import dataclass
from functools import cached_property

from launcher.protocol.sessions import Departure, GameState, Player, Session, Update
from launcher.protocol.window import SPECTATOR, GameFrame, GamePlayer, GameResult, SeatCard
from launcher.protocol.words import translate


def listed(names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    if len(names) > 3:
        return translate("Panel", "{names} and {count} others").format(
            names=", ".join(names[:2]), count=len(names) - 2
        )
    return translate("Panel", "{names} and {last}").format(
        names=", ".join(names[:-1]), last=names[-1]
    )


def _departure_mark(departure: Departure) -> str:
    return {
        Departure.RESIGNED: translate("Panel", "Resigned"),
        Departure.DROPPED: translate("Panel", "Left"),
        Departure.TIMED_OUT: translate("Panel", "Out of time"),
        Departure.KICKED: translate("Panel", "Removed"),
    }[departure]


@dataclass(frozen=True)
class Scene:
    session: Session
    update: Update
    seat: int

    @cached_property
    def players(self) -> list[Player]:
        return sorted(self.session.players, key=lambda player: player.player_id)

    @property
    def passes_and_plays(self) -> bool:
        return len(self.update.views) > 1

    def role(self, seat: int) -> str:
        roles = self.session.role_names
        return roles[seat] if 0 <= seat < len(roles) else ""

    def name(self, seat: int) -> str:
        """Those who share a screen share a user too, so they go by their roles."""
        user = next((player.user for player in self.players if player.player_id == seat), None)
        if user is not None and len(self.session.seats_of(user.user_id)) == 1:
            return user.display_name
        role = self.role(seat)
        if role and self.session.role_names.count(role) == 1:
            return role
        return translate("Panel", "Player {number}").format(number=seat + 1)

    def frame(self, may_move: bool) -> GameFrame | None:
        """None when this seat has nothing to see."""
        update, result = self.update, self.update.result
        state = update.views.get(self.seat, update.public_view)
        if state is None:
            return None
        winners = result and [p.user.user_id for p in self.players if p.player_id in result.winners]
        body = GameState(state=state, is_terminal=result is not None, winners=winners)
        is_to_move = self.seat != SPECTATOR and (update.turn is None or self.seat in update.turn)
        return GameFrame(
            state=state,
            body=body.model_dump_json(exclude_none=True),
            seat=self.seat,
            players=[
                GamePlayer(p.player_id, self.name(p.player_id), self.role(p.player_id), p.is_bot)
                for p in self.players
            ],
            turn=update.turn,
            my_turn=may_move and is_to_move and result is None,
            result=GameResult(result.winners, result.note, result.decided) if result else None,
            settings=self.session.settings,
        )

    def card(self, player: Player, choices: list[int], live: bool) -> SeatCard:
        seat, result = player.player_id, self.update.result
        name = self.name(seat)
        # A replay's early steps must not give away who left later.
        departure = player.departure if live or result else None
        away = live and not (player.present or player.is_bot or departure)
        stand_in = live and departure is not None and player.is_bot and result is None
        is_bot = player.is_bot and player.departure is None
        marks = [
            _departure_mark(departure) if departure else "",
            translate("Panel", "Bot plays") if stand_in else "",
            translate("Panel", "Away") if away else "",
            self.role(seat) if self.role(seat) != name else "",
            translate("Panel", "You")
            if seat == self.seat and not (self.passes_and_plays or departure)
            else "",
            translate("Panel", "Showing") if seat == self.seat and self.passes_and_plays else "",
            translate("Panel", "Bot") if is_bot else "",
        ]
        return SeatCard(
            seat=seat,
            name=name,
            bot=is_bot or stand_in,
            shown=seat == self.seat,
            can_switch_to=seat in choices,
            to_move=result is None and seat in (self.update.turn or ()),
            winner=result is not None and result.decided and seat in result.winners,
            wants_rematch=live and player.wants_rematch,
            marks=list(filter(None, marks)),
            absent=away or departure is not None,
        )

    def verdict(self) -> tuple[str, str]:
        """The headline and mood of a finished game."""
        result = self.update.result
        if result is None or not result.decided:
            return translate("Panel", "Game over"), "plain"
        if not result.winners:
            return translate("Panel", "It's a draw"), "plain"
        names = [self.name(seat) for seat in result.winners if seat != self.seat]
        if self.seat in result.winners and not self.passes_and_plays:
            if not names:
                return translate("Panel", "You won!"), "won"
            together = listed([translate("Panel", "You"), *names])
            return translate("Panel", "{names} won!").format(names=together), "won"
        ours = any(seat in self.update.views for seat in result.winners)
        names = [self.name(seat) for seat in result.winners]
        return translate("Panel", "{names} won").format(
            names=listed(names)
        ), "won" if ours else "plain"

    def turn_line(self) -> tuple[str, str]:
        """The headline and mood of a running game."""
        turn = self.update.turn
        if not turn and self.passes_and_plays:
            return translate("Panel", "Playing as {name}").format(
                name=self.name(self.seat)
            ), "plain"
        if not turn:
            return translate("Panel", "Game in progress"), "plain"
        if self.seat in turn and not self.passes_and_plays:
            return translate("Panel", "Your turn"), "turn"
        movers, mood = ([self.seat], "turn") if self.seat in turn else (turn, "plain")
        names = listed([self.name(seat) for seat in movers])
        return translate("Panel", "{names} to move").format(names=names), mood
