"""The CPU time that reading for the history's screens takes with 10,000 games.

python -m tests.benchmarks.long_history
"""

import random
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from launcher.client.storage.history import History
from launcher.client.storage.history_queries import Wanted, find, overview
from launcher.client.storage.tokens import Issuer
from launcher.protocol.users import Me
from tests.support.made_history import entry, player

GAMES, PEOPLE, PAGE = 10_000, 1000, 200


def fill(history):
    chance = random.Random(1)
    me = Me(user_id="ann", display_name="Ann")
    source = history.source(Issuer("https://club", "id"), me, "Club", is_host=False)

    def made(number):
        own, theirs = chance.choice([("win", "loss"), ("loss", "win"), ("draw", "draw")])
        # A third of the games are with one friend.
        other = player(chance.choice(["bob", *[f"p{chance.randrange(PEOPLE)}"] * 2]), theirs)
        return entry(number, own, other, game_id=f"game{number % 8}", rating=1000 + number % 99)

    for last in range(GAMES, 0, -PAGE):
        history.add(source, [made(number) for number in range(last, last - PAGE, -1)])
    return source


def milliseconds(work):
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def main():
    with tempfile.TemporaryDirectory() as folder:
        history = History(Path(folder))
        print(f"Storing {GAMES} games: {milliseconds(partial(fill, history)):.0f} ms")
        print(f"The file: {history.file.path.stat().st_size / 1e6:.1f} MB")
        readings = {
            "Totals and filters": partial(overview, history),
            "All games": partial(find, history, Wanted(), 20),
            "One game": partial(find, history, Wanted(game_id="game1"), 20),
            "One person": partial(find, history, Wanted(person="bob"), 20),
        }
        for name, read in readings.items():
            print(f"{name}: {statistics.median(milliseconds(read) for _ in range(9)):.0f} ms")


if __name__ == "__main__":
    main()
