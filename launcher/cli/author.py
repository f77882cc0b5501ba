"""`cavoke new`, `check`, `pack`, `translate`, `snapshot` and `logic`."""

import json
import re
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from launcher.cli.consent import allow
from launcher.cli.output import fail, failing_on, say, warn
from launcher.cli.parameters import (
    Language,
    Native,
    PackageOrClient,
    PackagePath,
    Trust,
    read_settings,
)
from launcher.packages.errors import PackageError
from launcher.system.children import shell_words

if TYPE_CHECKING:
    from launcher.authoring.check import CheckProblem

_LARGEST_SIDE = 4096


def snapshot(
    path: PackageOrClient,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The PNG file to write.")
    ],
    update: Annotated[
        str | None,
        typer.Option(metavar="JSON", help='A get_state body, such as \'{"state": "X   O    "}\'.'),
    ] = None,
    scenario: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Run the rules through this scenario.")
    ] = None,
    step: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="Stop after this step. 0 needs no scenario."),
    ] = None,
    preferences: Annotated[
        str | None, typer.Option(metavar="JSON", help="Laid over the game's default preferences.")
    ] = None,
    size: Annotated[
        str | None,
        typer.Option(metavar="WxH", help="In pixels. By default the game's own, or 800x600."),
    ] = None,
    phone: Annotated[
        bool, typer.Option("--phone", help="As on a touch screen, by default of 390x844.")
    ] = False,
    sideways: Annotated[
        bool, typer.Option("--sideways", help="As on a phone on its side, by default 844x390.")
    ] = False,
    seat: Annotated[int, typer.Option(min=-1, max=999, metavar="N", help="-1 is a spectator.")] = 0,
    dark: Annotated[bool, typer.Option("--dark", help="Use the dark theme.")] = False,
    language: Language = "",
    trust: Trust = False,
    native: Native = False,
) -> None:
    """Draw a game to a PNG file, through the real game window, with no display."""
    from launcher.authoring.phone_sizes import SIDEWAYS, UPRIGHT
    from launcher.authoring.scenario import ScenarioError, load_scenario
    from launcher.authoring.snapshot import BadOption, Replay, SnapshotError, take_snapshot

    runs_rules = scenario is not None or step is not None
    if runs_rules and update is not None:
        fail("Give either --update, or --scenario and --step.", exit_code=2)
    if step and scenario is None:
        fail("--step needs a --scenario, unless it is 0.", exit_code=2)
    chosen = read_settings(preferences, "--preferences")
    sides = _read_size(size) or list(SIDEWAYS if sideways else UPRIGHT if phone else ())
    native = allow(path, trust, native, rules=runs_rules)
    with failing_on(SnapshotError, ScenarioError):
        opened = load_scenario(scenario) if scenario else None
        shown = Replay(opened, step, native) if runs_rules else update
        try:
            png, problems = take_snapshot(
                path, shown, seat, sides, dark, chosen, language, touch=phone or sideways
            )
        except BadOption as mistake:
            fail(str(mistake), exit_code=2)
    for problem in problems:
        warn(f"Warning: {problem}")
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(png)
    except OSError as error:
        fail(f"Cannot write {output}: {error.strerror}.")


def _read_size(text: str | None) -> list[int]:
    if text is None:
        return []
    match = re.fullmatch(r"(\d{1,5})\s*[xX×]\s*(\d{1,5})", text.strip())
    if not match or not all(0 < int(side) <= _LARGEST_SIDE for side in match.groups()):
        fail(f"--size must look like 800x600, with sides from 1 to {_LARGEST_SIDE}.", exit_code=2)
    return [int(side) for side in match.groups()]


class Format(StrEnum):
    ZIP = "zip"
    CAVOKE = "cavoke"


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Its name becomes the game's.")],
    template: Annotated[
        Literal["stones", "board", "cards", "dice"],
        typer.Option(help="The kind of game to start from."),
    ] = "stones",
    github: Annotated[
        bool,
        typer.Option(
            "--github",
            help="Add a workflow that tests the game and publishes it on GitHub Pages. "
            "If DIR is a game already, add only that.",
        ),
    ] = False,
) -> None:
    """Write a small, playable game to start from. Nothing is overwritten."""
    from launcher.authoring.new import WORKFLOW, add_workflow, create_game
    from launcher.packages.layout import CONFIG

    if github and (folder / WORKFLOW).exists():
        fail(f"{folder} already has {WORKFLOW}. Nothing was written.")
    with failing_on(PackageError):
        if not (github and (folder / CONFIG).exists()):
            _announce_game(folder, create_game(folder, template))
        if github:
            add_workflow(folder)
            say(
                f"\nAdded {folder / WORKFLOW}.\nIt publishes the game, rules included, "
                "once you have done the two steps at its top."
            )


