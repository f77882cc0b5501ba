"""Measures the server beside others, and the launcher, and writes build/bench.json.

Run: make bench, or for one row: make bench ARGS="memory --side cavoke --short"
"""

import argparse
import json
import resource
import sys
import time
import traceback

import psutil
import uvloop
from rich.console import Console
from rich.table import Table

from tests.benchmarks.load.plan import Plan
from tests.benchmarks.load.sides import BUILD
from tests.benchmarks.rows import chat, connections, disk, growth, launcher, moves, processes

ROWS = {
    row.__name__: row
    for row in (
        *(moves.memory, moves.files, moves.postgres, moves.latency, moves.lastcard),
        *(moves.processes, processes.neighbours, chat.chat, connections.idle, connections.crowd),
        *(disk.disk, growth.stored, growth.histories, launcher.windows, launcher.start),
    )
}
HEADLINE_ROWS = ["memory", "latency", "lastcard", "disk", "chat", "neighbours", "crowd", "start"]
# Each figure, what it means, and the least and the most that it may be.
TARGETS = [
    ("cpu_ratio_memory_with_seating", "CPU a whole game: boardgame.io in memory ÷ ours", 2, None),
    ("cpu_ratio_memory_by_requests", "  set up by three HTTP requests", None, None),
    ("cpu_ratio_memory", "CPU a move: boardgame.io in memory ÷ ours", 2.5, None),
    ("cpu_ratio_paced", "  at one move a second in each game", 1.25, None),
    ("latency_p99_ratio", "Move to opponent, 99th percentile: ours ÷ theirs", None, 1),
    ("latency_p99_ratio_without_disk", "  with our files in memory, so not durable", None, None),
    ("colyseus_cpu_ratio", "CPU a move: ours ÷ Colyseus, which stores nothing", None, 1.5),
    ("lastcard_cpu_ratio", "CPU a move: ten-seat Last Card ÷ tic-tac-toe", None, 3),
    ("disk_lastcard_kb", "Disk for a finished game, KB: ten-seat Last Card", None, 40),
    ("disk_tictactoe_kb", "  tic-tac-toe", None, 3),
    ("chat_bytes", "Bytes to each watcher for a short chat line", None, 300),
    ("neighbours_cpu_ratio", "A process's CPU beside ten times its load ÷ alone", None, 1.2),
    ("crowd_stall_ms", "10,000 players: the longest stall, ms", None, 50),
    ("crowd_errors", "  errors", None, 0),
    ("crowd_memory_mb", "  MB", None, 1000),
    ("launcher_click_ratio", "Launcher start to its first answered click ÷ a bare window", None, 2),
    ("launcher_start_ratio", "  to its first frame", None, 1.5),
    ("cpu_ratio_files", "CPU a move: boardgame.io on flat files ÷ ours", 5, None),
    ("cpu_ratio_postgres", "CPU a move: boardgame.io ÷ ours, both on PostgreSQL", 10, None),
    ("idle_memory_ratio", "Memory an idle connection: ours ÷ theirs", None, 0.8),
    ("stored_move_ratio", "1,000,000 games stored ÷ 10,000: a move", None, 1.5),
    ("stored_history_ratio", "  a history page", None, 1.5),
    ("stored_history_of_rare_game_ratio", "  a history page of a rarely played game", None, 1.5),
    ("stored_leaderboard_ratio", "  a leaderboard", None, 1.5),
    ("tenfold_late_move_ratio", "Ten times the steps: a late move", None, 1.5),
    ("tenfold_replay_ratio", "  the replay", None, 15),
    ("tenfold_server_ratio", "  the server's memory", None, 1.5),
    ("tenfold_whole_history_ratio", "Ten times a user's games: reading them all", None, 15),
    ("click_to_frame_ms", "Click to the changed frame in the other window, ms", None, 33.3),
    ("play_to_frame_ratio", "Play to a game's first frame ÷ a bare window", None, 1.5),
    ("idle_percent", "Idle with a game open, % of a core", None, 1),
]


def report(figures):
    table = Table("Measure", "Figure", "Target", "", box=None)
    for name, meaning, least, most in TARGETS:
        if (figure := figures.get(name)) is None:
            continue
        target, verdict = "", ""
        if least is not None or most is not None:
            target = f"at least {least}" if most is None else f"at most {most}"
            is_met = figure >= least if most is None else figure <= most
            verdict = "[green]met" if is_met else "[red]MISSED"
        table.add_row(meaning, f"{figure:g}", target, verdict)
    for count, run in figures.get("processes", {}).items():
        flat_out, paced = run["flat_out"], run["paced"]
        table.add_row(f"Processes on PostgreSQL: {count}. CPU a move, µs", str(flat_out["cpu_us"]))
        table.add_row("  at one move a second in each game", str(paced["cpu_us"]))
        table.add_row("  and its 99th percentile to the opponent, ms", str(paced["p99_ms"]))
    if table.rows:
        Console(width=100).print(table)
    if figures["plan"]["short"] or figures["plan"]["games"]:
        print("This run was not at the targets' sizes.")


def parse():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("rows", nargs="*", help=f"Any of: {', '.join(ROWS)}. All by default.")
    add("--short", action="store_true", help="Small sizes, to try the benchmark itself.")
    add("--headline", action="store_true", help="Only the first table of performance.md.")
    add("--side", choices=["cavoke", "boardgame", "colyseus"], help="Leave the other servers out.")
    add("--games", type=int, help="Games at once, in place of each row's own.")
    add("--turns", type=int, help="How many turns each server gets.")
    add(
        "--profile",
        action="store_true",
        help="Sample our server into build/. Install py-spy first.",
    )
    options = vars(parser.parse_args())
    rows = options.pop("rows") or (HEADLINE_ROWS if options["headline"] else list(ROWS))
    if unknown := set(rows) - set(ROWS):
        parser.error(f"There is no row {unknown.pop()!r}. The rows are: {', '.join(ROWS)}.")
    return rows, Plan(**options)


def main():
    rows, plan = parse()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 30_000), most_files))
    machine = {"cores": psutil.cpu_count(), "load_before": round(psutil.getloadavg()[0], 1)}
    figures = {"format": 1, "plan": vars(plan), "machine": machine, "seconds": {}, "failed": []}
    BUILD.mkdir(exist_ok=True)
    for row in rows:
        print(row, flush=True)
        began = time.monotonic()
        try:
            figures.update(uvloop.run(ROWS[row](plan)))
        except Exception:
            traceback.print_exc()
            figures["failed"].append(row)
        figures["seconds"][row] = round(time.monotonic() - began)
        (BUILD / "bench.json").write_text(json.dumps(figures, indent=2) + "\n")
    report(figures)
    print(f"Wrote build/bench.json after {sum(figures['seconds'].values())} s.")
    if figures["failed"]:
        sys.exit(f"These rows failed: {', '.join(figures['failed'])}")


if __name__ == "__main__":
    main()
