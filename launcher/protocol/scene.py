"""One position as seen from one seat, and the words for it. Shared by live games and replays."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from launcher.protocol.avatars import known_avatar
from launcher.protocol.base import Settings
from launcher.protocol.games import Feature
from launcher.protocol.preferences import default_preferences
from launcher.protocol.server_notes import translated_note
from launcher.protocol.sessions import (
    Departure,
    GameState,
    LogLine,
    Player,
    Result,
    Session,
    Update,
)
from launcher.protocol.table import SPECTATOR, GameFrame, GamePlayer, GameResult, LogEntry, SeatCard
from launcher.protocol.translation import PLAYER_NUMBER, with_names
from launcher.protocol.words import translate

T = TypeVar("T")

# The window is sent the whole log with each step.
_MOST_LOG_ENTRIES = 300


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


def role_name(role: str, words: Callable[[str], str]) -> str:
    """A seat that has only a number is ours to translate, and any other the game's."""
    if numbered := re.fullmatch(r"Player (\d+)", role):
        return translate("Panel", "Player {number}").format(number=numbered[1])
    return words(role)


def team_name(teams: list[list[int]], seat: int) -> str:
    """Empty for a seat that is in no team."""
    numbers = (number for number, team in enumerate(teams, 1) if seat in team)
    return next((translate("Panel", "Team {number}").format(number=n) for n in numbers), "")


def team_order(teams: list[list[int]], seat: int) -> int:
    return next((index for index, team in enumerate(teams) if seat in team), len(teams))


def score_text(score: float | None) -> str:
    return "" if score is None else str(round(score, 2)).removesuffix(".0")


def _by_text(by_seat: Mapping[int, T] | None) -> dict[str, T] | None:
    return None if by_seat is None else {str(seat): value for seat, value in by_seat.items()}


def _game_result(result: Result, reason: str) -> GameResult:
    scores, ranks = _by_text(result.scores), _by_text(result.ranks)
    note = translated_note(result.note)
    return GameResult(result.winners, note, result.decided, scores, ranks, reason)


