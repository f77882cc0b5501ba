"""Games of 3 × 3 tic-tac-toe that `cavoke simulate` plays in a second, with random players.

    python -m tests.benchmarks.simulate_speed [GAMES]

The time is that of the whole command, with its start and its confined process.
"""

import os
import subprocess
import sys
import time

from launcher.system.folders import BUNDLED_GAMES


def measure(games, checks):
    command = [sys.executable, "-m", "launcher", "simulate", str(BUNDLED_GAMES / "tictactoe")]
    command += ["--settings", '{"board_size": 3}', "--games", str(games), "--checks", checks]
    before, began = os.times(), time.monotonic()
    said = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    after, passed = os.times(), time.monotonic() - began
    used = sum(after[2:4]) - sum(before[2:4])
    print(f"{checks}: {games / used:,.0f} a CPU second, {games / passed:,.0f} by the clock.")
    print(f"  {games:,} games. {said.splitlines()[-1]}", flush=True)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 20_000
    measure(games, "sampled")
    measure(games, "basic")
    measure(games // 5, "full")
