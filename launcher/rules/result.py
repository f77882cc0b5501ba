"""The game after a call that changed it. A worker sends its fields, and never imports this."""

from msgspec import Struct


class RulesResult(Struct, frozen=True, omit_defaults=True, gc=False):
    state: str
    # By seat. May be short: a missing view is empty.
    views: list[str]
    finished: bool
    winners: list[int]
    public_view: str | None = None
    # None when the logic does not say whose turn it is.
    turn: list[int] | None = None
    # Seats that have a legal move although it is not their turn.
    may_act: tuple[int, ...] = ()
    # Seconds from the last tick, or from when the logic began to ask, to the next tick.
    wake_after: float | None = None
    # A new key restarts the timer that `wake_after` asks for.
    wake_key: str | None = None
    # When it changes, a seat that stays on turn has begun a new turn.
    turn_number: str | None = None
    # By seat.
    scores: dict[int, int | float] | None = None
    # Once the engine has completed them. Until then, empty if they are to follow from the scores.
    ranks: dict[int, int] | None = None
    reason: str = ""
    # Those that formed during the game.
    teams: list[list[int]] | None = None
    legal_moves: dict[int, list[str]] | None = None
    # This step's line in the log, and the seats that read another.
    said: str | None = None
    said_to: dict[int, str] | None = None
    # False only where it is known that the step took no random number.
    used_chance: bool = True
    # By seat, for anyone to read.
    roles: dict[int, str] | None = None
