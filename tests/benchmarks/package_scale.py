"""Whether time and memory stay in proportion with ten times the package, or the catalog.

Run: python -m tests.benchmarks.package_scale [--files 200] [--games 20]
It exits with 1 if a cost grows more than twice as fast as its input.
"""

import argparse
import json
import random
import sys
import tempfile
import time
import tracemalloc
from itertools import count
from pathlib import Path

from launcher.packages.installed import InstalledGames
from launcher.packages.reader import find_packages, read_package
from launcher.packages.store import ClientCache, PackageStore
from launcher.system.spelling import as_spelled_on_disk
from tests.support.made_games import APP, CONFIG, game_files, write_files, write_zip

TIMES = 10
WORST_GROWTH = 2 * TIMES
_numbers = count()


def game(files, **config):
    """Half pictures of 4 KB, and half scripts that name them."""
    noise = random.Random(1)
    parts = game_files(**config)
    for n in range(files // 2):
        parts[f"client/art/Card{n}.png"] = noise.randbytes(4000)
        parts[f"client/part{n}.js"] = f'var picture = "art/card{n}.png"\n' + "// A remark.\n" * 50
    return parts


def fresh(folder):
    return folder / str(next(_numbers))


def read_folder(folder, size):
    path = write_files(folder, game(size))
    return lambda: read_package(path)


def read_zip(folder, size):
    path = write_zip(folder / "game.zip", game(size))
    return lambda: read_package(path)


def read_with_app_at_the_root(folder, size):
    """Each script names the next, and nothing names the data."""
    parts = game_files() | {"app.qml": 'import "0.js" as First\n' + APP}
    del parts["client/app.qml"]
    for n in range(size // 2):
        parts |= {f"{n}.js": f'.import "{n + 1}.js" as Next\n', f"data/{n}.txt": "secret"}
    path = write_zip(folder / "game.zip", parts)
    return lambda: read_package(path)


def read_commented_config(folder, size):
    config = CONFIG | {"default_settings": {f"setting{n}": n for n in range(size)}}
    path = write_files(folder, game_files() | {"config.json": "// Mine\n" + json.dumps(config)})
    return lambda: read_package(path)


def unpack_download(folder, size):
    client_zip = read_zip(folder, size)().client_zip
    return lambda: ClientCache(fresh(folder)).add(client_zip)


def find_in_cache(folder, size):
    cached = unpack_download(folder, size)()
    return lambda: ClientCache(cached.parent).find(cached.name)


def find_every_picture_in_another_case(folder, size):
    client = write_files(folder, game(size)) / "client"
    wanted = [client / f"art/card{n}.png" for n in range(size // 2)]
    return lambda: [as_spelled_on_disk(client, path) for path in wanted]


def shelve_catalog(folder, size):
    for n in range(size):
        write_files(folder / "games" / str(n), game(20, id=f"game{n}"))

    def shelve():
        shelf = PackageStore(fresh(folder))
        return [shelf.add(path) for path in find_packages(folder / "games")]

    return shelve


def list_installed(folder, size):
    installed = InstalledGames(folder / "installed")
    for n in range(size):
        installed.add(read_package(write_zip(folder / "game.zip", game(20, id=f"game{n}"))))
    return installed.read


BY_FILES = (
    read_folder,
    read_zip,
    read_with_app_at_the_root,
    read_commented_config,
    unpack_download,
    find_in_cache,
    find_every_picture_in_another_case,
)
BY_GAMES = (shelve_catalog, list_installed)


def cost(prepare, size):
    """CPU seconds, the best of three, and the peak of allocated bytes."""
    with tempfile.TemporaryDirectory() as folder:
        work = prepare(Path(folder), size)
        seconds = []
        for _ in range(3):
            started = time.process_time()
            work()
            seconds.append(time.process_time() - started)
        tracemalloc.start()
        work()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return max(min(seconds), 1e-4), peak


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=200, help="in a usual package")
    parser.add_argument("--games", type=int, default=20, help="in a usual catalog")
    options = parser.parse_args()
    worst = 0
    for size, cases in ((options.files, BY_FILES), (options.games, BY_GAMES)):
        for case in cases:
            (seconds, peak), (more_seconds, more_peak) = cost(case, size), cost(case, size * TIMES)
            worst = max(worst, more_seconds / seconds, more_peak / peak)
            print(
                f"{case.__name__.replace('_', ' '):36}{size:5} to {size * TIMES:<6}"
                f"{seconds * 1000:7.1f} ms ×{more_seconds / seconds:<6.1f}"
                f"{peak / 2**20:7.2f} MB ×{more_peak / peak:.1f}"
            )
    return int(worst > WORST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
