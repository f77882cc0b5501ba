"""What a move costs in each kind of logic. Run: python -m tests.benchmarks.rules_cost"""

import asyncio
import time

import psutil

from launcher.packages.reader import read_package
from launcher.rules.loading import open_logic
from launcher.rules.python.rules import PythonRules
from launcher.system.folders import BUNDLED_GAMES
from tests.support.sample_games import RACE_SOURCE

TICTACTOE = BUNDLED_GAMES / "tictactoe"
SEATS = [0, 1]


def cpu_seconds():
    """Of this process, and of its workers with the programs that they ran."""
    workers = sum(sum(child.cpu_times()[:4]) for child in psutil.Process().children())
    return time.process_time(), workers


async def measure(label, folder, settings, move, games, moves_each):
    logic = open_logic(read_package(folder))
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


def measure_bot():
    rules, thinking = PythonRules.from_folder(TICTACTOE), []
    for seed in range(6):
        game = rules.start({"board_size": 5}, SEATS, 0)
        while not game.finished:
            [seat] = game.turn
            began = time.process_time()
            move = rules.bot_move(game.state, seat, ("hard", "easy")[seat], seed)
            thinking.append(time.process_time() - began)
            game = rules.move(game.state, SEATS, seat, move, 0)
    print(f"Longest thought of the hard bot on 5 × 5: {max(thinking) * 1000:.0f} ms")


async def main():
    await measure("Python rules, 1 game", TICTACTOE, {}, "X4", 1, 5000)
    await measure("Python rules, 200 games", TICTACTOE, {}, "X4", 200, 100)
    await measure("Python script as an executable", RACE_SOURCE, {"goal": 9}, "1", 1, 30)
    measure_bot()


if __name__ == "__main__":
    asyncio.run(main())
