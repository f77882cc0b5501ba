"""The free bot against a random player at four in a row, in real workers, with the usual budget.

python -m tests.benchmarks.free_bot [GAMES]
"""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from launcher.packages.reader import read_package
from launcher.rules.engine import Engine
from launcher.rules.loading import open_logic
from tests.support.made_games import game_files, write_files

RULES = Path(__file__).parent.parent / "fixtures" / "four_in_a_row.py"


async def play(logic, features, number, waits):
    engine = Engine(logic, features, [0, 1], str(number), time.time)
    bot, dice = number % 2, Random(number)
    position = await engine.start({})
    while not position.game.finished:
        [seat] = position.game.turn
        if seat == bot:
            began = time.monotonic()
            move = await engine.bot_move(position, seat, "")
            waits.append(time.monotonic() - began)
        else:
            move = dice.choice(await engine.legal_moves(position, seat))
        position = await engine.move(position, seat, move)
    return position.game.winners == [bot]


async def main(games):
    with tempfile.TemporaryDirectory() as folder:
        files = game_files(RULES.read_text(), players_num=2)
        package = read_package(write_files(Path(folder), files))
    logic, waits = open_logic(package), []
    won = [await play(logic, package.info.features, number, waits) for number in range(games)]
    await logic.close()
    print(f"Won {sum(won)} of {games} games, moving first in half of them.")
    print(f"{len(waits)} moves; the median took {statistics.median(waits):.2f} s.")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 100))