def _announce_game(folder: Path, names: list[str]) -> None:
    say(f"Made a game in {folder}:")
    say("\n".join(f"  {name}" for name in names if not name.startswith(".")))
    # `play` would take a bare name for a game's id.
    place = shell_words(folder.as_posix() if folder.anchor else f"./{folder.as_posix()}")
    say(f"\nPlay it against a bot:       cavoke play {place}")
    say(f"See every seat as you edit:  cavoke dev {place}")
    say(f"Look for mistakes:           cavoke check {place}")
    say(f"Have bots hunt for faults:   cavoke simulate {place}")


def translate(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The game's folder.")],
    code: Annotated[str, typer.Argument(metavar="CODE", help="A language, such as es or pt_BR.")],
) -> None:
    """Write or update the file that translates a game. What is in it stays."""
    from launcher.authoring.translating import update_translation

    with failing_on(PackageError):
        file, added, lacking = update_translation(path, code)
    say(f"{file}: {added} added, {lacking} still to translate.")


def check(
    path: PackagePath,
    as_json: Annotated[bool, typer.Option("--json", help="Print the problems as JSON.")] = False,
    trust: Trust = False,
    native: Native = False,
) -> None:
    """Report every problem in a game's config, files, rules and QML.

    Exits with 1 if one is an error.
    """
    from dataclasses import asdict

    problems = _problems_in(path, allow(path, trust, native))
    is_ok = not any(problem.is_error for problem in problems)
    if as_json:
        report = {"format": 1, "ok": is_ok, "problems": list(map(asdict, problems))}
        typer.echo(json.dumps(report, indent=2))
    else:
        _print_problems(path, problems)
        say(_tally(problems))
    raise typer.Exit(0 if is_ok else 1)


def pack(
    path: PackagePath,
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FILE", help="The zip to write, or the folder for 'cavoke'."
        ),
    ],
    kind: Annotated[
        Format, typer.Option("--format", help="'cavoke' is the original Cavoke server's folder.")
    ] = Format.ZIP,
    trust: Trust = False,
    native: Native = False,
) -> None:
    """Check a game, then write it as a reproducible zip, without tests or junk."""
    from launcher.authoring.pack import write_pack
    from launcher.authoring.pack_original import pack_original

    native = allow(path, trust, native)
    require_sound(path, native)
    with failing_on(PackageError):
        if kind is Format.CAVOKE:
            _print_problems(path, pack_original(path, output, native=native))
            say(f"Wrote the folder {output}.")
        else:
            say(f"Wrote {output} ({write_pack(path, output):,} bytes).")


def logic(
    path: PackagePath,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free port.")
    ] = 8090,
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS", help="The address to listen on. 0.0.0.0 lets other computers in."
        ),
    ] = "127.0.0.1",
    trust: Trust = False,
    native: Native = False,
) -> None:
    """Serve a game's rules over HTTP, for a server that has the game as EXTERNAL."""
    import asyncio
    import signal

    from launcher.authoring.logic_service import serve_logic
    from launcher.rules.logic import LogicFailed

    def announce(config: dict[str, object]) -> None:
        lines = ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in config.items())
        say(f"Put these lines in the config.json that the game server has:\n\n{lines}\n")
        say("Serving the rules. Ctrl+C stops.")

    def report(failure: LogicFailed) -> None:
        warn(f"{failure}\n{failure.detail}".strip())

    native = allow(path, trust, native, window=False)
    # A script's background jobs begin with Ctrl-C ignored, and would then ignore SIGTERM too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with failing_on(PackageError), suppress(KeyboardInterrupt):
        asyncio.run(serve_logic(path, host, port, announce, report, native=native))


def require_sound(path: Path, native: bool) -> None:
    """Print the game's problems, and end the command if one is an error."""
    problems = _problems_in(path, native)
    _print_problems(path, problems)
    if any(problem.is_error for problem in problems):
        fail(f"{_tally(problems)} Mend the errors first.")


def is_sound(path: Path, native: bool) -> bool:
    """Prints the game's problems."""
    problems = _problems_in(path, native)
    _print_problems(path, problems)
    return not any(problem.is_error for problem in problems)


def _problems_in(path: Path, native: bool) -> "list[CheckProblem]":
    from rich.console import Console

    from launcher.authoring.check import check_package

    # It draws only on a terminal.
    with Console(stderr=True).status("Checking") as status:
        return check_package(path, status.update, native=native)


def _print_problems(path: Path, problems: "list[CheckProblem]") -> None:
    from dataclasses import replace

    for problem in problems:
        # From the working folder, so that an editor can jump to it.
        file = str(path / problem.file) if path.is_dir() and problem.file else problem.file
        say(f"{replace(problem, file=file)}\n")


def _tally(problems: "list[CheckProblem]") -> str:
    errors = sum(problem.is_error for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    parts = [f"{count} {word}{'s' * (count > 1)}" for count, word in counts if count]
    return f"{' and '.join(parts)}." if parts else "No problems found."
