"""Near the end, play out guessed hands exactly and count how often each choice wins."""

from collections.abc import Collection
from contextlib import suppress
from random import Random

from combinations import Play, plays_in
from packed import EVERY_RANK, packed
from state import SEATS
from tactics import Tactics

MOST_CARDS = 16
_GUESSES = 16
_FEWEST_GUESSES = 5
# Counted in positions, not in time, so that a seed always gives the same game.
_BUDGET = 3000

# Taking cards that a packed hand lacks borrows from the spare top bit of their rank.
_SPARE_BITS = 8 * EVERY_RANK


class _OutOfBudget(Exception):
    pass


def win_shares(
    tactics: Tactics, choices: Collection[Play | None], rng: Random
) -> dict[Play | None, float]:
    """All zero when the position is too large to tell."""
    wins, guesses = dict.fromkeys(choices, 0.0), 0
    if sum(tactics.odds.counts) <= MOST_CARDS:
        solver = _Solver(tactics)
        with suppress(_OutOfBudget):
            while guesses < _GUESSES:
                for choice in solver.winners(choices, tactics.odds.imagine_hands(rng)):
                    wins[choice] += 1
                guesses += 1
    return {c: won / guesses if guesses >= _FEWEST_GUESSES else 0 for c, won in wins.items()}


class _Solver:
    def __init__(self, tactics: Tactics) -> None:
        self._tactics = tactics
        self._is_ours = [seat not in tactics.odds.foes for seat in SEATS]
        self._budget = _BUDGET
        self._options: dict[int, list[tuple[int, Play]]] = {}
        self._verdicts: dict[tuple[int, int, int, int, Play | None, int], bool] = {}

    def winners(
        self, choices: Collection[Play | None], others: dict[int, str]
    ) -> list[Play | None]:
        tactics, seat = self._tactics, self._tactics.seat
        hands = others | {seat: tactics.hand}
        own, second, third = (self._learn(hands[(seat + step) % 3]) for step in SEATS)
        has_passed = tactics.holder == (seat + 1) % 3
        return [
            choice
            for choice in choices
            if (
                self._after_play(own, second, third, seat, packed(choice.ranks), choice)
                if choice
                else self._after_pass(own, second, third, seat, tactics.table, has_passed)
            )
        ]

    def _learn(self, hand: str) -> int:
        cards = packed(hand)
        if cards not in self._options:
            self._budget -= 3 * len(hand)
            plays = sorted(plays_in(hand), key=lambda play: -play.size)
            self._options[cards] = [(packed(play.ranks), play) for play in plays]
        return cards

    def _after_play(
        self, own: int, second: int, third: int, seat: int, cards: int, play: Play
    ) -> bool:
        left = own - cards
        if not left:
            return self._is_ours[seat]
        if left not in self._options:
            spared = left | _SPARE_BITS
            self._options[left] = [
                option
                for option in self._options[own]
                if (spared - option[0]) & _SPARE_BITS == _SPARE_BITS
            ]
        return self._we_win(second, third, left, (seat + 1) % 3, play, False)

    def _after_pass(
        self, own: int, second: int, third: int, seat: int, table: Play | None, has_passed: bool
    ) -> bool:
        stays = None if has_passed else table
        return self._we_win(second, third, own, (seat + 1) % 3, stays, not has_passed)

    def _we_win(
        self, own: int, second: int, third: int, seat: int, table: Play | None, has_passed: bool
    ) -> bool:
        """Hands are in the order of play. `has_passed` is whether the seat before has."""
        key = own, second, third, seat, table, has_passed
        if key not in self._verdicts:
            self._budget -= 1
            if self._budget < 0:
                raise _OutOfBudget
            wish = self._is_ours[seat]
            for cards, play in self._options[own]:
                if table is None or play.beats(table):
                    verdict = self._after_play(own, second, third, seat, cards, play)
                    if verdict == wish:
                        break
            else:
                verdict = not wish
                if table:
                    verdict = self._after_pass(own, second, third, seat, table, has_passed)
            self._verdicts[key] = verdict
        return self._verdicts[key]
