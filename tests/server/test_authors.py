"""A server as a library, and what an author can do with a game that is on one."""

import hashlib
import json
import re
import uuid
from functools import partial
from pathlib import Path

import pytest
import requests

from launcher.authoring import Match
from launcher.authoring.scenario import load_scenario
from launcher.packages.reader import read_package
from launcher.protocol.library import LibraryIndex
from launcher.rules.logic import LogicFailed
from tests.server.people import Person, befriend, open_room, start_game
from tests.support.administering import PASSWORD, admin_of, served, upload, with_account
from tests.support.commands import cavoke
from tests.support.made_games import game_files, write_files
from tests.support.waiting import wait_for

PRIVATE = "# Nobody may read this."
PICTURE = b"\x89PNG\r\n\x1a\n a picture"
COVER = '<svg xmlns="http://www.w3.org/2000/svg"/>'
# The crash needs the same deal, settings, steps and time.
FRAGILE = """
from launcher.rules import now

def init_state(settings, seats, rng):
    assert settings["title"] != "no start" and settings["extra"] is None
    return {"dice": rng.randrange(10**9), "said": 0, "at": 0.0}

def apply_move(state, seat, move, rng):
    if move == "pass":
        return state
    if move == f"{state['dice']} {state['at']}" and state["said"] == 2:
        raise KeyError(move)
    return {"dice": rng.randrange(10**9), "said": state["said"] + 1, "at": now()}

def view(state, seat): return f"{state['dice']} {state['at']}"

def on_leave(state, seat, rng): return 1 / 0
"""


class Author:
    """They publish through one process, and players may come by another."""

    def __init__(self, doors, tmp_path):
        self.server, self.other_door = doors
        self.person = with_account(Person(self.server, "Author"))
        self.admin = admin_of(self.server)
        self.id = f"game {uuid.uuid4().hex[:8]}é"
        self.folder = tmp_path / "game"

    def publish(self, rules=PRIVATE, person=None, **config):
        config = {"id": self.id, "players_num": 2, "screenshots": ["shot.png"], **config}
        files = game_files(rules, **config) | {"cover.svg": COVER, "shot.png": PICTURE}
        answer = upload(person or self.person, write_files(self.folder, files), self.id)
        self.admin("approve", number := answer.json()["number"])
        served(self.other_door)
        return number

    def run(self, *words, **options):
        account = ["--server", self.server.url, "--account", self.person.login["name"]]
        return cavoke(*words, *account, CAVOKE_PASSWORD=PASSWORD, **options)

    def entry(self):
        index = requests.get(f"{self.other_door.url}/index.json").content
        games = LibraryIndex.model_validate_json(index).games
        return next((game for game in games if game.id == self.id), None)

    def crashes(self, count):
        def read():
            found = self.person.get("/submissions/crashes", game_id=self.id)
            return len(found["crashes"]) + found["held_back"] == count and found

        return wait_for(read)


@pytest.fixture
def author(doors, tmp_path):
    return Author(doors, tmp_path)


def test_rules_leave_a_server_only_while_their_author_allows_it(author, tmp_path):
    def get(path, **options):
        return requests.get(f"{author.server.url}/{path}", **options)

    game = f"games/{author.id}"
    author.publish(version="1.0", share_rules=True)
    entry = author.entry()
    for file in (entry.package, entry.cover, *entry.screenshots):
        answer = get(file.path)
        assert hashlib.sha256(answer.content).hexdigest() == file.sha256
        assert "sandbox" in answer.headers["Content-Security-Policy"]
    assert get(f"{game}/library_entry").json()["owner"] == entry.owner != ""
    assert author.person.id not in get("index.json").text
    (kept := tmp_path / "kept.zip").write_bytes(get(f"{game}/get_package").content)
    assert kept.read_bytes() == get(entry.package.path).content
    assert read_package(kept).content_hash == read_package(author.folder).content_hash
    unchanged = {"If-None-Match": get("index.json").headers["ETag"]}
    assert get("index.json", headers=unchanged).status_code == 304

    author.publish(version="1.1")
    assert author.entry() is None and get("index.json", headers=unchanged).status_code == 200
    private = read_package(author.folder).content_hash
    for path in (entry.package.path, f"files/{private}.zip", f"clients/{private}"):
        assert get(path).status_code == 404
    for route in ("library_entry", "get_package"):
        assert "has not allowed copies" in get(f"{game}/{route}").json()["message"]
    for route in ("get_config", "get_client", "get_cover", "screenshots/0"):
        assert (answer := get(f"{game}/{route}")).ok and PRIVATE not in answer.text
    assert answer.content == PICTURE and get(f"{game}/screenshots/1").status_code == 404


