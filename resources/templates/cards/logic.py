"""The rules. They run on the server, and players get only what `view` returns."""

from dataclasses import dataclass
from random import Random
from typing import Any

from launcher.rules import GameOver, IllegalMove

RANKS = "23456789TJQKA"
# As the kit draws them: "QH" is the queen of hearts.
DECK = [rank + suit for suit in "CDSH" for rank in RANKS]
SUITS = {"C": "♣", "D": "♦", "S": "♠", "H": "♥"}


@dataclass
class State:
    hands: dict[int, list[str]]
    # The cards that were not dealt.
    stock: list[str]
    # Seats and their cards, in order. A full trick stays on the table until the next lead.
    trick: list[tuple[int, str]]
    tricks: dict[int, int]
    to_move: int


def init_state(settings: dict[str, int], seats: list[int], rng: Random) -> State:
    """Take all chance from `rng`. `seats` may have gaps, as in [0, 2]."""
    stock = rng.sample(DECK, len(DECK))
    hands = {seat: [stock.pop() for _ in range(settings["cards"])] for seat in seats}
    return State(hands, stock, [], dict.fromkeys(seats, 0), to_move=rng.choice(seats))


def apply_move(state: State, seat: int, move: str, rng: Random) -> State | GameOver[State]:
    """A move is any text that a client sends. Here it is a card."""
    if seat != state.to_move:
        raise IllegalMove("It is not your turn.")
    if move not in legal_moves(state, seat):
        raise IllegalMove("Play one of your cards, in the suit that was led if you can.")
    state.hands[seat].remove(move)
    state.trick = [*open_trick(state), (seat, move)]
    if open_trick(state):
        state.to_move = min((s for s in state.hands if s > seat), default=min(state.hands))
        return state
    followed = [(s, card) for s, card in state.trick if card[1] == state.trick[0][1][1]]
    state.to_move, _ = max(followed, key=lambda play: RANKS.index(play[1][0]))
    state.tricks[state.to_move] += 1
    # The highest score wins.
    return state if state.hands[seat] else GameOver(state, scores=state.tricks)


def open_trick(state: State) -> list[tuple[int, str]]:
    return state.trick if len(state.trick) < len(state.hands) else []


def public_view(state: State) -> dict[str, Any]:
    """Optional: lets people watch."""
    counts = {seat: len(hand) for seat, hand in state.hands.items()}
    taker = state.to_move if state.trick and not open_trick(state) else None
    return {"hand": [], "counts": counts, "trick": state.trick, "taker": taker}


def view(state: State, seat: int) -> dict[str, Any]:
    """This becomes `cavoke.view` in QML. It leaves out the other hands."""
    return public_view(state) | {"hand": sorted(state.hands[seat], key=DECK.index)}


def turn(state: State) -> int:
    """Optional: gives the turn marker and clocks."""
    return state.to_move


def legal_moves(state: State, seat: int) -> list[str]:
    """Optional: gives `cavoke.legalMoves` and a bot, and lets `cavoke simulate` play."""
    hand = state.hands[seat] if seat == state.to_move else []
    trick = open_trick(state)
    return [card for card in hand if trick and card[1] == trick[0][1][1]] or list(hand)


def redeal(state: State, seat: int, rng: Random) -> State:
    """Optional: shuffles what a seat cannot see, so that the bot can search without peeking."""
    piles = [state.stock, *(hand for other, hand in state.hands.items() if other != seat)]
    unseen = [card for pile in piles for card in pile]
    rng.shuffle(unseen)
    for pile in piles:
        pile[:] = [unseen.pop() for _ in pile]
    return state


def scores(state: State) -> dict[int, int]:
    """Optional, and listed under "features" in the config: gives the scores in the panel."""
    return state.tricks


def describe_move(before: State, seat: int, move: str, after: State) -> str:
    """Optional, and listed there too: gives the log. "Player 2" becomes that player's name."""
    played = f"played {move[0].replace('T', '10')}{SUITS[move[1]]}"
    return played if open_trick(after) else f"{played}, and Player {after.to_move + 1} took it"


def view_text(seen: dict[str, Any]) -> str:
    """Optional: lets people play in a terminal. It is given what `view` returned."""
    lines = [f"Player {seat + 1}  {card}" for seat, card in seen["trick"]]
    if seen["taker"] is not None:
        lines.append(f"Player {seen['taker'] + 1} took the trick.")
    if seen["hand"]:
        lines += ["", f"Type one of your cards: {' '.join(seen['hand'])}"]
    return "\n".join(lines) or "No card has been played."
