"""What `cavoke play` does before the game is on show. Blocks."""

from pathlib import Path

from launcher.client.connection import Connection
from launcher.client.errors import ClientError
from launcher.client.servers import Servers
from launcher.client.ways import Setup, Way, begin, solo_ways
from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session


def start_game(
    connection: Connection, game: GameInfo, with_friends: bool, preset: str, level: str
) -> Session | Room:
    way = Way.ROOM if with_friends else next(iter(solo_ways(game, connection)), Way.ROOM)
    presets = {each.name: each.settings for each in game.presets}
    setup = Setup(
        level=_one_of(game.bot_levels, level, "bot level") if level else game.default_bot_level,
        settings=presets[_one_of(list(presets), preset, "preset")] if preset else None,
    )
    return begin(connection, game, way, setup)


def _one_of(names: list[str], typed: str, kind: str) -> str:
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
    path = Path(id_or_path).expanduser()
    if not path.exists():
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
