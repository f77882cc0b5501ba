"""What a seat, or a spectator, is told. docs/authors/bundled-games.md describes the fields."""

from typing import TypedDict

from cards import DECK, ranks_of
from combinations import classify
from hints import hints
from state import SEATS, Action, Event, Match, Phase


class ActionView(TypedDict):
    name: str
    kind: str
    cards: list[str]


class PlayerView(TypedDict):
    count: int
    role: str
    last: ActionView | None
    played: str
    total: int
    # These three tell nothing until the deal is scored.
    left: list[str]
    points: int
    ready: bool


class View(TypedDict):
    seat: int | None
    phase: Phase
    event: Event
    deal: int
    deals: int
    turn: int | None
    hand: str
    cards: list[str]
    unseen: str
    card_counter: bool
    hints: list[str]
    to_beat: str
    holder: int | None
    history: list[tuple[int, str]]
    landlord: int | None
    kitty: list[str]
    bid: int
    bombs: int
    spring: bool
    stake: int
    players: list[PlayerView]


def public_view(match: Match) -> View:
    return view(match, None)


def roles(public: View) -> list[str] | None:
    if public["landlord"] is None:
        return None
    return [player["role"].capitalize() for player in public["players"]]


def view(match: Match, seat: int | None) -> View:
    deal = match.deal
    cards = [] if seat is None else list(deal.players[seat].hand)
    seen = set(cards).union(*(player.played for player in deal.players))
    is_playing = match.phase == "playing"
    to_beat = deal.to_beat if is_playing else None
    return View(
        seat=seat,
        phase=match.phase,
        event=match.event,
        deal=match.deal_number,
        deals=match.deals,
        turn=None if deal.is_done else deal.turn,
        hand=ranks_of(cards),
        cards=cards,
        unseen=ranks_of(card for card in DECK if card not in seen),
        card_counter=match.card_counter,
        hints=hints(ranks_of(cards), to_beat) if is_playing and seat == deal.turn else [],
        to_beat=ranks_of(to_beat.ranks) if to_beat else "",
        holder=deal.holder,
        history=list(deal.history),
        landlord=deal.landlord,
        kitty=[] if deal.landlord is None else list(deal.kitty),
        bid=deal.bid,
        bombs=deal.bombs,
        spring=deal.is_spring,
        stake=deal.stake,
        players=[_player(match, each) for each in SEATS],
    )


def _player(match: Match, seat: int) -> PlayerView:
    deal, player = match.deal, match.deal.players[seat]
    return PlayerView(
        count=len(player.hand),
        role="" if deal.landlord is None else "landlord" if seat == deal.landlord else "peasant",
        last=_action(player.last) if player.last else None,
        played=ranks_of(player.played),
        total=match.totals[seat],
        left=list(player.hand) if deal.is_done else [],
        points=deal.points(seat) if deal.is_done else 0,
        ready=player.ready,
    )


def _action(action: Action) -> ActionView:
    if play := classify(ranks_of(action.cards)):
        return ActionView(name=play.name, kind=play.kind.id, cards=list(action.cards))
    if action.bid:
        return ActionView(name=f"Bid {action.bid}", kind="bid", cards=[])
    return ActionView(name="Pass", kind="pass", cards=[])
