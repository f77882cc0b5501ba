"""Bingo. Nobody has a turn: the server draws through `tick`, and players act when they like."""

import re
from collections.abc import Mapping
from random import Random

from bot import bot_move as bot_move
from hall import NUMBERS, Round, deal, short_drum, unmarked
from redealing import redeal as redeal
from views import public_view as public_view
from views import view as view
from views import view_text as view_text

from launcher.rules import GameOver, IllegalMove, InvalidSettings

PENALTY_BALLS = 3
# Time to open the window and read the card, and time to claim after the last ball.
LEAD_IN_SECONDS = 3
LAST_CALL_SECONDS = 6
# Balls that come faster than this are not logged.
READABLE_MS = 600


def validate_settings(settings: Mapping[str, object], seats: list[int]) -> None:
    if not 1 <= len(seats) <= 20:
        raise InvalidSettings("Bingo needs 1 to 20 players.")
    _read(settings)


def init_state(settings: Mapping[str, object], seats: list[int], rng: Random) -> Round:
    draw_ms, auto, short_round = _read(settings)
    cards = deal(seats, rng)
    drum = short_drum(cards, rng) if short_round and not auto else list(NUMBERS)
    marks = ["0" * len(card) for card in cards]
    return Round(draw_ms, auto, drum, cards, marks, penalties=[0] * len(cards))


def wake_after(state: Round) -> float:
    if not state.drum:
        return LAST_CALL_SECONDS
    return max(state.draw_ms / 1000, 0 if state.called else LEAD_IN_SECONDS)


def tick(state: Round, rng: Random) -> Round | GameOver[Round]:
    if not state.drum:
        state.note("unclaimed")
        return GameOver(state, reason="Nobody called Bingo")
    number = state.drum.pop(rng.randrange(len(state.drum)))
    state.called.append(number)
    state.note("draw")
    # The last ball ends every penalty, or it could never be served.
    state.penalties = [wait - 1 if wait and state.drum else 0 for wait in state.penalties]
    if state.auto:
        holders = [seat for seat in state.playing() if number in state.cards[seat]]
        for seat in holders:
            state.mark(seat, number)
        state.winners = [seat for seat in holders if "0" not in state.marks[seat]]
    return _won(state) if state.winners else state


def apply_move(state: Round, seat: int, move: str, rng: Random) -> Round | GameOver[Round]:
    if seat not in state.playing():
        raise IllegalMove("You are not in this round.")
    if state.auto:
        raise IllegalMove("Cards mark and claim themselves in this round.")
    words = move.strip().lower()
    if words.rstrip("!") == "bingo":
        return _claim(state, seat)
    numbers = words.removeprefix("mark").replace(",", " ").split()
    if numbers and all(re.fullmatch("[0-9]{1,3}", number) for number in numbers):
        return _mark(state, seat, [int(number) for number in numbers])
    raise IllegalMove('Mark a number, as in "mark 42", or call "bingo".')


def legal_moves(state: Round, seat: int) -> list[str]:
    if state.auto or seat not in state.playing():
        return []
    blank = unmarked(state.cards[seat], state.marks[seat])
    marks = [f"mark {number}" for number in blank if number in state.called]
    return marks if state.penalties[seat] else [*marks, "bingo"]


def on_leave(state: Round, seat: int, rng: Random) -> Round | GameOver[Round]:
    state.left = sorted({*state.left, seat})
    state.note("leave", seat)
    return state if state.playing() else GameOver(state)


def describe_move(before: Round, seat: int | None, move: str | None, after: Round) -> str | None:
    """Marks are left out: they would tell what is on a card, and bury the rest."""
    if after.event == "draw" and (after.winners or after.draw_ms >= READABLE_MS):
        wins = [f"Player {winner + 1} has Bingo" for winner in after.winners]
        return ". ".join([f"Ball {len(after.called)} is {after.called[-1]}", *wins])
    return {"bingo": "called Bingo", "false_claim": "called Bingo too soon"}.get(after.event)


def _mark(state: Round, seat: int, numbers: list[int]) -> Round:
    for number in numbers:
        if number not in state.cards[seat]:
            raise IllegalMove(f"{number} is not on your card.")
        if number not in state.called:
            raise IllegalMove(f"{number} has not been called yet.")
        if number not in unmarked(state.cards[seat], state.marks[seat]):
            raise IllegalMove(f"You have already marked {number}.")
    for number in numbers:
        state.mark(seat, number)
    state.note("mark", seat)
    return state


def _claim(state: Round, seat: int) -> Round | GameOver[Round]:
    if wait := state.penalties[seat]:
        balls = "one more ball" if wait == 1 else f"{wait} more balls"
        raise IllegalMove(f"After your false call you must wait for {balls}.")
    if not set(state.cards[seat]) <= set(state.called):
        state.penalties[seat] = PENALTY_BALLS
        state.note("false_claim", seat)
        return state
    state.marks[seat] = "1" * len(state.cards[seat])
    state.winners = [seat]
    state.note("bingo", seat)
    return _won(state)


def _won(state: Round) -> GameOver[Round]:
    marked = {seat: state.marks[seat].count("1") for seat in state.playing()}
    return GameOver(state, state.winners, scores=marked, reason="A full card")


def _read(settings: Mapping[str, object]) -> tuple[int, bool, bool]:
    draw_ms = settings.get("draw_ms", 3000)
    auto = settings.get("auto", False)
    short_round = settings.get("short_round", True)
    if not (isinstance(draw_ms, int | float) and 10 <= draw_ms <= 60_000 and draw_ms % 1 == 0):
        raise InvalidSettings('"draw_ms" must be a whole number from 10 to 60000.')
    if not isinstance(auto, bool):
        raise InvalidSettings('"auto" must be true or false.')
    if not isinstance(short_round, bool):
        raise InvalidSettings('"short_round" must be true or false.')
    return int(draw_ms), auto, short_round
