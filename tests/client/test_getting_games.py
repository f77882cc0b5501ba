"""Installing from libraries, URLs and tables, updating, and going back."""

import errno
import random
import shutil
import subprocess
import threading

import psutil
import pytest

from launcher.client.libraries.added import Libraries
from launcher.client.libraries.fetching import fetch_available, fetch_from_table, fetch_url
from launcher.client.libraries.updates import Standing, standings, updates
from launcher.client.play import starting
from launcher.client.storage import local_games
from launcher.client.storage.local_games import install_warning, installed_games
from launcher.client.storage.profile import Profile
from launcher.packages import git
from launcher.packages import installed as installed_module
from launcher.packages.errors import PackageError
from launcher.packages.limits import MEGABYTE
from launcher.packages.origin import Origin, OriginKind
from launcher.protocol.sessions import Move, SessionOptions
from launcher.system.folders import installed_games_folder
from tests.support.clients import host_a_room, refused
from tests.support.commands import cavoke
from tests.support.made_games import game_files, write_files, zipped
from tests.support.made_library import MadeLibrary, made_package
from tests.support.scripted_server import Reply, ScriptedServer
from tests.support.waiting import wait_for

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="Git is not installed.")


@pytest.fixture
def untried(monkeypatch):
    """Spares each installation the process that tries its rules."""
    passed = subprocess.CompletedProcess([], 0, b"")
    monkeypatch.setattr(local_games, "run_child", lambda *_, **__: passed)
    monkeypatch.setattr("launcher.cli.consent.make_runtime_for", lambda _: None)


@pytest.fixture
def library(untried):
    """Added, with its one game installed."""
    with MadeLibrary() as library:
        library.publish(made_package(version="1.9"), owner="ann")
        cavoke("library", "add", library.url)
        assert "Installed made 1.9." in cavoke("install", "made")
        yield library


def on_disk():
    return {path: path.read_bytes() for path in installed_games_folder().rglob("*.*")}


def version():
    return installed_games().about("made").version


def announced():
    (libraries := Libraries(Profile())).refresh()
    return [each.game.version for each in updates(libraries)]


def test_an_update_is_announced_installed_and_not_pressed_after_going_back(library):
    assert f"1.9    from {library.url.removeprefix('http://')}" in cavoke("list")
    assert "nothing to update" in cavoke("update")
    assert "No previous version" in cavoke("update", "made", "--back", exit_code=1)
    library.publish(made_package(version="1.10"), owner="ann")
    assert announced() == ["1.10"]
    assert "made 1.9 can be updated to 1.10" in cavoke("update", "--check")
    assert (version(), library.count(".zip")) == ("1.9", 1)
    assert "It replaces Made 1.9" in cavoke("update")
    assert (version(), announced()) == ("1.10", [])

    assert "Went back to made 1.9" in cavoke("update", "made", "--back")
    assert "nothing to update" in cavoke("update")
    assert (version(), announced()) == ("1.9", [])
    assert "Updated made to 1.10" in cavoke("update", "made")
    cavoke("remove", "made")
    assert on_disk() == {}


def test_a_change_counts_without_a_new_number_but_an_older_version_does_not(library):
    library.publish(made_package("# Mended.", version="1.9"), owner="ann")
    assert announced() == ["1.9"]
    library.publish(made_package(version="1.8"), owner="ann")
    assert announced() == [] and "nothing to update" in cavoke("update", "made")
    assert "Made 1.9, which is newer" in cavoke("install", "made")


