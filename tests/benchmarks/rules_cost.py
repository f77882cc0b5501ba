"""What a move costs in each kind of logic. Run: python -m tests.benchmarks.rules_cost"""

import asyncio
import os
import statistics
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import psutil

from launcher.packages.reader import read_package
from launcher.rules.loading import open_logic
from launcher.sandbox import webassembly
from launcher.system.folders import BUNDLED_GAMES
from tests.support.sample_games import RACE_SOURCE

TICTACTOE = BUNDLED_GAMES / "tictactoe"
SEATS = [0, 1]


def cpu_seconds():
    """Of this process, and of its workers with the programs that they ran."""
    workers = sum(sum(child.cpu_times()[:4]) for child in psutil.Process().children())
    return time.process_time(), workers


async def measure(label, logic, settings, move, games, moves_each):
    start = await logic.start(settings, SEATS, 0)

    async def play():
        for seed in range(moves_each):
            await logic.move(start, SEATS, 0, move, seed)

    before = cpu_seconds()
    await asyncio.gather(*(play() for _ in range(games)))
    spent = zip(before, cpu_seconds(), strict=True)
    server, workers = ((end - begin) * 1e6 / games / moves_each for begin, end in spent)
    print(f"{label}: {server:,.0f} µs in the server, {workers:,.0f} µs in workers")
    await logic.close()


async def measure_start(label, open_rules):
    waits = []
    for _ in range(15):
        logic, began = open_rules(), time.perf_counter()
        await logic.start({}, SEATS, 0)
        waits.append(time.perf_counter() - began)
        memory = max(child.memory_info().rss for child in psutil.Process().children())
        await logic.close()
    print(f"{label}, start: {statistics.median(waits) * 1000:.0f} ms, {memory / 2**20:.0f} MB")


async def measure_bot(label, logic):
    thinking = []
    for seed in range(6):
        game = await logic.start({"board_size": 5}, SEATS, 0)
        while not game.finished:
            [seat] = game.turn
            began = cpu_seconds()[1]
            move = await logic.bot_move(game.state, seat, "", ("hard", "easy")[seat], seed)
            thinking.append(cpu_seconds()[1] - began)
            game = await logic.move(game, SEATS, seat, move, 0)
    print(f"{label}, longest thought of the hard bot on 5 × 5: {max(thinking) * 1000:.0f} ms")
    await logic.close()


async def main():
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        webassembly.make_runtime(Path(folder, "runtime"))
        print(f"Making the WebAssembly runtime: {time.perf_counter() - began:.0f} s")
    os.environ[webassembly.FORCED] = "1"
    webassembly.make_runtime()
    # Under its own hash, a bundled game always runs natively.
    package = replace(read_package(TICTACTOE), content_hash="", folder=TICTACTOE)
    for label, native in (("Native", True), ("WebAssembly", False)):
        open_rules = partial(open_logic, package, native=native)
        await measure_start(label, open_rules)
        await measure(f"{label}, 1 game", open_rules(), {}, "X4", 1, 5000)
        await measure(f"{label}, 200 games", open_rules(), {}, "X4", 200, 100)
        await measure_bot(label, open_rules())
    race = open_logic(read_package(RACE_SOURCE), native=True)
    await measure("Python script as an executable", race, {"goal": 9}, "1", 1, 30)


if __name__ == "__main__":
    asyncio.run(main())
