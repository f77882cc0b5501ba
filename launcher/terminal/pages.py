"""All that there is to show at one moment, for the screen and for plain lines alike."""

from dataclasses import dataclass, field

from rich.console import Group, RenderableType
from rich.markdown import Markdown
from rich.table import Table
from rich.text import Text

from launcher.protocol.sessions import Status
from launcher.system.text import printable
from launcher.terminal import commands, room_page, table_page
from launcher.terminal.dialogue import Dialogue
from launcher.terminal.letters import one_line
from launcher.terminal.visit import Visit

_MOST_MOVES = 1000
_MOST_RULES_LETTERS = 30_000
_TYPING = (
    "Type a move and press Enter. Case and spaces do not matter, and its first word can be left "
    "out. Tab completes it, and Up brings back what you typed."
)


@dataclass(frozen=True)
class Sight:
    title: str
    body: Text = field(default_factory=Text)
    seats: Text = field(default_factory=Text)
    headline: Text = field(default_factory=Text)


def sight(visit: Visit, width: int, seat_lines: int = 2) -> Sight:
    session, room = visit.session, visit.room
    names = [session.game_name if session else "", room.display_name if room else ""]
    title = one_line(" · ".join(filter(None, names))) or "Cavoke"
    if visit.model:
        panel = visit.model.show().panel
        text = visit.view.text if visit.view else ""
        if panel.waiting_text:
            text = "This game shows its table only to its players."
        seats = table_page.seats(panel, width, seat_lines)
        return Sight(title, table_page.board(text, panel), seats, table_page.headline(panel))
    if room and (session is None or session.status is Status.WAITING):
        body = room_page.room_text(visit, room)
        return Sight(title, body, headline=room_page.room_headline(visit, room))
    return Sight(title, headline=Text("Starting…", "bold"))


def reading_page(dialogue: Dialogue, width: int) -> RenderableType:
    """What /help, /rules or /moves shows."""
    visit = dialogue.visit
    if dialogue.page == "rules":
        rules = printable(visit.game.how_to_play[:_MOST_RULES_LETTERS]) if visit.game else ""
        return Markdown(rules or "This game does not say how it is played.", hyperlinks=False)
    if dialogue.page == "moves":
        return _moves(visit, width)
    table = Table.grid(padding=(0, 2))
    table.add_column(style="cyan", overflow="fold")
    table.add_column(overflow="fold")
    for command in commands.on_offer(visit):
        table.add_row(Text(command.usage), command.summary)
    return Group(Text(_TYPING if visit.model else "Type to chat, or:"), Text(), table)


def _moves(visit: Visit, width: int) -> Text:
    if visit.view and visit.view.legal_moves is None:
        return Text("This game does not list its moves. /rules may tell them.")
    pieces = [Text(one_line(move[:200])) for move in visit.legal_moves[:_MOST_MOVES]]
    if (more := len(visit.legal_moves) - _MOST_MOVES) > 0:
        pieces.append(Text(f"and {more} more", "dim"))
    return Text("\n").join(table_page.flowed(pieces, width)) or Text("You have no move just now.")
