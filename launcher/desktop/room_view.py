"""A room as its page shows it."""

import re
from collections.abc import Callable
from typing import Any, cast

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from launcher.client.servers.connection import Connection
from launcher.desktop.clock_choices import can_take_days, clock_entry
from launcher.desktop.room_rounds import tally_entries
from launcher.protocol.avatars import known_avatar
from launcher.protocol.games import Capability, Feature, GameInfo, supports_bots
from launcher.protocol.rooms import Room
from launcher.protocol.scene import role_name, team_name, team_order
from launcher.protocol.sessions import Player, Session, Status
from launcher.protocol.translation import Translation
from launcher.windowing.setting_fields import as_label
from launcher.windowing.view_model import Entry

NO_GAME: dict[str, Any] = {
    "phase": "empty",
    "sessionId": "",
    "gameId": "",
    "gameName": "",
    "obstacle": "",
    "moreSeats": 0,
    "turnSeconds": 0,
    "clock": clock_entry(None, None),
    "hasTurns": False,
    "hasHowToPlay": False,
    "seated": False,
    "canAddBots": False,
    "levels": [],
}

# A server may claim any number, and the window must not freeze over it.
MOST_SEATS = 200
_FEW_SEATS = 6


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
    """At a large table, one free seat stands for all those of its role in its team."""
    players = {player.player_id: player for player in session.players}
    offered: set[tuple[str, int]] = set()
    entries = []
    for position, name in enumerate(names):
        if position not in players and len(names) > _FEW_SEATS:
            role = re.sub(r"\d+$", "", name), team_order(session.teams, position)
            if role in offered:
                continue
            offered.add(role)
        entries.append(_entry(position, name, players.get(position), user_id))
    return entries


def _by_team(seats: list[Entry], teams: list[list[int]]) -> list[Entry]:
    """Each team's seats follow an entry that has only a `heading`."""
    if not teams:
        return seats
    entries, last = [], ""
    for seat in sorted(seats, key=lambda seat: team_order(teams, seat["position"])):
        team = team_name(teams, seat["position"]) or QCoreApplication.translate(
            "Seats", "In no team"
        )
        if team != last:
            entries.append(_entry(-1, "", None, "") | {"heading": team})
        entries.append(seat)
        last = team
    return entries


def _entry(position: int, role: str, player: Player | None, user_id: str) -> Entry:
    return {
        "heading": "",
        "position": position,
        "role": role,
        "taken": player is not None,
        "name": player.user.display_name if player else "",
        "avatar": known_avatar(player.user.avatar) if player else "",
        "mine": player is not None and player.user.user_id == user_id,
        "bot": player is not None and player.is_bot,
        "level": as_label(player.bot_level) if player else "",
    }


def room_view(
    room: Room,
    connection: Connection,
    games: dict[str, GameInfo],
    words_of: Callable[[GameInfo | None], Translation],
) -> dict[str, Any]:
    me = connection.me.user_id
    host_id = "" if room.among_strangers else room.host_id
    is_host = host_id == me
    # A friend's computer offers its guests only the game that is in the room.
    has_choice = bool(games) and not connection.is_host
    view = {
        "roomId": room.room_id,
        "name": room.display_name,
        "code": room.invite_code,
        "hostName": next((m.display_name for m in room.members if m.user_id == host_id), ""),
        "serverKey": connection.key,
        "isHost": is_host,
        "canInvite": can_invite(room, connection),
        "live": connection.can(Capability.LIVE),
        "onThisComputer": connection.is_local,
        "onAFriendsComputer": connection.is_host,
        "listed": room.listed,
        "locked": room.locked,
        "canLock": is_host and connection.is_a_launcher,
        "canList": is_host and connection.can(Capability.ROOM_LIST) and not connection.is_local,
        "canChangeGame": is_host and has_choice and not is_running(room.session),
        "gameNames": [words_of(game)(game.display_name) for game in games.values()],
        "ready": any(member.ready for member in room.members if member.user_id == me),
        "members": [
            {
                "userId": member.user_id,
                "name": member.display_name,
                "avatar": known_avatar(member.avatar),
                "mine": member.user_id == me,
                "host": member.user_id == host_id,
                "present": member.present,
                "ready": member.ready,
            }
            for member in room.members
        ],
        "tally": tally_entries(room.tally, me),
        "chat": [
            {"name": line.user.display_name, "text": line.text, "mine": line.user.user_id == me}
            for line in room.chat
        ],
    }
    if room.session is None:
        return view | NO_GAME | {"seats": []}
    game = games.get(room.session.game_id)
    return view | _game_view(room.session, game, words_of(game), connection, is_host)


def can_invite(room: Room, connection: Connection) -> bool:
    """A launcher lets only the two friends into the room of their challenge."""
    return not (room.from_challenge and connection.is_a_launcher)


def is_running(session: Session | None) -> bool:
    return session is not None and session.status == Status.RUNNING


def _obstacle(session: Session, game: GameInfo | None, words: Translation) -> str:
    """A game's translated refusals come only with its client, so we word the usual one."""
    english = QT_TRANSLATE_NOOP("Seats", "More players are needed.")
    ours = QCoreApplication.translate("Seats", cast(str, english))
    is_short = game is not None and len(session.players) < game.fewest_players
    return ours if session.obstacle and is_short and ours != english else words(session.obstacle)


def _game_view(
    session: Session,
    game: GameInfo | None,
    words: Translation,
    connection: Connection,
    is_host: bool,
) -> dict[str, Any]:
    me = connection.me.user_id
    days = session.days_per_turn if can_take_days(session.features, connection) else None
    roles = [role_name(role, words) for role in session.role_names]
    names = seat_names(roles, game.players_num if game else len(roles))
    seats = [seat | {"level": words(seat["level"])} for seat in seat_entries(session, names, me)]
    waiting = session.status == Status.WAITING
    return {
        "phase": session.status.name.lower(),
        "sessionId": session.session_id,
        "gameId": session.game_id,
        "gameName": words(session.game_name),
        "obstacle": _obstacle(session, game, words),
        "seats": _by_team([seat for seat in seats if waiting or seat["taken"]], session.teams),
        "moreSeats": len(names) - len(seats) if waiting else 0,
        "turnSeconds": session.turn_seconds,
        "clock": clock_entry(game.clock if game else None, session.clock, days),
        "hasTurns": Feature.TURN in session.features,
        "hasHowToPlay": bool(game and game.how_to_play_in(words)),
        "seated": bool(session.seats_of(me)),
        "canAddBots": is_host and game is not None and supports_bots(session.features),
        "levels": [as_label(words(level)) for level in game.bot_levels] if game else [],
    }
