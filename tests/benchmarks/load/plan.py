"""How much to run, and turns at running it."""

import signal
import subprocess
import sys
from contextlib import AsyncExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from tests.benchmarks.load import sides
from tests.benchmarks.load.crowd import Tally, crowd_of


@dataclass(frozen=True)
class Plan:
    short: bool = False
    # Only what the headline table needs.
    headline: bool = False
    # "cavoke", "boardgame" or "colyseus", to leave the others out.
    side: str | None = None
    # In place of each row's own numbers of games at once and of turns.
    games: int | None = None
    turns: int | None = None
    profile: bool = False

    def size(self, full, short):
        return short if self.short else full

    def start(self, stack, our_store, their_store, colyseus=False):
        wanted = [(sides.cavoke, our_store), (sides.boardgame, their_store)]
        wanted += [(sides.colyseus,)] * colyseus
        return [
            stack.enter_context(start(*store))
            for start, *store in wanted
            if self.side in (None, start.__name__)
        ]

    async def warm_up(self, started, games=500):
        """Long enough for Node's compiler to settle."""
        for side in started:
            print(f"  {side.name}: pids {side.pids}, ports {side.ports}", flush=True)
            async with crowd_of(side, self.size(games, 20)) as crowd:
                await crowd.round(Tally())

    async def alternate(self, started, games, turns, rounds=1, pace=0):
        """The sides take turns, so that a change in the machine's speed meets them all."""
        tallies = [Tally() for _ in started]
        async with AsyncExitStack() as stack:
            crowds = [await stack.enter_async_context(crowd_of(side, games)) for side in started]
            stack.enter_context(self.profiling(started[0], games))
            for _ in range(self.turns or self.size(turns, 1)):
                for crowd, tally in zip(crowds, tallies, strict=True):
                    for _ in range(rounds):
                        await crowd.round(tally, pace)
        figures = [tally.figures() for tally in tallies]
        for side, each in zip(started, figures, strict=True):
            print(f"  {side.name}, {games} games: {each}", flush=True)
        return figures

    def profiling(self, side, name):
        if self.profile and side.name == "cavoke":
            return _profiling(side.pids[0], f"profile-{name}.txt")
        return nullcontext()


@contextmanager
def _profiling(pid, name):
    command = [Path(sys.executable).with_name("py-spy"), "record", "--pid", str(pid), "--gil"]
    command += ["--nonblocking", "--rate", "250", "--format", "raw", "--output", sides.BUILD / name]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as profiler:
        try:
            yield
        finally:
            profiler.send_signal(signal.SIGINT)
    print(f"  Stacks and their counts: build/{name}")
