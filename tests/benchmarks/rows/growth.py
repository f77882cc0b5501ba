"""Whether the server stays as quick when it has stored much more."""

import os
import statistics
import time
from contextlib import ExitStack, closing, contextmanager

from launcher.server.model.settings import DataFolder
from tests.benchmarks.load import archive, sides
from tests.benchmarks.load.crowd import crowd_of
from tests.benchmarks.load.usage import resident_bytes
from tests.server.people import Person, start_game, win_as_crosses
from tests.soak.games import LEDGER_GAME
from tests.support.roomy import ROOMY
from tests.support.server_process import ServerProcess

_PAGE = 50
# What is asked for, and how many entries the answer must have.
_READS = {
    "history": (f"/profile/my_history?limit={_PAGE}", _PAGE),
    "history_of_rare_game": ("/profile/my_history?game_id=bingo", 0),
    "leaderboard": ("/statistics/leaderboard/tictactoe?limit=20", 20),
}


@contextmanager
def _archive_of(games):
    """A server that has stored so many finished games, and the token of its keenest player."""
    with sides.scratch_folder() as folder:
        with ServerProcess(folder) as server:
            veteran, opponent = Person(server, "Veteran"), Person(server, "Opponent")
            session_id = veteran.post("/sessions/create", game_id="tictactoe")["session_id"]
            opponent.post(f"/sessions/{session_id}/join")
            veteran.post(f"/sessions/{session_id}/start")
            win_as_crosses(veteran, opponent, session_id)
        database = DataFolder(folder / "data").database
        archive.fill(database, games, session_id, veteran.id, opponent.id)
        # Or the server's first commit would wait for gigabytes.
        with database.open("rb") as file:
            os.fsync(file)
        print(f"  {games} games take {database.stat().st_size / 1e6:.0f} MB", flush=True)
        with sides.cavoke(folder=folder) as side:
            yield side, veteran.token


async def stored(plan):
    sizes = (10_000, plan.size(1_000_000, 50_000))
    seconds = {size: {name: [] for name in ("move", *_READS)} for size in sizes}
    with ExitStack() as stack:
        servers = {size: stack.enter_context(_archive_of(size)) for size in sizes}
        for _ in range(plan.size(10, 3)):
            for size, (side, token) in servers.items():
                async with crowd_of(side, 1) as pair:
                    for _ in range(5):
                        await pair.create_games()
                        await pair.sit_down()
                        seconds[size]["move"] += await pair.play()
                with closing(sides.Http(side.ports[0])) as http:
                    for name, (path, entries) in [*_READS.items()] * 10:
                        answer, took = _timed(http.call, "GET", path, token=token)
                        assert len(answer) == entries, path
                        seconds[size][name].append(took)
    medians = {
        size: {name: round(1e3 * statistics.median(each), 2) for name, each in kinds.items()}
        for size, kinds in seconds.items()
    }
    print(f"  median ms: {medians}")
    return {"stored_ms": medians, **_ratios("stored", *medians.values())}


async def histories(plan):
    """A game of 300 and of 3,000 steps, and a user with 500 and with 5,000 finished games."""
    runs = {times: {**_long_game(300 * times), **_long_history(500 * times)} for times in (1, 10)}
    print(f"  {runs}")
    return {"histories": runs, **_ratios("tenfold", *runs.values())}


def _long_game(steps):
    with sides.scratch_folder() as folder, ServerProcess(folder, [LEDGER_GAME], **ROOMY) as server:
        writer = Person(server)
        _, session_id = start_game(writer, game="ledger", settings={"kept": 20})
        with writer.live(session_id) as live:

            def move(text):
                live.send("move", session_id=session_id, move=text, move_id=text)
                assert live.until("move_answer")["accepted"]

            moves = [_timed(move, str(number))[1] for number in range(steps)]
            move("sign")
        path = f"/sessions/{session_id}/get_replay"
        replays = [_timed(writer.request, "GET", path) for _ in range(5)]
        assert len(replays[0][0].json()["steps"]) == steps + 2
        return {
            "late_move_ms": round(1e3 * statistics.median(moves[-200:]), 2),
            "replay_ms": round(1e3 * statistics.median(took for _, took in replays), 1),
            "server_mb": round(resident_bytes([server.process.pid]) / 1e6),
        }


def _long_history(games):
    def read_all():
        entries, before = [], ""
        while page := http.call("GET", f"/profile/my_history?limit={_PAGE}{before}", token=token):
            entries += page
            before = f"&before={page[-1]['finished_at']}"
            assert len(entries) <= games + 1
        assert len(entries) == games + 1

    with (
        _archive_of(games * archive.VETERAN_SHARE) as (side, token),
        closing(sides.Http(side.ports[0])) as http,
    ):
        took = statistics.median(_timed(read_all)[1] for _ in range(5))
    return {"whole_history_ms": round(1e3 * took, 1)}


def _timed(action, *arguments, **options):
    began = time.perf_counter()
    return action(*arguments, **options), time.perf_counter() - began


def _ratios(prefix, small, large):
    return {
        f"{prefix}_{name.removesuffix('_ms').removesuffix('_mb')}_ratio": round(
            large[name] / was, 2
        )
        for name, was in small.items()
    }
