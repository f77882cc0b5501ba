"""`cavoke dev`: the studio."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from launcher.cli.output import fail, printable

if TYPE_CHECKING:
    from launcher.authoring.studio.options import Options
    from launcher.protocol.base import Settings


def register(app: typer.Typer) -> None:
    app.command()(dev)


def dev(
    path: Annotated[Path, typer.Argument(help="A package or a bare client: a folder or a zip.")],
    scenario: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Open a scenario, or a failure saved by simulate."),
    ] = None,
    seed: Annotated[str | None, typer.Option(help="The same seed deals the same game.")] = None,
    players: Annotated[
        int | None, typer.Option(min=1, help="By default the game's suggested number.")
    ] = None,
    settings: Annotated[
        str | None,
        typer.Option(metavar="JSON", help="Laid over the defaults, such as '{\"board_size\": 5}'."),
    ] = None,
) -> None:
    """Play every seat of a game side by side, and reload it on each save."""
    if scenario and (seed, players, settings) != (None, None, None):
        raise typer.BadParameter("A scenario brings its own seed, players and settings.")
    chosen_settings = _read_settings(settings)

    from launcher.authoring.scenario import ScenarioError, load_scenario
    from launcher.authoring.studio.options import Options
    from launcher.client.profile import Profile
    from launcher.system.display import display_problem

    try:
        opened = load_scenario(scenario) if scenario else None
    except ScenarioError as error:
        fail(str(error))
    preferences = Profile().preferences
    options = Options(
        path=path.expanduser().resolve(),
        scenario=opened,
        scenario_name=scenario.stem if scenario else "",
        seed=seed,
        players=players,
        settings=chosen_settings,
        theme=preferences.theme,
        reduced_motion=preferences.reduced_motion,
        volume=0 if preferences.muted else preferences.volume,
    )
    _check(options)
    if problem := display_problem():
        fail(problem)

    from launcher.authoring.studio.studio import run_studio

    if problem := run_studio(options):
        fail(problem)


def _read_settings(text: str | None) -> "Settings | None":
    if text is None:
        return None
    try:
        settings = json.loads(text)
        json.dumps(settings, allow_nan=False)
    except (ValueError, RecursionError) as error:
        raise typer.BadParameter(
            f"It is not valid JSON: {error}.", param_hint="--settings"
        ) from None
    if not isinstance(settings, dict):
        raise typer.BadParameter("It must be a JSON object.", param_hint="--settings")
    return settings


def _check(options: "Options") -> None:
    """A game with errors still opens, to be mended there. What is no game at all does not."""
    from launcher.authoring.scenario import ScenarioError
    from launcher.authoring.studio.play import BARE_CLIENT
    from launcher.authoring.studio.source import read_game, refuse_what_is_no_game
    from launcher.packages.errors import PackageError

    try:
        refuse_what_is_no_game(options.path)
    except PackageError as error:
        fail(str(error))
    try:
        package = read_game(options.path)
        options.first_scenario(package.info if package else BARE_CLIENT)
    except PackageError:
        return
    except ScenarioError as error:
        raise typer.BadParameter(printable(str(error))) from None