def test_an_author_rolls_back_and_withdraws_while_games_keep_their_version(author, trio):
    def refusing(word):
        return f"def apply_move(state, seat, move, rng): raise IllegalMove('{word}')"

    def listed():
        return [" ".join(line.split()[3:]) for line in author.run("submissions").splitlines()]

    ann, ben, _ = trio
    roll_back = partial(author.run, "roll-back", author.folder)
    first = author.publish(refusing("one"), version="1.0", share_rules=True)
    assert "no earlier version" in roll_back(exit_code=1)
    owner = author.entry().owner
    author.person.post("/profile/change_name", new_name="Renamed")
    second = author.publish(refusing("two"), version="2.0", share_rules=True)
    assert listed() == ["approved 1.0", "approved 2.0 live"]
    _, on_second = start_game(ann, ben, game=author.id)

    assert f"1.0 (submission {first}) is live" in roll_back()
    assert listed() == ["approved 1.0 live", "approved 2.0"]
    assert (author.entry().version, author.entry().owner) == ("1.0", owner)
    _, on_first = start_game(ben, ann, game=author.id)

    rival = with_account(ben)
    for route in ("roll_back", "withdraw"):
        assert rival.refused("POST", f"/submissions/{route}", game_id=author.id)[0] == 403
    author.run("withdraw", author.id)
    assert author.id not in served(author.other_door) and author.entry() is None
    assert "No version of" in author.run("submissions")
    assert [ben.move(each, "a")["message"] for each in (on_first, on_second)] == ["one", "two"]
    assert upload(rival, author.folder, author.id.upper()).status_code == 403
    assert f"such as {second}" in roll_back(exit_code=1)
    assert f"These can: {first}, {second}" in roll_back("--to", 2**40, exit_code=1)
    roll_back("--to", second)
    assert author.entry().version == "2.0"

    author.admin("withdraw", author.id)
    assert "operator has withdrawn" in roll_back("--to", first, exit_code=1)
    author.person.post("/auth/delete_account", {"password": PASSWORD})
    namesake = Person(author.server)
    namesake.post("/auth/register", author.person.login)
    assert upload(namesake, author.folder, author.id).status_code == 403
    author.admin("withdraw", author.id, "--free-id")
    author.publish(person=rival, version="3.0", share_rules=True)
    assert author.entry().owner not in ("", owner)