def test_no_update_comes_from_another_library_or_owner(library):
    before = on_disk()
    with MadeLibrary() as other:
        other.publish(made_package(version="5"), owner="ann")
        cavoke("library", "add", other.url)
        assert announced() == [] and "nothing to update" in cavoke("update")
        assert "but came from" in cavoke("install", "made", "--from", other.url, exit_code=1)

        library.publish(made_package(version="6"), owner="ben")
        assert announced() == []
        assert "Someone else now publishes" in cavoke("update", "made", exit_code=1)
        assert f"--from {other.url}" in cavoke("install", "made", exit_code=1)
        assert "someone else" in cavoke("install", "made", "--from", library.url, exit_code=1)
        assert standings(Libraries(Profile()).games()) == [Standing.OTHER] * 2
        assert on_disk() == before
        cavoke("install", "made", "--from", other.url, "--yes")
    assert version() == "5"


def test_a_removed_library_is_not_asked_for_updates(library):
    cavoke("library", "remove", library.url)
    library.requests.clear()
    assert "no longer among your libraries" in cavoke("update")
    assert library.requests == []


def test_a_bad_download_is_named_and_changes_nothing(library):
    before = on_disk()
    path = library.publish(made_package(version="2"), owner="ann")
    whole, sound = library.replies[path].body, library.entries["made"]
    other = made_package(id="chess", version="2")
    library.publish(other)
    swapped = {"package": library.entries["chess"]["package"]}
    cases = [
        ({}, Reply(whole[:-1] + b"!"), "does not match the checksum"),
        ({}, Reply(whole[:99], headers={"Content-Length": len(whole)}), "cut short, after 99 of"),
        ({}, Reply(iter([whole[:99]])), "cut short, after 99 of"),
        ({}, Reply(bytes(2**21)), "is not the game that it lists"),
        (swapped, None, "is not the game that it lists"),
        ({"version": "3"}, Reply(whole), "is not the game that it lists"),
        ({"min_launcher": "99.0"}, None, "needs Cavoke 99.0 or newer"),
        ({"package": sound["package"] | {"size": 2**40}}, None, "more than 256 MB"),
    ]
    for listed, reply, told in cases:
        library.entries["made"], library.replies[path] = sound | listed, reply
        assert told in cavoke("update", exit_code=1)
        assert on_disk() == before


def test_a_full_disk_or_a_damaged_previous_version_changes_nothing(library, monkeypatch):
    library.publish(made_package(version="2"), owner="ann")
    cavoke("update")
    [previous] = installed_games_folder().glob("previous/*")
    previous.write_bytes(previous.read_bytes().replace(b"import", b"imp0rt"))
    before, write = on_disk(), installed_module.write_atomically
    assert "damaged" in cavoke("update", "made", "--back", exit_code=1)

    def write_unless_full(path, content):
        if path.suffix == ".zip":
            raise OSError(errno.ENOSPC, "No space left")
        write(path, content)

    monkeypatch.setattr(installed_module, "write_atomically", write_unless_full)
    library.publish(made_package(version="3"), owner="ann")
    assert "No space left" in cavoke("update", exit_code=1)
    assert on_disk() == before


def test_a_zip_that_has_been_replaced_is_looked_up_again_for_the_same_owner(library):
    [stale] = Libraries(Profile()).games()
    library.publish(made_package(version="2"), owner="ann")
    assert fetch_available(stale).package.info.version == "2"
    library.publish(made_package(version="3"), owner="ben")
    with refused(match="no longer offers Made"):
        fetch_available(stale)


def test_a_download_reports_progress_and_can_be_cancelled(library):
    [made], cancel, heard = Libraries(Profile()).games(), threading.Event(), []

    def stalling():
        yield b"PK"
        cancel.wait(60)

    library.replies[made.game.package.path] = Reply(stalling())
    with refused("cancelled"):
        fetch_available(made, lambda *told: (heard.append(told), cancel.set()), cancel)
    assert heard == [(2, made.game.package.size)]
    with refused("cancelled"):
        local_games.install(made_package(version="2"), made.origin, cancel)
    assert version() == "1.9"


