"""Newer versions of installed games. Each comes only from where the game came from."""

import threading
from collections.abc import Iterable
from enum import StrEnum

from launcher.client.errors import ClientError
from launcher.client.http.transport import Progress
from launcher.client.libraries.added import Available, Libraries
from launcher.client.libraries.fetching import (
    Fetched,
    fetch_available,
    fetch_repository,
    fetch_zip,
)
from launcher.client.storage.local_games import installed_games
from launcher.packages.bundled import bundled_ids
from launcher.packages.installed import InstalledGame
from launcher.packages.origin import OriginKind
from launcher.packages.versions import is_older
from launcher.protocol.errors import Reason


class Standing(StrEnum):
    """How a library's game relates to what is on this computer."""

    NEW = "new"
    INSTALLED = "installed"
    UPDATE = "update"
    # An update that the player has gone back from.
    DECLINED = "declined"
    # A game with its id is here, from somewhere or someone else. Installing would replace that.
    OTHER = "other"
    BUNDLED = "bundled"


def standings(games: Iterable[Available]) -> list[Standing]:
    """One for each game. It opens the zips of those that are installed."""
    installed, bundled = installed_games(), bundled_ids()
    zips = installed.stamps()

    def standing(offered: Available) -> Standing:
        game = offered.game
        if installed.path_of(game.id) not in zips or not (here := installed.about(game.id)):
            return Standing.BUNDLED if game.id in bundled else Standing.NEW
        if not here.origin.is_same_publisher(offered.origin):
            return Standing.OTHER
        # An author may forget to raise the number, so any other zip counts but an older one.
        if here.origin.download_hash == game.package.sha256 or is_older(game.version, here.version):
            return Standing.INSTALLED
        before = installed.previous(game.id)
        was_left = before is not None and before.origin.download_hash == game.package.sha256
        return Standing.DECLINED if was_left else Standing.UPDATE

    return list(map(standing, games))


def updates(libraries: Libraries) -> list[Available]:
    """From the cache."""
    games = libraries.games()
    return [each for each, s in zip(games, standings(games), strict=True) if s is Standing.UPDATE]


def offers_of(game_id: str, games: Iterable[Available]) -> list[Available]:
    """Those with the id. If the installed game's own publisher is among them, just that."""
    offers = [each for each in games if each.game.id == game_id]
    here = installed_games().about(game_id)
    return [
        each for each in offers if here and here.origin.is_same_publisher(each.origin)
    ] or offers


def fetch_update(
    libraries: Libraries,
    here: InstalledGame,
    progress: Progress | None = None,
    cancel: threading.Event | None = None,
    *,
    even_if_declined: bool = False,
) -> Fetched | None:
    """None if there is none. A library's index is read from the cache, so refresh it first."""
    origin = here.origin
    if origin.kind is OriginKind.LIBRARY:
        if not (offered := _listed_update(libraries, here, even_if_declined)):
            return None
        fetched = fetch_available(offered, progress, cancel)
    elif origin.kind in (OriginKind.ZIP, OriginKind.GIT):
        fetch = fetch_zip if origin.kind is OriginKind.ZIP else fetch_repository
        fetched = fetch(origin.address, progress, cancel)
    else:
        raise _no_update(here, "To update it, get it from there again.")
    info, content_hash = fetched.package.info, fetched.package.content_hash
    if info.id != here.id:
        raise _no_update(here, f"That now holds another game, {info.display_name}.")
    before = None if even_if_declined else installed_games().previous(here.id)
    is_known = content_hash in (here.content_hash, before and before.content_hash)
    return None if is_older(info.version, here.version) or is_known else fetched


def update_version(
    libraries: Libraries, here: InstalledGame, *, even_if_declined: bool = False
) -> str | None:
    """Of what `fetch_update` would bring. Only a library can tell without a download."""
    if here.origin.kind is OriginKind.LIBRARY:
        offered = _listed_update(libraries, here, even_if_declined)
        return offered.game.version if offered else None
    fetched = fetch_update(libraries, here, even_if_declined=even_if_declined)
    return fetched.package.info.version if fetched else None


def _listed_update(
    libraries: Libraries, here: InstalledGame, even_if_declined: bool
) -> Available | None:
    source = next((each for each in libraries.sources() if each.url == here.origin.address), None)
    if source is None:
        raise _no_update(here, "That is no longer among your libraries and servers.")
    index = source.cached_index()
    game = next((game for game in index.games if game.id == here.id), None) if index else None
    if game is None:
        raise _no_update(here, "It is no longer offered there.")
    if game.owner != here.origin.owner:
        raise _no_update(here, "Someone else now publishes a game with its id there.")
    offered = Available(source, game)
    wanted = (Standing.UPDATE, Standing.DECLINED) if even_if_declined else (Standing.UPDATE,)
    return offered if standings([offered])[0] in wanted else None


class NoUpdates(ClientError):
    """The game stays as it is, and trying again would not help."""


def _no_update(here: InstalledGame, why: str) -> NoUpdates:
    return NoUpdates(f"{here.name} came from {here.origin.label}. {why}", Reason.NOT_FOUND)
