"""All that there is to show at one moment, for the screen and for plain lines alike."""

from dataclasses import dataclass, field

from rich.console import Group, RenderableType
from rich.markdown import Markdown
from rich.table import Table
from rich.text import Text

from launcher.protocol.sessions import Status
from launcher.system.text import printable
from launcher.terminal import commands, game_page, room_page
from launcher.terminal.dialogue import Dialogue
from launcher.terminal.layout import one_line
from launcher.terminal.state import TerminalState

_MOST_MOVES = 1000
_LAST_MOVES = 4
_MOST_RULES_LETTERS = 30_000
_TYPING = (
    "Type a move and press Enter. Case and spaces do not matter, and its first word can be left "
    "out. Tab completes it, and Up brings back what you typed."
)


@dataclass(frozen=True)
class Page:
    title: str
    body: Text = field(default_factory=Text)
    seats: Text = field(default_factory=Text)
    headline: Text = field(default_factory=Text)
    offer: Text = field(default_factory=Text)
    # The end of the move log.
    last_moves: list[Text] = field(default_factory=list)


def sight(state: TerminalState, width: int, seat_lines: int = 2) -> Page:
    session, room = state.session, state.room
    names = [state.words(session.game_name) if session else "", room.display_name if room else ""]
    title = one_line(" · ".join(filter(None, names))) or "Cavoke"
    if state.model:
        shown = state.model.show()
        panel = shown.panel
        text = state.words.lines(state.view.text[: game_page.MOST_LETTERS]) if state.view else ""
        if panel.waiting_text:
            text = "This game shows its table only to its players."
        seats = game_page.seats(panel, width, seat_lines)
        return Page(
            title,
            game_page.board(text, panel),
            seats,
            game_page.headline(panel),
            game_page.offer_line(panel),
            [game_page.log_line(entry, panel) for entry in (shown.log or [])[-_LAST_MOVES:]],
        )
    if room and (session is None or session.status is Status.WAITING):
        body = room_page.room_text(state, room)
        return Page(title, body, headline=room_page.room_headline(state, room))
    return Page(title, headline=Text("Starting…", "bold"))


def reading_page(dialogue: Dialogue, width: int) -> RenderableType:
    """What /help, /rules, /moves, /log or /phones shows."""
    state = dialogue.state
    if dialogue.page == "rules":
        text = state.game.how_to_play_in(state.words) if state.game else ""
        rules = printable(text[:_MOST_RULES_LETTERS])
        return Markdown(rules or "This game does not say how it is played.", hyperlinks=False)
    if dialogue.page == "phones" and state.phone_link:
        return room_page.phones_text(one_line(state.phone_link))
    if dialogue.page == "moves":
        return _moves(state, width)
    if dialogue.page == "log" and state.model:
        shown = state.model.show()
        lines = [game_page.log_line(entry, shown.panel) for entry in shown.log or []]
        return Text("\n").join(lines) or Text("No moves yet.")
    table = Table.grid(padding=(0, 2))
    table.add_column(style="cyan", overflow="fold")
    table.add_column(overflow="fold")
    for command in commands.on_offer(state):
        table.add_row(Text(command.usage), command.summary)
    return Group(Text(_TYPING if state.model else "Type to chat, or:"), Text(), table)


def _moves(state: TerminalState, width: int) -> Text:
    if state.view and state.view.legal_moves is None:
        return Text("This game does not list its moves. /rules may tell them.")
    pieces = [Text(one_line(move[:200])) for move in state.legal_moves[:_MOST_MOVES]]
    if (more := len(state.legal_moves) - _MOST_MOVES) > 0:
        pieces.append(Text(f"and {more} more", "dim"))
    return Text("\n").join(game_page.flowed(pieces, width)) or Text("You have no move just now.")
