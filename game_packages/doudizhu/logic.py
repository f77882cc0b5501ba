"""Dou Dizhu's order of play. Moves are `bid 2`, `pass`, `play 33344` and, between deals, `next`."""

from random import Random

from bot import bot_move as bot_move
from cards import in_order, ranks_of
from combinations import classify, plays_in
from dealing import new_deal
from dealing import redeal as redeal
from moves import cards_named, looks_like_cards
from narration import describe_move as describe_move
from refusals import why_it_loses, why_no_play
from state import SEATS, TOP_BID, Action, Deal, Event, EventType, Match, after
from text import view_text as view_text
from views import public_view as public_view
from views import roles as roles
from views import view as view

from launcher.rules import GameOver, IllegalMove, InvalidSettings

MOST_DEALS = 12


def validate_settings(settings: dict[str, object], seats: list[int]) -> None:
    if sorted(seats) != list(SEATS):
        raise InvalidSettings("Dou Dizhu needs exactly three players.")
    _deals_in(settings)
    if not isinstance(settings.get("card_counter", True), bool):
        raise InvalidSettings("The card counter must be on or off (true or false).")


def init_state(settings: dict[str, object], seats: list[int], rng: Random) -> Match:
    first = rng.choice(SEATS)
    match = Match(new_deal(first, rng), Event(1, "deal", first), _deals_in(settings))
    match.card_counter = bool(settings.get("card_counter", True))
    return match


def turn(match: Match) -> list[int]:
    if match.phase == "scored":
        return [seat for seat in SEATS if not match.deal.players[seat].ready]
    return [] if match.phase == "over" else [match.deal.turn]


def turn_number(match: Match) -> int:
    """Every move ends a turn, even a winning bid. Between deals, all wait in one turn."""
    return 0 if match.phase == "scored" else match.event.number


def legal_moves(match: Match, seat: int) -> list[str]:
    deal = match.deal
    if seat not in turn(match):
        return []
    if match.phase == "scored":
        return ["next"]
    if match.phase == "bidding":
        return ["pass", *(f"bid {bid}" for bid in range(deal.bid + 1, TOP_BID + 1))]
    to_beat = deal.to_beat
    plays = [f"play {play.ranks}" for play in plays_in(ranks_of(deal.players[seat].hand), to_beat)]
    return ["pass", *plays] if to_beat else plays


def apply_move(match: Match, seat: int, move: str, rng: Random) -> Match | GameOver[Match]:
    if seat not in turn(match):
        raise IllegalMove("It is not your turn.")
    word, rest = _split(move)
    if match.phase == "bidding":
        _bid(match, seat, word, rest, rng)
    elif match.phase == "playing":
        _play(match, seat, word, rest)
    else:
        _get_ready(match, seat, word + rest, rng)
    match.event.number += 1
    return _ending(match) if match.phase == "over" else match


def scores(match: Match) -> list[int] | None:
    return match.totals if match.deals > 1 else None


def _ending(match: Match) -> GameOver[Match]:
    """Partners change from deal to deal, so only a single deal has teams."""
    if match.deals > 1:
        return GameOver(match, scores=match.totals, reason=f"After {match.deals} deals")
    deal = match.deal
    peasants = [seat for seat in SEATS if seat != deal.landlord]
    teams = [[seat for seat in SEATS if seat not in peasants], peasants]
    reason = "The landlord went out" if deal.landlord_won else "A peasant went out"
    return GameOver(match, scores=match.totals, reason=reason, teams=teams)


def _deals_in(settings: dict[str, object]) -> int:
    deals = settings.get("deals", 1)
    for allowed in range(1, MOST_DEALS + 1):
        if deals == allowed and not isinstance(deals, bool):
            return allowed
    raise InvalidSettings(f"The number of deals must be a whole number from 1 to {MOST_DEALS}.")


def _split(move: str) -> tuple[str, str]:
    """A player at a keyboard may leave out "bid" and "play", and shorten "pass" to "p"."""
    move = move.strip().lower()
    if move == "p":
        return "", "pass"
    word = next((word for word in ("bid", "play") if move.startswith(word)), "")
    return word, move.removeprefix(word).strip()


