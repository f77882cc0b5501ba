"""A game's steps as they stand after takebacks, and the log that they make."""

from collections.abc import Collection
from typing import Any

from launcher.server.model.steps import Step


def standing_steps(steps: list[Step]) -> list[Step]:
    """Without the takebacks, and without what they undid."""
    standing: list[Step] = []
    for step in steps:
        if (back_to := step.position.back_to) is None:
            standing.append(step)
        else:
            standing = [each for each in standing if each.position.version <= back_to]
    return standing


def log_fields(step: Step, seats: Collection[int]) -> dict[str, Any] | None:
    """Those of the `LogLine` that someone who holds these seats may read of a step."""
    game = step.position.game
    own = (
        {seat: game.said_to[seat] for seat in seats if seat in game.said_to} if game.said_to else {}
    )
    if not (game.said or own):
        return None
    fields = {"version": step.position.version, "text": game.said or "", "own": own}
    if step.seat is not None:
        fields["seat"] = step.seat
    return fields
