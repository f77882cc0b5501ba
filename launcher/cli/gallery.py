"""`cavoke gallery`: the kit that games build on, in a window."""

import typer


def register(app: typer.Typer) -> None:
    app.command()(gallery)


def gallery() -> None:
    """Show the cards, seats and controls that `import Cavoke` gives a game."""
    from launcher.system.display import display_problem

    if problem := display_problem():
        typer.echo(problem, err=True)
        raise typer.Exit(1)

    from launcher.desktop.gallery import run

    run()
