"""A game's steps as they stand after takebacks, and the log that they make."""

from collections.abc import Collection

from launcher.protocol.sessions import LogLine
from launcher.rules.engine import Position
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


def log_line(position: Position, mover: int | None, seats: Collection[int]) -> LogLine | None:
    """What someone who holds these seats may read of a step."""
    game = position.game
    if not (game.said or game.said_to):
        return None
    own = {seat: text for seat, text in (game.said_to or {}).items() if seat in seats}
    if not (game.said or own):
        return None
    return LogLine(version=position.version, seat=mover, text=game.said or "", own=own)
