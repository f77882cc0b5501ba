"""Last Card positions laid out by hand."""

from random import Random

from launcher.system.folders import BUNDLED_GAMES
from tests.support.direct_rules import DirectRules

FOLDER = BUNDLED_GAMES / "lastcard"
RULES = DirectRules.from_folder(FOLDER)
logic = RULES.module
flow = logic.flow


class Position:
    """Seat 0 is to play on `top`. Cards are words; the stock's first is drawn first."""

    def __init__(self, *hands, top="R5", stock="B1 B2 B3 B4 B6 B7 B8 B9", **settings):
        self.rng = Random(0)
        self.winners = None
        # The mover, and the text by reader.
        self.log = []
        self.state = state = logic.init_state(settings, list(range(len(hands))), self.rng)
        state.hands = {seat: hand.split() for seat, hand in enumerate(hands)}
        state.discards, state.stock = top.split(), stock.split()[::-1]
        state.color, state.phase, state.events = state.discards[-1][0], "play", []
        state.current, state.direction, state.dealer = 0, 1, len(hands) - 1
        state.event_count = 0

    def move(self, seat, *moves):
        """Through storage, so that a refused move leaves nothing behind."""
        for move in moves:
            _, copy = RULES.states.store(self.state)
            outcome = logic.apply_move(copy, seat, move, self.rng)
            before, self.state = self.state, getattr(outcome, "state", outcome)
            self.log.append((seat, logic.describe_move(before, seat, move, self.state)))
            self.winners = getattr(outcome, "winners", None)
        return self

    def moves(self, seat):
        return logic.legal_moves(self.state, seat)

    def view(self, seat):
        return logic.view(self.state, seat)

    @property
    def counts(self):
        return [len(hand) for hand in self.state.hands.values()]
