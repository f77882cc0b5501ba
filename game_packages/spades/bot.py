"""The bot guesses the other hands, and plays each guess out after each move that it could make.

The easy level only follows the rules of thumb.
"""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from cards import DECK, SEATS, Play
from dealing import Unseen
from scoring import BAG_LIMIT, NIL, score_deal, winning_team
from tactics import BITS, Table, bits_of, likely_tricks, nil_risk, usual_bid
from views import View

_GUESSES_FOR_A_BID = 60
_GUESSES_FOR_A_CARD = 24
# In points. A bag brings the penalty nearer, and the game is worth more than any lead.
_BAG_COST = 8
_WIN = 250


def bot_move(view: View, legal_moves: list[str], level: str, rng: Random) -> str:
    if len(legal_moves) == 1:
        return legal_moves[0]
    if view["phase"] == "bidding":
        return f"bid {_choose_bid(view, level, rng)}"
    return f"play {_choose_card(view, level, rng)}"


def _choose_bid(view: View, level: str, rng: Random) -> int:
    seat, hand = view["seat"], bits_of(view["hand"])
    usual = usual_bid(hand, view["bids"][seat ^ 2])
    if level == "easy":
        return usual
    likely = round(likely_tricks(hand))
    bids = [usual, *range(max(1, likely - 1), min(13, likely + 1) + 1)]
    if nil_risk(hand) < 1:
        bids.append(NIL)

    def after(hands: list[int], bid: int) -> Table:
        made = list(view["bids"])
        made[seat] = bid
        for other in ((seat + step) % 4 for step in (1, 2, 3)):
            if made[other] is None:
                made[other] = usual_bid(hands[other], made[other ^ 2])
        return Table(list(hands), made, [0] * 4, sum(hands), (view["dealer"] + 1) % 4)

    return _best(view, bids, _guesses(view, _GUESSES_FOR_A_BID, rng), after)


def _choose_card(view: View, level: str, rng: Random) -> str:
    table = _table_in(view)
    card = table.usual_card()

    def after(hands: list[int], card: int) -> Table:
        trial = replace(table, hands=list(hands), tricks=list(table.tricks))
        trial.play(card)
        return trial

    if level != "easy" and len(cards := _unlike_cards(view, card)) > 1:
        card = _best(view, cards, _guesses(view, _GUESSES_FOR_A_CARD, rng), after)
    return DECK[card.bit_length() - 1]


def _table_in(view: View) -> Table:
    """With only the bot's own hand."""
    table = Table([0] * 4, view["bids"], [0] * 4, bits_of(DECK), (view["dealer"] + 1) % 4)
    for play in view["plays"]:
        table.play(BITS[play["card"]])
    table.hands = [bits_of(view["hand"]) if seat == view["seat"] else 0 for seat in SEATS]
    return table


def _unlike_cards(view: View, usual: int) -> list[int]:
    """One of each run of playable cards with no other player's card between them."""
    gone = {play["card"] for play in view["plays"][: len(view["plays"]) // 4 * 4]}
    runs: list[list[int]] = []
    previous = ""
    for card in (card for card in DECK if card not in gone):
        if card in view["playable"]:
            if previous not in view["playable"] or previous[1] != card[1]:
                runs.append([])
            runs[-1].append(BITS[card])
        previous = card
    return [usual, *(run[0] for run in runs if usual not in run)]


def _guesses(view: View, count: int, rng: Random) -> list[list[int]]:
    """Of three times as many, those that best explain the others' bids."""
    plays = [Play(**play) for play in view["plays"]]
    unseen = Unseen(view["seat"], view["hand"], plays)
    played = [bits_of(card for who, card in plays if who == seat) for seat in SEATS]

    def misfit(hands: list[int]) -> float:
        total = 0.0
        for seat, bid in enumerate(view["bids"]):
            if bid is not None and seat != view["seat"]:
                dealt = hands[seat] | played[seat]
                total += (2 * nil_risk(dealt) if bid == NIL else likely_tricks(dealt) - bid) ** 2
        return total

    guesses = [[bits_of(hand) for hand in unseen.guess_hands(rng)] for _ in range(3 * count)]
    return sorted(guesses, key=misfit)[:count]


def _best(
    view: View, moves: list[int], guesses: list[list[int]], after: Callable[[list[int], int], Table]
) -> int:
    """The first of the moves that do best."""
    return max(
        dict.fromkeys(moves),
        key=lambda move: sum(_worth(view, after(hands, move)) for hands in guesses),
    )


def _worth(view: View, table: Table) -> int:
    """The bot's lead once the deal has been played out."""
    table.play_out()
    totals, bags = list(view["totals"]), list(view["bags"])
    for team in (0, 1):
        score = score_deal(table.bids[team::2], table.tricks[team::2], bags[team])
        totals[team] += score.points
        bags[team] = (bags[team] + score.bags) % BAG_LIMIT
    lead: int = totals[0] - totals[1]
    if (winner := winning_team(totals, view["target"])) is None:
        lead -= _BAG_COST * (bags[0] - bags[1])
    else:
        lead = lead // 4 + (-_WIN if winner else _WIN)
    return -lead if view["seat"] % 2 else lead
