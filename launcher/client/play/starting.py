"""The ways into a game, each as one call."""

import os
import random
import re
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from launcher.client.address import Address
from launcher.client.errors import Cancelled, ClientError, ClientReason
from launcher.client.http.probing import is_original
from launcher.client.invites.codes import parse_invite, wrong_code
from launcher.client.invites.finding import Found, FoundRoom, find_rooms
from launcher.client.invites.relays import Relays
from launcher.client.play.plans import open_planned_room, start_planned
from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.protocol.base import Settings
from launcher.protocol.errors import Reason
from launcher.protocol.games import Capability, Clock, Feature, GameInfo, supports_bots
from launcher.protocol.lengths import MAX_NAME_LENGTH
from launcher.protocol.rooms import Room, RoomSummary
from launcher.protocol.sessions import Session, SessionOptions, SessionPlan
from launcher.protocol.words import translate
from launcher.system.folders import with_home


def can_play_against_bots(connection: Connection, game: GameInfo) -> bool:
    return can_pass_and_play(connection) and supports_bots(game.features)


def can_pass_and_play(connection: Connection) -> bool:
    return connection.can(Capability.OWN_GAMES)


def play_against_bots(
    connection: Connection,
    game: GameInfo,
    *,
    seat: int | None = 0,
    players: int | None = None,
    level: str = "",
    settings: Settings | None = None,
    turn_seconds: int | None = None,
    clock: Clock | None = None,
) -> Session:
    """Returns the running session. `players` counts the person; a `seat` of None is any."""
    count = _player_count(game, players)
    if count > 1 and not can_play_against_bots(connection, game):
        raise ClientError(f"{game.display_name} has no bots here.", ClientReason.UNSUPPORTED)
    seats = game.seats_for(count)
    if seat is None:
        seat = random.choice(seats)
    bots = dict.fromkeys([each for each in seats if each != seat][: count - 1], level)
    plan = SessionPlan(
        seats=[seat], bots=bots, settings=settings, turn_seconds=turn_seconds, clock=clock
    )
    return start_planned(connection, game.id, plan)


def pass_and_play(
    connection: Connection,
    game: GameInfo,
    *,
    players: int | None = None,
    settings: Settings | None = None,
    turn_seconds: int | None = None,
    clock: Clock | None = None,
) -> Session:
    """Returns a running session in which this user holds every seat."""
    count = _player_count(game, players)
    if count > 1 and not can_pass_and_play(connection):
        raise ClientError("This server gives each player one seat.", ClientReason.UNSUPPORTED)
    plan = SessionPlan(
        seats=game.seats_for(count), settings=settings, turn_seconds=turn_seconds, clock=clock
    )
    return start_planned(connection, game.id, plan)


def open_room(
    connection: Connection, game: GameInfo, *, name: str = "", listed: bool = False, **plan: Any
) -> Room:
    """A room with `game` waiting in it. `Servers.host` opens a local one to friends.

    `plan` holds fields of `SessionPlan`.
    """
    usual = translate("Rooms", "{name}'s room")
    room_for_name = MAX_NAME_LENGTH - len(usual.format(name=""))
    name = name or usual.format(name=connection.me.display_name[:room_for_name])
    return open_planned_room(connection, name, listed, game.id, SessionPlan(**plan))


def find_invite(
    text: str,
    server: Connection | None = None,
    cancel: threading.Event | None = None,
    lacks_consent: Callable[[Address], bool] | None = None,
    relays: Relays | None = None,
) -> list[Found]:
    """The rooms that a code or link may mean, for the player to pick from. See `find_rooms`.

    A bare code is looked for on the local network and on `server`, the one being shown.
    """
    invite = parse_invite(text)
    if not invite.is_bare or server is None or server.is_local:
        return find_rooms(invite, cancel=cancel, lacks_consent=lacks_consent, relays=relays)
    if not is_original(server.info):
        # Only an original server has codes with letters in them.
        return find_rooms(invite, [server.address], browse=invite.code.isdigit(), cancel=cancel)
    if invite.code.isdigit():
        # A host's code must not reach the server.
        with suppress(ClientError):
            return find_rooms(invite, cancel=cancel)
    if cancel and cancel.is_set():
        raise Cancelled
    try:
        room = server.api.get_room_by_code(invite.code)
    except ClientError as error:
        raise (error if error.is_temporary else wrong_code(invite.code)) from None
    return [FoundRoom(server.address, server.info, _summary(room))]


def join(servers: Servers, match: Found) -> tuple[Connection, Room]:
    """Enters the room that the player picked, and takes a seat if one is free."""
    connection = servers.connect_to(match)
    try:
        room = connection.api.join_room(match.room.invite_code)
    except ClientError as error:
        if error.reason == Reason.NOT_FOUND:
            raise wrong_code(match.room.invite_code) from error
        raise
    servers.expect_a_place(connection)
    return connection, room


def _summary(room: Room) -> RoomSummary:
    names = {member.user_id: member.display_name for member in room.members}
    return RoomSummary(
        invite_code=room.invite_code,
        display_name=room.display_name,
        host_name=names.get(room.host_id, ""),
        member_count=len(room.members),
        game_id=room.session.game_id if room.session else "",
    )