def test_a_zip_is_installed_and_updated_from_its_url(untried):
    with MadeLibrary() as files, MadeLibrary() as front:
        files.replies["a%20b.zip"] = Reply(zipped(game_files(version="1")))
        moved = {"Location": f"{files.url}/a%20b.zip?signed=yes"}
        front.replies["latest"] = Reply(status=302, headers=moved)
        assert "secret" not in cavoke("install", f"{front.url}/latest?key=secret") + cavoke("list")
        assert (front.requests[0].query, files.requests[0].query) == (
            {"key": "secret"},
            {"signed": "yes"},
        )
        assert "nothing to update" in cavoke("update")
        for config, told, code in [
            ({"version": "2"}, "Updated made to 2", 0),
            ({"id": "chess", "version": "3"}, "now holds another game", 0),
            ({"version": "3", "min_launcher": "99"}, "Made needs Cavoke 99 or newer", 1),
        ]:
            files.replies["a%20b.zip"] = Reply(zipped(game_files(**config)))
            assert told in cavoke("update", exit_code=code)
        assert [(game.id, game.version) for game in installed_games().about_all()] == [
            ("made", "2")
        ]

        elsewhere = {"Location": files.url.replace("127.0.0.1", "localhost")}
        front.replies["game.zip"] = Reply(status=302, headers=elsewhere)
        assert "redirects to" in cavoke("install", f"{front.url}/game.zip", exit_code=1)
        with_password = front.url.replace("//", "//ann:secret@")
        assert "secret" not in cavoke("install", f"{with_password}/game.git", exit_code=1)


def test_a_download_without_encryption_is_pointed_out():
    def warning(url):
        return install_warning(made_package(), Origin(kind=OriginKind.ZIP, address=url))

    assert "without encryption" in warning("http://games.example/a.zip")
    assert "without encryption" not in warning("https://games.example/a.zip")


def commit_all(folder):
    who = ["-c", "user.name=Ann", "-c", "user.email=ann@example.org"]
    for command in ("init", "add .", "commit -m game", "update-server-info"):
        subprocess.run(["git", *who, *command.split()], cwd=folder, check=True)


def plain_git_host(folder):
    def answer(request):
        path = folder / ".git" / request.path.removeprefix("/ann/made/")
        is_there = request.path.startswith("/ann/made/") and path.is_file()
        return Reply(path.read_bytes()) if is_there else Reply(status=404)

    return ScriptedServer(answer)


@needs_git
def test_a_repository_is_installed_and_updated(untried, tmp_path):
    def commit(version):
        write_files(tmp_path / "game", game_files(version=version))
        commit_all(tmp_path)

    commit("1")
    with plain_git_host(tmp_path) as host:
        assert "Installed made 1." in cavoke("install", f"{host.url}/ann/made")
        assert "nothing to update" in cavoke("update")
        commit("2")
        assert "Updated made to 2." in cavoke("update")
        assert "no zip at that address" in cavoke("install", f"{host.url}/none", exit_code=1)
    assert "starts with https://" in cavoke("install", tmp_path.as_uri(), exit_code=1)


@needs_git
@pytest.mark.parametrize(
    ("files", "excess"),
    [
        ({"packs well": bytes(2 * MEGABYTE)}, "1 MB"),
        (dict.fromkeys(map(str, range(50)), b""), "30 files"),
    ],
)
def test_a_repository_past_the_limits_is_not_unpacked(files, excess, tmp_path, monkeypatch):
    monkeypatch.setattr(git, "MAX_PACKAGE_BYTES", MEGABYTE)
    monkeypatch.setattr(git, "MAX_ZIP_ENTRIES", 40)
    monkeypatch.setattr("launcher.packages.zips.MAX_FILES", 30)
    commit_all(source := write_files(tmp_path / "source", files))
    with (
        plain_git_host(source) as host,
        pytest.raises(PackageError, match=f"The repository holds more than {excess}"),
    ):
        git.clone(f"{host.url}/ann/made", tmp_path / "clone")
    assert [each.name for each in (tmp_path / "clone").iterdir()] == [".git"]


