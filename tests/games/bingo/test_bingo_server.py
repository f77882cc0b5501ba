"""The server's own drawing, on a real server process."""

import json

from tests.server.people import Person, start_game
from tests.support.server_process import ServerProcess


def called_in(update):
    (view,) = update["views"].values()
    return json.loads(view)["called"]


def test_drawing_survives_a_kill_and_no_ball_is_skipped_or_doubled(tmp_path):
    with ServerProcess(tmp_path) as server:
        ann = Person(server, "Ann")
        _, session = start_game(ann, game="bingo", settings={"draw_ms": 40, "auto": True})
        with ann.live(session) as live:
            before = live.until("update", lambda update: update["version"] >= 5)
            server.kill()
        assert "result" not in before
        server.start()
        with ann.live(session) as live:
            assert live.result()["winners"] == [0]
        steps = ann.get(f"/sessions/{session}/get_replay")["steps"]

    called = called_in(steps[-1]["update"])
    assert len(set(called)) == len(called)
    assert [step["kind"] for step in steps] == ["start"] + ["tick"] * len(called)
    assert [called_in(step["update"]) for step in steps] == [called[:n] for n in range(len(steps))]
    assert called[: before["version"]] == called_in(before)
    # The balls that fell due while it was down do not come in a rush. Only a stall of up to
    # half a second and one draw is made up for, and a restart takes longer.
    lateness = [step["seconds"] - n * 0.04 for n, step in enumerate(steps)]
    assert max(late - min(lateness[n:]) for n, late in enumerate(lateness)) < 0.6
