"""The hard level: play each likely choice out in many guessed deals, and take the one that wins."""

from math import sqrt
from random import Random
from time import monotonic

from combinations import Play
from guessing import Guesser
from packed import move_of
from playouts import Playouts
from splitting import Splitter
from tactics import Tactics
from views import View

# The search ends by a count, so that a seed gives the same game. The clock is for slow computers.
WORK = 120_000
SECONDS = 0.9
_CHOICES = 10
_GUESSES_A_ROUND = 16
# What a lead of the tactics' score counts for, as a share of wins, and how many leads can count.
_TRUST = 0.015
_MOST_LEADS = 4.0
# A choice is dropped once it is unlikely, by so many standard errors, to gain this share of wins.
_ERRORS = 1.8
_GAIN = 0.005


def best_choice(
    view: View, tactics: Tactics, scores: dict[Play | None, float], rng: Random
) -> Play | None:
    """None is a pass. Every choice is tried in the same deals, so luck mostly cancels out."""
    deadline = monotonic() + SECONDS
    seat, landlord, weights = tactics.seat, view["landlord"], tactics.weights
    assert landlord is not None
    choices = sorted(scores, key=scores.__getitem__, reverse=True)[:_CHOICES]
    head_start = {c: _TRUST * max(scores[c] - scores[choices[0]], -_MOST_LEADS) for c in choices}
    moves = {choice: move_of(choice) if choice else None for choice in choices}
    guesser = Guesser(view, seat, tactics.odds)
    playouts = Playouts(Splitter(tactics.planner, weights), weights, landlord)
    table = move_of(tactics.table) if tactics.table else None
    holder = seat if tactics.holder is None else tactics.holder
    # One bit for each guess.
    wins, guesses = dict.fromkeys(choices, 0), 0
    while len(choices) > 1 and playouts.work < WORK and (not guesses or monotonic() < deadline):
        hands, eager = guesser.guess(rng)
        for choice in choices:
            landlord_wins = playouts.landlord_wins(
                hands, tactics.odds.counts, eager, seat, table, holder, moves[choice]
            )
            wins[choice] = wins[choice] << 1 | (landlord_wins == (seat == landlord))
        guesses += 1
        if guesses % _GUESSES_A_ROUND == 0:
            choices = _contenders(choices, wins, head_start, guesses)
    if guesses < _GUESSES_A_ROUND:
        return choices[0]
    return _contenders(choices, wins, head_start, guesses)[0]


def _contenders(
    choices: list[Play | None],
    wins: dict[Play | None, int],
    head_start: dict[Play | None, float],
    guesses: int,
) -> list[Play | None]:
    """The best choice so far, and then those that may yet prove better."""
    shares = {c: wins[c].bit_count() / guesses + head_start[c] for c in choices}
    best, *others = sorted(choices, key=shares.__getitem__, reverse=True)

    def may_gain(choice: Play | None) -> bool:
        error = sqrt((wins[choice] ^ wins[best]).bit_count() + 1) / guesses
        return shares[choice] + _ERRORS * error > shares[best] + _GAIN

    return [best, *filter(may_gain, others)]
