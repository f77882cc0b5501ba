"""The package under test, and positions set up by hand."""

from functools import cached_property
from importlib import import_module
from random import Random

from launcher.rules import GameOver
from launcher.system.folders import BUNDLED_GAMES
from tests.support.direct_rules import DirectRules

FOLDER = BUNDLED_GAMES / "doudizhu"
SEATS = [0, 1, 2]


class DouDizhu:
    def __init__(self):
        self.rules = DirectRules.from_folder(FOLDER)
        self.module = self.rules.module
        self.cards = import_module("cards")
        self.combinations = import_module("combinations")

    @cached_property
    def every_play(self):
        return list(self.combinations.plays_in(self.cards.ranks_of(self.cards.DECK)))

    def classify(self, ranks):
        return self.combinations.classify(self.cards.ranks_of(ranks))

    def dealt(self, seed=0, **settings):
        """A fresh deal in which seat 0 bids first."""
        match = self.module.init_state(settings, SEATS, Random(seed))
        match.deal.turn = match.deal.first_bidder = 0
        return match

    def holding(self, *hands, bid=1, **settings):
        """Seat 0 is the landlord, and leads. The cards in nobody's hand count as played."""
        match = self.after(self.dealt(**settings), "bid 3")
        deck = list(self.cards.DECK)
        for player, ranks in zip(match.deal.players, hands, strict=True):
            taken = [deck.pop([card[0] for card in deck].index(rank)) for rank in ranks]
            player.hand = self.cards.in_order(taken)
        match.deal.players[0].played = deck
        match.deal.kitty, match.deal.bid = deck[:3], bid
        return match

    def after(self, match, *moves):
        """Each move is made by whoever is to move. Bare ranks are a play."""
        for move in moves:
            text = f"play {move}" if set(move) <= set(self.cards.RANKS) else move
            result = self.module.apply_move(match, self.module.turn(match)[0], text, Random(1))
            match = result.state if isinstance(result, GameOver) else result
        return match

    def bot_choice(self, match, level="normal"):
        seat = match.deal.turn
        moves = self.module.legal_moves(match, seat)
        return self.module.bot_move(self.module.view(match, seat), moves, level, Random(0))
