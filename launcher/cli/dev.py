"""The commands that open an author's window: `cavoke dev` and `cavoke gallery`."""

from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from launcher.cli.consent import allow
from launcher.cli.output import fail, failing_on
from launcher.cli.parameters import (
    Debug,
    Language,
    Native,
    PackageOrClient,
    Trust,
    profile_name,
    read_settings,
)
from launcher.system.folders import with_home
from launcher.system.text import printable

if TYPE_CHECKING:
    from launcher.authoring.studio.options import Options


def gallery() -> None:
    """Show the cards, seats and controls that `import Cavoke` gives a game."""
    from launcher.system.display import display_problem

    if problem := display_problem():
        fail(problem)

    from launcher.authoring.gallery import run

    run()


def dev(
    context: typer.Context,
    path: PackageOrClient,
    scenario: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Open a scenario, or a failure saved by simulate."),
    ] = None,
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The same seed deals the same game.")
    ] = None,
    players: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="By default the game's suggested number.")
    ] = None,
    settings: Annotated[
        str | None,
        typer.Option(metavar="JSON", help="Laid over the defaults, such as '{\"board_size\": 5}'."),
    ] = None,
    language: Language = "",
    debug: Debug = False,
    trust: Trust = False,
    native: Native = False,
) -> None:
    """Play every seat of a game side by side, and reload it on each save."""
    if scenario and (seed, players, settings) != (None, None, None):
        raise typer.BadParameter("A scenario brings its own seed, players and settings.")
    chosen_settings = read_settings(settings)

    from launcher.authoring.scenario import ScenarioError, load_scenario
    from launcher.authoring.studio.options import Options
    from launcher.client.storage.profile import Profile
    from launcher.system.display import display_problem

    with failing_on(ScenarioError):
        opened = load_scenario(scenario) if scenario else None
    preferences = Profile(profile_name(context, None)).preferences
    options = Options(
        path=with_home(path).resolve(),
        scenario=opened,
        scenario_name=scenario.stem if scenario else "",
        seed=seed,
        players=players,
        settings=chosen_settings,
        theme=preferences.theme,
        reduced_motion=preferences.reduced_motion,
        volume=0 if preferences.muted else preferences.volume,
        debug=debug,
        language=language,
    )
    _check(options)
    if problem := display_problem():
        fail(problem)

    from launcher.authoring.debugging import debugger_on_breakpoints
    from launcher.authoring.studio.studio import run_studio

    options = replace(options, native=allow(options.path, trust, native or debug))
    with debugger_on_breakpoints() if debug else nullcontext():
        if problem := run_studio(options):
            fail(problem)


def _check(options: "Options") -> None:
    """A game with errors still opens, to be mended there. What is no game at all does not."""
    from launcher.authoring.scenario import ScenarioError
    from launcher.authoring.studio.play import BARE_CLIENT
    from launcher.authoring.studio.source import read_game, refuse_what_is_no_game
    from launcher.packages.errors import PackageError

    with failing_on(PackageError):
        refuse_what_is_no_game(options.path)
    if options.language:
        _check_language(options.path, options.language)
    try:
        package = read_game(options.path)
        options.first_scenario(package.info if package else BARE_CLIENT)
    except PackageError:
        return
    except ScenarioError as error:
        raise typer.BadParameter(printable(str(error))) from None


def _check_language(path: Path, code: str) -> None:
    from tempfile import TemporaryDirectory

    from launcher.authoring.translating import language_problem
    from launcher.packages.clients import unpack_client
    from launcher.packages.errors import PackageError

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, suppress(PackageError):
        if problem := language_problem(unpack_client(path, Path(folder)), code):
            raise typer.BadParameter(printable(problem), param_hint="--language")
