"""`cavoke gallery`: the kit that games build on, in a window."""

from launcher.cli.output import fail


def gallery() -> None:
    """Show the cards, seats and controls that `import Cavoke` gives a game."""
    from launcher.system.display import display_problem

    if problem := display_problem():
        fail(problem)

    from launcher.authoring.gallery import run

    run()
