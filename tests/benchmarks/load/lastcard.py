"""Many games of Last Card at once on our server, each between ten people."""

import asyncio
import json
import random
import time

from tests.benchmarks.load.crowd import Crowd
from tests.benchmarks.load.players import CavokePlayer, LoadFailed

SEATS = 10


class CardPlayer(CavokePlayer):
    update = None

    async def play(self, rng):
        """Any card that fits, with its call, and otherwise a draw."""
        view = json.loads(self.update["views"][str(self.seat)])
        color = rng.choice("RGBY")
        if view["phase"] == "color":
            move = f"color {color}"
        elif view["playable"]:
            card = rng.choice(view["playable"])
            move = f"play {card}" + f" {color}" * card.startswith("W")
            move += " call" * (len(view["hand"]) == 2)
        else:
            move = "draw"
        await self._send_move(move)

    def _updated(self, update, at):
        if not self.seen_at:
            self._first_version = update["version"]
        self.update = update
        self._saw(update["version"] - self._first_version, "result" in update, at)


class Tables(Crowd):
    """The server deals, so the games differ from run to run."""

    game = "lastcard"

    def _new_table(self):
        return tuple(CardPlayer(seat) for seat in range(SEATS))

    def _new_game(self, http, *players):
        return self.side.new_game(http, *players, game=self.game)

    def _plays(self, pace):
        if pace:
            raise LoadFailed("Last Card is played only as fast as it goes.")
        return [_play(table, random.Random(self._rng.random())) for table in self.tables]


async def _play(table, rng):
    """Returns the time from each move to the update of whoever is next."""
    latencies, mover = [], table[table[0].update["turn"][0]]
    while not mover.is_over:
        sent_at = time.perf_counter()
        await mover.play(rng)
        await mover.sees(len(latencies) + 1)
        if not mover.is_over:
            mover = table[mover.update["turn"][0]]
            await mover.sees(len(latencies) + 1)
        latencies.append(mover.seen_at[-1] - sent_at)
    await asyncio.gather(*(player.finishes() for player in table))
    return latencies


def tables_of(side, games):
    return Tables(side, games).connected()
