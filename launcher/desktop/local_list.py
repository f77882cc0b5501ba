"""The catalog of this computer, without its server."""

from launcher.client.storage.local_games import installed_games
from launcher.packages.bundled import bundled_games
from launcher.packages.listing import InstalledList
from launcher.packages.names import hash_of
from launcher.packages.reader import read_package
from launcher.protocol.games import GameInfo
from launcher.system.folders import BUNDLED_GAMES


def local_infos(most_to_open: int | None = None) -> list[GameInfo]:
    installed = InstalledList(installed_games()).read(most_to_open).values()
    games = [game.info for game in bundled_games()] + [each.info for each in installed]
    return list({game.id: game for game in games}.values())


def local_picture(game_id: str, picture_hash: str) -> bytes | None:
    installed = installed_games()
    path = installed.path_of(game_id) if installed.has(game_id) else BUNDLED_GAMES / game_id
    package = read_package(path, skip_schema_check=True)
    pictures = filter(None, [package.cover, *package.screenshots()])
    return next((picture for picture in pictures if hash_of(picture) == picture_hash), None)
