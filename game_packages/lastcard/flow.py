"""What each move does. moves.py has already checked that it is allowed."""

from random import Random

from cards import DECK, REVERSE, SKIP, WILD, WILD_FOUR, is_wild, penalty, points
from state import NOBODY, Claim, Event, Peek, State

HAND_SIZE = 7
MATCH_POINTS = 500
_FORGETTING_PENALTY = 2
_WRONG_CHALLENGE_PENALTY = 2


def deal(state: State, rng: Random) -> None:
    state.round += 1
    state.direction = 1
    state.dealer = state.after(state.dealer)
    state.ready, state.peeks, state.drew_on = [], {}, {}
    state.stock = list(DECK)
    rng.shuffle(state.stock)
    state.hands = {seat: [state.stock.pop() for _ in range(HAND_SIZE)] for seat in state.seats}
    turn_first_card(state, rng)


def turn_first_card(state: State, rng: Random) -> None:
    while state.stock[-1] == WILD_FOUR:
        rng.shuffle(state.stock)
    card = state.stock.pop()
    state.discards = [card]
    state.color = "" if card == WILD else card[0]
    state.current = state.dealer
    state.tell(Event("deal", state.dealer, card=card))
    _pass_turn(state)
    if card == WILD:
        state.phase = "color"
    elif card[1] == REVERSE:
        _reverse(state)
        state.current = state.dealer
    elif penalty(card):
        state.owed = penalty(card)
        take_penalty(state, rng)
    elif card[1] == SKIP:
        _skip(state)


def choose_color(state: State, color: str) -> None:
    state.color, state.phase = color, "play"
    state.tell(Event("color", state.current, color=color))


def playable(state: State) -> list[str]:
    """The different cards that the current player may put down."""
    hand, top = state.hands[state.current], state.discards[-1]
    if state.phase == "answer":
        cards = [card for card in hand if state.options.stacking and card[1] == top[1]]
    elif state.phase in ("play", "drawn"):
        offered = hand[-1:] if state.phase == "drawn" else hand
        cards = [c for c in offered if is_wild(c) or c[0] == state.color or c[1] == top[1]]
    else:
        cards = []
    return list(dict.fromkeys(cards))


def play(state: State, card: str, color: str, calls: bool, rng: Random) -> None:
    seat, hand = state.current, state.hands[state.current]
    hand.remove(card)
    # A stacked Wild Draw Four was the only card allowed, so it claims nothing.
    claims = card == WILD_FOUR and not state.owed
    state.claim = Claim(seat, state.color, len(hand)) if claims else None
    state.discards.append(card)
    state.color = color if is_wild(card) else card[0]
    state.owed += penalty(card)
    state.tell(Event("play", seat, card=card, color=state.color))
    if not hand:
        _score(state, rng)
        return
    if len(hand) == 1:
        state.exposed = seat
        if calls or state.options.auto_call:
            call(state)
    if card[1] == REVERSE:
        _reverse(state)
    _pass_turn(state)
    if state.owed and (state.claim or state.options.stacking):
        state.phase = "answer"
    elif state.owed:
        take_penalty(state, rng)
    elif card[1] == SKIP or (card[1] == REVERSE and len(state.seats) == 2):
        _skip(state)


def draw(state: State, rng: Random) -> None:
    state.drew_on[state.current] = state.color
    state.phase = "drawn"
    if not _give(state, state.current, 1, "draw", rng):
        keep(state)
    elif not playable(state):
        _pass_turn(state)


def keep(state: State) -> None:
    state.tell(Event("pass", state.current))
    _pass_turn(state)


def take_penalty(state: State, rng: Random) -> None:
    _settle(state, state.current, rng)
    _pass_turn(state)


def challenge(state: State, claim: Claim, rng: Random) -> None:
    # Cards that came after the claim, for a forgotten call, are no evidence.
    cards = state.hands[claim.seat][: claim.held]
    bluffed = any(card[0] == claim.color for card in cards)
    state.tell(Event("bluff" if bluffed else "honest", state.current, target=claim.seat))
    state.peeks[state.current] = Peek(claim.seat, claim.color, sorted(cards), state.event_count)
    if bluffed:
        _settle(state, claim.seat, rng)
        state.phase = "play"
    else:
        state.owed += _WRONG_CHALLENGE_PENALTY
        take_penalty(state, rng)


def call(state: State) -> None:
    state.tell(Event("call", state.exposed))
    state.exposed = NOBODY


def catch(state: State, seat: int, rng: Random) -> None:
    state.tell(Event("catch", seat, target=state.exposed))
    _give(state, state.exposed, _FORGETTING_PENALTY, "penalty", rng)
    state.exposed = NOBODY


def get_ready(state: State, seat: int, rng: Random) -> None:
    state.ready.append(seat)
    state.tell(Event("ready", seat))
    if len(state.ready) == len(state.seats):
        deal(state, rng)


def hand_points(state: State) -> dict[int, int]:
    return {seat: sum(map(points, hand)) for seat, hand in state.hands.items()}


def is_over(state: State) -> bool:
    if state.phase != "scored":
        return False
    return not state.options.match or state.scores[state.current] >= MATCH_POINTS


def _score(state: State, rng: Random) -> None:
    _settle(state, state.after(state.current), rng)
    won = sum(hand_points(state).values())
    state.scores[state.current] += won
    state.phase, state.peeks = "scored", {}
    state.tell(Event("out", state.current, count=won))


def _pass_turn(state: State) -> None:
    state.current, state.phase = state.after(state.current), "play"
    state.turns += 1


def _skip(state: State) -> None:
    state.tell(Event("skip", state.current))
    _pass_turn(state)


def _reverse(state: State) -> None:
    state.direction = -state.direction
    state.tell(Event("reverse"))


def _settle(state: State, seat: int, rng: Random) -> None:
    _give(state, seat, state.owed, "penalty", rng)
    state.owed, state.claim = 0, None


def _give(state: State, seat: int, count: int, kind: str, rng: Random) -> int:
    """Deals as many of `count` cards as there are, and returns how many that was."""
    if count > len(state.stock) and len(state.discards) > 1:
        used, state.discards = state.discards[:-1], state.discards[-1:]
        rng.shuffle(used)
        state.stock = used + state.stock
        state.tell(Event("shuffle"))
    given = min(count, len(state.stock))
    state.hands[seat] += [state.stock.pop() for _ in range(given)]
    if given:
        state.tell(Event(kind, seat, count=given))
    return given
