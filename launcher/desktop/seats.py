"""What seats are called, and which of them a room shows."""

import re

from PySide6.QtCore import QCoreApplication

from launcher.protocol.sessions import Player, Session
from launcher.windowing.setting_fields import as_label
from launcher.windowing.view_model import Entry

# A server may claim any number, and the window must not freeze over it.
MOST_SEATS = 200
_SMALL_TABLE = 6


def seat_names(role_names: list[str], seat_count: int) -> list[str]:
    """Roles that repeat are numbered."""
    count = min(seat_count, MOST_SEATS)
    unnamed = QCoreApplication.translate("Seats", "Player")
    roles = (role_names + [unnamed] * count)[:count]
    return [
        f"{role} {roles[: seat + 1].count(role)}" if roles.count(role) > 1 else role
        for seat, role in enumerate(roles)
    ]


def seat_entries(session: Session, names: list[str], user_id: str) -> list[Entry]:
    """At a large table, one free seat stands for all those of its role."""
    players = {player.player_id: player for player in session.players}
    offered: set[str] = set()
    entries = []
    for position, name in enumerate(names):
        if position not in players and len(names) > _SMALL_TABLE:
            role = re.sub(r"\d+$", "", name)
            if role in offered:
                continue
            offered.add(role)
        entries.append(_entry(position, name, players.get(position), user_id))
    return entries


def _entry(position: int, role: str, player: Player | None, user_id: str) -> Entry:
    return {
        "position": position,
        "role": role,
        "taken": player is not None,
        "name": player.user.display_name if player else "",
        "mine": player is not None and player.user.user_id == user_id,
        "bot": player is not None and player.is_bot,
        "level": as_label(player.bot_level) if player else "",
    }
