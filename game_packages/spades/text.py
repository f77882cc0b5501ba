"""The game in words: the log, and the view for a terminal."""

from cards import SEATS, SUITS, name_of
from scoring import NIL, Score
from state import State
from views import View


def describe_move(before: State, seat: int, move: str, after: State) -> str | None:
    deal, kind = after.deal, after.event.kind
    if kind == "bid":
        return f"bid {_bid(deal.bids[seat])}"
    if kind not in ("play", "trick"):
        return None
    line = f"played {name_of(deal.plays[-1].card)}"
    if kind == "trick":
        line += (
            " and took the trick" if deal.turn == seat else f". {_name(deal.turn)} took the trick"
        )
    if len(after.sheet) > len(before.sheet):
        first, second = (score.points for score in after.sheet[-1])
        line += f". {_team(0)} scored {first}, {_team(1)} {second}"
    return line


def view_text(view: View) -> str:
    lines = [
        f"{_team(team)}: {view['totals'][team]} of {view['target']}, bags {view['bags'][team]}"
        for team in (0, 1)
    ]
    lines += [_seat_line(view, seat) for seat in SEATS]
    if view["last_trick"]:
        cards = " ".join(name_of(play["card"]) for play in view["last_trick"])
        lines.append(f"Last trick: {cards}, taken by {_name(view['last_winner'])}")
    if view["turn"] is None:
        lines += ["", *(_outcome(team, Score(**view["sheet"][-1][team])) for team in (0, 1))]
    if view["hand"]:
        lines += ["", "Your hand: " + "   ".join(filter(None, _suits(view)))]
    return "\n".join([*lines, *_advice(view)])


def _name(seat: int) -> str:
    return f"Player {seat + 1}"


def _team(team: int) -> str:
    return f"{_name(team)} and {_name(team + 2)}"


def _bid(bid: int | None) -> str:
    return "-" if bid is None else "nil" if bid == NIL else str(bid)


def _seat_line(view: View, seat: int) -> str:
    mark = "> " if seat == view["turn"] else "  "
    card = "".join(name_of(play["card"]) for play in view["trick"] if play["seat"] == seat)
    if card and view["trick"][0]["seat"] == seat:
        card += " led"
    tally = f"bid {_bid(view['bids'][seat]):4}took {view['tricks'][seat]:<4}"
    return f"{mark}{_name(seat):18}{tally}{card}".rstrip()


def _outcome(team: int, score: Score) -> str:
    parts = [f"bid {score.bid}, took {score.tricks}"] if score.bid else []
    parts += ["nil made"] * score.nils_made + ["nil failed"] * score.nils_failed
    parts += [f"-{score.penalty} for bags"] if score.penalty else []
    return f"{_team(team)}: {score.points:+} ({', '.join(parts)})"


def _suits(view: View) -> list[str]:
    return [
        " ".join(
            card + "*" * (card in view["playable"]) for card in view["hand"] if card[1] == suit
        )
        for suit in reversed(SUITS)
    ]


def _advice(view: View) -> list[str]:
    if view["phase"] == "scored":
        return ["Each player types next for the next deal."]
    if view["playable"]:
        return [f"Type a card, such as {view['playable'][-1]}. T is the ten."]
    if view["hand"] and view["seat"] == view["turn"]:
        return ["Type your bid, from bid 0 (nil) to bid 13."]
    return []
