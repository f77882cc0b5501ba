"""Kills the server and cuts connections under play, and checks that nothing is lost or repeated.

The seed fixes the faults and the players' choices, but not how their timing falls.
Run: make soak, or make soak ARGS="--postgres --kills 50"
"""

import argparse
import shutil
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path

from tests.soak.run import PLANTS, soak
from tests.soak.witness import Broken
from tests.support.postgres import Postgres, programs_folder


def summary(counts):
    return "; ".join(f"{what}: {count}" for what, count in sorted(counts.items()))


def tell(counts):
    if counts["kills"] % 10 == 0:
        print(summary(counts), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    either = parser.add_mutually_exclusive_group().add_argument
    either("--postgres", action="store_true", help="Two servers on a PostgreSQL that crashes too.")
    either("--plant", choices=PLANTS, help="Damage the database, to see the run fail.")
    options = parser.parse_args()
    if options.postgres and not programs_folder():
        parser.error("PostgreSQL is not installed.")
    folder = Path(tempfile.mkdtemp(prefix="cavoke-soak-"))
    try:
        with Postgres() if options.postgres else nullcontext() as postgres:
            counts = soak(folder, options.kills, options.seed, postgres, options.plant, tell=tell)
    except (Broken, AssertionError) as failure:
        sys.exit(f"FAILED with seed {options.seed}: {failure}\nLogs and data: {folder}")
    shutil.rmtree(folder)
    print(f"Nothing was lost or applied twice, and every game finished.\n{summary(counts)}")


if __name__ == "__main__":
    main()