def _bid(match: Match, seat: int, word: str, rest: str, rng: Random) -> None:
    deal = match.deal
    if word + rest == "pass":
        _pass(match, seat)
    elif word != "bid" and (word or not rest.isdecimal()):
        raise IllegalMove("The bidding is still open: bid 1, bid 2, bid 3 or pass.")
    elif rest not in ("1", "2", "3"):
        raise IllegalMove("A bid is 1, 2 or 3.")
    elif int(rest) <= deal.bid:
        raise IllegalMove(f"The bid is already {deal.bid}. Bid more, or pass.")
    else:
        deal.bid = int(rest)
        _take_over(deal, seat, Action(bid=deal.bid))
        _announce(match, "bid", seat)

    if deal.passes == len(SEATS):
        _deal_again(match, "redeal", rng)
    elif deal.holder is not None and (deal.bid == TOP_BID or deal.passes == 2):
        _crown(deal, deal.holder)
        _announce(match, "landlord", deal.turn)


def _crown(deal: Deal, seat: int) -> None:
    deal.players[seat].hand = in_order(deal.players[seat].hand + deal.kitty)
    deal.landlord = deal.turn = seat
    deal.holder, deal.passes = None, 0
    for player in deal.players:
        player.last = None


def _play(match: Match, seat: int, word: str, rest: str) -> None:
    deal = match.deal
    if word == "play" or (not word and looks_like_cards(rest)):
        _lay_down(deal, seat, cards_named(rest, deal.players[seat].hand))
        _announce(match, "play", seat)
        if deal.is_done:
            match.totals = [match.totals[each] + deal.points(each) for each in SEATS]
    elif word == "bid":
        raise IllegalMove("The bidding is over.")
    elif rest != "pass":
        raise IllegalMove("Play cards, as in: play 33344, or pass.")
    elif deal.holder is None:
        raise IllegalMove("You lead, so you cannot pass. Play any combination.")
    else:
        _pass(match, seat)
        deal.history += ((seat, ""),)
        if deal.passes == 2:
            deal.holder = None


def _lay_down(deal: Deal, seat: int, cards: list[str]) -> None:
    play, to_beat = classify(ranks_of(cards)), deal.to_beat
    if play is None:
        raise IllegalMove(why_no_play(ranks_of(cards)))
    if to_beat and not play.beats(to_beat):
        raise IllegalMove(why_it_loses(play, to_beat))
    if to_beat is None:
        for other in deal.players:
            other.last = None
    player = deal.players[seat]
    player.hand = [card for card in player.hand if card not in cards]
    player.played += cards
    player.plays += 1
    deal.history += ((seat, play.ranks),)
    deal.bombs += play.is_explosive
    body_first = sorted(cards, key=lambda card: card[0] not in play.body)
    _take_over(deal, seat, Action(cards=body_first))


def _take_over(deal: Deal, seat: int, action: Action) -> None:
    deal.players[seat].last = action
    deal.holder, deal.passes, deal.turn = seat, 0, after(seat)


def _pass(match: Match, seat: int) -> None:
    match.deal.players[seat].last = Action()
    match.deal.passes += 1
    match.deal.turn = after(seat)
    _announce(match, "pass", seat)


def _get_ready(match: Match, seat: int, move: str, rng: Random) -> None:
    if move != "next":
        raise IllegalMove("This deal is over. The only move is: next")
    match.deal.players[seat].ready = True
    _announce(match, "ready", seat)
    if not turn(match):
        match.deal_number += 1
        _deal_again(match, "deal", rng)


def _deal_again(match: Match, reason: EventType, rng: Random) -> None:
    match.deal = new_deal(after(match.deal.first_bidder), rng)
    _announce(match, reason, match.deal.turn)


def _announce(match: Match, what: EventType, seat: int) -> None:
    """A step has one event: what it led to replaces the move itself."""
    match.event = Event(match.event.number, what, seat)
