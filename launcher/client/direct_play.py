"""What `cavoke play` does before the game is on show. Blocks."""

import os

from launcher.client.connection import Connection
from launcher.client.errors import ClientError
from launcher.client.servers import Servers
from launcher.client.ways import Setup, Way, begin, solo_ways
from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session
from launcher.system.folders import with_home


def start_game(
    connection: Connection, game: GameInfo, with_friends: bool, preset: str, level: str
) -> Session | Room:
    way = Way.ROOM if with_friends else next(iter(solo_ways(game, connection)), Way.ROOM)
    presets = {each.name: each.settings for each in game.presets}
    setup = Setup(
        level=one_of(game.bot_levels, level, "bot level") if level else game.default_bot_level,
        settings=presets[one_of(list(presets), preset, "preset")] if preset else None,
    )
    return begin(connection, game, way, setup)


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
