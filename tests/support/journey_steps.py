"""Steps that many journeys share."""

from PySide6.QtGui import QGuiApplication

from launcher.protocol.sessions import Move, SessionOptions
from tests.support.driven_table import pump_until


def meet(host, guest, game_id="tictactoe"):
    """Both end up seated in the host's new room. Returns its code."""
    code = host.open_room(game_id)
    guest.join(invite_link(host))
    host.wait_for_text(guest.name, "member")
    guest.wait_for_text(host.name, "member")
    return code


def invite_link(host):
    host.click("copyLink")
    return QGuiApplication.clipboard().text()


def start(host, guest, game_id="tictactoe"):
    """Returns their game windows."""
    meet(host, guest, game_id)
    host.click("start")
    return host.table(), guest.table()


def mark(table, cell, other=None):
    """Play a square of tic-tac-toe, and wait until `other` shows it too."""
    table.wait_for("headline", "text", "Your turn")
    table.click(f"cell{cell}")
    for each in filter(None, (table, other)):
        pump_until(lambda each=each: each.get(f"cell{cell}", "content") in ("X", "O"), "a mark")


def win_top_row(crosses, noughts, already_played=0):
    moves = [(crosses, 0, noughts), (noughts, 3, crosses), (crosses, 1, noughts)]
    moves += [(noughts, 4, crosses), (crosses, 2, noughts)]
    for move in moves[already_played:]:
        mark(*move)
    crosses.wait_for_text("You won")


def badge(launcher):
    """The number on the sidebar's Inbox, or nothing."""
    return "".join(launcher.texts("nav-inbox/badge"))


def game_of_days(mine, other, days):
    """Tic-tac-toe, in which `other` has moved first."""
    room = other.api.create_room(f"Room {days}")
    session_id = other.api.create_room_session(room.room_id, "tictactoe").session_id
    mine.api.join_room(room.invite_code)
    other.api.start(session_id, SessionOptions(days_per_turn=days))
    other.api.send_move(session_id, Move(move="X0"))
    return other.api.get_session(session_id)
