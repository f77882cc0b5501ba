"""A view for a terminal."""

from itertools import groupby

from cards import RANKS, ranks_of
from combinations import classify
from state import TOP_BID
from views import PlayerView, View

_LETTERS = "(T is 10; B and R are the black and red jokers)"


def view_text(view: View) -> str:
    players = [_player(view, seat, player) for seat, player in enumerate(view["players"])]
    hand = [f"Your hand: {_grouped(view['hand'])}"] if view["hand"] else []
    blocks = [_heading(view), players, _counter(view), hand + _prompt(view)]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _heading(view: View) -> list[str]:
    deal = f"Deal {view['deal']} of {view['deals']}. " if view["deals"] > 1 else ""
    if view["phase"] == "bidding":
        again = "Everyone passed, so this is a new deal. " * (view["event"].type == "redeal")
        return [f"{deal}{again}Bidding to be the landlord."]
    factors = [f"bid {view['bid']}"]
    if view["bombs"]:
        factors.append(f"{2 ** view['bombs']} for bombs and rockets")
    if view["spring"]:
        factors.append("2 for a spring")
    kitty = _grouped(ranks_of(view["kitty"]))
    return [f"{deal}Stake {view['stake']} ({' x '.join(factors)}). The landlord took {kitty}."]


def _player(view: View, seat: int, player: PlayerView) -> str:
    name = "You" if seat == view["seat"] else f"Player {seat + 1}"
    count = f"{player['count']:2} card{'s' * (player['count'] != 1)}"
    columns = [f"{'>' if seat == view['turn'] else ' '} {name:13}"]
    if player["role"]:
        columns.append(f"{player['role']:8}")
    columns.append(f"{count:8}")
    if player["points"]:
        columns.append(f"{player['points']:+4}")
    if player["left"]:
        columns.append(f"left with {_grouped(ranks_of(player['left']))}")
    elif last := player["last"]:
        ranks = "".join(card[0] for card in last["cards"])
        columns.append(f"{_grouped(ranks)}  ({last['name']})" if ranks else last["name"])
    return "  ".join(columns).rstrip()


def _counter(view: View) -> list[str]:
    if not (view["card_counter"] and view["phase"] == "playing"):
        return []
    counts = (str(view["unseen"].count(rank) or ".") for rank in RANKS)
    return [f"Not seen   {' '.join(RANKS)}", f"           {' '.join(counts)}"]


def _prompt(view: View) -> list[str]:
    seat = view["seat"]
    if view["turn"] is None:
        [landlord] = [player for player in view["players"] if player["role"] == "landlord"]
        verdict = "The landlord wins." if landlord["points"] > 0 else "The peasants win."
        asked = view["phase"] == "scored" and seat is not None
        return [verdict + " For the next deal, type: next" * asked]
    if seat != view["turn"]:
        return []
    if view["phase"] == "bidding":
        bids = ", ".join(str(bid + 1) for bid in range(view["bid"], TOP_BID))
        return [f"Type your bid ({bids}), or p to pass.", _LETTERS]
    if not view["hints"]:
        return ["You cannot beat that. Type p to pass."]
    examples = ", ".join(view["hints"][:5])
    table = classify(view["to_beat"])
    opening = (
        f"To beat: {table.name}. Type p to pass, or" if table else "You lead. Type cards, such as"
    )
    return [f"{opening}: {examples}", _LETTERS]


def _grouped(ranks: str) -> str:
    return " ".join("".join(group) for _, group in groupby(ranks))
