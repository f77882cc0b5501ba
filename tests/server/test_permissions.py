"""Every route and every message, tried by every kind of user."""

import json
from contextlib import suppress
from typing import get_args
from unittest.mock import Mock

import pytest
from fastapi.routing import iter_route_contexts
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from launcher.protocol.live import LIVE_PATH, ClientMessage
from launcher.server.model.settings import ServerSettings
from launcher.server.web.app import build_app
from launcher.server.web.hosting import add_owner_routes
from launcher.server.web.routes import operating
from tests.server.permissions import (
    ANYONE,
    MESSAGES,
    OWNER_ONLY,
    PLAYERS,
    ROUTES,
    SITE_ROUTES,
    UNKNOWN,
    USERS,
)
from tests.server.scene import FINISHED, RUNNING, SECRET, STILL, WAITING, Scenes
from tests.soak.games import LEDGER_GAME
from tests.support.local_server import local_server
from tests.support.server_process import ServerProcess


def each(rows):
    return pytest.mark.parametrize("row", rows, ids=lambda row: row.name)


@pytest.fixture(scope="module")
def scenes(tmp_path_factory):
    """On a launcher's own server, since it has every route."""
    with local_server(tmp_path_factory.mktemp("local"), **STILL) as server:
        server.as_owner("add_package", path=str(LEDGER_GAME))
        yield Scenes(server, server.data)


@pytest.fixture(scope="module")
def open_scenes(tmp_path_factory):
    with ServerProcess(
        tmp_path_factory.mktemp("open"), [LEDGER_GAME], "open", anonymous_uploads=False, **STILL
    ) as server:
        yield Scenes(server, server.folder / "data", player_claims=True)
    assert "Traceback" not in server.log


def ask(scene, kind, row, door=None):
    return scene.users[kind].ask(door or scene.server, row.request.format(**scene.names), row.body)


def check_refusals(scene, row, kinds, door=None):
    for kind in (kind for kind in kinds if kind not in row.allowed):
        status, text = ask(scene, kind, row, door)
        if kind == "banned" or row.allowed == OWNER_ONLY:
            assert status == 403, (row.name, kind, text)
        else:
            assert status in ((401,) if kind in UNKNOWN else row.refusals), (row.name, kind, text)
        assert not text or set(json.loads(text)) == {"code", "message", "reason"}


def says(scene, kind, row, door=None):
    """Whether the message was taken, or None if the user was not even let in."""
    fields = {name: value.format(**scene.names) for name, value in row.fields.items()}
    user = scene.users[kind]
    url = (door or scene.server).url.replace("http", "ws") + LIVE_PATH
    with connect(url + f"?user_id={user.id}" * user.claims, proxy=None) as socket:
        with suppress(ConnectionClosed):
            if user.token:
                socket.send(json.dumps({"type": "hello", "token": user.token}))
            socket.send(json.dumps({"type": row.name, **fields}))
        if (first := json.loads(socket.recv(30)))["type"] != "welcome":
            assert first["type"] == "problem"
            with pytest.raises(ConnectionClosed):
                socket.recv(30)
            return None
        if not row.answer:
            # Silence is consent, and this one's refusal marks the end of the silence.
            socket.send(json.dumps({"type": "watch_room", "room_id": "end"}))
        answer = json.loads(socket.recv(30))
        if row.answer:
            return answer["type"] == row.answer and answer.get("accepted", True)
        return answer.get("id") == "end"


def test_every_route_and_message_has_a_row(tmp_path):
    app = build_app(Mock(settings=ServerSettings(data_dir=tmp_path)))
    add_owner_routes(app, Mock(), "key")
    app.include_router(operating.router)
    routes = list(iter_route_contexts(app.routes))
    names = {f"{method} {route.path}" for route in routes for method in route.methods or ()}
    rows = {row.name for row in ROUTES + SITE_ROUTES}
    assert {name.replace("HEAD ", "GET ") for name in names} == rows
    assert all(route.methods for route in routes), "Another WebSocket needs a table of its own."
    kinds = {shape.model_fields["type"].default for shape in get_args(ClientMessage)}
    assert kinds == {row.name for row in MESSAGES}


@each(ROUTES)
def test_a_route_serves_only_those_whom_it_is_for(scenes, row):
    scene = scenes.at(row.stage)
    before = scene.as_it_stands()
    check_refusals(scene, row, ANYONE)
    assert scene.as_it_stands() == before
    for kind in row.allowed:
        status, text = ask(scenes.at(row.stage), kind, row)
        if row.spoils:
            scenes.discard(row.stage)
        assert status == row.status, (kind, text)
        assert SECRET not in text or kind in PLAYERS or row.stage == FINISHED, kind


@each(SITE_ROUTES)
def test_an_operators_routes_need_no_user_and_a_launcher_has_none(scenes, open_scenes, row):
    for kind in row.allowed:
        status, text = ask(open_scenes.at(row.stage), kind, row)
        assert status == row.status and SECRET not in text, kind
    assert ask(scenes.at(row.stage), "host", row)[0] == 404


def test_an_open_server_takes_only_the_word_of_a_user_with_no_token(open_scenes):
    for row in (row for row in ROUTES if row.allowed != OWNER_ONLY):
        scene = open_scenes.at(row.stage)
        check_refusals(scene, row, ("player", "banned", *UNKNOWN))
        if "player" in row.allowed and not row.spoils:
            assert ask(scene, "player", row)[0] == row.status, row.name


@pytest.mark.parametrize("stage", [WAITING, RUNNING, FINISHED])
def test_a_hosts_tunnel_serves_only_the_routes_of_play(scenes, stage):
    scene = scenes.at(stage)
    port = scenes.server.host(scene.room)
    for row in (row for row in ROUTES if row.stage == stage):
        if not row.guests:
            assert ask(scene, "host", row, port)[0] in (403, 404), row.name
            continue
        check_refusals(scene, row, ANYONE, port)
        if row.spoils:
            # The route itself refuses this one, so the tunnel has let it through.
            assert ask(scene, "nobody", row, port)[0] == 401, row.name
        else:
            assert ask(scene, "host", row, port)[0] == row.status, row.name


def test_a_hosts_tunnel_knows_no_other_room(scenes):
    scene = scenes.at(RUNNING)
    hosted = scene.users["host"].do(scene.server, "POST /rooms/create?display_name=Hosted")
    port = scenes.server.host(hosted)
    for row in (row for row in ROUTES if row.guests and "{" in row.request):
        assert ask(scene, "host", row, port)[0] == 404, row.name
    for row in (row for row in MESSAGES if row.answer):
        assert says(scene, "host", row, port) is False, row.name


@each(MESSAGES)
def test_a_message_is_taken_only_from_those_whom_it_is_for(scenes, row):
    scene = scenes.at(RUNNING)
    before = scene.as_it_stands()
    for kind in (kind for kind in ANYONE if kind not in row.allowed):
        assert says(scene, kind, row) is (False if kind in USERS else None), kind
    assert scene.as_it_stands() == before
    for kind in row.allowed:
        assert says(scene, kind, row), kind


@each(MESSAGES)
def test_a_hosts_tunnel_takes_only_the_messages_of_play(scenes, row):
    scene = scenes.at(RUNNING)
    port = scenes.server.host(scene.room)
    for kind in ("host", "stranger"):
        assert says(scene, kind, row, port) is (row.guests and kind in row.allowed), kind