@needs_git
def test_a_repositorys_download_stops_at_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(git, "MAX_PACKAGE_BYTES", MEGABYTE)
    commit_all(write_files(tmp_path, {"noise": random.Random(0).randbytes(2 * MEGABYTE)}))
    (tmp_path / "noise").unlink()
    commit_all(write_files(tmp_path, game_files()))
    with (
        plain_git_host(tmp_path) as host,
        pytest.raises(PackageError, match="The repository holds more than 1 MB"),
    ):
        fetch_url(f"{host.url}/ann/made")


@needs_git
def test_cancelling_a_clone_ends_git():
    cancel, ended, gits = threading.Event(), threading.Event(), []

    def answer(request):
        gits.extend(each for each in psutil.Process().children(True) if "git" in each.name())
        cancel.set()
        ended.wait(60)

    with ScriptedServer(answer) as host:
        with refused("cancelled"):
            fetch_url(f"{host.url}/made.git", cancel=cancel)
        assert gits
        wait_for(lambda: not any(g.is_running() and g.status() != "zombie" for g in gits))
        ended.set()


def test_a_game_in_progress_keeps_its_version_also_after_a_restart(launch):
    def publish(version, step):
        rules = f"def apply_move(state, seat, move, rng): return state + {step}"
        schema = {"properties": {"rows": {"type": "integer"}}}
        start = "\ndef init_state(settings, seats, rng): return len(range(settings['rows']))"
        config = {"players_num": 1, "default_settings": {"rows": 0}, "settings_schema": schema}
        library.publish(made_package(rules + start, version=version, **config))

    def new_game():
        session = api.create_session("made")
        api.start(session.session_id, SessionOptions(settings={"rows": 100.0}))
        return session.session_id

    def after_a_move(session_id):
        assert api.send_move(session_id, Move(move="go")).accepted
        return api.get_state(session_id).state

    servers = launch()
    api = servers.local().api
    with MadeLibrary() as library:
        publish("1", step=1)
        cavoke("library", "add", library.url)
        cavoke("install", "made")
        first = new_game()
        publish("2", step="1\nimport nothing_known")
        assert "nothing_known" in cavoke("update", exit_code=1) and version() == "1"
        publish("3", step=10)
        cavoke("update")
    third = new_game()
    assert [after_a_move(first), after_a_move(third)] == ["101", "110"]

    cavoke("update", "made", "--back")
    servers.close()
    wait_for(lambda: not servers.local_server.folder.server_is_running())
    api = launch().local().api
    assert [after_a_move(each) for each in (first, third, new_game())] == ["102", "120", "101"]


def test_a_game_is_kept_from_a_server(server, connect):
    connection = connect(server.url)
    kept = fetch_from_table(connection, "chess")
    assert kept.package.info == connection.api.get_game("chess")
    assert (kept.origin.kind, kept.origin.address) == (OriginKind.LIBRARY, server.url)
    shot = connection.fetch_screenshot(kept.package.info, 0)
    assert shot.read_bytes() == kept.package.screenshots()[0]


def test_a_game_is_kept_from_a_friend_only_if_its_author_allows(launch, own_network, tmp_path):
    host = launch("ann")
    installed_games().add(made_package())
    installed_games().add(shared := made_package(id="shared", share_rules=True))
    room = host_a_room(host, "made")
    link = host.invite_link(host.local(), room)
    guest = launch("ben", tmp_path)
    table, _ = starting.join(guest, *starting.find_invite(link))
    with refused("forbidden"):
        fetch_from_table(table, "made")
    host.local().api.create_room_session(room.room_id, "shared", replace=True)
    kept = fetch_from_table(table, "shared")
    assert kept.package.content_hash == shared.content_hash
    assert "from a friend's computer" in install_warning(kept.package, kept.origin)
    installed_games().add(kept.package, kept.origin)
    assert "get it from there again" in cavoke("update", "shared", exit_code=1)
