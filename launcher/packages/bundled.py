"""The games that come with the launcher. They are known by hash, since anyone can use an id."""

from functools import cache

from launcher.packages.reader import Package, find_packages, read_package
from launcher.system.folders import BUNDLED_GAMES


def bundled_games() -> list[Package]:
    return [read_package(path, skip_schema_check=True) for path in find_packages(BUNDLED_GAMES)]


def bundled_ids() -> set[str]:
    """Each one's folder is named by its id."""
    return {path.name for path in find_packages(BUNDLED_GAMES)}


def is_bundled(package: Package) -> bool:
    return package.content_hash in _client_hashes()


def is_bundled_client(client_hash: str) -> bool:
    return client_hash in _client_hashes().values()


@cache
def _client_hashes() -> dict[str, str]:
    return {game.content_hash: game.info.client_hash for game in bundled_games()}
