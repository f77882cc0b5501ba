"""Opens and closes 100 games in the real launcher: python -m tests.benchmarks.open_and_close [N]

Exits with 1 if a process, thread, file or object is left, or if memory keeps growing.
"""

import logging
import sys
import time
from itertools import cycle, islice

import psutil
from rich.console import Console
from rich.table import Table

from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from launcher.desktop.window import LauncherWindow
from tests.benchmarks.windows import drawn_after, rest, workplace
from tests.support.driven_table import pump_until
from tests.support.holdings import holdings

WARM_UP_GAMES = 12
# The rules' workers come and go with the load, a few for each game.
SLACK = {"launcher MB": 8, "open files": 3, "server MB": 8, "rules workers": 8}


def counts(models):
    models.open_games.windows.close_all()
    rest(2)
    launcher = psutil.Process()
    [server] = [each for each in launcher.children() if "local-server" in each.cmdline()]
    return holdings(models.open_games.windows) | {
        "open files": launcher.num_fds(),
        "launcher MB": round(launcher.memory_info().rss / 1e6, 1),
        "server MB": round(server.memory_info().rss / 1e6, 1),
        "rules workers": len(server.children(recursive=True)),
    }


def open_and_close(models, tables, count):
    for number, game_id in enumerate(islice(cycle(models.catalog.games), count)):
        began = time.monotonic()
        models.game.playNow(game_id)
        [session_id] = pump_until(lambda: models.open_games.shown["open"], "a game window")
        table = tables.of(models.open_games.windows, session_id)
        drawn_after(table, "loaded", began)
        if number % 3:
            table.close()
        else:
            psutil.Process(table.pid).kill()
        pump_until(lambda: not models.open_games.shown["open"], "the window to close")
        tables.forget(table)
        models.open_games.dismiss(session_id)
        models.server_list.connection.api.leave_session(session_id)
        models.shell.go("catalog")


def measure(count=100):
    with workplace() as (_, tables):
        launcher = LauncherWindow(Servers(Profile()))
        try:
            models = launcher.models
            pump_until(lambda: models.server_list.connection, "the local server", 60)
            open_and_close(models, tables, WARM_UP_GAMES)
            before = counts(models)
            open_and_close(models, tables, count)
            return before, counts(models)
        finally:
            launcher.close()


def main(arguments):
    # Every third window is killed on purpose.
    logging.disable(logging.WARNING)
    count = int(arguments[0]) if arguments else 100
    before, after = measure(count)
    table = Table("", f"After {WARM_UP_GAMES} games", f"After {count} more", box=None)
    for name in before:
        table.add_row(name, str(before[name]), str(after[name]))
    Console().print(table)
    return any(after[name] > before[name] + SLACK.get(name, 0) for name in before)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
