"""Scoring each choice at one turn, by the hand that it leaves and what it does to the table."""

from math import sqrt

from cards import without
from combinations import PAIR, SOLO, Play, classify
from hints import distinct_plays
from odds import Odds
from planning import Planner
from state import SEATS, after
from views import View
from weights import Weights

_FORBIDDEN = -100.0
_LIKELY = 0.6
_PARTNER_GOES_OUT = 3.0


class Tactics:
    def __init__(self, view: View, seat: int, weights: Weights) -> None:
        self.seat, self.hand, self.weights = seat, view["hand"], weights
        self.table, self.holder = classify(view["to_beat"]), view["holder"]
        self.odds = Odds(view, seat)
        self.planner = Planner(self.odds, weights)
        friends = [other for other in SEATS if other != seat and other not in self.odds.foes]
        self.partner = friends[0] if friends else None
        self.foe_is_next = after(seat) in self.odds.foes

    def scores(self) -> dict[Play | None, float]:
        """None is a pass."""
        plays = distinct_plays(self.hand, self.table, variants=2)
        if self.table is None:
            return {play: self._outlook(play) + self._as_lead(play) for play in plays}
        scores: dict[Play | None, float] = {None: self._as_pass(self.table)}
        return scores | {play: self._outlook(play) + self._as_reply(play) for play in plays}

    def _outlook(self, play: Play) -> float:
        weights, runs_out = self.weights, self._runs_out(play)
        hope = weights.may_run_out * sqrt(runs_out) + weights.run_out * runs_out**2
        worth = self.planner.plan(without(self.hand, play.ranks)).worth
        return worth + hope - weights.let_out * self._lets_out(play)

    def _runs_out(self, play: Play) -> float:
        rest = without(self.hand, play.ranks)
        safety = 1 if play.is_explosive else self.odds.no_bomb
        return safety * self.odds.stands(play) * self.planner.runs_out(rest)

    def _lets_out(self, play: Play) -> float:
        """The chance that a foe's whole hand beats this play."""
        odds = self.odds
        threats = [odds.can_follow(foe, play) for foe in odds.foes if odds.counts[foe] == play.size]
        # A partner who plays first may yet cover it.
        return max(threats, default=0) * (1 if self.foe_is_next else 0.6)

    def _as_lead(self, play: Play) -> float:
        weights, stands = self.weights, self.odds.stands(play)
        rest = self.planner.plan(without(self.hand, play.ranks)).plays
        alike = [
            self.odds.stands(other)
            for other in rest
            if (other.kind.width, len(other.body)) == (play.kind.width, len(play.body))
            and other.height > play.height
        ]
        comeback = weights.comeback * max(alike, default=0) * (1 - stands)
        feeds = _PARTNER_GOES_OUT * self._feeds_partner(play)
        shape = weights.card_shed * play.size - weights.lead_low * self.odds.standing(play.body[0])
        return weights.keep_lead * stands + shape + comeback + feeds

    def _feeds_partner(self, play: Play) -> float:
        """Roughly the chance that the partner goes out on this play."""
        if self.partner is None or self.odds.counts[self.partner] != play.size:
            return 0
        likeness = {SOLO: 2.0, PAIR: 0.5}.get(play.kind, 0)
        reaches = 0.25 if self.foe_is_next else 1
        return likeness * reaches * (1 - self.odds.standing(play.body[0]))

    def _as_pass(self, table: Play) -> float:
        weights, worth = self.weights, self.planner.plan(self.hand).worth
        if self.holder in self.odds.foes:
            return worth - weights.urgency / self.odds.counts[self.holder]
        # The landlord has passed on the partner's play already, unless the landlord is next.
        return worth - (weights.let_out * self._lets_out(table) if self.foe_is_next else 0)

    def _as_reply(self, play: Play) -> float:
        weights = self.weights
        guards = self.partner is not None and self.foe_is_next and not play.is_explosive
        guard = weights.guard * self.odds.standing(play.body[0]) if guards else 0
        if self.holder != self.partner:
            feeds = _PARTNER_GOES_OUT * self._feeds_partner(play) * (not self.foe_is_next)
            contest = weights.landlord_contest if self.partner is None else weights.contest
            return weights.take_lead * self.odds.stands(play) + contest + guard + feeds
        return guard - weights.overtake if self._may_overtake(play) else _FORBIDDEN

    def _may_overtake(self, play: Play) -> bool:
        """A partner's play is left alone, but to go out, to block, or to slip in a small card."""
        if self.table is None or self.partner is None or self._runs_out(play) > _LIKELY:
            return True
        if play.is_explosive:
            return False
        if self.foe_is_next and self._lets_out(self.table) > self._lets_out(play):
            return True
        is_small = play.kind in (SOLO, PAIR) and self.odds.standing(play.body) < 0.85
        return is_small and (self.foe_is_next or self.odds.counts[self.partner] > len(self.hand))