def departure_mark(departure: Departure) -> str:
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
    # Puts the game's own texts into the player's language.
    words: Callable[[str], str] = str

    @property
    def title(self) -> str:
        return self.words(self.session.game_name) or self.session.game_id

    @cached_property
    def players(self) -> list[Player]:
        return sorted(self.session.players, key=lambda player: player.player_id)

    @property
    def passes_and_plays(self) -> bool:
        return len(self.update.views) > 1

    @cached_property
    def teams(self) -> list[list[int]]:
        """Without their empty seats. The result may name sides that formed in play."""
        result, taken = self.update.result, {player.player_id for player in self.players}
        teams = (result and result.teams) or self.session.teams
        return [seats for team in teams if (seats := [seat for seat in team if seat in taken])]

    @property
    def scores(self) -> dict[int, float] | None:
        result = self.update.result
        return (result and result.scores) or self.update.scores

    @property
    def ending(self) -> str:
        """How the game ended, in the server's words and the rules'."""
        result = self.update.result
        parts = [translated_note(result.note), self.worded(result.reason or "")] if result else []
        return " ".join(filter(None, parts))

    def role(self, seat: int) -> str:
        return self._role_in_play(seat) or self.words(self._seat_name(seat))

    def _role_in_play(self, seat: int) -> str:
        return self.words((self.update.roles or {}).get(seat, ""))

    def _seat_name(self, seat: int) -> str:
        names = self.session.role_names
        return names[seat] if 0 <= seat < len(names) else ""

    def _role_mark(self, seat: int) -> str:
        """A seat that has only a number has no role to tell of."""
        is_numbered = re.fullmatch(PLAYER_NUMBER, self._seat_name(seat))
        role = self._role_in_play(seat) if is_numbered else self.role(seat)
        return "" if role == self.name(seat) else role

    def avatar(self, player: Player) -> str:
        """Those who share a screen, and a bot that stands in, do not get the user's picture."""
        is_shared = len(self.session.seats_of(player.user.user_id)) > 1
        is_stand_in = player.is_bot and player.departure is not None
        return "" if is_shared or is_stand_in else known_avatar(player.user.avatar)

    def name(self, seat: int) -> str:
        """Those who share a screen share a user too, so they go by their roles."""
        user = next((player.user for player in self.players if player.player_id == seat), None)
        if user is not None and len(self.session.seats_of(user.user_id)) == 1:
            return user.display_name
        if (name := self._seat_name(seat)) and self.session.role_names.count(name) == 1:
            return role_name(name, self.words)
        return translate("Panel", "Player {number}").format(number=seat + 1)

    def worded(self, text: str) -> str:
        """What the rules wrote, translated and with the players' names in it."""
        return with_names(self.words(text), self._names)

    @cached_property
    def _names(self) -> dict[int, str]:
        return {player.player_id: self.name(player.player_id) for player in self.players}

    def log(self, lines: list[LogLine], public: bool = False) -> list[LogEntry] | None:
        """The latest lines as this seat reads them, or as anyone may. None without a log."""
        if Feature.DESCRIBE_MOVE not in self.session.features:
            return None
        reader = SPECTATOR if public else self.seat
        read = [(line.seat, text) for line in lines if (text := line.own.get(reader, line.text))]
        return [LogEntry(seat, self.worded(text)) for seat, text in read[-_MOST_LOG_ENTRIES:]]

    def frame(
        self, may_move: bool, log: list[LogEntry] | None = None, preferences: Settings | None = None
    ) -> GameFrame | None:
        """None when this seat has nothing to see."""
        update, result = self.update, self.update.result
        state = update.views.get(self.seat, update.public_view)
        if state is None:
            return None
        winners = result and [p.user.user_id for p in self.players if p.player_id in result.winners]
        body = GameState(state=state, is_terminal=result is not None, winners=winners)
        is_to_move = self.seat != SPECTATOR and (update.turn is None or self.seat in update.turn)
        moves = update.legal_moves if may_move and result is None else None
        return GameFrame(
            state=state,
            body=body.model_dump_json(exclude_none=True),
            seat=self.seat,
            players=[
                GamePlayer(seat, self.name(seat), self.role(seat), p.is_bot, self.avatar(p))
                for seat, p in ((p.player_id, p) for p in self.players)
            ],
            turn=update.turn,
            my_turn=may_move and is_to_move and result is None,
            result=_game_result(result, self.worded(result.reason or "")) if result else None,
            settings=self.session.settings,
            legal_moves=(moves or {}).get(self.seat, []),
            scores=_by_text(self.scores),
            clocks={
                str(seat): {
                    "seconds": bank.seconds,
                    "running": bank.running and may_move and not result,
                }
                for seat, bank in (update.clocks or {}).items()
            },
            teams=self.teams,
            preferences=default_preferences(self.session.preferences_schema) | (preferences or {}),
            log=log or [],
        )

    def cards(self, choices: list[int], live: bool) -> list[SeatCard]:
        """Partners together, and at the end the best first."""
        cards = [self.card(player, choices, live) for player in self.players]
        ranks = {card.seat: card.rank or len(cards) for card in cards}

        def place(card: SeatCard) -> tuple[int, int, int]:
            side = next((team for team in self.teams if card.seat in team), [card.seat])
            return (
                min(map(ranks.__getitem__, side)),
                team_order(self.teams, card.seat),
                ranks[card.seat],
            )

        return sorted(cards, key=place)

    def card(self, player: Player, choices: list[int], live: bool) -> SeatCard:
        seat, result = player.player_id, self.update.result
        name = self.name(seat)
        # A replay's early steps must not give away who left later.
        departure = player.departure if live or result else None
        away = live and not (player.present or player.is_bot or departure)
        stand_in = live and departure is not None and player.is_bot and result is None
        is_bot = player.is_bot and player.departure is None
        marks = [
            departure_mark(departure) if departure else "",
            translate("Panel", "Bot plays") if stand_in else "",
            translate("Panel", "Away") if away else "",
            self._role_mark(seat),
            translate("Panel", "You")
            if seat == self.seat and not (self.passes_and_plays or departure)
            else "",
            translate("Panel", "Showing") if seat == self.seat and self.passes_and_plays else "",
            translate("Panel", "Bot") if is_bot and not name.startswith("Bot ") else "",
        ]
        bank, scores = None if result else (self.update.clocks or {}).get(seat), self.scores or {}
        # Where everyone plays alone, a team is only another name for a player.
        teams = self.teams if any(len(team) > 1 for team in self.teams) else []
        team = next((team for team in teams if seat in team), [])
        score, is_shared = score_text(scores.get(seat)), len(set(map(scores.get, team))) == 1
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
            clock_seconds=bank.seconds if bank else None,
            clock_runs=bank is None or (live and bank.running),
            score="" if is_shared else score,
            rank=result.ranks.get(seat) if result and result.ranks and result.decided else None,
            team=team_name(teams, seat),
            team_score=score if is_shared else "",
            avatar=self.avatar(player),
            role=self._role_in_play(seat),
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
