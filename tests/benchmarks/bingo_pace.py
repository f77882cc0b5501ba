"""Whether many speed rounds at once keep their pace, as WebSocket watchers see it.

Run: python -m tests.benchmarks.bingo_pace [--rounds 100] [--people 4] [--bots 0]
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import psutil
from websockets.asyncio.client import connect

from tests.server.people import Person, open_room
from tests.support.server_process import ServerProcess

SPEED = {"draw_ms": 100, "auto": True}


def seat_round(server, people, bots):
    players = [Person(server) for _ in range(people)]
    _, session_id = open_room(*players, game="bingo")
    for _ in range(bots):
        players[0].post(f"/sessions/{session_id}/add_bot")
    # An idle connection might time out just as the round starts.
    players[0].http.close()
    return session_id, players


async def watch(person, session_id):
    socket = await connect(person.server.url.replace("http", "ws") + "/live", proxy=None)
    await socket.send(json.dumps({"type": "hello", "token": person.token}))
    await socket.recv()
    await socket.send(json.dumps({"type": "watch_session", "session_id": session_id}))
    await socket.recv()
    return socket


async def frames_of(socket):
    """Every frame to the end of the round, with when it came."""
    frames = []
    async with socket:
        # Parsing waits until the end, so that the watchers take little of the machine.
        while not frames or '"result":' not in frames[-1][1]:
            frame = await socket.recv()
            frames.append((time.perf_counter(), frame))
    return frames


def ball_times(frames):
    messages = [(at, json.loads(frame)) for at, frame in frames]
    return {each["version"]: at for at, each in messages if each.get("version")}


def cpu_seconds(server):
    """Of the server, and of the workers that run the rules."""
    process = psutil.Process(server.process.pid)
    workers = sum(sum(child.cpu_times()[:2]) for child in process.children(recursive=True))
    return sum(process.cpu_times()[:2]), workers


async def play(server, rounds):
    sockets = [await watch(person, session) for session, people in rounds for person in people]
    before = cpu_seconds(server)
    starts = [
        asyncio.to_thread(people[0].post, f"/sessions/{session}/start", {"settings": SPEED})
        for session, people in rounds
    ]
    async with asyncio.timeout(120):
        _, *heard = await asyncio.gather(asyncio.gather(*starts), *map(frames_of, sockets))
    used = [after - was for was, after in zip(before, cpu_seconds(server), strict=True)]
    return [ball_times(frames) for frames in heard], used


def report(watchers, used, people):
    times = [list(balls.values()) for balls in watchers]
    paces = [
        1000 * (at[-1] - at[0]) / (max(balls) - 1)
        for at, balls in zip(times, watchers, strict=True)
    ]
    gaps = [1000 * (later - earlier) for at in times for earlier, later in pairwise(at)]
    centiles = statistics.quantiles(gaps, n=100)
    draws = sum(map(max, watchers)) / people
    together = min(at[-1] for at in times) - max(at[0] for at in times)
    print(f"{len(watchers)} watchers, {draws:.0f} draws, all rounds drawing for {together:.1f} s")
    print(f"Balls missed: {sum(max(balls) - len(balls) for balls in watchers)}")
    print(f"Pace of a round: median {statistics.median(paces):.1f} ms, ", end="")
    print(f"from {min(paces):.1f} to {max(paces):.1f} ms (wanted: 90 to 110)")
    print(f"Gap between balls: median {centiles[49]:.0f} ms, 99th centile {centiles[98]:.0f} ms")
    print("CPU a draw: server {:.0f} µs, rules {:.0f} µs".format(*(1e6 * s / draws for s in used)))
    print(f"Load {psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("rounds", 100), ("people", 4), ("bots", 0)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder)) as server:
        rounds = [seat_round(server, options.people, options.bots) for _ in range(options.rounds)]
        report(*asyncio.run(play(server, rounds)), options.people)


if __name__ == "__main__":
    main()
