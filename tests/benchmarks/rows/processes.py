"""What a process on PostgreSQL pays for the load that other processes carry."""

import asyncio
from collections import Counter
from contextlib import ExitStack

import psutil

from tests.benchmarks.load import sides
from tests.benchmarks.load.crowd import crowd_of
from tests.benchmarks.load.usage import settled_cpu_seconds
from tests.support.postgres import Postgres, query
from tests.support.roomy import ROOMY
from tests.support.server_process import ServerProcess


async def neighbours(plan):
    """One process has its games to itself. Two more have ten times as many, or none.

    Opponents there are on different processes, so each of their moves and arrivals is a notice.
    All games are set up while the CPU is counted, and then move once a second.
    """
    games, used = plan.games or plan.size(30, 5), {"alone": Counter(), "beside": Counter()}
    with ExitStack() as stack:
        url = stack.enter_context(Postgres()).new_database()
        folder = stack.enter_context(sides.scratch_folder())
        first, *others = [
            stack.enter_context(ServerProcess(folder / str(number), database=url, **ROOMY))
            for number in range(3)
        ]
        own_side, other_side = _side([first]), _side(others)
        await plan.warm_up([own_side, other_side], 50)
        async with crowd_of(own_side, games) as own, crowd_of(other_side, 10 * games) as theirs:
            for _ in range(plan.turns or plan.size(2, 1)):
                for name, crowds in (("alone", [own]), ("beside", [own, theirs])):
                    parts = {"process": own_side.pids, "backends": _backends(first, url)}
                    before = await _cpu(parts)
                    used[name]["seconds"] += await _play(crowds)
                    used[name].update(await _cpu(parts) - before)
    figures = {name: {key: round(n, 3) for key, n in each.items()} for name, each in used.items()}
    print(f"  {games} games: {figures}", flush=True)
    alone, beside = used.values()
    return {
        "neighbours": figures,
        "neighbours_cpu_ratio": round(beside["process"] / alone["process"], 2),
        "neighbours_backends_ratio": round(beside["backends"] / alone["backends"], 2),
    }


def _side(servers):
    return sides.Cavoke([each.port for each in servers], [each.process.pid for each in servers])


def _backends(server, url):
    """The processes of PostgreSQL that serve this one's connections."""
    ports = [each.laddr.port for each in psutil.Process(server.process.pid).net_connections("tcp")]
    found = query(url, "SELECT pid FROM pg_stat_activity WHERE client_port = ANY(%s)", ports)
    return [pid for (pid,) in found]


async def _cpu(parts):
    return Counter({name: await settled_cpu_seconds(pids) for name, pids in parts.items()})


async def _play(crowds):
    began = asyncio.get_running_loop().time()
    await asyncio.gather(*(crowd.start_games() for crowd in crowds))
    await asyncio.gather(*(crowd.play(pace=1) for crowd in crowds))
    return asyncio.get_running_loop().time() - began
