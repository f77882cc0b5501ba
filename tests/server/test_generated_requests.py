"""No request that schemathesis makes of the server's own description gets a 5xx.

For a long run: EXAMPLES=100 pytest --timeout 0 tests/server/test_generated_requests.py
"""

import os
import random
from collections import Counter
from contextlib import suppress
from functools import cache
from unittest import SkipTest

import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from tests.server.permissions import ROUTES
from tests.server.scene import RUNNING, STILL, Scene
from tests.soak.games import LEDGER_GAME
from tests.support.server_process import ServerProcess

EXAMPLES = int(os.environ.get("EXAMPLES", 3))
_ROWS = {row.name: row for row in ROUTES}
# Parameters that name something, and what in a scene they can name.
_REAL = {"member_id": "member_id", "req_user_id": "host_id", "other_id": "player_id"} | {
    name: name
    for name in ("room_id", "session_id", "game_id", "user_id", "invite_code", "client_hash")
}

schemathesis.serializer.alias("application/zip", "application/octet-stream")


@cache
def cases_by_route(description):
    """Making them costs more than sending them, so both databases get the same ones."""
    cases = {}
    for result in schemathesis.openapi.from_file(description).get_all_operations():
        operation = result.ok()
        found = cases[operation.label] = []
        takes_input = any(operation.iter_parameters()) or operation.body
        for mode in GenerationMode if takes_input else [GenerationMode.POSITIVE]:
            collect = given(operation.as_strategy(generation_mode=mode))(appender(found))
            with suppress(Unsatisfiable, SkipTest):
                _QUICK(collect)()
    return cases


_QUICK = settings(
    max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)


def appender(found):
    def append(case):
        found.append(case)

    return append


def send(http, case, scene, rng):
    """Mostly as the host and about real things, or little would get past 401 and 404."""
    request = case.as_transport_kwargs(base_url=scene.server.url)
    path = {name: real_or(value, name, scene, rng) for name, value in case.path_parameters.items()}
    query = {name: real_or(value, name, scene, rng) for name, value in request["params"].items()}
    request.update(url=scene.server.url + case.path.format(**path), params=query, timeout=60)
    if rng.random() < 0.95:
        user = scene.users[rng.choice(["host"] * 10 + list(scene.users))]
        request["headers"]["Authorization"] = f"Bearer {user.token}"
    return http.request(**request, allow_redirects=False)


def real_or(value, name, scene, rng):
    return scene.names[_REAL[name]] if name in _REAL and rng.random() < 0.8 else value


def test_no_request_gets_a_server_error(tmp_path, new_database):
    rng, statuses = random.Random(1), Counter()
    server = ServerProcess(tmp_path, [LEDGER_GAME], database=new_database(), **STILL)
    with server, requests.Session() as http:
        http.trust_env = False
        scenes = {}
        for route, cases in cases_by_route(http.get(f"{server.url}/openapi.json").text).items():
            row = _ROWS.get(route)
            stage = row.stage if row else RUNNING
            for case in cases:
                scene = scenes[stage] = scenes.get(stage) or Scene(server, stage)
                response = send(http, case, scene, rng)
                sent = response.request
                assert response.status_code < 500, (route, sent.url, sent.body, server.log)
                statuses[response.status_code] += 1
                if response.ok and row and row.spoils:
                    del scenes[stage]
    assert "Traceback" not in server.log
    assert statuses[200] > statuses.total() / 5, "Too few requests reach the routes themselves."
