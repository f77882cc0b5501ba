"""`cavoke doctor`: what this computer offers the launcher, and how to mend what it lacks."""

import typer

from launcher.system.text import printable

_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


def doctor() -> None:
    """Report on libraries, display, sound and the confinement of games.

    Exits with 1 if games cannot be played in a window here.
    """
    from launcher.desktop.examination import examine

    has_problem = False
    for finding in examine():
        grade = typer.style(f"{finding.grade:<9}", fg=_COLOURS[finding.grade])
        first, *more = printable(finding.text).splitlines()
        typer.echo(f"{finding.subject:<13}{grade}{first}")
        for line in more:
            typer.echo(f"{'':<22}{line}")
        has_problem |= finding.grade == "problem"
    raise typer.Exit(1 if has_problem else 0)
