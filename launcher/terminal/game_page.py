"""A game in progress: its text view, its seats and whose turn it is."""

import math
import re

from rich.text import Text

from launcher.protocol.sessions import DAY_SECONDS
from launcher.protocol.table import LogEntry, Panel, SeatCard
from launcher.protocol.translation import PLAYER_NUMBER
from launcher.system.text import printable
from launcher.terminal.layout import one_line

MOST_LETTERS = 20_000
_NAME_WIDTH = 20
_PLAYER = re.compile(PLAYER_NUMBER + "( {2,})?")
_HIGHLIGHTS = [
    *((rf"(?i)\b{colour}\b", colour) for colour in ("red", "yellow", "green", "blue")),
    (r"(?m)^> .*", "bold"),
    (r"\[[^\[\]\s]{1,12}\]", "bold green"),
    (r"(?<!\S)\w{1,12}\*(?!\S)", "reverse"),
]


def board(text: str, panel: Panel) -> Text:
    """The rules know no names, so "Player 2" in their text becomes that player's."""
    names = {card.seat + 1: card.name for card in panel.seats}

    def named(found: re.Match[str]) -> str:
        if int(found[1]) not in names:
            return found[0]
        if found[2]:
            # It heads a column, and what follows must stay where it is.
            return short_name(names[int(found[1])], len(found[0]) - 1, pad=True) + " "
        return short_name(names[int(found[1])])

    shown = Text(_PLAYER.sub(named, printable(text[:MOST_LETTERS].expandtabs())).strip("\n"))
    for pattern, style in _HIGHLIGHTS:
        shown.highlight_regex(pattern, style)
    return shown


def short_name(name: str, width: int = _NAME_WIDTH, pad: bool = False) -> str:
    text = Text(one_line(name))
    text.truncate(width, overflow="ellipsis", pad=pad)
    return text.plain


def seats(panel: Panel, width: int, most_lines: int) -> Text:
    """Side by side. Where they do not all fit, those that matter most are kept."""
    by_weight = sorted(panel.seats, key=lambda card: not (card.shown or card.to_move))
    for count in range(min(len(by_weight), 30), 0, -1):
        kept = [card for card in panel.seats if card in by_weight[:count]]
        pieces = [
            _seat(card, not n or card.team != kept[n - 1].team) for n, card in enumerate(kept)
        ]
        if count < len(by_weight):
            pieces.append(Text(f"and {len(by_weight) - count} more", "dim"))
        if len(lines := flowed(pieces, width)) <= most_lines or count == 1:
            return Text("\n").join(lines)
    return Text()


def flowed(pieces: list[Text], width: int) -> list[Text]:
    """Lines that break between pieces."""
    lines: list[Text] = []
    for piece in pieces:
        if lines and lines[-1].cell_len + 3 + piece.cell_len <= width:
            lines[-1].append("   ").append(piece)
        else:
            lines.append(Text().append(piece))
    return lines


def headline(panel: Panel) -> Text:
    if panel.curtain:
        return Text(f"Pass to {short_name(panel.curtain.name)}, then press Enter.", "bold")
    style = "bold" if panel.mood in ("plain", "paused") else "bold green"
    # Passing and playing has its own commands here.
    detail = (
        ""
        if any(card.can_switch_to for card in panel.seats) and not panel.finished
        else panel.detail
    )
    notes = one_line(f"{detail} {panel.rematch_note}")
    if not panel.finished and not any(card.shown for card in panel.seats) and panel.seats:
        notes = "You are watching."
    return Text.assemble((one_line(panel.headline), style), f"  {notes}" if notes else "")


def offer_line(panel: Panel) -> Text:
    if (offer := panel.offer) is None:
        return Text()
    advice = f"Type /accept {offer.kind} or /decline." if offer.can_answer else ""
    return Text(one_line(f"{offer.text} {offer.note} {advice}"), "bold yellow")


def log_line(entry: LogEntry, panel: Panel) -> Text:
    names = [f"{short_name(card.name)} " for card in panel.seats if card.seat == entry.seat]
    return Text.assemble(("".join(names), "dim"), one_line(entry.text))


def _seat(card: SeatCard, begins_team: bool) -> Text:
    style = "bold green" if card.to_move or card.winner else "dim" if card.absent else ""
    text = Text.assemble((f"{card.seat + 1} ", "dim"), (short_name(card.name), style))
    if begins_team and card.team:
        team = f"{card.team} ({card.team_score}): " if card.team_score else f"{card.team}: "
        text = Text.assemble((team, "cyan"), text)
    said = {f"Player {card.seat + 1}", "Bot" if card.name.startswith("Bot ") else ""}
    if marks := [one_line(mark) for mark in card.marks if mark not in said]:
        text.append(f" ({', '.join(marks)})", "dim")
    if card.score:
        text.append(f" {card.score} pts", "bold")
    if card.rank:
        text.append(f" #{card.rank}")
    if card.clock_seconds is not None:
        urgency = "bold red" if card.clock_seconds < 10 else ""
        text.append(f" {clock(card.clock_seconds)}", urgency if card.clock_runs else "dim")
    if card.grace_seconds is not None:
        text.append(f" {clock(card.grace_seconds)} to return", "yellow")
    return text


def clock(seconds: float) -> str:
    if seconds >= DAY_SECONDS:
        return "{} d {} h".format(*divmod(math.ceil(seconds / 60) // 60, 24))
    minutes, rest = divmod(math.ceil(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes > 59 else f"{minutes}:{rest:02}"
    )