def _player_count(game: GameInfo, players: int | None) -> int:
    count = game.usual_players if players is None else players
    if not 1 <= count <= game.players_num:
        raise ClientError(
            f"{game.display_name} cannot be played by {count}: it has {game.players_num} seats.",
            Reason.INVALID,
        )
    if game.player_counts and count not in game.player_counts:
        counts = " or ".join(map(str, game.player_counts))
        raise ClientError(f"{game.display_name} is for {counts} players.", Reason.INVALID)
    return count


class PlayMode(StrEnum):
    COMPUTER = "computer"
    PASS = "pass"
    HOST = "host"
    ROOM = "room"
    MY_ROOM = "myRoom"
    QUICK = "quick"


@dataclass(frozen=True)
class Setup:
    """None stands for the game's usual player count, any seat, and its own settings and clock."""

    players: int | None = None
    seat: int | None = 0
    level: str = ""
    settings: Settings | None = None
    clock: Clock | None = None
    # Days a turn, in place of the clock. 0 is live play.
    days: int = 0

    @property
    def options(self) -> SessionOptions:
        """For a game with other people."""
        if self.days:
            return SessionOptions(settings=self.settings, days_per_turn=self.days)
        return SessionOptions(settings=self.settings, clock=self.clock)


def solo_modes(game: GameInfo, connection: Connection | None) -> list[PlayMode]:
    """No connection means this computer's server, while it starts."""
    if game.players_num == 1:
        return [PlayMode.PASS]
    if connection is not None and not can_pass_and_play(connection):
        return []
    if not supports_bots(game.features):
        return [PlayMode.PASS]
    # A game that runs by itself would not wait for the computer to be handed round.
    waits = Feature.TURN in game.features or Feature.TICK not in game.features
    return [PlayMode.COMPUTER, PlayMode.PASS] if waits else [PlayMode.COMPUTER]


def all_modes(game: GameInfo, connection: Connection | None, hosts_a_room: bool) -> list[PlayMode]:
    """The likeliest first."""
    solo = solo_modes(game, connection)
    if game.players_num == 1:
        return solo
    if connection is None or connection.is_local:
        # A computer hosts one room, so a second would shut out the friends in the first.
        return [PlayMode.MY_ROOM, *solo] if hosts_a_room else [*solo, PlayMode.HOST]
    mine = [PlayMode.MY_ROOM] if hosts_a_room else []
    quick = [PlayMode.QUICK] if connection.can(Capability.QUICK_MATCH) else []
    return [*mine, PlayMode.ROOM, *quick, *solo]


def begin(connection: Connection, game: GameInfo, mode: PlayMode, setup: Setup) -> Session | Room:
    """A running game to play alone, or a room to wait in. Blocks."""
    if mode not in (PlayMode.COMPUTER, PlayMode.PASS):
        return open_room(connection, game, **dict(setup.options))
    # A game without other people waits for as long as its player likes.
    clock = Clock(bank=0) if setup.days else setup.clock
    players, settings = setup.players, setup.settings
    if mode is PlayMode.PASS:
        return pass_and_play(connection, game, players=players, settings=settings, clock=clock)
    return play_against_bots(
        connection,
        game,
        seat=setup.seat,
        players=players,
        level=setup.level,
        settings=settings,
        clock=clock,
    )


def start_game(
    connection: Connection,
    game: GameInfo,
    with_friends: bool,
    preset: str,
    level: str,
    bank: str = "",
) -> Session | Room:
    mode = (
        PlayMode.ROOM if with_friends else next(iter(solo_modes(game, connection)), PlayMode.ROOM)
    )
    presets = {each.name: each.settings for each in game.presets}
    setup = Setup(
        level=one_of(game.bot_levels, level, "bot level") if level else game.default_bot_level,
        settings=presets[one_of(list(presets), preset, "preset")] if preset else None,
        clock=typed_clock(bank) if bank else None,
    )
    return begin(connection, game, mode, setup)


def typed_clock(typed: str) -> Clock:
    """From minutes and the seconds added for each move, as "5+3", or from "off"."""
    if typed.strip().lower() == "off":
        return Clock(bank=0)
    if not (found := re.fullmatch(r"\s*(\d{1,4})\s*(?:\+\s*(\d{1,4})\s*)?", typed)):
        raise ClientError(
            "Give each player's minutes and the seconds added for a move, as in 5+3, or off.",
            Reason.INVALID,
        )
    return Clock(bank=60 * int(found[1]), increment=int(found[2] or 0))


def one_of(names: list[str], typed: str, kind: str) -> str:
    """The name as the game spells it."""
    for name in names:
        if name.casefold().split() == typed.casefold().split():
            return name
    known = f"It has: {', '.join(names)}." if names else "It has none."
    raise ClientError(f"This game has no {kind} called {typed!r}. {known}", Reason.INVALID)


def find_game(servers: Servers, connection: Connection, id_or_path: str) -> GameInfo:
    """An id wins over a folder of the same name, which `./name` reaches."""
    games = {game.id: game for game in connection.api.list_games()}
    if id_or_path in games:
        return games[id_or_path]
    path = with_home(id_or_path)
    if not (id_or_path and os.path.exists(path)):  # noqa: PTH110 - pathlib raises for a long name.
        raise ClientError(
            f"There is no game, folder or zip called {id_or_path!r}. "
            f"The games here are: {', '.join(games) or 'none'}.",
            Reason.NOT_FOUND,
        )
    if not connection.is_local:
        raise ClientError(
            "A game from a folder or zip is played on this computer. Leave out --server.",
            Reason.INVALID,
        )
    return servers.local_server.add_package(path)