def test_a_crash_reaches_its_author_as_a_scenario_that_names_nobody(author, doors, tmp_path):
    defaults = {"title": "", "extra": None}
    config = {"default_settings": defaults, "features": ["now"], "offers": ["takeback"]}
    author.publish(FRAGILE, version="1.0", **config)
    zoe, passer, watcher = map(Person, (*doors, doors[0]), ("Zoë Quill", "Pass", "Wendeline"))
    with_account(zoe)
    room, session = start_game(zoe, passer, game=author.id, settings={"title": "zoë's table"})
    watcher.join(room)
    zoe.move(session, "undone")
    zoe.post(f"/sessions/{session}/offer", kind="takeback")
    passer.post(f"/sessions/{session}/answer_offer", accept=True)
    passer.move(session, "pass")
    zoe.move(session, json.dumps({"from": "Zoë Quill", "to": passer.id, "cc": zoe.login["name"]}))
    passer.move(session, "QUILL and Wendeline, or Bunny")
    zoe.post("/profile/change_name", new_name="Renamed")
    for one in (zoe, zoe, zoe):
        assert "crashed" in one.move(session, one.state(session)["state"])["message"]

    assert author.crashes(1) == {"crashes": [], "held_back": 1}
    assert "have not ended: 1" in author.run("crashes", author.id)
    passer.post(f"/sessions/{session}/leave")
    assert author.crashes(2)["held_back"] == 0
    assert zoe.refused("GET", "/submissions/crashes", game_id=author.id)[0] == 403

    printed = author.run("crashes", author.folder, "-o", tmp_path / "crashes")
    assert author.run("crashes", author.id, "-o", tmp_path / "crashes") == printed
    assert "apply_move. KeyError at logic.py, line 18." in printed
    leaving, moving = (Path(line.strip()) for line in printed.splitlines()[1:4:2])
    for file, cause in ((leaving, "crashed in on_leave"), (moving, "crashed in apply_move")):
        with pytest.raises(LogicFailed, match=cause):
            Match(author.folder, scenario=file)
    scenario = load_scenario(moving)
    assert scenario.settings == {"title": "xxé's xxxxy", "extra": None}
    assert scenario.steps[2].move == "pass"
    assert next(iter(json.loads(scenario.steps[3].move).values())) == "Xxé Xxxxa"
    assert re.fullmatch(r"XXXXA xx. Xx{7}., x. Xxxx.", scenario.steps[4].move)
    sent = author.person.heard[-1].casefold()
    typed = ("zo", "quill", "wendel", "bunny", "undone", zoe.login["name"])
    for word in (*typed, zoe.id, passer.id, session, room["room_id"], "/"):
        assert word not in sent

    # The seed of a game that could not start is still the one that it will be dealt with.
    room, waiting = open_room(zoe, watcher, game=author.id)
    zoe.refused("POST", f"/sessions/{waiting}/start", {"settings": {"title": "no start"}})
    assert author.crashes(3)["held_back"] == 1
    zoe.post(f"/rooms/{room['room_id']}/create_session", game_id="tictactoe", replace=True)
    assert author.crashes(3)["crashes"][0]["scenario"]["steps"] == []

    author.admin("withdraw", author.id, "--free-id")
    author.publish(person=zoe)
    assert zoe.get("/submissions/crashes", game_id=author.id)["crashes"] == []


def test_a_bots_crash_is_kept_with_a_legal_move_that_is_also_a_players_name(author):
    rules = """
    def legal_moves(state, seat): return [chr(101) + "ve"] if seat == state % 2 else []
    def turn(state): return [state % 2]
    def bot_move(view, moves, level, rng): return [][0]
    """
    author.publish(rules)
    player = Person(author.other_door, "eve")
    _, session = start_game(player, game=author.id, bots=1)
    player.move(session, "eve")
    wait_for(lambda: player.state(session)["is_terminal"])
    [crash] = author.crashes(1)["crashes"]
    assert [step["move"] for step in crash["scenario"]["steps"]] == ["eve"]
    assert crash["scenario"]["note"].endswith("asked for the move of the bot in seat 1.")


def test_a_challenge_says_that_its_game_has_changed_or_gone(author):
    def publish(least):
        schema = {"properties": {"rows": {"title": "Rows", "type": "integer", "minimum": least}}}
        author.publish(default_settings={"rows": 4}, settings_schema=schema)

    publish(least=2)
    ann, ben = Person(author.other_door), Person(author.other_door)
    befriend(ann, ben)
    ann.challenge(ben, author.id, settings={"rows": 3})
    [challenge] = ben.get("/profile/my_activity")["challenges"]
    accept = partial(ben.refused, "POST", f"/challenges/{challenge['challenge_id']}/accept")
    publish(least=4)
    assert "has changed since this challenge was sent. Rows" in accept()[1]
    author.run("withdraw", author.id)
    served(author.other_door)
    assert "is no longer offered here" in accept()[1]
