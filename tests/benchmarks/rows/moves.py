"""What a move costs and how soon the opponent sees it, beside other servers."""

from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.load import sides
from tests.benchmarks.load.crowd import Tally, crowd_of
from tests.benchmarks.load.lastcard import tables_of

_MEMORY_DISK = Path("/dev/shm")


async def memory(plan):
    return await _cpu(plan, "memory", "sqlite", "memory", turns=3, small_rounds=3)


async def files(plan):
    return await _cpu(plan, "files", "sqlite", "files", turns=2, small_rounds=3)


async def postgres(plan):
    return await _cpu(plan, "postgres", "postgres", "postgres", 1, small_rounds=4, warm_games=150)


async def _cpu(plan, row, our_store, their_store, turns, small_rounds=6, warm_games=500):
    sizes = {50: plan.size(small_rounds, 3), plan.size(500, 200): 1}
    if plan.games:
        sizes = {plan.games: max(300 // plan.games, 1)}
    runs = {}
    with ExitStack() as stack:
        started = plan.start(stack, our_store, their_store, colyseus=row == "memory")
        await plan.warm_up(started, warm_games)
        for games, rounds in sizes.items():
            runs[games] = _named(started, await plan.alternate(started, games, turns, rounds))
        figures = {f"cpu_{row}": runs}
        if row == "memory" and not plan.side:
            started[0].starts_live = False
            run = _named(started[:2], await plan.alternate(started[:2], games, 1, rounds))
            figures["cpu_ratio_memory_by_requests"] = round(_ratio(run, "game_cpu_us"), 2)
    if not plan.side:
        for suffix in ("", "_with_seating"):
            ratios = [_ratio(run, f"cpu_us{suffix}") for run in runs.values()]
            figures[f"cpu_ratio_{row}{suffix}"] = round(min(ratios), 2)
        if row == "memory":
            ratios = [run["cavoke"]["cpu_us"] / run["colyseus"]["cpu_us"] for run in runs.values()]
            figures["colyseus_cpu_ratio"] = round(max(ratios), 2)
    return figures


async def latency(plan):
    """Where it can, also ours with its files in memory, which shows what is the disk's share."""
    with ExitStack() as stack:
        started = plan.start(stack, "sqlite", "memory")
        if _MEMORY_DISK.is_dir() and not plan.side and not plan.headline:
            folder = stack.enter_context(sides.scratch_folder(_MEMORY_DISK))
            started.append(stack.enter_context(sides.cavoke(folder=folder)))
            started[-1].name = "cavoke_without_disk"
        await plan.warm_up(started)
        games = plan.games or plan.size(500, 100)
        run = _named(started, await plan.alternate(started, games, turns=3, pace=1))
    if plan.side:
        return {"paced": run}
    figures = {"paced": run, "cpu_ratio_paced": round(_ratio(run, "cpu_us"), 2)}
    for name in run.keys() - {"boardgame"}:
        ratio = run[name]["p99_ms"] / run["boardgame"]["p99_ms"]
        figures[name.replace("cavoke", "latency_p99_ratio")] = round(ratio, 2)
    return figures


async def lastcard(plan):
    """Whole games at ten seats, in turn with as many of tic-tac-toe at once, on one server."""
    games, cards, squares = plan.games or plan.size(100, 10), Tally(), Tally()
    with sides.cavoke() as side:
        async with tables_of(side, games) as tables, crowd_of(side, games) as pairs:
            async with tables_of(side, 2) as first:
                await first.round(Tally())
            await pairs.round(Tally())
            for _ in range(plan.turns or plan.size(2, 1)):
                with plan.profiling(side, "lastcard"):
                    await tables.round(cards)
                for _ in range(5):
                    await pairs.round(squares)
    ours, plain = cards.figures()["cpu_us"], squares.figures()["cpu_us"]
    run = {"games": games, "moves": len(cards.latencies), "cpu_us": ours, "tictactoe_cpu_us": plain}
    print(f"  {run}")
    return {"lastcard": run, "lastcard_cpu_ratio": round(ours / plain, 2)}


async def processes(plan):
    """Ours alone on PostgreSQL: flat out, and then at one move a second in each game."""
    games, runs = plan.games or plan.size(300, 30), {}
    for count in (1, 2, 4):
        with sides.cavoke("postgres", processes=count) as side:
            await plan.warm_up([side], 50)
            (flat_out,) = await plan.alternate([side], games, turns=1)
            (paced,) = await plan.alternate([side], games, turns=1, pace=1)
        runs[count] = {"games": games, "flat_out": flat_out, "paced": paced}
    return {"processes": runs}


def _named(started, figures):
    return {side.name: each for side, each in zip(started, figures, strict=True)}


def _ratio(run, figure):
    return run["boardgame"][figure] / run["cavoke"][figure]
