"""`cavoke admin`, and games to publish with it."""

import json
import uuid

import requests

from launcher.packages.reader import read_package
from launcher.packages.zips import write_zip
from tests.support.commands import cavoke

PASSWORD = "long enough"


def admin_of(server):
    """`cavoke admin` on the data of a `ServerProcess`, running or not."""
    where = ["--data-dir", server.folder / "data"]
    where += ["--database", server.database] if server.database else []
    return lambda *words, **more: cavoke("admin", *words, *where, **more)


def renamed(folder):
    """The package under an id of its own."""
    game_id = f"game-{uuid.uuid4().hex[:8]}"
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps({**config, "id": game_id}))
    return folder.rename(folder.with_name(game_id))


def with_account(person):
    person.login = {"name": uuid.uuid4().hex, "password": PASSWORD}
    person.post("/auth/register", person.login)
    return person


def upload(person, folder, game_id=None):
    return requests.post(
        f"{person.server.url}/submissions/publish",
        params={"game_id": game_id or folder.name},
        data=write_zip(read_package(folder).files),
        headers={"Authorization": f"Bearer {person.token}"},
    )


def served(server):
    return [game["id"] for game in requests.get(f"{server.url}/games/list").json()]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
