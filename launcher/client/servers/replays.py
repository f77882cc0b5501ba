"""Fetching a finished game's replay, keeping it, and showing it without its server."""

import threading
from contextlib import suppress
from pathlib import Path

from launcher.client.api.routes import Api
from launcher.client.errors import ClientError, ClientReason
from launcher.client.http.transport import Progress
from launcher.client.servers.connection import Connection
from launcher.client.storage.cache import CLIENTS, claim
from launcher.client.storage.history import History, KeptReplay, Source
from launcher.packages.errors import PackageError
from launcher.packages.files import read_files
from launcher.packages.limits import MAX_CLIENT_BYTES
from launcher.packages.names import hash_of
from launcher.packages.store import ClientCache
from launcher.packages.zips import write_zip
from launcher.protocol.errors import Reason
from launcher.protocol.games import Feature, GameInfo
from launcher.protocol.sessions import Export, Replay
from launcher.protocol.users import Me
from launcher.system.folders import cache_folder


def read_replay(api: Api, session_id: str) -> Replay:
    """With every hand, where the game has hidden ones and lets them be shown."""
    replay = api.get_replay(session_id)
    if replay.session.open_replay and replay.session.hidden_information:
        return api.get_replay(session_id, all_hands=True)
    return replay


def keep_replay(history: History, source: Source, connection: Connection, session_id: str) -> None:
    replay = read_replay(connection.api, session_id)
    session, game, export, client_zip = replay.session, None, None, None
    if not history.has_client(session.client_hash):
        # A host serves only the game that its room has now, but the cache has one just played.
        with suppress(ClientError, PackageError):
            folder = connection.fetch_client(session.game_id, session.client_hash)
            client_zip = write_zip(read_files(folder, MAX_CLIENT_BYTES))
    with suppress(ClientError):
        game = connection.api.get_game(session.game_id)
    if Feature.EXPORT in session.features:
        with suppress(ClientError):
            export = connection.api.get_export(session_id)
    history.keep_replay(source, KeptReplay(replay=replay, game=game, export=export), client_zip)


class KeptConnection(Connection):
    """Stands in for the server of one kept replay, and answers only what its window asks."""

    def __init__(self, source: Source, kept: KeptReplay, client_zip: bytes | None) -> None:
        self.key = source.key
        self.api = _KeptApi(kept)
        self._source = source
        self._client_zip = client_zip

    @property
    def me(self) -> Me:
        return Me(user_id=self._source.user_id, display_name="")

    @property
    def label(self) -> str:
        return "the host" if self._source.is_host else self._source.name

    def fetch_client(
        self,
        game_id: str,
        client_hash: str,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> Path:
        cache = ClientCache(cache_folder() / CLIENTS)
        if found := cache.find(client_hash):
            claim(CLIENTS, client_hash)
            return found
        if self._client_zip is None:
            message = "This version of the game was never downloaded, so it cannot be shown."
            raise ClientError(message, ClientReason.BAD_DOWNLOAD)
        claim(CLIENTS, hash_of(self._client_zip))
        return cache.add(self._client_zip)


class _KeptApi(Api):
    def __init__(self, kept: KeptReplay) -> None:
        self._kept = kept

    def get_replay(self, session_id: str, all_hands: bool | None = None) -> Replay:
        return self._kept.replay

    def get_game(self, game_id: str) -> GameInfo:
        if self._kept.game is None:
            raise ClientError("The rules were not kept with this replay.", Reason.NOT_FOUND)
        return self._kept.game

    def get_export(self, session_id: str) -> Export:
        if self._kept.export is None:
            raise ClientError("The game's file was not kept with this replay.", Reason.NOT_FOUND)
        return self._kept.export
