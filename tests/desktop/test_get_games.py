"""Get games, against libraries that are sound, away, slow or wrong."""

import socket
import threading

import pytest
from PySide6.QtGui import QImage

from launcher.client.libraries.added import Libraries
from launcher.client.storage.local_games import installed_games
from launcher.desktop import updating
from launcher.desktop.links import Links
from launcher.packages.names import hash_of
from launcher.protocol.library_link import LibraryLink
from launcher.system.folders import cache_folder
from tests.desktop.test_covers import picture
from tests.support.driven_launcher import OFFSCREEN_NOISE, launchers  # noqa: F401
from tests.support.driven_table import driven_tables  # noqa: F401
from tests.support.made_games import write_files
from tests.support.many_games import made_game, write_library
from tests.support.server_process import ServerProcess
from tests.support.static_site import serve_folder

pytestmark = OFFSCREEN_NOISE


@pytest.fixture
def ann(launchers, no_local_server):  # noqa: F811
    return launchers("Ann")


def enter(launcher, card, address):
    launcher.click("nav-get")
    launcher.click("libraries")
    launcher.fill(f"{card}/address", address)
    launcher.click(f"{card}/enter")


def test_a_library_is_added_searched_offline_and_removed(ann, tmp_path):
    asked, shot = [], picture("PNG", 40, 30)
    markup = '<img src="/seen.png"> %2'
    first = made_game(
        0, {"a.png": shot}, screenshots=["a.png"], description=markup, author=markup, tags=["<b>"]
    )
    games = write_library(tmp_path, [first, *map(made_game, range(1, 60))], markup).games
    with serve_folder(tmp_path, asked) as url:
        enter(ann, "addLibrary", f"{url}/files")
        ann.wait_for_text("is not a library of games", "addLibrary/problem")
        enter(ann, "addLibrary", url)
        ann.wait_for_text("60 games", "gameCount")
        ann.click("offer-made0")
        assert ann.texts("description") == [markup] and ann.texts("facts").count(markup) == 2
        ann.click("thumbnail1")
        redrawn = cache_folder() / "pictures" / f"{hash_of(shot)}.png"
        ann.wait(lambda: ann.find("largePicture").property("_url").endswith(redrawn.name), "it")
        assert QImage(str(redrawn)).width() == 40
    assert "/seen.png" not in asked and f"/{games[59].cover.path}" not in asked

    ann.close()
    ann.open().click("nav-get")
    ann.click("libraries")
    ann.click("refreshLibraries")
    ann.click("back")
    ann.wait_for_text("You see what it listed last time", "offline")
    ann.fill("search", "jolly harb")
    ann.wait_for_text("1 game", "gameCount")
    ann.click("get-made9")
    ann.wait_for_text(url.removeprefix("http://"), "installProblem")
    ann.click("libraries")
    ann.click("removeLibrary")
    ann.click("confirm")
    ann.click("back")
    ann.wait_for_text("Games come from libraries")


def test_updates_are_announced_and_a_bad_one_leaves_the_game_as_it_was(ann, tmp_path, monkeypatch):
    write_library(tmp_path, [made_game(0)])
    with serve_folder(tmp_path) as url:
        Libraries(ann.servers.profile).add(url)
        [offered] = Libraries(ann.servers.profile).games()
        installed_games().add(made_game(0), offered.origin)
        index = write_library(tmp_path, [made_game(0, version="1.1"), made_game(1)])
        index.games[1] = index.games[1].model_copy(update={"min_launcher": "99"})
        (tmp_path / "index.json").write_text(index.model_dump_json())
        zipped = tmp_path / index.games[0].package.path
        sound = zipped.read_bytes()
        monkeypatch.setattr(updating, "_FRESH_SECONDS", 0)
        monkeypatch.setattr(updating, "_FIRST_LOOK_MS", 0)
        ann.close()
        ann.open().wait_for_text("Amber Harbour 0 has an update.")
        assert ann.texts("nav-get/badge") == ["1"]

        for content, words in [(sound[::-1], "checksum"), (sound[:100], "cut short")]:
            zipped.write_bytes(content)
            ann.click("updateNews/update")
            ann.wait_for_text(words, "installProblem")
            assert installed_games().about("made0").version == "1.0"
        zipped.write_bytes(sound)
        ann.click("updateNews/dismiss")
        ann.wait_until_gone("updateNews")

        ann.click("nav-get")
        ann.click("offer-made1")
        ann.wait_for_text("It needs Cavoke 99 or newer.")
        assert not ann.find("get").isEnabled()
        ann.click("back")
        ann.click("updateList/update")
        ann.click("confirm")
        ann.wait_until_gone("updateList")
    assert installed_games().about("made0").version == "1.1" and not ann.find("installProblem")


