"""What it costs to hold many players."""

import asyncio
from contextlib import ExitStack

from tests.benchmarks.load import sides
from tests.benchmarks.load.crowd import Tally, crowd_of
from tests.benchmarks.load.stalls import watching_for_stalls
from tests.benchmarks.load.usage import resident_bytes, settled_cpu_seconds


async def idle(plan):
    """Each connection is signed in and watches a running game, whose memory counts too."""
    games = plan.games or plan.size(1500, 150)
    kilobytes = {}
    with ExitStack() as stack:
        for side in plan.start(stack, "sqlite", "memory"):
            # The first crowd stays, so that the second cannot reuse what it would have freed.
            async with crowd_of(side, games // 3) as first:
                before = await _memory_once_seated(first)
                async with crowd_of(side, games) as second:
                    grown = await _memory_once_seated(second) - before
            kilobytes[side.name] = round(grown / (2 * games) / 1000, 1)
    print(f"  kB a connection: {kilobytes}")
    figures = {"idle_connection_kb": kilobytes}
    if not plan.side:
        figures["idle_memory_ratio"] = round(kilobytes["cavoke"] / kilobytes["boardgame"], 2)
    return figures


async def _memory_once_seated(crowd):
    await crowd.create_games()
    await crowd.sit_down()
    crowd.side.collect_garbage()
    await asyncio.sleep(1)
    await settled_cpu_seconds(crowd.side.pids)
    return resident_bytes(crowd.side.pids)


async def crowd(plan):
    """An error is a game with a refused move, a missed update or a closed connection."""
    games, tally, most_bytes = plan.games or plan.size(5000, 250), Tally(), 0
    with sides.cavoke() as side:
        async with watching_for_stalls(side) as longest_ms, crowd_of(side, games) as players:
            stalls = {"arriving": await longest_ms()}
            players.failures = []
            playing = asyncio.create_task(players.round(tally, pace=plan.size(5, 1)))
            while not playing.done():
                await asyncio.wait([playing], timeout=2)
                most_bytes = max(most_bytes, resident_bytes(side.pids))
            await playing
            stalls["playing"] = await longest_ms()
            await players.start_games()
            stalls["starting_again"] = await longest_ms()
    run = {"players": 2 * games, **tally.figures(), "stalls_ms": stalls}
    print(f"  {run}", *sorted(set(players.failures))[:5], sep="\n  ")
    return {
        "crowd": run,
        "crowd_errors": len(players.failures),
        "crowd_stall_ms": max(stalls.values()),
        "crowd_memory_mb": round(most_bytes / 1e6),
    }
