"""What `cavoke play` does before the window opens. Blocks, and needs no Qt."""

from pathlib import Path

from launcher.client.connection import Connection
from launcher.client.errors import ClientError
from launcher.client.servers import Servers
from launcher.client.ways import Setup, Way, begin, solo_ways
from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session


def start_game(servers: Servers, connection: Connection, id_or_path: str) -> Session | Room:
    game = _find_game(servers, connection, id_or_path)
    way = next(iter(solo_ways(game, connection)), Way.ROOM)
    return begin(connection, game, way, Setup(level=game.default_bot_level))


def _find_game(servers: Servers, connection: Connection, id_or_path: str) -> GameInfo:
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
