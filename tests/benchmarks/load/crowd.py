"""Many games of tic-tac-toe at once. All servers get the same games, from the same seed."""

import asyncio
import gc
import random
import time
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field

from websockets.exceptions import ConnectionClosed

from tests.benchmarks.load.players import LoadFailed
from tests.benchmarks.load.sides import Http
from tests.benchmarks.load.usage import settled_cpu_seconds

_LINES = [set(map(int, line)) for line in ("012", "345", "678", "036", "147", "258", "048", "246")]
_AT_ONCE = 8
_TIMEOUT_SECONDS = 600


@dataclass
class Tally:
    # From sending each move to the opponent's update.
    latencies: list[float] = field(default_factory=list)
    moving_cpu: float = 0
    # All the rest: creating, joining, starting and watching the games, and work left for later.
    seating_cpu: float = 0
    games: int = 0

    def figures(self):
        ordered = sorted(self.latencies)
        moves = len(ordered)
        return {
            "moves": moves,
            "cpu_us": round(1e6 * self.moving_cpu / moves),
            "cpu_us_with_seating": round(1e6 * (self.moving_cpu + self.seating_cpu) / moves),
            "game_cpu_us": round(1e6 * (self.moving_cpu + self.seating_cpu) / max(self.games, 1)),
            "median_ms": round(1e3 * ordered[moves // 2], 2),
            "p99_ms": round(1e3 * ordered[moves * 99 // 100], 2),
        }


def random_game(rng, shortest=5):
    """The squares of a whole game between random players."""
    while True:
        squares = rng.sample(range(9), 9)
        for length in range(5, 10):
            last_movers = set(squares[length - 1 :: -2])
            if any(line <= last_movers for line in _LINES):
                break
        if length >= shortest:
            return squares[:length]


class Crowd:
    """Tables of players, who keep their connections from one game to the next."""

    game = "tictactoe"

    def __init__(self, side, games):
        self.side = side
        self.tables = [self._new_table() for _ in range(games)]
        for table in self.tables:
            for player in table:
                player.table = table
        # Set this to a list, and games that fail are noted there while the rest go on.
        self.failures = None
        self._rng = random.Random(games)
        self._game_ids = {}
        self._cpu_after_round = None

    @asynccontextmanager
    async def connected(self):
        try:
            await self._over_http(self.side.sign_up)
            await self._each_player(lambda player, port, table: player.connect(port))
            yield self
        finally:
            await asyncio.gather(*(player.close() for table in self.tables for player in table))

    async def start_games(self):
        if not self.side.starts_live:
            await self.create_games()
            await self.sit_down()
            return

        async def start(number, table):
            host, *guests = table
            await host.start_new(self.game, len(guests))
            for guest in guests:
                await guest.sit(host.game_id)
            for player in table:
                await player.sees(0)

        await self._each_table(start)

    async def create_games(self):
        def create(http, *table):
            self._game_ids[table] = self._new_game(http, *table)

        await self._over_http(create)

    async def sit_down(self):
        await self._each_player(lambda player, port, table: player.watch(self._game_ids[table]))

    async def play(self, pace=0):
        """Each game moves every `pace` seconds, or with 0 as soon as it can. Returns latencies."""
        plays = [self._noting_failure(play) for play in self._plays(pace)]
        # A collection here would be taken for a slow server.
        gc.disable()
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                return [each for latencies in await asyncio.gather(*plays) for each in latencies]
        finally:
            gc.enable()

    async def round(self, tally, pace=0):
        """The CPU since the last round counts too, so that putting work off gains nothing."""
        before = self._cpu_after_round or await settled_cpu_seconds(self.side.pids)
        await self.start_games()
        seated = await settled_cpu_seconds(self.side.pids)
        tally.latencies += await self.play(pace)
        moving = await settled_cpu_seconds(self.side.pids) - seated
        await asyncio.sleep(self.side.seconds_until_tidying)
        self._cpu_after_round = await settled_cpu_seconds(self.side.pids)
        tally.moving_cpu += moving
        tally.seating_cpu += self._cpu_after_round - before - moving
        tally.games += len(self.tables)

    def _new_table(self):
        return self.side.player(0), self.side.player(1)

    def _new_game(self, http, *players):
        return self.side.new_game(http, *players)

    def _plays(self, pace):
        # Paced games all last nine moves, which keeps the load level.
        games = [random_game(self._rng, 9 if pace else 5) for _ in self.tables]
        starts = [time.perf_counter() + pace * self._rng.random() for _ in self.tables]
        return [_play(*game, pace) for game in zip(self.tables, games, starts, strict=True)]

    async def _noting_failure(self, play):
        try:
            return await play
        except (LoadFailed, ConnectionClosed) as failure:
            if self.failures is None:
                raise
            self.failures.append(str(failure))
            return []

    async def _over_http(self, action):
        def work(number):
            with closing(Http(self._port(number))) as http:
                for table in self.tables[number::_AT_ONCE]:
                    action(http, *table)

        await asyncio.gather(*(asyncio.to_thread(work, number) for number in range(_AT_ONCE)))

    async def _each_player(self, action):
        async def in_turn(number, table):
            for player in table:
                # With several processes, opponents never share one: the worst case.
                await action(player, self._port(number + player.seat), table)

        await self._each_table(in_turn)

    async def _each_table(self, action):
        async def work(numbered_tables):
            for number, table in numbered_tables:
                await action(number, table)

        waiting = enumerate(self.tables)
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            await asyncio.gather(*(work(waiting) for _ in range(_AT_ONCE)))

    def _port(self, number):
        return self.side.ports[number % len(self.side.ports)]


async def _play(pair, squares, start, pace):
    sent_at = []
    for number, square in enumerate(squares):
        mover = pair[number % 2]
        await mover.sees(number)
        if pace:
            await asyncio.sleep(start + number * pace - time.perf_counter())
        sent_at.append(time.perf_counter())
        await mover.move(square)
    for player in pair:
        await player.finishes()
    return [pair[1 - n % 2].seen_at[n + 1] - at for n, at in enumerate(sent_at)]


def crowd_of(side, games):
    return Crowd(side, games).connected()
