"""The game in words: the log, and the view for a terminal."""

from typing import Any

from state import State, matching
from views import HIDDEN, View

_FACES = ("one", "two", "three", "four", "five", "six")


def describe_move(before: State, seat: int, move: str, after: State) -> str | None:
    if before.challenge:
        return None
    bid = _bid(*after.bids[-1][1:])
    if not (shown := after.challenge):
        return f"bid {bid}"
    fate = "lost a die" if after.counts[shown.loser] else "is out"
    return f"challenged {bid} and found {shown.found}. {_name(shown.loser)} {fate}"


def view_text(view: View) -> str:
    wilds = "ones are wild" if view["wild_ones"] else "nothing is wild"
    lines = [f"Round {view['round']}: {view['total']} dice, and {wilds}."]
    lines += [_player_line(view, player) for player in view["players"]]
    return "\n".join([*lines, "", *_news(view), *_advice(view)])


def _name(seat: int) -> str:
    return f"Player {seat + 1}"


def _bid(count: int, face: int) -> str:
    plural = "" if count == 1 else "es" if face == 6 else "s"
    return f"{count} {_FACES[face - 1]}{plural}"


def _player_line(view: View, player: dict[str, Any]) -> str:
    def shown(die: int) -> str:
        if view["challenge"] and matching([die], view["bids"][-1]["face"], view["wild_ones"]):
            return f"[{die}]"
        return " ? " if die == HIDDEN else f" {die} "

    seat = player["seat"]
    bids = [f"bid {_bid(bid['count'], bid['face'])}" for bid in view["bids"] if bid["seat"] == seat]
    dice = "".join(map(shown, player["dice"])) or f" out, in place {player['rank']}"
    mark = "> " if seat == view["turn"] else "  "
    return f"{mark}{_name(seat):18}{dice:18}{''.join(bids[-1:])}".rstrip()


def _news(view: View) -> list[str]:
    if not view["bids"]:
        return [f"{_name(view['turn'])} opens the bidding."]
    last, shown = view["bids"][-1], view["challenge"]
    bid = f"{_name(last['seat'])} bid {_bid(last['count'], last['face'])}."
    if not shown:
        return [bid]
    left = next(each["count"] for each in view["players"] if each["seat"] == shown["loser"])
    return [
        f"{bid} {_name(shown['seat'])} challenged, and found {shown['found']}.",
        f"{_name(shown['loser'])} {'loses a die' if left else 'is out'}.",
    ]


def _advice(view: View) -> list[str]:
    if view["phase"] == "shown":
        return ["Each player who has dice types next for the next round."]
    if view["seat"] is None or view["seat"] != view["turn"]:
        return []
    if not view["bids"]:
        return ["Type a count and a face: bid 2 5 is two fives."]
    count, face = view["bids"][-1]["count"], view["bids"][-1]["face"]
    count, face = (count, face + 1) if face < 6 else (count + 1, 1 + view["wild_ones"])
    if count > view["total"]:
        return ["No bid is higher. Type challenge."]
    return [f"Type challenge, or raise: bid {count} {face} is {_bid(count, face)}."]