def test_update_all_asks_once_and_passes_over_what_needs_a_newer_launcher(ann, tmp_path):
    write_library(tmp_path, list(map(made_game, range(3))))
    with serve_folder(tmp_path) as url:
        (libraries := Libraries(ann.servers.profile)).add(url)
        for number, offered in enumerate(sorted(libraries.games(), key=lambda each: each.game.id)):
            installed_games().add(made_game(number), offered.origin)
        index = write_library(tmp_path, [made_game(n, version="1.1") for n in range(3)])
        index.games[0] = index.games[0].model_copy(update={"min_launcher": "99"})
        (tmp_path / "index.json").write_text(index.model_dump_json())
        libraries.refresh()
        ann.click("nav-get")
        ann.click("updateAll")
        ann.wait_for_text("Update 2 games?")
        ann.click("confirm")
        ann.wait(lambda: ann.texts("nav-get/badge") == ["1"], "both updates")
    assert [installed_games().about(f"made{n}").version for n in range(3)] == ["1.0", "1.1", "1.1"]


def test_a_zips_address_is_installed_and_a_slow_download_can_be_cancelled(ann, tmp_path):
    def send_half():
        with listener.accept()[0] as client:
            client.recv(4096)
            client.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 2097152\r\n\r\n" + bytes(2**20))
            over.wait(30)

    over = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=send_half, daemon=True).start()
        enter(ann, "installOne", f"http://127.0.0.1:{listener.getsockname()[1]}/slow.zip")
        ann.wait_for_text("%", "installBanner")
        ann.click("cancelInstall")
        over.set()
        ann.finish(ann.models.getting.installer._fetching)
    assert not (ann.find("installBanner") or ann.find("installProblem") or ann.find("confirm"))

    [game] = write_library(tmp_path, [made_game(3)]).games
    with serve_folder(tmp_path) as url:
        ann.click("back")
        ann.fill("search", f"{url}/{game.package.path}")
        ann.click("installAddress")
        ann.click("confirm")
        ann.click("checkForUpdate")
        ann.wait_for_text("Dusty Harbour 3 is up to date.")


def test_a_link_contacts_nothing_unless_the_player_agrees(ann, tmp_path):
    asked, links = [], Links(ann.models, ann.servers.profile)
    write_library(tmp_path, [made_game(0)])
    for address in ("", "file:///games", "http://127.0.0.1:99999"):
        ann.models.shell.say("")
        links.follow(LibraryLink(address).text)
        ann.wait_for_text("That link is damaged.")
    with serve_folder(tmp_path, asked) as url:
        links.follow(LibraryLink(url, "gone").text)
        ann.click("decline")
        ann.click("nav-get")
        ann.wait_for_text("Games come from libraries")
        assert not asked
        links.follow(LibraryLink(url, "gone").text.replace("get?", "get/?"))
        ann.click("confirm")
        ann.wait_for_text("does not offer the game that the link names", "installProblem")
        ann.wait_for("offer-made0")


def test_a_servers_game_can_be_kept_only_if_its_author_allows_it(launchers, tmp_path):  # noqa: F811
    shot = picture("PNG")
    write_files(tmp_path / "games" / "a", made_game(0, share_rules=True).files)
    write_files(
        tmp_path / "games" / "b", made_game(1, {"a.png": shot}, screenshots=["a.png"]).files
    )
    with ServerProcess(tmp_path, [tmp_path / "games"]) as server:
        ann = launchers("Ann", server)
        ann.click("nav-get")
        ann.wait_for("offer-made0")
        assert ann.texts("gameCount") == ["1 game"]
        ann.click("nav-catalog")
        ann.click("game-made1")
        ann.wait((cache_folder() / "pictures" / f"{hash_of(shot)}.png").exists, "the screenshot")
        assert not ann.find("keepGame")
        ann.click("back")
        ann.click("game-made0")
        ann.click("keepGame")
        ann.click("confirm")
        ann.wait_until_gone("keepGame")
        assert ann.models.server_list.key == server.url
        ann.click("nav-get")
        ann.wait(lambda: ann.find("get-made0", "Open"), "it to count as installed")
        ann.click("nav-servers")
        ann.click("removeServer")
        ann.click("confirm")
        ann.wait(lambda: not ann.models.getting.libraries.offers, "its games and updates to go")
