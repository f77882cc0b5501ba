"""Reading a move, and refusing it with the rule that it breaks."""

from random import Random

import flow
from cards import COLORS, DECK, is_wild, name, rank_name
from state import NOBODY, State
from typed import words_of

from launcher.rules import IllegalMove

_HELP = (
    "A move is one of: play R5, play WW G, draw, pass, color G, challenge, call, catch and next."
)


def turn(state: State) -> list[int]:
    if state.phase != "scored":
        return [state.current]
    return [] if flow.is_over(state) else [seat for seat in state.seats if seat not in state.ready]


def legal_moves(state: State, seat: int) -> list[str]:
    moves = _turn_moves(state) if seat in turn(state) else []
    if state.exposed != NOBODY:
        moves.append("call" if seat == state.exposed else "catch")
    return moves


def make_move(state: State, seat: int, move: str, rng: Random) -> None:
    state.events = []
    match words_of(move):
        case ["CALL"]:
            _require(
                state.exposed == seat, "Call as you play your last card but one, or just after."
            )
            flow.call(state)
        case ["CATCH"]:
            _require(state.exposed not in (NOBODY, seat), "There is nobody to catch just now.")
            flow.catch(state, seat, rng)
        case ["NEXT"]:
            _require(state.phase == "scored", "The round is not over yet.")
            _require(seat in turn(state), "You are ready. The others are not yet.")
            flow.get_ready(state, seat, rng)
        case words:
            _require(state.phase != "scored", "The round is over.")
            _require(seat == state.current, "It is not your turn.")
            state.exposed = NOBODY
            state.peeks.pop(seat, None)
            _take_turn(state, words, rng)


def _turn_moves(state: State) -> list[str]:
    if state.phase == "scored":
        return ["next"]
    if state.phase == "color":
        return [f"color {color}" for color in COLORS]
    moves: list[str] = []
    for card in flow.playable(state):
        moves += [f"play {card} {c}" for c in COLORS] if is_wild(card) else [f"play {card}"]
    if len(state.hands[state.current]) == 2 and not state.options.auto_call:
        moves += [f"{move} call" for move in moves]
    moves.append("pass" if state.phase == "drawn" else "draw")
    return [*moves, "challenge"] if state.claim else moves


def _take_turn(state: State, words: list[str], rng: Random) -> None:
    match words:
        case ["COLOR" | "COLOUR", color]:
            _require(state.phase == "color", "A colour is chosen by playing a wild card.")
            flow.choose_color(state, _read_color(color))
        case _ if state.phase == "color":
            raise IllegalMove("The first card is a Wild. Choose its colour first.")
        case ["PLAY", card, *rest]:
            _play(state, card, rest, rng)
        case ["DRAW"] if state.phase == "answer":
            flow.take_penalty(state, rng)
        case ["DRAW"]:
            _require(state.phase == "play", "You have drawn. Play that card or keep it.")
            flow.draw(state, rng)
        case ["PASS"]:
            _require(state.phase == "drawn", "You can pass only after drawing a card.")
            flow.keep(state)
        case ["CHALLENGE"] if state.claim:
            flow.challenge(state, state.claim, rng)
        case ["CHALLENGE"]:
            raise IllegalMove("Only a Wild Draw Four that is not stacked can be challenged.")
        case _:
            raise IllegalMove(_HELP)


def _play(state: State, card: str, rest: list[str], rng: Random) -> None:
    hand = state.hands[state.current]
    _require(card in DECK, "There is no such card. Cards are written like R5, GS, WW and WF.")
    _require(card in hand, f"You have no {name(card)}.")
    _require(card in flow.playable(state), _why_unplayable(state))
    calls = rest[-1:] == ["CALL"]
    colors = rest[:-1] if calls else rest
    _require(not calls or len(hand) == 2, "Call only when you play your last card but one.")
    if is_wild(card):
        _require(len(colors) == 1, f"Name a colour with a wild card, as in: play {card} G.")
    else:
        _require(not colors, "Only a wild card takes a colour.")
    flow.play(state, card, _read_color(colors[0]) if colors else "", calls, rng)


def _why_unplayable(state: State) -> str:
    top = state.discards[-1]
    if state.phase == "drawn":
        return "After drawing, you may play only the card you drew."
    if state.phase == "answer":
        stack = f", or stack another {rank_name(top)}" if state.options.stacking else ""
        return f"Draw {state.owed} cards{', or challenge' if state.claim else ''}{stack}."
    same_rank = "" if is_wild(top) else f", any {rank_name(top)}"
    return f"Play a {COLORS[state.color]} card{same_rank} or a wild, or draw."


def _read_color(word: str) -> str:
    for letter, color in COLORS.items():
        if word in (letter, color.upper()):
            return letter
    raise IllegalMove("The colours are R, Y, G and B.")


def _require(allowed: bool, reason: str) -> None:
    if not allowed:
        raise IllegalMove(reason)
