"""From an upload, through the operator's commands, to a game that people play."""

import re
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import cavoke_openapi_client as generated
import pytest
import requests
from cavoke_openapi_client.api.default_api import DefaultApi

from launcher.packages.zips import write_zip
from tests.server.people import Person, start_game
from tests.support.administering import PASSWORD, admin_of, renamed, served, upload, with_account
from tests.support.commands import cavoke
from tests.support.postgres import query
from tests.support.sample_games import build_original_style_game, build_secrets_game
from tests.support.waiting import wait_for


@pytest.fixture
def game(tmp_path):
    """A package under an id of its own."""
    return renamed(build_secrets_game(tmp_path))


@pytest.fixture
def admin(server):
    return admin_of(server)


def submit(server, game_id, files=None, **fields):
    form = {"game_id": game_id, "display_name": "Mine\x1b[2J", "package_type": "Zip Archive"}
    return requests.post(f"{server.url}/submit_game", data={**form, **fields}, files=files)


def stored_parts(server):
    sql = "SELECT count(*) FROM file_parts"
    if server.database:
        return query(server.database, sql)
    with closing(sqlite3.connect(server.folder / "data" / "cavoke.sqlite3")) as database:
        return database.execute(sql).fetchall()


def number_in(text):
    return re.search(r"submission (\d+)", text)[1]


def test_publish_approve_update_and_withdraw_without_a_restart(server, admin, game, ann, ben):
    publish = partial(cavoke, "publish", game, "--server", server.url, CAVOKE_PASSWORD=PASSWORD)
    assert "needs an account" in publish(exit_code=1)
    first = number_in(publish("--account", game.name, "--new-account"))
    assert game.name not in served(server)
    assert f"{game.name}  from the account {game.name}" in admin("submissions")
    admin("approve", first)
    wait_for(lambda: requests.get(f"{server.url}/games/{game.name}/get_config").ok)
    _, old = start_game(ann, ben, game=game.name)

    rules = game / "logic.py"
    rules.write_text(rules.read_text().replace("It is not your turn.", "Wait."))
    replaced, second = number_in(publish()), number_in(publish())
    assert "has been replaced" in admin("approve", replaced, exit_code=1)
    admin("approve", second)
    assert game.name in served(server)
    _, new = start_game(ann, ben, game=game.name)
    assert [ben.move(each, "pass")["message"] for each in (old, new)] == [
        "It is not your turn.",
        "Wait.",
    ]

    before = stored_parts(server)
    admin("reject", number_in(publish()), "--reason", "Too \udcffeasy")
    assert stored_parts(server) == before
    lines = cavoke("submissions", "--server", server.url).splitlines()
    assert [line.split()[2] for line in lines] == ["approved", "replaced", "approved", "rejected"]
    assert lines[-1].endswith("Too easy")
    admin("withdraw", game.name)
    assert game.name not in served(server)
    assert ann.move(old, "pass")["accepted"]


def test_only_the_owner_replaces_a_game(server, admin, game, ann, ben, cy):
    first, rival = (upload(with_account(one), game).json()["number"] for one in (ann, ben))
    admin("approve", first)
    assert "only its owner" in admin("approve", rival, exit_code=1)
    assert upload(cy, game, "anything").status_code == 403
    for taken in (game.name, game.name.upper(), "tictactoe", "secrets"):
        assert upload(ben, game, taken).status_code == 403
        assert submit(server, taken, {"server_zip": write_zip({"a": b""})}).status_code == 400
    disguised = upload(ben, game, "innocent").json()["number"]
    assert "its config says" in admin("approve", disguised, exit_code=1)


def test_the_generated_client_submits_a_game_in_the_originals_layout(server, admin, tmp_path):
    race = renamed(build_original_style_game(tmp_path))
    rules = {f"server/{path.name}": path.read_bytes() for path in race.iterdir()}
    (tmp_path / "server.zip").write_bytes(
        write_zip({k: v for k, v in rules.items() if "zip" not in k})
    )
    api = DefaultApi(generated.ApiClient(generated.Configuration(host=server.url)))
    with (race / "client.zip").open("rb") as client, (tmp_path / "server.zip").open("rb") as logic:
        api.submit_game(
            game_id=race.name,
            display_name="Race",
            description="First to ten",
            upload_type="Zip Archive",
            client_zip=client,
            server_zip=logic,
        )
    number = re.search(rf"(\d+)  {race.name}", admin("submissions"))[1]
    admin("unpack", number, tmp_path / "review")
    admin("approve", number, "--package", tmp_path / "review")
    assert race.name in served(server)
    ann, ben = Person(server), Person(server)
    assert ann.move(start_game(ann, ben, game=race.name)[1], "2")["accepted"]


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_a_repository_is_fetched_only_on_approval(server, admin, game):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (
        ["init"],
        ["add", "."],
        [*identity, "commit", "-m", "A"],
        ["update-server-info"],
    ):
        subprocess.run(["git", *command], cwd=game, check=True, capture_output=True)
    asked = []

    class Files(SimpleHTTPRequestHandler):
        def log_message(self, *arguments):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=game)) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        url = f"http://127.0.0.1:{host.server_port}/.git"
        number = number_in(
            submit(server, game.name, package_type="Git Repository", git_repo=url).text
        )
        listing = admin("submissions")
        assert url in listing and "\x1b" not in listing and not asked
        admin("approve", number)
        host.shutdown()
    assert game.name in served(server)


@pytest.mark.parametrize(
    ("game_id", "files", "fields", "cause"),
    [
        ("../up", {"server_zip": write_zip({"a": b""})}, {}, "A game's id"),
        ("a\0", {"server_zip": write_zip({"a": b""})}, {}, "A game's id"),
        ("fine", {"client_zip": write_zip({}), "server_zip": b"no zip"}, {}, "server_zip is not a"),
        ("fine", {"server_zip": ("", b"")}, {}, "Send a server_zip"),
        ("fine", None, {"package_type": "Floppy"}, "package_type"),
        ("fine", None, {"package_type": "Git Repository"}, "git_repo is missing"),
        ("fine", None, {"package_type": "Git Repository", "git_repo": "ext::sh"}, "http://"),
    ],
    ids=["path", "nul", "no zip", "empty", "type", "no repository", "scheme"],
)
def test_a_bad_submission_is_named_and_leaves_nothing(server, game_id, files, fields, cause):
    before = stored_parts(server)
    answer = submit(server, game_id, files, **fields)
    assert answer.status_code == 400 and cause in answer.json()["message"]
    assert stored_parts(server) == before


def test_admin_says_when_there_is_nothing_to_work_on(admin, tmp_path):
    assert "no submission 9999" in admin("approve", 9999, exit_code=1)
    assert "No server keeps" in cavoke("admin", "submissions", "--data-dir", tmp_path, exit_code=1)


def test_anonymous_uploads_are_off_by_default_and_every_upload_is_logged(own_server, game):
    server = own_server()
    refusal = submit(server, "mine", {"server_zip": write_zip({"config.json": b"{}"})})
    assert refusal.status_code == 403 and "only from accounts" in refusal.json()["message"]
    author = with_account(Person(server))
    assert upload(author, game).ok
    assert re.search(f"Submission 1: {game.name}, \\d+ bytes, by {author.id} from 127", server.log)
