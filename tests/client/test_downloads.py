import hashlib
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from launcher.client.storage.cache import cache_size, clear_cache
from launcher.protocol.games import GameInfo
from tests.support.clients import refused, zip_of
from tests.support.made_games import write_files
from tests.support.scripted_server import Reply, ScriptedServer
from tests.support.systems import not_on_windows

QML = "import QtQuick\nItem {}\n"
CLIENT = zip_of({"client/app.qml": QML, "client/filler.txt": "x" * 300_000})
HASH = hashlib.sha256(CLIENT).hexdigest()
ANSWERS = {
    "/server/info": {"server_id": "1", "name": "S", "version": "1", "auth": "", "capabilities": []},
    "/auth/guest": {"user_id": "1", "token": "secret"},
    "/profile/get_me": {"user_id": "1", "display_name": "Ann"},
}


@pytest.fixture
def shop():
    """Answers every download with its `download`."""

    def answer(request):
        return Reply(ANSWERS[request.path]) if request.path in ANSWERS else shop.download

    with ScriptedServer(answer) as shop:
        shop.download = Reply(CLIENT)
        yield shop


def leftovers(home):
    return list((home / "cache/clients").glob("*"))


def test_several_launchers_at_once_download_a_client_once(shop, connect):
    connections = [connect(shop.url, name) for name in ("ann", "bob", "cat")]
    progress = []

    def fetch(connection):
        return connection.fetch_client("game", HASH, lambda *step: progress.append(step))

    with ThreadPoolExecutor(6) as pool:
        [folder] = set(pool.map(fetch, connections * 2))
    assert (folder / "app.qml").read_text() == QML
    assert shop.count(HASH) == 1
    assert len(progress) > 1
    assert progress == sorted(progress)
    assert progress[-1] == (len(CLIENT), len(CLIENT))


def test_a_stalled_download_can_be_cancelled_and_tried_again(shop, connect, cavoke_home):
    cancel, test_over = threading.Event(), threading.Event()

    def stall():
        yield CLIENT[:1000]
        threading.Timer(0.1, cancel.set).start()
        test_over.wait(60)

    shop.download = Reply(stall(), headers={"Content-Length": len(CLIENT)})
    ann = connect(shop.url)
    with refused("cancelled"):
        ann.fetch_client("game", HASH, cancel=cancel)
    test_over.set()
    assert leftovers(cavoke_home) == []
    shop.download = Reply(CLIENT)
    assert (ann.fetch_client("game", HASH) / "app.qml").is_file()


@pytest.mark.parametrize(
    ("reply", "client_hash", "reason"),
    [
        (Reply(zip_of({"client/app.qml": "other"})), HASH, "bad_download"),
        (Reply(CLIENT[:999], headers={"Content-Length": len(CLIENT)}), HASH, "unreachable"),
        (Reply(b"not a zip"), "", "bad_download"),
        (Reply(zip_of({"client/app.qml": QML, "../../out.txt": ""})), "", "bad_download"),
        (Reply(CLIENT), "../../outside", "bad_answer"),
    ],
)
def test_a_bad_download_leaves_nothing(shop, connect, cavoke_home, reply, client_hash, reason):
    shop.download = reply
    with refused(reason):
        connect(shop.url).fetch_client("game", client_hash)
    assert leftovers(cavoke_home) == []


def test_covers_are_checked_and_kept_by_hash(shop, connect):
    image = b"\x89PNG picture"
    cover_hash = hashlib.sha256(image).hexdigest()
    game = GameInfo(id="game", display_name="Game", players_num=2, cover_hash=cover_hash)
    ann = connect(shop.url)
    assert ann.fetch_cover(game) is None
    shop.download = Reply(image)
    cover = ann.fetch_cover(game)
    assert (cover.suffix, cover.read_bytes()) == (".png", image)
    assert (ann.fetch_cover(game), shop.count("get_cover")) == (cover, 2)
    cover.write_bytes(b"")
    assert ann.fetch_cover(game).read_bytes() == image
    clear_cache(games_are_open=False)
    assert cover.exists()


def test_an_id_or_hash_from_the_server_is_never_a_path(shop, connect, cavoke_home):
    ann = connect(shop.url)
    assert ann.fetch_client("../../up", "") == cavoke_home / "cache/clients" / HASH
    assert shop.requests[-1].path == "/games/..%2F..%2Fup/get_client"
    game = GameInfo(id="game", display_name="Game", players_num=2, cover_hash="../../up")
    assert (ann.fetch_cover(game), shop.count("get_cover")) == (None, 0)


@not_on_windows("Windows lets nobody delete a cache whose lock is held.")
def test_a_cache_that_is_deleted_or_overwritten_in_use_is_made_again(shop, connect, cavoke_home):
    ann = connect(shop.url)
    ann.fetch_client("game", HASH)
    shutil.rmtree(cavoke_home / "cache")
    write_files(cavoke_home / "cache", {"clients": "", "downloads": "", "in-use": ""})
    assert (ann.fetch_client("game", HASH) / "app.qml").read_text() == QML


def test_clearing_the_cache_spares_what_any_launcher_has_open(shop, connect):
    assert cache_size() == 0
    folder = connect(shop.url).fetch_client("game", HASH)
    clear_cache(games_are_open=True)
    assert cache_size() > 300_000
    code = (
        f"from launcher.client.storage.cache import claim; claim('clients', '{HASH}'); input('\\n')"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as other_launcher:
        other_launcher.stdout.readline()
        clear_cache(games_are_open=False)
        assert (folder / "app.qml").exists()
        other_launcher.communicate(b"\n")
    clear_cache(games_are_open=False)
    assert (cache_size(), folder.exists()) == (0, False)
